/* Gustavson's algorithm: each row of the product is gathered in a dense tally. */
#include "graph/product.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"

enum { ROWS_PER_PIECE = 512 };

typedef struct {
    int32_t *target;
    double *weight;
    int64_t count;
} Piece;

typedef struct {
    const Graph *left;
    const Graph *right;
    ProductRule rule;
    int64_t *start;
    Piece *pieces;
    Tally tallies[PARALLEL_MAX_THREADS];
} Product;

Tally Tally_new(int32_t range) {
    return (Tally){Memory_new0(int32_t, range), Memory_new(int32_t, (int64_t)range + 1), 0};
}

void Tally_release(Tally *tally) {
    g_free(tally->count);
    g_free(tally->seen);
}

void Tally_clear(Tally *tally) {
    for (int32_t i = 0; i < tally->distinct; i++)
        tally->count[tally->seen[i]] = 0;
    tally->distinct = 0;
}

void Tally_rank(Tally *tally) {
    Order_sort(tally->seen, tally->distinct);
    Order_byFallingCount(tally->seen, tally->distinct, tally->count);
}

static void multiplyRows(void *context, int64_t begin, int64_t end, int32_t worker) {
    Product *product = context;
    if (!product->tallies[worker].count)
        product->tallies[worker] = Tally_new(product->right->columns);
    Tally tally = product->tallies[worker];
    const Graph *left = product->left;
    Piece piece = {0};
    int64_t capacity = 0;
    int64_t weightCapacity = 0;
    for (int32_t row = (int32_t)begin; row < end; row++) {
        for (int64_t at = left->start[row]; at < left->start[row + 1]; at++) {
            Graph_prefetch(product->right, left->target, at, left->start[end], 2);
            Tally_addRow(&tally, product->right, left->target[at]);
        }
        Memory_reserve(piece.target, capacity, piece.count + tally.distinct + 1);
        if (product->rule.weighted)
            Memory_reserve(piece.weight, weightCapacity, piece.count + tally.distinct + 1);
        const int64_t first = piece.count;
        for (int32_t i = 0; i < tally.distinct; i++) {
            const int32_t target = tally.seen[i];
            piece.target[piece.count] = target;
            if (piece.weight)
                piece.weight[piece.count] = tally.count[target];
            piece.count += (tally.count[target] >= product->rule.least) & (target != row);
        }
        product->start[row + 1] = piece.count - first;
        Tally_clear(&tally);
    }
    piece.target = Memory_resize(piece.target, (size_t)piece.count, sizeof(int32_t));
    product->pieces[begin / ROWS_PER_PIECE] = piece;
}

Graph *Graph_product(const Graph *left, const Graph *right, ProductRule rule, Progress *progress) {
    const int32_t pieceCount = left->size / ROWS_PER_PIECE + 1;
    g_autofree Piece *pieces = Memory_new0(Piece, pieceCount);
    g_autoptr(Graph) graph = Graph_new(left->size, right->columns, 0);
    Product product = {
        .left = left, .right = right, .rule = rule, .start = graph->start, .pieces = pieces};
    Progress_begin(progress, NULL, left->size);
    const bool finished =
        Parallel_for(left->size, ROWS_PER_PIECE, multiplyRows, &product, progress);
    for (int32_t i = 0; i < PARALLEL_MAX_THREADS; i++)
        Tally_release(&product.tallies[i]);
    for (int32_t row = 0; row < graph->size; row++)
        graph->start[row + 1] += graph->start[row];
    graph->target = Memory_resize(graph->target, (size_t)Graph_entries(graph), sizeof(int32_t));
    graph->weight = rule.weighted ? Memory_new(double, Graph_entries(graph)) : NULL;
    for (int64_t i = 0, at = 0; i < pieceCount; at += pieces[i++].count) {
        if (pieces[i].target)
            memcpy(graph->target + at, pieces[i].target, sizeof(int32_t) * pieces[i].count);
        if (pieces[i].weight && graph->weight)
            memcpy(graph->weight + at, pieces[i].weight, sizeof(double) * pieces[i].count);
        g_free(pieces[i].target);
        g_free(pieces[i].weight);
    }
    return finished ? g_steal_pointer(&graph) : NULL;
}

Graph *Graph_ties(const Graph *relation, ProductRule rule, Progress *progress) {
    g_autoptr(Graph) transposed = Graph_transpose(relation);
    g_autoptr(Graph) unsorted = Graph_product(transposed, relation, rule, progress);
    return unsorted ? Graph_transpose(unsorted) : NULL;
}

Graph *Graph_paths(const Graph *left, const Graph *right) {
    int64_t count = 0;
    for (int64_t at = 0; at < Graph_entries(left); at++)
        count += Graph_degree(right, left->target[at]);
    Graph *paths = Graph_new(left->size, right->columns, count);
    count = 0;
    for (int32_t row = 0; row < left->size; row++) {
        GRAPH_EACH (middle, left, row)
            GRAPH_EACH (target, right, middle)
                paths->target[count++] = target;
        paths->start[row + 1] = count;
    }
    return paths;
}
