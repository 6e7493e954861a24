#include "analysis/crossing.h"

#include "base/memory.h"
#include "graph/modularity.h"

enum { MOST_CELLS = 20000000 };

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
