#include "analysis/topics.h"

#include "analysis/parameters.h"
#include "analysis/terms.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "base/text.h"
#include "graph/product.h"
#include "graph/topic_score.h"

#include <math.h>

enum {
    MOST_WORDS = 1000,
    FEWEST_USES = 5,
    AMPLE_DOCUMENTS = 500,
    AMPLE_LENGTH = 20,
    WORDS_SHOWN = 10
};

typedef struct {
    const Graph *texts;  /* paper -> words of the vocabulary */
    const double *model; /* divided by each word's frequency */
    int32_t k;
    double gram[NNLS_MAX_SIZE * NNLS_MAX_SIZE];
    float *weights;
} Regression;

static void freeTopics(void *data) {
    Topics *topics = data;
    for (int32_t t = 0; t < topics->k; t++)
        g_free(topics->words[t]);
    g_free(topics->weights);
    g_free(topics);
}

static bool mostlyHasAbstracts(const Corpus *corpus) {
    int32_t count = 0;
    for (int32_t paper = 0; paper < corpus->paperCount; paper++)
        count += Corpus_text(corpus->abstract, paper) != NULL;
    return count > 0 && (!corpus->title || 2 * count >= corpus->paperCount);
}

/* The stems that the most papers use, and how many they are. Those that tie at the cut are left
 * out. */
static int32_t *chooseVocabulary(const Words *words, int32_t *size) {
    g_autofree int32_t *uses = Memory_new0(int32_t, words->count);
    g_autofree int32_t *lastPaper = Memory_filled(words->count, -1);
    for (int32_t paper = 0; paper < words->ofPaper->size; paper++) {
        GRAPH_EACH (stem, words->ofPaper, paper) {
            if (stem != WORD_GAP) {
                uses[stem] += lastPaper[stem] != paper;
                lastPaper[stem] = paper;
            }
        }
    }
    int32_t *order = Order_fallingCounts(uses, words->count);
    const int32_t fewest =
        MAX(FEWEST_USES, words->count > MOST_WORDS ? uses[order[MOST_WORDS]] + 1 : 0);
    for (*size = 0; *size < words->count && uses[order[*size]] >= fewest;)
        ++*size;
    return order;
}

/* Papers where they have abstracts, else each author's pooled titles. Short documents are noise,
 * and are left out unless that leaves too few or loses a word. */
static Graph *documentsOf(const Corpus *corpus, const Graph *texts, bool abstracts) {
    g_autoptr(Graph) pooled = abstracts ? NULL : Graph_paths(corpus->papersOf, texts);
    const Graph *all = pooled ? pooled : texts;
    g_autofree int32_t *lengths = Graph_degrees(all);
    g_autofree int32_t *order = Order_fallingCounts(lengths, all->size);
    const int32_t ample = MAX(AMPLE_LENGTH, lengths[order[all->size / 2]] / 2);
    g_auto(Tally) seen = Tally_new(all->columns);
    int32_t count = 0;
    for (int32_t shortest = INT32_MAX; count < all->size && lengths[order[count]] > 0; count++) {
        const int32_t length = lengths[order[count]];
        if (length < MIN(shortest, ample) && count >= MIN(AMPLE_DOCUMENTS, all->size / 2) &&
            seen.distinct == all->columns)
            break;
        shortest = length;
        Tally_addRow(&seen, all, order[count]);
    }
    return seen.distinct == all->columns ? Graph_select(all, order, count, NULL, all->columns)
                                         : NULL;
}

static void regressPapers(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const Regression *regression = context;
    const int32_t k = regression->k;
    for (int64_t paper = begin; paper < end; paper++) {
        double moment[NNLS_MAX_SIZE] = {0};
        double weights[NNLS_MAX_SIZE];
        GRAPH_EACH (word, regression->texts, paper)
            for (int32_t t = 0; t < k; t++)
                moment[t] += regression->model[word * k + t];
        Nnls_solve(regression->gram, moment, k, weights);
        const bool known = Nnls_normalise(weights, k) > 0;
        for (int32_t t = 0; t < k; t++)
            regression->weights[paper * k + t] = known ? (float)weights[t] : NAN;
    }
}

/* A word's count varies about as much as it is large, so each is weighted by the inverse of that.
 */
