#include "numeric/simplex.h"

#include "base/memory.h"
#include "numeric/kmeans.h"

#include <math.h>

enum { MAX_CHOICES = 50000 };

typedef struct {
    const double *points;
    int32_t count;
    int32_t dimensions;
    int32_t *best;
    double gap;      /* the greatest squared distance that `best` leaves */
    int32_t spoiler; /* the point that ruled out the last choice, and so is tried first */
} Hunt;

static double dot(const double *left, const double *right, int32_t dimensions) {
    double sum = 0;
    for (int32_t d = 0; d < dimensions; d++)
        sum += left[d] * right[d];
    return sum;
}

/* With the point as origin, the u >= 0 that minimises |Vu|^2 + s(sum u - 1)^2 is a multiple of the
 * weights, for any s > 0. Taking s at the scale of V keeps the equations well conditioned. */
double Simplex_project(const double *vertices, int32_t dimensions, const double *point,
                       double *weights) {
    g_assert(dimensions >= 0 && dimensions < NNLS_MAX_SIZE);
    const int32_t count = dimensions + 1;
    double shifted[NNLS_MAX_SIZE][NNLS_MAX_SIZE];
    double scale = 1e-300;
    for (int32_t k = 0; k < count; k++) {
        for (int32_t d = 0; d < dimensions; d++)
            shifted[k][d] = vertices[k * dimensions + d] - point[d];
        scale += dot(shifted[k], shifted[k], dimensions) / count;
    }
    double gram[NNLS_MAX_SIZE * NNLS_MAX_SIZE];
    double moment[NNLS_MAX_SIZE];
    for (int32_t k = 0; k < count; k++) {
        moment[k] = 1;
        for (int32_t l = 0; l < count; l++)
            gram[k * count + l] = dot(shifted[k], shifted[l], dimensions) / scale + 1;
    }
    Nnls_solve(gram, moment, count, weights);
    Nnls_normalise(weights, count);
    double squared = 0;
    for (int32_t d = 0; d < dimensions; d++) {
        double offset = 0;
        for (int32_t k = 0; k < count; k++)
            offset += weights[k] * shifted[k][d];
        squared += offset * offset;
    }
    return squared;
}

static int32_t longest(const double *rest, int32_t count, int32_t dimensions, double *squared) {
    int32_t best = 0;
    *squared = 0;
    for (int64_t i = 0; i < count; i++) {
        const double length = dot(rest + i * dimensions, rest + i * dimensions, dimensions);
        if (length > *squared * (1 + 1e-9)) {
            *squared = length;
            best = (int32_t)i;
        }
    }
    return best;
}

bool Simplex_spread(const double *points, int32_t count, int32_t dimensions, int32_t *chosen) {
    const int32_t total = count * dimensions;
    g_autofree double *rest = Memory_new0(double, total);
    double mean[NNLS_MAX_SIZE] = {0};
    for (int32_t i = 0; i < total; i++)
        mean[i % dimensions] += points[i] / count;
    for (int32_t i = 0; i < total; i++)
        rest[i] = points[i] - mean[i % dimensions];
    double extent;
    chosen[0] = longest(rest, count, dimensions, &extent);
    for (int32_t i = 0; i < total; i++)
        rest[i] = points[i] - points[chosen[0] * dimensions + i % dimensions];
    for (int32_t k = 1; k <= dimensions; k++) {
        double squared;
        chosen[k] = longest(rest, count, dimensions, &squared);
        if (squared <= 1e-12 * fmax(extent, 1e-6))
            return false;
        double axis[NNLS_MAX_SIZE];
        memcpy(axis, rest + (int64_t)chosen[k] * dimensions, sizeof(double) * dimensions);
        for (double *point = rest; point < rest + total; point += dimensions) {
            const double along = dot(point, axis, dimensions) / squared;
            for (int32_t d = 0; d < dimensions; d++)
                point[d] -= along * axis[d];
        }
    }
    return true;
}

void Simplex_gather(const double *points, int32_t dimensions, const int32_t *chosen,
                    double *vertices) {
    for (int32_t k = 0; k <= dimensions; k++)
        for (int32_t d = 0; d < dimensions; d++)
            vertices[k * dimensions + d] = points[chosen[k] * dimensions + d];
}

