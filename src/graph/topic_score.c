#include "graph/topic_score.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "numeric/blas.h"
#include "numeric/eigen.h"
#include "numeric/kmeans.h"
#include "numeric/simplex.h"

#include <cblas.h>
#include <lapacke.h>
#include <math.h>

enum { CENTRES_PER_TOPIC = 2, STEPS = 64 };

/* diag(h)^(-1/2) F F' diag(h)^(-1/2), whose eigenvectors are the left singular vectors wanted. */
typedef struct {
    int32_t size;
    const Graph *frequencies; /* document -> words in order, weighted by F */
    const Graph *documentsOf;
    double *root;   /* √h */
    double *matrix; /* the lower triangle, row by row */
} Gram;

static Graph *frequenciesOf(const Graph *documents) {
    const int64_t entries = Graph_entries(documents);
    g_autofree int32_t *rows = Memory_new(int32_t, entries);
    for (int32_t row = 0; row < documents->size; row++)
        for (int64_t at = documents->start[row]; at < documents->start[row + 1]; at++)
            rows[at] = row;
    g_autoptr(Graph) byWord = Graph_transpose(documents);
    Graph *sorted = Graph_transpose(byWord);
    sorted->weight = Memory_new0(double, entries + 1);
    int64_t kept = 0;
    for (int64_t at = 0; at < entries; at++) {
        const int32_t row = rows[at];
        sorted->weight[kept] += 1.0 / Graph_degree(documents, row);
        sorted->target[kept] = sorted->target[at];
        kept += at + 1 == documents->start[row + 1] || sorted->target[at + 1] != sorted->target[at];
        sorted->start[row + 1] = kept;
    }
    return sorted;
}

static void fillRows(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const Gram *gram = context;
    const Graph *f = gram->frequencies;
    for (int64_t word = begin; word < end; word++) {
        double *row = gram->matrix + word * gram->size;
        for (int64_t use = gram->documentsOf->start[word]; use < gram->documentsOf->start[word + 1];
             use++) {
            const int32_t document = gram->documentsOf->target[use];
            const double own = gram->documentsOf->weight[use];
            for (int64_t at = f->start[document], stop = f->start[document + 1];
                 at < stop && f->target[at] <= word; at++)
                row[f->target[at]] += own * f->weight[at];
        }
        for (int64_t other = 0; other <= word; other++)
            row[other] /= gram->root[word] * gram->root[other];
    }
}

static void multiply(const void *context, const double *x, double *y) {
    const Gram *gram = context;
    cblas_dsymv(CblasRowMajor, CblasLower, gram->size, 1, gram->matrix, gram->size, x, 1, 0, y, 1);
}

static Eigen *singularVectors(const Graph *documents, int32_t k, double *root, Progress *progress,
                              GError **error) {
    const int32_t words = documents->columns;
    g_autoptr(Graph) frequencies = frequenciesOf(documents);
    g_autoptr(Graph) documentsOf = Graph_transpose(frequencies);
    for (int64_t at = 0; at < Graph_entries(frequencies); at++)
        root[frequencies->target[at]] += frequencies->weight[at] / documents->size;
    for (int32_t word = 0; word < words; word++)
        root[word] = sqrt(root[word]);
    g_autofree double *matrix = Memory_new0(double, (int64_t)words *words);
    Gram gram = {words, frequencies, documentsOf, root, matrix};
    Progress_begin(progress, NULL, words);
    Parallel_for(words, 8, fillRows, &gram, progress);
    const EigenProblem problem = {words, multiply, &gram, k, EIGEN_LARGEST, 1e-12};
    return Progress_check(progress, error) ? Eigen_solve(&problem, progress, error) : NULL;
}

/* For each word, the k weights that give its ratios as a combination of the vertices and add to 1.
 */
static double *barycentricWeights(const double *vertices, const double *ratios, int32_t words,
                                  int32_t k, GError **error) {
    double system[NNLS_MAX_SIZE * NNLS_MAX_SIZE];
    g_autofree double *weights = Memory_new(double, (int64_t)words *k);
    for (int32_t i = 0; i < k * k; i++)
        system[i] = i % k == k - 1 ? 1 : vertices[i / k * (k - 1) + i % k];
    for (int32_t i = 0; i < words * k; i++)
        weights[i] = i % k == k - 1 ? 1 : ratios[i / k * (k - 1) + i % k];
    if (!Blas_enter(error))
        return NULL;
    lapack_int pivots[NNLS_MAX_SIZE];
    const lapack_int status =
        LAPACKE_dgesv(LAPACK_COL_MAJOR, k, words, system, k, pivots, weights, k);
    Blas_leave();
    return status == 0 ? g_steal_pointer(&weights)
                       : Error_null(error, ERROR_FAILED, "LAPACK could not solve for the topics");
}

double *TopicScore_fit(const Graph *documents, int32_t k, uint64_t seed, Progress *progress,
                       GError **error) {
    const int32_t words = documents->columns;
    g_autofree double *root = Memory_new0(double, words);
    g_autoptr(Eigen) eigen = singularVectors(documents, k, root, progress, error);
    if (!eigen)
        return NULL;
    g_autofree double *ratios = Eigen_ratios(eigen, k, 1e3);
    const int32_t centres = MIN(MIN(CENTRES_PER_TOPIC * k, KMEANS_MAX_CLUSTERS), words / 2);
    const KMeansProblem problem = {ratios, words, k - 1, centres, STEPS, seed};
    g_autoptr(Clustering) clustering = KMeans_solve(&problem, progress, error);
    if (!clustering)
        return NULL;
    int32_t chosen[NNLS_MAX_SIZE];
    if (eigen->values[k - 1] < 1e-9 * eigen->values[0] ||
        !Simplex_spread(clustering->centres, clustering->clusters, k - 1, chosen))
        return Error_null(error, ERROR_UNSUPPORTED,
                          "the texts do not span %d topics; lower topics.k", k);
    double vertices[NNLS_MAX_SIZE * NNLS_MAX_SIZE];
    Simplex_gather(clustering->centres, k - 1, chosen, vertices);
    double *topics = barycentricWeights(vertices, ratios, words, k, error);
    double totals[NNLS_MAX_SIZE] = {0};
    for (int64_t word = 0; topics && word < words; word++) {
        double *row = topics + word * k;
        for (int32_t t = 0; t < k; t++)
            row[t] = fmax(row[t], 0);
        Nnls_normalise(row, k);
        for (int32_t t = 0; t < k; t++)
            totals[t] += row[t] *= root[word] * fmax(fabs(eigen->vectors[word]), 1e-12);
    }
    for (int32_t i = 0; topics && i < words * k; i++)
        topics[i] /= totals[i % k];
    return topics;
}