static void weighPapers(Topics *topics, const Graph *texts, const double *model,
                        Progress *progress) {
    const int32_t k = topics->k;
    topics->weights = Memory_new0(float, (int64_t)texts->size *k);
    g_autofree double *uses = Memory_new0(double, texts->columns);
    for (int64_t at = 0; at < Graph_entries(texts); at++)
        uses[texts->target[at]]++;
    g_autofree double *weighted = Memory_new(double, texts->columns *k);
    Regression regression = {texts, weighted, k, {0}, topics->weights};
    for (int32_t word = 0; word < texts->columns; word++) {
        for (int32_t t = 0; t < k; t++)
            weighted[word * k + t] = model[word * k + t] / uses[word];
        for (int32_t i = 0; i < k * k; i++)
            regression.gram[i] += weighted[word * k + i / k] * model[word * k + i % k];
    }
    Progress_begin(progress, NULL, texts->size);
    Parallel_for(texts->size, 2048, regressPapers, &regression, progress);
    for (int64_t paper = 0; paper < texts->size; paper++)
        for (int32_t t = 0; t < k && !isnan(topics->weights[paper * k]); t++)
            topics->mean[t] += topics->weights[paper * k + t];
    Nnls_normalise(topics->mean, k);
}

/* Words that are both frequent in the topic and peculiar to it. */
static char *describeTopic(const Words *words, const int32_t *stems, int32_t size,
                           const double *model, int32_t k, int32_t topic) {
    g_autofree double *scores = Memory_new(double, size);
    for (int32_t word = 0; word < size; word++) {
        double all = 0;
        for (int32_t t = 0; t < k; t++)
            all += model[word * k + t];
        scores[word] = Order_rounded(model[word * k + topic] * model[word * k + topic] / all);
    }
    g_autofree int32_t *order = Order_falling(scores, size);
    GString *list = g_string_new(NULL);
    for (int32_t i = 0; i < MIN(size, WORDS_SHOWN) && scores[order[i]] > 0; i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "", words->spelling[stems[order[i]]]);
    return g_string_free(list, false);
}

static void permute(float *values, const int32_t *order, int32_t k) {
    float before[NNLS_MAX_SIZE];
    memcpy(before, values, sizeof(float) * k);
    for (int32_t t = 0; t < k; t++)
        values[t] = before[order[t]];
}

static void *computeTopics(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const bool abstracts = mostlyHasAbstracts(corpus);
    const Words *words = Terms_words(scope, abstracts, error);
    const Setting *setting = words ? Parameter_get(scope, KEY_TOPICS_K, error) : NULL;
    if (!setting)
        return NULL;
    const int32_t k = (int32_t)setting->number;
    int32_t size;
    g_autofree int32_t *stems = chooseVocabulary(words, &size);
    g_autofree int32_t *place =
        Memory_filled(words->count + 1, -1); /* shifted by one for the gap */
    for (int32_t word = 0; word < size; word++)
        place[stems[word] + 1] = word;
    g_autoptr(Graph) texts =
        Graph_select(words->ofPaper, NULL, corpus->paperCount, place + 1, size);
    g_autoptr(Graph) documents = documentsOf(corpus, texts, abstracts);
    if (!documents)
        documents =
            documentsOf(corpus, texts, true); /* some words are only in papers without authors */
    if (!documents || size < 4 * k || documents->size < 2 * k)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "too little text for %d topics: %s occur in %d papers or more", k,
                          Text_counted(size, "word"), FEWEST_USES);
    g_autofree double *model = TopicScore_fit(
        documents, k, (uint64_t)Parameter_number(scope, KEY_SEED), Scope_progress(scope), error);
    if (!model)
        return NULL;
    Topics *topics = Memory_new(Topics, 1);
    *topics = (Topics){.k = k, .fromAbstracts = abstracts, .vocabulary = size};
    weighPapers(topics, texts, model, Scope_progress(scope));
    const Topics unsorted = *topics;
    g_autofree int32_t *order = Order_falling(unsorted.mean, k);
    for (int32_t t = 0; t < k; t++) {
        topics->mean[t] = unsorted.mean[order[t]];
        topics->words[t] = describeTopic(words, stems, size, model, k, order[t]);
    }
    for (int64_t paper = 0; paper < corpus->paperCount; paper++)
        permute(topics->weights + paper * k, order, k);
    return topics;
}

const Topics *Topics_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"finding topics", computeTopics, freeTopics, false};
    return Scope_get(scope, &analysis, 0, error);
}

bool Topics_interests(const Topics *topics, const Corpus *corpus, const int32_t *authors,
                      int32_t count, double *interests) {
    const int32_t k = topics->k;
    memset(interests, 0, sizeof(double) * k);
    for (int32_t i = 0; i < count; i++) {
        double own[NNLS_MAX_SIZE] = {0};
        GRAPH_EACH (paper, corpus->papersOf, authors[i]) {
            const float *weights = topics->weights + (int64_t)paper * k;
            for (int32_t t = 0; t < k && !isnan(weights[0]); t++)
                own[t] += weights[t];
        }
        Nnls_normalise(own, k); /* each paper's weights add to 1, so this is their mean */
        for (int32_t t = 0; t < k; t++)
            interests[t] += own[t];
    }
    const bool known = Nnls_normalise(interests, k) > 0;
    for (int32_t t = 0; t < k; t++)
        interests[t] = known ? interests[t] - topics->mean[t] : NAN;
    return known;
}
