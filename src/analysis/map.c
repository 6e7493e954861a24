#include "analysis/map.h"

#include "analysis/parameters.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/text.h"
#include "numeric/kmeans.h"
#include "numeric/simplex.h"

#include <math.h>

enum { STEPS_PER_AREA = 100, MOST_STEPS = 2000 };

static void freeMap(void *data) {
    Map *map = data;
    for (int32_t i = 0; i < map->areaCount; i++)
        Group_release(&map->areas[i]);
    for (int32_t i = 0; i < map->k; i++)
        Group_release(&map->vertices[i]);
    g_free(map->areas);
    g_free(map->centres);
    g_free(map->areaOf);
    g_free(map->shares);
    g_free(map);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, freeMap)

static const double *positionOf(const Map *map, int64_t node) {
    return map->reference->positions + node * map->dimensions;
}

static double distanceFromMedian(const Map *map, const double *position) {
    double sum = 0;
    for (int32_t d = 0; d < map->dimensions; d++)
        sum += fabs(position[d] - map->median[d]);
    return sum;
}

/* Authors who differ from the cut by rounding alone lie on it, and so inside. */
bool Map_isOutlier(const Map *map, const double *position) {
    return distanceFromMedian(map, position) > map->cut * (1 + 1e-10);
}

static void findCut(Map *map, double share) {
    const int32_t size = map->reference->size;
    g_autofree double *values = Memory_new(double, size);
    for (int32_t d = 0; d < map->dimensions; d++) {
        for (int32_t node = 0; node < size; node++)
            values[node] = positionOf(map, node)[d];
        map->median[d] = Order_quantile(values, size, 0.5);
    }
    for (int32_t node = 0; node < size; node++)
        values[node] = distanceFromMedian(map, positionOf(map, node));
    map->cut = Order_quantile(values, size, 1 - share);
}

/* Clusters the positions as they were before any axis was turned, so that turning one only mirrors
 * the map. Sub-areas are numbered along the first axis. */
static bool findAreas(Scope *scope, Map *map, int32_t wanted, GError **error) {
    const Reference *reference = map->reference;
    const int32_t dimensions = map->dimensions;
    g_autofree double *points = Memory_new(double, (int64_t)reference->size *dimensions);
    int64_t count = 0;
    for (int32_t node = 0; node < reference->size; node++) {
        if (Map_isOutlier(map, positionOf(map, node)))
            continue;
        for (int32_t d = 0; d < dimensions; d++)
            points[count * dimensions + d] = positionOf(map, node)[d] * reference->direction[d];
        map->areaOf[node] = (int32_t)count++;
    }
    map->outliers = reference->size - (int32_t)count;
    if (wanted < map->k)
        return Error_false(error, ERROR_UNSUPPORTED,
                           "%d vertices need as many sub-areas; raise map.clusters from %d", map->k,
                           wanted);
    if (count < wanted)
        return Error_false(error, ERROR_UNSUPPORTED,
                           "%s are too few for %d sub-areas; lower map.clusters",
                           Text_counted(count, "author"), wanted);
    const KMeansProblem problem = {points,
                                   (int32_t)count,
                                   dimensions,
                                   wanted,
                                   MIN(STEPS_PER_AREA * wanted, MOST_STEPS),
                                   (uint64_t)Parameter_number(scope, KEY_SEED)};
    g_autoptr(Clustering) clustering = KMeans_solve(&problem, Scope_progress(scope), error);
    if (!clustering)
        return false;
    double across[KMEANS_MAX_CLUSTERS];
    for (int64_t i = 0; i < clustering->clusters; i++)
        across[i] = Order_rounded(clustering->centres[i * dimensions] * reference->direction[0]);
    g_autofree int32_t *order = Order_rising(across, clustering->clusters);
    g_autofree int32_t *place = Graph_places(order, clustering->clusters, clustering->clusters);
    for (int32_t node = 0; node < reference->size; node++)
        map->areaOf[node] =
            map->areaOf[node] < 0 ? -1 : place[clustering->label[map->areaOf[node]]];
    map->sumOfSquares = clustering->sumOfSquares;
    map->areaCount = clustering->clusters;
    map->areas = Memory_new(Group, map->areaCount);
    Groups_fromLabels(scope, TAG_AREA, "area ", reference->network->graph,
                      reference->network->nodes, map->areaOf, map->areaCount, map->areas);
    return true;
}

static int32_t nearestAuthor(const Map *map, const double *point) {
    const Reference *reference = map->reference;
    return reference->network
        ->nodes[KMeans_nearest(reference->positions, reference->size, map->dimensions, point)];
}

