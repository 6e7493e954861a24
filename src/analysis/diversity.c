#include "analysis/diversity.h"

#include "analysis/networks.h"
#include "analysis/parameters.h"
#include "analysis/trajectories.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/text.h"
#include "graph/sgnq.h"

#include <math.h>

static const char STAGE[] = "testing ego networks";

const char *Measure_name(Measure measure) {
    static const char *const names[MEASURES] = {"coauthor", "citer", "citee", "drift"};
    return names[measure];
}

static void *prepareTies(Scope *scope, int64_t citations, GError **error) {
    const Graph *arcs =
        citations ? Networks_citations(scope, false, error) : Networks_allCoauthors(scope, error);
    return arcs ? Egos_new(arcs, citations != 0) : NULL;
}

static void freeDiversity(void *data) {
    Diversity *diversity = data;
    g_free(diversity->statistic);
    g_free(diversity);
}

static void *computeDiversity(Scope *scope, int64_t circle, GError **error) {
    static const Analysis ties = {STAGE, prepareTies, (GDestroyNotify)Egos_free, false};
    const Egos *egos = Scope_get(scope, &ties, circle != BY_COAUTHOR, error);
    if (!egos)
        return NULL;
    const CircleSide side = circle == BY_CITER ? CIRCLE_IN : CIRCLE_OUT;
    const Diversity diversity = {
        egos, side, Egos_test(egos, side, circle == BY_COAUTHOR, Scope_progress(scope))};
    return g_memdup2(&diversity, sizeof diversity);
}

const Diversity *Diversity_get(Scope *scope, Measure circle, GError **error) {
    static const Analysis analysis = {STAGE, computeDiversity, freeDiversity, false};
    return Scope_get(scope, &analysis, circle, error);
}

void Diversity_explain(const Diversity *diversity, Measure circle, int32_t author, GError **error) {
    const int32_t size = Diversity_size(diversity, author);
    const int32_t needed = SGNQ_FEWEST_NODES - (circle == BY_COAUTHOR);
    const char *noun = Measure_name(circle);
    if (size == 0)
        Error_set(error, ERROR_UNSUPPORTED, "no %ss", noun);
    else if (size < needed)
        Error_set(error, ERROR_UNSUPPORTED, "only %s, and the test needs %d",
                  Text_counted(size, noun), needed);
    else
        Error_set(error, ERROR_UNSUPPORTED, "the %s have too few ties among them for the test",
                  Text_counted(size, noun));
}

static void freeRanking(void *data) {
    Ranking *ranking = data;
    g_free(ranking->order);
    g_free(ranking->rank);
    g_free(ranking);
}

static void *computeRanking(Scope *scope, int64_t measure, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const bool drift = measure == BY_DRIFT;
    const Trajectories *trajectories = drift ? Trajectories_get(scope, error) : NULL;
    const Diversity *diversity = drift ? NULL : Diversity_get(scope, (Measure)measure, error);
    const Setting *papers = diversity ? Parameter_get(scope, KEY_DIVERSITY_PAPERS, error) : NULL;
    if (!trajectories && !papers)
        return NULL;
    g_autofree double *value = Memory_new(double, corpus->authorCount);
    for (int32_t author = 0; author < corpus->authorCount; author++) {
        const Track *track = trajectories ? trajectories->tracks[author] : NULL;
        value[author] = diversity ? diversity->statistic[author] : track ? track->endDistance : NAN;
    }
    Ranking *ranking = Memory_new(Ranking, 1);
    *ranking = (Ranking){.order = Order_falling(value, corpus->authorCount),
                         .rank = Memory_new0(int32_t, corpus->authorCount),
                         .minPapers = papers && !corpus->edges ? (int32_t)papers->number : 0,
                         .minSize = drift ? 0 : Parameter_whole(scope, KEY_DIVERSITY_SIZE)};
    int32_t leader = -1; /* the first of the present tie */
    for (; ranking->count < corpus->authorCount && !isnan(value[ranking->order[ranking->count]]);
         ranking->count++) {
        const int32_t author = ranking->order[ranking->count];
        if (Graph_degree(corpus->papersOf, author) < ranking->minPapers ||
            (diversity && Diversity_size(diversity, author) < ranking->minSize))
            continue;
        ranking->ranked++;
        const bool tied =
            leader >= 0 && value[leader] - value[author] <= 1e-11 * fabs(value[leader]);
        ranking->rank[author] = tied ? ranking->rank[leader] : ranking->ranked;
        leader = tied ? leader : author;
    }
    return ranking;
}

const Ranking *Ranking_get(Scope *scope, Measure measure, GError **error) {
    static const Analysis analysis = {"ranking authors", computeRanking, freeRanking, false};
    return Scope_get(scope, &analysis, measure, error);
}
