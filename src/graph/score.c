#include "graph/score.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "graph/modularity.h"
#include "graph/spectrum.h"

#include <math.h>

enum { STEPS_PER_CLUSTER = 64 };

typedef struct {
    const Eigen *eigen;
    uint64_t seed;
    Progress *progress;
    Clustering *splits[SCORE_MOST_CHOSEN + 1];
} Candidates;

static Clustering *split(const Eigen *eigen, int32_t k, uint64_t seed, Progress *progress,
                         GError **error) {
    g_autofree double *ratios = Eigen_ratios(eigen, k, log(eigen->size));
    const KMeansProblem problem = {ratios, eigen->size, k - 1, k, STEPS_PER_CLUSTER * k, seed};
    return KMeans_solve(&problem, progress, error);
}

static void splitCandidate(void *context, int64_t index, int64_t end G_GNUC_UNUSED,
                           int32_t worker G_GNUC_UNUSED) {
    Candidates *candidates = context;
    const int32_t k = candidates->eigen->count - (int32_t)index;
    candidates->splits[k] =
        split(candidates->eigen, k, candidates->seed, candidates->progress, NULL);
}

Clustering *Graph_score(const Graph *graph, int32_t k, uint64_t seed, Progress *progress,
                        GError **error) {
    if (k == 1) {
        const Clustering whole = {1, Memory_new0(int32_t, graph->size), NULL, 0};
        return g_memdup2(&whole, sizeof whole);
    }
    g_autoptr(Eigen) eigen =
        Graph_eigenpairs(graph, SCORE_SHIFT, k, EIGEN_MAGNITUDE, progress, error);
    return eigen ? split(eigen, eigen->count, seed, progress, error) : NULL;
}

Clustering *Graph_bestScore(const Graph *graph, int32_t most, uint64_t seed, Progress *progress,
                            GError **error) {
    g_autoptr(Eigen) eigen =
        Graph_eigenpairs(graph, SCORE_SHIFT, most, EIGEN_MAGNITUDE, progress, error);
    if (!eigen)
        return NULL;
    Candidates candidates = {eigen, seed, progress, {NULL}};
    Parallel_for(eigen->count - 1, 1, splitCandidate, &candidates, NULL);
    g_autoptr(Clustering) best = NULL;
    double highest = -INFINITY;
    for (int32_t k = 2; k <= eigen->count; k++) {
        g_autoptr(Clustering) candidate = candidates.splits[k];
        const double modularity = candidate ? Graph_modularity(graph, candidate->label, k) : -1;
        if (modularity > highest + 1e-12) {
            highest = modularity;
            Clustering_free(best);
            best = g_steal_pointer(&candidate);
        }
    }
    return Progress_check(progress, error) ? g_steal_pointer(&best) : NULL;
}
