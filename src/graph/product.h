/* Thresholded products of sparse relations, which is what every network here is. */
#pragma once

#include "graph/graph.h"

/* Counts of small integers, which remembers the ones it saw so that clearing costs no more. */
typedef struct {
    int32_t *count;
    int32_t *seen;
    int32_t distinct;
} Tally;

Tally Tally_new(int32_t range);
void Tally_release(Tally *tally);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tally, Tally_release)
void Tally_clear(Tally *tally);

/* Counts each target of the row once more. */
static inline void Tally_addRow(Tally *tally, const Graph *graph, int32_t row) {
    int32_t distinct = tally->distinct;
    int32_t *const count = tally->count;
    int32_t *const seen = tally->seen;
    GRAPH_EACH (target, graph, row) {
        seen[distinct] = target;
        distinct += count[target]++ == 0;
    }
    tally->distinct = distinct;
}

/* Puts `seen` in order of falling count, and of rising value among equals. */
void Tally_rank(Tally *tally);

typedef struct {
    int32_t least; /* the number of paths that makes an entry */
    bool weighted; /* keep that number as the weight */
} ProductRule;

/* An entry i -> j, for j other than i, where there are enough paths i -> k in `left` and k -> j in
 * `right`; repeats count. Rows are not sorted. O(paths). NULL if cancelled. */
Graph *Graph_product(const Graph *left, const Graph *right, ProductRule rule, Progress *progress);

/* The product of the transpose of `relation` with it, in sorted rows: ties between the targets
 * that share enough rows. */
Graph *Graph_ties(const Graph *relation, ProductRule rule, Progress *progress);

/* The product with every path kept as an entry. */
Graph *Graph_paths(const Graph *left, const Graph *right);
