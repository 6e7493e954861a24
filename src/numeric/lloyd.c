#include "numeric/lloyd.h"

#include "base/memory.h"
#include "base/parallel.h"

#include <math.h>

enum { BLOCK = 64, MAX_PASSES = 300, HOPEFUL_PASSES = 20 };

static int64_t padded(int32_t count) {
    return ((int64_t)count + BLOCK - 1) / BLOCK * BLOCK;
}

static float *coordinate(const PointSet *points, int64_t point, int32_t dimension) {
    return points->blocks + (point / BLOCK * points->dimensions + dimension) * BLOCK +
           point % BLOCK;
}

PointSet *PointSet_new(const double *points, int32_t dimensions, const int32_t *order,
                       int32_t available, int32_t count) {
    PointSet *set = Memory_new(PointSet, 1);
    *set = (PointSet){count, dimensions, Memory_new0(float, padded(count) * dimensions)};
    for (int64_t i = 0; i < count; i++) {
        const int64_t source = order[(2 * i + 1) * available / (2 * (int64_t)count)];
        for (int32_t d = 0; d < dimensions; d++) /* clamped so that squares stay finite */
            *coordinate(set, i, d) = (float)CLAMP(points[source * dimensions + d], -1e12, 1e12);
    }
    return set;
}

void PointSet_free(PointSet *points) {
    g_free(points->blocks);
    g_free(points);
}

Partition *Partition_new(const PointSet *points, int32_t clusters) {
    Partition *partition = Memory_new(Partition, 1);
    *partition = (Partition){.points = points,
                             .clusters = clusters,
                             .centres = Memory_new0(float, clusters * points->dimensions),
                             .label = Memory_new0(int32_t, padded(points->count)),
                             .distance = Memory_new0(float, padded(points->count)),
                             .sizes = Memory_new0(int32_t, clusters),
                             .sums = Memory_new0(double, clusters * points->dimensions)};
    partition->sizes[0] = points->count;
    for (int32_t i = 0; i < points->count; i++)
        for (int32_t d = 0; d < points->dimensions; d++)
            partition->sums[d] += *coordinate(points, i, d);
    return partition;
}

void Partition_free(Partition *partition) {
    g_free(partition->centres);
    g_free(partition->label);
    g_free(partition->distance);
    g_free(partition->sizes);
    g_free(partition->sums);
    g_free(partition);
}

void Partition_copy(Partition *to, const Partition *from) {
    const size_t coordinates = (size_t)from->clusters * from->points->dimensions;
    memcpy(to->centres, from->centres, sizeof(float) * coordinates);
    memcpy(to->sums, from->sums, sizeof(double) * coordinates);
    memcpy(to->sizes, from->sizes, sizeof(int32_t) * from->clusters);
    memcpy(to->label, from->label, sizeof(int32_t) * from->points->count);
    memcpy(to->distance, from->distance, sizeof(float) * from->points->count);
    to->sumOfSquares = from->sumOfSquares;
}

void Partition_placeCentre(Partition *partition, int32_t cluster, int32_t point) {
    const int32_t dimensions = partition->points->dimensions;
    for (int32_t d = 0; d < dimensions; d++)
        partition->centres[cluster * dimensions + d] = *coordinate(partition->points, point, d);
}

int32_t Partition_drawFarPoint(const Partition *partition, Random *random) {
    double rest = Random_unit(random) * partition->sumOfSquares;
    int32_t point = 0;
    while (point < partition->points->count - 1 && (rest -= partition->distance[point]) >= 0)
        point++;
    return point;
}

