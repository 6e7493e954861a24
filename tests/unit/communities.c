/* Finding communities and topics that were planted, and judging partitions. */
#include "base/random.h"
#include "graph/modularity.h"
#include "graph/score.h"
#include "graph/topic_score.h"
#include "graph_fixture.h"
#include "numeric/agreement.h"

#include <math.h>

static void testModularity(void) {
    enum { SIZE = 50, GROUPS = 4 };
    g_autoptr(Graph) graph = Fixture_random(SIZE, 0.2, 1);
    Random random = Random_seeded(1, 0);
    int32_t label[SIZE];
    for (int32_t node = 0; node < SIZE; node++)
        label[node] = Random_below(&random, GROUPS + 1) - 1;
    const double total = (double)Graph_entries(graph);
    double sum = 0;
    for (int32_t a = 0; a < SIZE; a++)
        for (int32_t b = 0; b < SIZE; b++)
            if (a == b || (label[a] >= 0 && label[a] == label[b]))
                sum += Graph_has(graph, a, b) -
                       Graph_degree(graph, a) * Graph_degree(graph, b) / total;
    g_assert_cmpfloat_with_epsilon(Graph_modularity(graph, label, GROUPS), sum / total, 1e-12);
}

static void testScore(void) {
    for (int32_t count = 2; count <= 5; count++) {
        g_autoptr(Graph) graph = Fixture_graph(60 * count, Tie_communities, count);
        g_autoptr(Clustering) found = Graph_score(graph, count, 1, NULL, NULL);
        Fixture_assertPlanted(found->label, graph->size, count);
        g_autoptr(Clustering) chosen = Graph_bestScore(graph, 8, 1, NULL, NULL);
        Fixture_assertPlanted(chosen->label, graph->size, count);
    }
}

static bool tieCliquesInARow(int32_t a, int32_t b, int32_t count) {
    return a % count == b % count || (a < count && a - b == 1);
}

static void testNewman(void) {
    g_autoptr(Graph) graph = Fixture_graph(160, tieCliquesInARow, 4);
    int32_t groups;
    g_autofree int32_t *label = Graph_newman(graph, 8, &groups, NULL, NULL);
    g_assert_cmpint(groups, ==, 4);
    Fixture_assertPlanted(label, graph->size, 4);
    g_free(Graph_newman(graph, 3, &groups, NULL, NULL));
    g_assert_cmpint(groups, ==, 3);
}

static void checkAgreement(const int32_t *counts, int32_t columns, double rand, double mutual) {
    const Agreement found = Agreement_of(counts, 2, columns);
    g_assert_cmpfloat_with_epsilon(found.adjustedRand, rand, 1e-12);
    g_assert_cmpfloat_with_epsilon(found.mutualInformation, mutual, 1e-12);
}

static void testAgreement(void) {
    checkAgreement((int32_t[]){0, 70000, 90000, 0}, 2, 1, 1);
    checkAgreement((int32_t[]){5, 0, 0, 0}, 2, 1, 1);
    checkAgreement((int32_t[]){1, 1, 1, 1}, 2, -0.5, 0);
    /* One of two equal groups is halved: entropies of 1 and 1.5 bits, which share 1. */
    checkAgreement((int32_t[]){2, 0, 0, 0, 1, 1}, 3, 4.0 / 7, 0.8);
}

enum { TOPICS = 4, OWN_WORDS = 25, COMMON_WORDS = 20, WORDS = TOPICS * OWN_WORDS + COMMON_WORDS };
static const double COMMON_SHARE = 0.2;

static double plantedChance(int32_t word, int32_t topic) {
    return word >= TOPICS * OWN_WORDS  ? COMMON_SHARE / COMMON_WORDS
           : word / OWN_WORDS == topic ? (1 - COMMON_SHARE) / OWN_WORDS
                                       : 0;
}

/* Each document mixes two topics. */
static Graph *drawDocuments(int32_t count, int32_t length) {
    Random random = Random_seeded(2, 0);
    Graph *documents = Graph_new(count, WORDS, (int64_t)count * length);
    for (int32_t row = 0; row < count; row++) {
        const int32_t topics[] = {Random_below(&random, TOPICS), Random_below(&random, TOPICS)};
        const double mix = Random_unit(&random);
        documents->start[row + 1] = documents->start[row] + length;
        for (int64_t at = documents->start[row]; at < documents->start[row + 1]; at++) {
            const int32_t topic = topics[Random_unit(&random) < mix];
            const bool common = Random_unit(&random) < COMMON_SHARE;
            documents->target[at] = (common ? TOPICS : topic) * OWN_WORDS +
                                    Random_below(&random, common ? COMMON_WORDS : OWN_WORDS);
        }
    }
    return documents;
}

static void testTopics(void) {
    g_autoptr(Graph) documents = drawDocuments(2000, 100);
    g_autofree double *found = TopicScore_fit(documents, TOPICS, 1, NULL, NULL);
    for (int32_t planted = 0; planted < TOPICS; planted++) {
        double least = INFINITY;
        for (int32_t topic = 0; topic < TOPICS; topic++) {
            double misplaced = 0;
            for (int32_t word = 0; word < WORDS; word++)
                misplaced += fabs(found[word * TOPICS + topic] - plantedChance(word, planted)) / 2;
            least = fmin(least, misplaced);
        }
        g_assert_cmpfloat(least, <, 0.06); /* two different topics are 0.8 apart */
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/communities/modularity", testModularity);
    g_test_add_func("/communities/score", testScore);
    g_test_add_func("/communities/newman", testNewman);
    g_test_add_func("/communities/agreement", testAgreement);
    g_test_add_func("/communities/topics", testTopics);
    return g_test_run();
}