static void findCentres(Map *map) {
    const int32_t dimensions = map->dimensions;
    map->centres = Memory_new0(double, map->areaCount *dimensions);
    for (int32_t node = 0; node < map->reference->size; node++) {
        const int32_t area = map->areaOf[node];
        for (int32_t d = 0; area >= 0 && d < dimensions; d++)
            map->centres[area * dimensions + d] += positionOf(map, node)[d] / map->areas[area].size;
    }
    for (int64_t area = 0; area < map->areaCount; area++)
        map->areas[area].anchor = nearestAuthor(map, map->centres + area * dimensions);
}

void Map_shares(const Map *map, const double *position, double *shares) {
    const double *values = map->reference->eigen->values;
    Simplex_project(map->corners, map->dimensions, position, shares);
    for (int32_t vertex = 0; vertex < map->k; vertex++) {
        double inverseSquare = values[0]; /* b^-2 */
        for (int32_t d = 0; d < map->dimensions; d++) {
            const double coordinate = map->corners[vertex * map->dimensions + d];
            inverseSquare += values[d + 1] * coordinate * coordinate;
        }
        shares[vertex] *= sqrt(inverseSquare);
    }
    Nnls_normalise(shares, map->k);
}

static int32_t largest(const double *values, int32_t count) {
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++)
        best = values[i] > values[best] ? i : best;
    return best;
}

double Map_purity(const Map *map, int32_t author) {
    const double *shares = map->shares + (int64_t)map->reference->nodeOf[author] * map->k;
    return shares[largest(shares, map->k)];
}

static int32_t mainVertex(const void *context, int32_t author) {
    const Map *map = context;
    const int32_t node = map->reference->nodeOf[author];
    if (node < 0)
        return -1;
    double shares[MAP_MAX_K];
    Map_shares(map, positionOf(map, node), shares);
    return largest(shares, map->k);
}

static bool findVertices(Scope *scope, Map *map, GError **error) {
    int32_t chosen[MAP_MAX_K];
    if (map->areaCount < map->k ||
        !Simplex_hunt(map->centres, map->areaCount, map->dimensions, chosen))
        return Error_false(error, ERROR_UNSUPPORTED,
                           "the authors' positions do not span %d areas; lower map.k", map->k);
    double across[MAP_MAX_K];
    for (int64_t i = 0; i < map->k; i++)
        across[i] = Order_rounded(map->centres[(int64_t)chosen[i] * map->dimensions]);
    g_autofree int32_t *order = Order_rising(across, map->k);
    int32_t sorted[MAP_MAX_K] = {0};
    for (int32_t i = 0; i < map->k; i++)
        sorted[i] = chosen[order[i]];
    Simplex_gather(map->centres, map->dimensions, sorted, map->corners);
    int32_t number[MAP_MAX_K];
    Groups_number(scope, TAG_VERTEX, "vertex ", mainVertex, map, map->k, number, map->vertices);
    for (int32_t i = 0; i < map->k; i++) {
        chosen[number[i]] = sorted[i];
        map->vertices[number[i]].anchor = map->areas[sorted[i]].anchor;
        map->vertices[number[i]].namedAfter = g_strdup(map->areas[sorted[i]].namedAfter);
    }
    Simplex_gather(map->centres, map->dimensions, chosen, map->corners);
    return true;
}

static void findShares(Map *map) {
    const Subgraph *network = map->reference->network;
    const int32_t size = network->graph->size;
    g_autofree int32_t *degrees = Graph_degrees(network->graph);
    g_autofree int32_t *order = Order_fallingCounts(degrees, size);
    map->shares = Memory_new(double, (int64_t)size * map->k);
    for (int32_t vertex = 0; vertex < map->k; vertex++)
        map->vertices[vertex].members = Memory_new(int32_t, size);
    for (int32_t i = 0; i < size; i++) {
        const int64_t node = order[i];
        double *shares = map->shares + node * map->k;
        for (int32_t vertex = 0; vertex < map->k; vertex++)
            shares[vertex] = NAN;
        if (map->areaOf[node] < 0)
            continue;
        Map_shares(map, positionOf(map, node), shares);
        Group *vertex = &map->vertices[largest(shares, map->k)];
        vertex->members[vertex->size++] = network->nodes[node];
    }
}

static void *computeMap(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Reference *reference = Reference_get(scope, error);
    const Setting *clusters = reference ? Parameter_get(scope, KEY_CLUSTERS, error) : NULL;
    if (!clusters)
        return NULL;
    g_autoptr(Map) map = Memory_new(Map, 1);
    *map = (Map){.reference = reference,
                 .dimensions = reference->dimensions,
                 .k = reference->dimensions + 1,
                 .areaOf = Memory_filled(reference->size, -1)};
    findCut(map, Parameter_number(scope, KEY_OUTLIERS));
    if (!findAreas(scope, map, (int32_t)clusters->number, error))
        return NULL;
    findCentres(map);
    if (!findVertices(scope, map, error))
        return NULL;
    findShares(map);
    return g_steal_pointer(&map);
}

const Map *Map_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"finding the sub-areas", computeMap, freeMap, false};
    return Scope_get(scope, &analysis, 0, error);
}
