/* Iterated local search. A step moves one centre to another point, or jitters all of them, runs
 * Lloyd's algorithm, and is kept if the sum of squares fell. Several searches run side by side in
 * rounds, and after each round the worse half drops out. */
#include "numeric/kmeans.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "base/random.h"
#include "numeric/lloyd.h"

#include <math.h>

enum { SEARCHES = 16, ROUNDS = 5, SEARCH_POINTS = 4096 };

typedef struct {
    Partition *best;
    Partition *trial;
    Random random;
} Search;

typedef struct {
    const KMeansProblem *problem;
    const PointSet *points;
    const Progress *progress;
    int32_t steps;
    bool closing; /* the last round */
    Search searches[SEARCHES];
    int32_t rank[SEARCHES]; /* best first */
} Tournament;

double KMeans_squaredDistance(const double *left, const double *right, int32_t dimensions) {
    double sum = 0;
    for (int32_t d = 0; d < dimensions; d++)
        sum += (left[d] - right[d]) * (left[d] - right[d]);
    return sum;
}

int32_t KMeans_nearest(const double *centres, int32_t count, int32_t dimensions,
                       const double *point) {
    int32_t nearest = 0;
    double least = INFINITY;
    for (int32_t c = 0; c < count; c++) {
        const double distance =
            KMeans_squaredDistance(centres + (int64_t)c * dimensions, point, dimensions);
        if (distance < least) {
            least = distance;
            nearest = c;
        }
    }
    return nearest;
}

/* k-means++: each centre is drawn with a chance that grows as its squared distance from the rest.
 */
static void seedCentres(Partition *partition, Random *random) {
    const int32_t first = Random_below(random, partition->points->count);
    for (int32_t c = 0; c < partition->clusters; c++)
        Partition_placeCentre(partition, c, first);
    for (int32_t c = 1; c < partition->clusters; c++) {
        Partition_assign(partition, c);
        Partition_placeCentre(partition, c, Partition_drawFarPoint(partition, random));
    }
}

/* Far moves find the right valley. Nudging a single centre then finds its floor, which is so flat
 * that Lloyd's algorithm stops short of it in one corner or another. */
static void perturb(Partition *partition, int32_t step, bool closing, Random *random) {
    const PointSet *points = partition->points;
    const int32_t chosen = Random_below(random, partition->clusters);
    const int32_t move = closing ? 2 : step % 2;
    if (move == 0) {
        Partition_placeCentre(partition, chosen, Partition_drawFarPoint(partition, random));
        return;
    }
    const double spread = sqrt(partition->sumOfSquares / points->count / points->dimensions);
    const double reach =
        spread * (move == 1 ? 0.2 + 0.8 * Random_unit(random) : 0.5 * Random_unit(random));
    for (int32_t i = 0; i < partition->clusters * points->dimensions; i++)
        if (move == 1 || i / points->dimensions == chosen)
            partition->centres[i] += (float)(reach * (2 * Random_unit(random) - 1));
}

static void advance(void *context, int64_t index, int64_t end G_GNUC_UNUSED,
                    int32_t worker G_GNUC_UNUSED) {
    Tournament *tournament = context;
    Search *search = &tournament->searches[tournament->rank[index]];
    Random random = search->random;
    if (!search->best) {
        search->best = Partition_new(tournament->points, tournament->problem->clusters);
        search->trial = Partition_new(tournament->points, tournament->problem->clusters);
        seedCentres(search->best, &random);
        Partition_settle(search->best, INFINITY);
    }
    for (int32_t step = 0; step < tournament->steps && Progress_check(tournament->progress, NULL);
         step++) {
        Partition *trial = search->trial;
        Partition_copy(trial, search->best);
        perturb(trial, step, tournament->closing, &random);
        Partition_settle(trial, search->best->sumOfSquares);
        if (trial->sumOfSquares < search->best->sumOfSquares * (1 - 1e-9)) {
            search->trial = search->best;
            search->best = trial;
        }
    }
    search->random = random;
}