/* Returns a bit for each point of the block whose nearest centre is no longer its label. */
__attribute__((always_inline)) static inline uint64_t
findNearest(const float *restrict block, const float *restrict centres, int32_t clusters,
            int32_t dimensions, const int32_t *restrict label, int32_t *restrict nearest,
            float *restrict distances) {
    /* Squares order as their bits do, so with the centre's number in the lowest bits, one integer
     * minimum finds both the distance and the centre. */
    enum { NUMBER = 127 };
    int32_t least[BLOCK];
    for (int32_t i = 0; i < BLOCK; i++)
        least[i] = INT32_MAX;
    for (int32_t c = 0; c < clusters; c++, centres += dimensions) {
        float squares[BLOCK];
        for (int32_t i = 0; i < BLOCK; i++)
            squares[i] = (block[i] - centres[0]) * (block[i] - centres[0]);
        for (int32_t d = 1; d < dimensions; d++)
            for (int32_t i = 0; i < BLOCK; i++)
                squares[i] +=
                    (block[d * BLOCK + i] - centres[d]) * (block[d * BLOCK + i] - centres[d]);
        for (int32_t i = 0; i < BLOCK; i++) {
            int32_t bits;
            memcpy(&bits, &squares[i], sizeof bits);
            least[i] = MIN(least[i], (bits & ~NUMBER) | c);
        }
    }
    uint32_t moved[2] = {0, 0};
    for (int32_t half = 0; half < 2; half++) {
        for (int32_t bit = 0; bit < 32; bit++) {
            const int32_t i = half * 32 + bit;
            const int32_t bits = least[i] & ~NUMBER;
            memcpy(&distances[i], &bits, sizeof bits);
            nearest[i] = least[i] & NUMBER;
            moved[half] |= (uint32_t)(nearest[i] != label[i]) << bit;
        }
    }
    return (uint64_t)moved[1] << 32 | moved[0];
}

static inline void movePoint(Partition *partition, int32_t point, int32_t to) {
    const int32_t dimensions = partition->points->dimensions;
    const int32_t from = partition->label[point];
    partition->label[point] = to;
    partition->sizes[from]--;
    partition->sizes[to]++;
    for (int32_t d = 0; d < dimensions; d++) {
        const double value = *coordinate(partition->points, point, d);
        partition->sums[from * dimensions + d] -= value;
        partition->sums[to * dimensions + d] += value;
    }
}

VECTORISED static int32_t assign(Partition *partition, int32_t clusters) {
    const PointSet *points = partition->points;
    double totals[BLOCK] = {0};
    int32_t moves = 0;
    for (int32_t first = 0; first < points->count; first += BLOCK) {
        const float *block = coordinate(points, first, 0);
        const int32_t *label = partition->label + first;
        float *distance = partition->distance + first;
        int32_t nearest[BLOCK];
        uint64_t moved =
            points->dimensions == 2
                ? findNearest(block, partition->centres, clusters, 2, label, nearest, distance)
                : findNearest(block, partition->centres, clusters, points->dimensions, label,
                              nearest, distance);
        for (int32_t i = points->count - first; i < BLOCK; i++) {
            moved &= ~(UINT64_C(1) << i);
            distance[i] = 0;
        }
        for (int32_t i = 0; i < BLOCK; i++)
            totals[i] += distance[i];
        for (; moved; moved &= moved - 1, moves++)
            movePoint(partition, first + __builtin_ctzll(moved), nearest[__builtin_ctzll(moved)]);
    }
    partition->sumOfSquares = 0;
    for (int32_t i = 0; i < BLOCK; i++)
        partition->sumOfSquares += totals[i];
    return moves;
}

int32_t Partition_assign(Partition *partition, int32_t clusters) {
    return assign(partition, clusters);
}

void Partition_settle(Partition *partition, double bar) {
    const int32_t dimensions = partition->points->dimensions;
    double previous = INFINITY;
    for (int32_t pass = 0; pass < MAX_PASSES; pass++) {
        const int32_t moves = assign(partition, partition->clusters);
        const double now = partition->sumOfSquares;
        if (pass > 0 && (moves == 0 || now - HOPEFUL_PASSES * (previous - now) > bar))
            return;
        previous = now;
        for (int32_t c = 0; c < partition->clusters; c++)
            for (int32_t i = c * dimensions; partition->sizes[c] && i < (c + 1) * dimensions; i++)
                partition->centres[i] = (float)(partition->sums[i] / partition->sizes[c]);
    }
}