/* Keeps the choice if it beats the best. */
static bool consider(Hunt *hunt, const int32_t *choice) {
    double vertices[NNLS_MAX_SIZE * NNLS_MAX_SIZE];
    double weights[NNLS_MAX_SIZE];
    Simplex_gather(hunt->points, hunt->dimensions, choice, vertices);
    double gap = 0;
    for (int32_t i = 0; i < hunt->count; i++) {
        const int64_t point = (hunt->spoiler + i) % hunt->count;
        gap = fmax(gap, Simplex_project(vertices, hunt->dimensions,
                                        hunt->points + point * hunt->dimensions, weights));
        if (gap >= hunt->gap * (1 - 1e-9) - 1e-18) {
            hunt->spoiler = (int32_t)point;
            return false;
        }
    }
    hunt->gap = gap;
    memmove(hunt->best, choice, sizeof(int32_t) * (hunt->dimensions + 1));
    return true;
}

static void tryAll(Hunt *hunt, int32_t *choice, int32_t filled) {
    if (filled > hunt->dimensions) {
        consider(hunt, choice);
        return;
    }
    for (choice[filled] = filled ? choice[filled - 1] + 1 : 0;
         choice[filled] < hunt->count - (hunt->dimensions - filled); choice[filled]++)
        tryAll(hunt, choice, filled + 1);
}

static bool exchangeOne(Hunt *hunt) {
    bool improved = false;
    for (int32_t k = 0; k <= hunt->dimensions; k++) {
        for (int32_t point = 0; point < hunt->count; point++) {
            int32_t choice[NNLS_MAX_SIZE];
            memcpy(choice, hunt->best, sizeof(int32_t) * (hunt->dimensions + 1));
            choice[k] = point;
            improved |= consider(hunt, choice);
        }
    }
    return improved;
}

bool Simplex_hunt(const double *points, int32_t count, int32_t dimensions, int32_t *chosen) {
    if (!Simplex_spread(points, count, dimensions, chosen))
        return false;
    Hunt hunt = {points, count, dimensions, chosen, INFINITY, 0};
    consider(&hunt, chosen);
    double choices = 1;
    for (int32_t k = 0; k <= dimensions; k++)
        choices *= (double)(count - k) / (k + 1);
    if (choices <= MAX_CHOICES)
        tryAll(&hunt, (int32_t[NNLS_MAX_SIZE]){0}, 0);
    else
        while (exchangeOne(&hunt))
            continue;
    return true;
}

/* Narrows range[0]..range[1] to the t for which slope * t <= room. */
static void narrow(double range[2], double slope, double room) {
    if (slope > 0)
        range[1] = fmin(range[1], room / slope);
    else if (slope < 0)
        range[0] = fmax(range[0], room / slope);
    else if (room < 0)
        range[0] = INFINITY;
}

bool Simplex_border(const double *points, int32_t count, int32_t left, int32_t right,
                    const double box[4], double segment[4]) {
    const double *a = points + 2 * (int64_t)left;
    const double *b = points + 2 * (int64_t)right;
    const double middle[2] = {(a[0] + b[0]) / 2, (a[1] + b[1]) / 2};
    const double along[2] = {a[1] - b[1], b[0] - a[0]};
    double range[2] = {-INFINITY, INFINITY};
    for (int32_t d = 0; d < 2; d++) {
        narrow(range, -along[d], middle[d] - box[d]);
        narrow(range, along[d], box[2 + d] - middle[d]);
    }
    for (int64_t i = 0; i < count; i++) {
        const double *other = points + 2 * i;
        const double away[2] = {other[0] - a[0], other[1] - a[1]};
        if (i != left && i != right)
            narrow(range, 2 * dot(along, away, 2),
                   KMeans_squaredDistance(middle, other, 2) - KMeans_squaredDistance(middle, a, 2));
    }
    for (int32_t i = 0; i < 4; i++)
        segment[i] = middle[i % 2] + range[i / 2] * along[i % 2];
    return range[0] < range[1] && isfinite(range[1] - range[0]);
}