static void rankSearches(Tournament *tournament) {
    double sums[SEARCHES];
    for (int32_t i = 0; i < SEARCHES; i++)
        sums[i] = tournament->searches[i].best->sumOfSquares;
    g_autofree int32_t *order = Order_rising(sums, SEARCHES);
    memcpy(tournament->rank, order, sizeof tournament->rank);
}

/* Sets the centres of `result` to the best that the searches find on `points`. */
static void searchCentres(const KMeansProblem *problem, const PointSet *points, Partition *result,
                          const Progress *progress) {
    Tournament tournament = {.problem = problem, .points = points, .progress = progress};
    for (int32_t i = 0; i < SEARCHES; i++) {
        tournament.searches[i].random = Random_seeded(problem->seed, (uint64_t)i);
        tournament.rank[i] = i;
    }
    for (int32_t round = 0; round < ROUNDS; round++) {
        const int32_t running = MAX(SEARCHES >> round, 2);
        tournament.steps = problem->steps / ROUNDS / running;
        tournament.closing = round == ROUNDS - 1;
        Parallel_for(running, 1, advance, &tournament, NULL);
        rankSearches(&tournament);
    }
    memcpy(result->centres, tournament.searches[tournament.rank[0]].best->centres,
           sizeof(float) * problem->clusters * problem->dimensions);
    for (int32_t i = 0; i < SEARCHES; i++) {
        Partition_free(tournament.searches[i].best);
        Partition_free(tournament.searches[i].trial);
    }
}

/* Orders the points along a slanted line, which frees the result from the order they came in. */
static int32_t *canonicalOrder(const KMeansProblem *problem) {
    g_autofree double *keys = Memory_new0(double, problem->count);
    for (int64_t i = 0; i < problem->count; i++)
        for (int32_t d = 0; d < problem->dimensions; d++)
            keys[i] += problem->points[i * problem->dimensions + d] / sqrt(d + 1.3);
    return Order_rising(keys, problem->count);
}

/* Numbers the clusters by size, drops empty ones, and takes means and squares in full precision. */
static Clustering *summarise(const KMeansProblem *problem, const Partition *partition,
                             const int32_t *order) {
    const int32_t dimensions = problem->dimensions;
    g_autofree int32_t *bySize = Order_fallingCounts(partition->sizes, problem->clusters);
    int32_t number[KMEANS_MAX_CLUSTERS] = {0};
    Clustering *result = Memory_new0(Clustering, 1);
    for (int32_t c = 0; c < problem->clusters && partition->sizes[bySize[c]] > 0; c++)
        number[bySize[c]] = result->clusters++;
    result->label = Memory_new(int32_t, problem->count);
    result->centres = Memory_new0(double, result->clusters *dimensions);
    for (int32_t i = 0; i < problem->count; i++) {
        const int32_t cluster = partition->label[i];
        result->label[order[i]] = number[cluster];
        for (int32_t d = 0; d < dimensions; d++)
            result->centres[number[cluster] * dimensions + d] +=
                problem->points[(int64_t)order[i] * dimensions + d] / partition->sizes[cluster];
    }
    for (int64_t i = 0; i < problem->count; i++)
        result->sumOfSquares += KMeans_squaredDistance(
            problem->points + i * dimensions,
            result->centres + (int64_t)result->label[i] * dimensions, dimensions);
    return result;
}

Clustering *KMeans_solve(const KMeansProblem *problem, Progress *progress, GError **error) {
    g_autofree int32_t *order = canonicalOrder(problem);
    g_autoptr(PointSet) all =
        PointSet_new(problem->points, problem->dimensions, order, problem->count, problem->count);
    g_autoptr(PointSet) sample = PointSet_new(problem->points, problem->dimensions, order,
                                              problem->count, MIN(problem->count, SEARCH_POINTS));
    g_autoptr(Partition) partition = Partition_new(all, problem->clusters);
    searchCentres(problem, sample, partition, progress);
    if (!Progress_check(progress, error))
        return NULL;
    Partition_settle(partition, INFINITY);
    return summarise(problem, partition, order);
}

void Clustering_free(Clustering *clustering) {
    if (!clustering)
        return;
    g_free(clustering->label);
    g_free(clustering->centres);
    g_free(clustering);
}
