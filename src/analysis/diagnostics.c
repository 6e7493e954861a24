#include "analysis/diagnostics.h"

#include "analysis/map.h"
#include "analysis/networks.h"
#include "base/memory.h"
#include "graph/score.h"
#include "graph/spectrum.h"

enum { SCREE_LENGTH = 20, MOST_BINS = 160 };

static const TreeNode *nodeAt(const Tree *tree, int64_t index, GError **error) {
    if (!tree)
        return NULL;
    return index < tree->count ? tree->nodes[index]
                               : Error_null(error, ERROR_FAILED, "the tree has changed");
}

static void *computeScree(Scope *scope, int64_t index, GError **error) {
    if (index == DIAGNOSE_MAP) {
        const Subgraph *citee = Networks_citee(scope, false, error);
        return citee ? Graph_scree(citee->graph, 0, SCREE_LENGTH, Scope_progress(scope), error)
                     : NULL;
    }
    const Subgraph *whole = Tree_network(scope, error);
    if (!whole || index == 0) /* the root's helps to choose tree.k, so it needs no tree */
        return whole ? Graph_scree(whole->graph, SCORE_SHIFT, SCREE_LENGTH, Scope_progress(scope),
                                   error)
                     : NULL;
    const TreeNode *node = nodeAt(Tree_get(scope, error), index, error);
    if (!node)
        return NULL;
    g_auto(Subgraph) network = TreeNode_network(node, whole);
    g_auto(Subgraph) giant = Graph_giant(network.graph, NULL);
    return Graph_scree(giant.graph, SCORE_SHIFT, SCREE_LENGTH, Scope_progress(scope), error);
}

const Eigen *Scree_get(Scope *scope, int32_t node, GError **error) {
    static const Analysis analysis = {"finding eigenvalues", computeScree,
                                      (GDestroyNotify)Eigen_free, false};
    return Scope_get(scope, &analysis, node, error);
}

static void freeBlocks(void *data) {
    Blocks *blocks = data;
    g_free(blocks->counts);
    g_free(blocks->groupEnd);
    g_free(blocks);
}

/* Rows go group by group; members of no group come last. */
static Blocks *makeBlocks(const Subgraph *network, const Group *const *groups, int32_t count) {
    const int32_t size = network->graph->size;
    const int32_t bins = MIN(size, MOST_BINS);
    Blocks *blocks = Memory_new(Blocks, 1);
    *blocks =
        (Blocks){size, bins, Memory_new0(int32_t, bins * bins), count, Memory_new(int32_t, count)};
    g_autofree int32_t *bin = Memory_filled(size, -1);
    int64_t row = 0;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; j < groups[i]->size; j++)
            bin[Authors_find(network->nodes, size, groups[i]->members[j])] =
                (int32_t)(row++ * bins / size);
        blocks->groupEnd[i] = (int32_t)row;
    }
    for (int32_t node = 0; node < size; node++)
        if (bin[node] < 0)
            bin[node] = (int32_t)(row++ * bins / size);
    for (int32_t node = 0; node < size; node++)
        GRAPH_EACH (next, network->graph, node)
            blocks->counts[bin[node] * bins + bin[next]]++;
    return blocks;
}

static void *computeBlocks(Scope *scope, int64_t index, GError **error) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    if (index == DIAGNOSE_MAP) {
        const Map *map = Map_get(scope, error);
        if (!map)
            return NULL;
        for (int32_t i = 0; i < map->areaCount; i++)
            g_ptr_array_add(groups, &map->areas[i]);
        return makeBlocks(map->reference->network, (const Group **)groups->pdata, map->areaCount);
    }
    const Tree *tree = Tree_get(scope, error);
    const TreeNode *node = nodeAt(tree, index, error);
    if (!node)
        return NULL;
    for (int32_t i = 0; i < node->childCount; i++)
        g_ptr_array_add(groups, &node->children[i]->group);
    if (node->childCount == 0)
        g_ptr_array_add(groups, &tree->nodes[index]->group);
    g_auto(Subgraph) network = TreeNode_network(node, tree->network);
    return makeBlocks(&network, (const Group **)groups->pdata, (int32_t)groups->len);
}

const Blocks *Blocks_get(Scope *scope, int32_t node, GError **error) {
    static const Analysis analysis = {"sorting the adjacency matrix", computeBlocks, freeBlocks,
                                      false};
    return Scope_get(scope, &analysis, node, error);
}
