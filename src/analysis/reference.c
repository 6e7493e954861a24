#include "analysis/reference.h"

#include "analysis/networks.h"
#include "analysis/parameters.h"
#include "base/memory.h"
#include "base/text.h"
#include "graph/spectrum.h"

#include <math.h>

enum { FEWEST_UNASKED = 50 };

static void freeReference(void *data) {
    Reference *reference = data;
    Eigen_free(reference->eigen);
    g_free(reference->positions);
    g_free(reference->loadings);
    g_free(reference->nodeOf);
    g_free(reference);
}

static bool isLargeEnough(Scope *scope, int32_t size, int32_t k, GError **error) {
    const bool chosen = Scope_corpus(scope)->edges ||
                        Scope_study(scope, INPUT_KEY(KEY_MIN_STRENGTH))->settings[KEY_MIN_STRENGTH];
    if (size > k && (chosen || size >= FEWEST_UNASKED))
        return true;
    return Error_false(error, ERROR_UNSUPPORTED,
                       "too little data for a map: the co-citation network joins %s, and %d areas "
                       "need at least %d",
                       Text_counted(size, "author"), k, chosen ? k + 1 : FEWEST_UNASKED);
}

/* An axis points towards its anchor. */
static void turnAxes(Scope *scope, Reference *reference) {
    for (int32_t axis = 0; axis < reference->dimensions; axis++) {
        g_autofree char *name = g_strdup_printf("axis %d", axis + 1);
        const Tag *tag = Study_tag(Scope_study(scope, INPUT_TAGS(TAG_AXIS)), name);
        const int32_t author =
            tag && tag->anchor ? Corpus_findAuthor(Scope_corpus(scope), tag->anchor) : -1;
        const int32_t node = author < 0 ? -1 : reference->nodeOf[author];
        double *vector = Eigen_vector(reference->eigen, axis + 1);
        reference->direction[axis] = node >= 0 && vector[node] < 0 ? -1 : 1;
        for (int32_t i = 0; i < reference->size; i++)
            vector[i] *= reference->direction[axis];
    }
}

static void *computeReference(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Subgraph *network = Networks_citee(scope, false, error);
    const Setting *years = network ? Parameter_get(scope, KEY_MAP_YEARS, error) : NULL;
    const Setting *weight = years ? Parameter_get(scope, KEY_MIN_WEIGHT, error) : NULL;
    const int32_t k = Parameter_whole(scope, KEY_MAP_K);
    if (!weight || !isLargeEnough(scope, network->graph->size, k, error))
        return NULL;
    g_autoptr(Eigen) eigen =
        Graph_eigenpairs(network->graph, 0, k, EIGEN_LARGEST, Scope_progress(scope), error);
    if (!eigen)
        return NULL;
    if (eigen->values[k - 1] <= 1e-9 * eigen->values[0])
        return Error_null(
            error, ERROR_UNSUPPORTED,
            "the co-citation network shows no %d areas: it has fewer than %d positive eigenvalues",
            k, k);
    const int32_t size = network->graph->size;
    Reference *reference = Memory_new(Reference, 1);
    *reference =
        (Reference){.network = network,
                    .years = years->spans[0],
                    .size = size,
                    .dimensions = k - 1,
                    .eigen = g_steal_pointer(&eigen),
                    .loadings = Memory_new(double, (int64_t)size *k),
                    .nodeOf = Graph_places(network->nodes, size, Scope_corpus(scope)->authorCount),
                    .minWeight = Setting_threshold(weight)};
    turnAxes(scope, reference);
    reference->positions = Eigen_ratios(reference->eigen, k, POSITION_LIMIT);
    for (int64_t node = 0; node < size; node++)
        for (int32_t i = 0; i < k; i++)
            reference->loadings[node * k + i] =
                Eigen_vector(reference->eigen, i)[node] / reference->eigen->values[i];
    return reference;
}

const Reference *Reference_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"placing authors on the map", computeReference, freeReference,
                                      false};
    return Scope_get(scope, &analysis, 0, error);
}
