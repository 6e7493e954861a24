#include "analysis/diagnostics.h"

#include "analysis/map.h"
#include "analysis/networks.h"
#include "base/memory.h"
#include "graph/modularity.h"
#include "graph/score.h"
#include "graph/spectrum.h"

enum { SCREE_LENGTH = 20, MOST_BINS = 160, MOST_CELLS = 20000000 };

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

static void freeLabelling(void *data) {
    Labelling *labelling = data;
    g_free(labelling->labelOf);
    g_strfreev(labelling->labels);
    g_free(labelling);
}

static void *computeNewman(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Tree *tree = Tree_get(scope, error);
    int32_t groups = 0;
    g_autofree int32_t *label = tree ? Graph_newman(tree->network->graph, MAX(2, tree->nodes[0]->k),
                                                    &groups, Scope_progress(scope), error)
                                     : NULL;
    if (!label)
        return NULL;
    Labelling *labelling = Memory_new(Labelling, 1);
    *labelling = (Labelling){Memory_filled(Scope_corpus(scope)->authorCount, -1),
                             Memory_new0(char *, groups + 1)};
    for (int32_t node = 0; node < tree->network->graph->size; node++)
        labelling->labelOf[tree->network->nodes[node]] = label[node];
    for (int32_t group = 0; group < groups; group++)
        labelling->labels[group] = g_strdup_printf("N%d", group + 1);
    return labelling;
}

const Labelling *Newman_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"running Newman's method", computeNewman, freeLabelling,
                                      false};
    return Scope_get(scope, &analysis, 0, error);
}

bool Crossing_make(const Tree *tree, const Labelling *other, Crossing *crossing, GError **error) {
    const Subgraph *network = tree->network;
    const int32_t columns = (int32_t)g_strv_length(other->labels);
    if ((int64_t)columns * tree->count > MOST_CELLS)
        return Error_false(error, ERROR_FAILED,
                           "%d different labels are too many to cross with the tree", columns);
    g_autofree int32_t *counts = Memory_new0(int32_t, (int64_t)tree->count * columns);
    g_autofree int32_t *label = Memory_new(int32_t, network->graph->size);
    int32_t authors = 0;
    for (int32_t node = 0; node < network->graph->size; node++) {
        const TreeNode *leaf = tree->nodes[tree->nodeOf[network->nodes[node]]];
        label[node] = other->labelOf[network->nodes[node]];
        if (leaf->childCount == 0 && label[node] >= 0) {
            counts[leaf->index * columns + label[node]]++;
            authors++;
        }
    }
    if (authors == 0)
        return Error_false(error, ERROR_FAILED, "no author with a label is in a leaf of the tree");
    const Agreement agreement = Agreement_of(counts, tree->count, columns);
    *crossing = (Crossing){columns,          g_steal_pointer(&counts),
                           authors,          agreement,
                           tree->modularity, Graph_modularity(network->graph, label, columns)};
    return true;
}
