/* Thick-restart Lanczos (Wu and Simon, 2000) with full reorthogonalisation. One Krylov space holds
 * a single copy of each eigenvalue, so the search is repeated from a fresh start, orthogonal to
 * what was found, until nothing beats the last value kept. */
#include "numeric/eigen.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/random.h"
#include "numeric/blas.h"

#include <cblas.h>
#include <lapacke.h>
#include <math.h>

enum { DENSE_SIZE = 64, SPARE_VECTORS = 14, MAX_RESTARTS = 10000, ROTATION_ROWS = 512 };

typedef struct {
    const EigenProblem *problem;
    int32_t size;
    int32_t span;   /* the most vectors in a Krylov basis */
    int32_t locked; /* finished vectors, which stand before the basis */
    double *vectors;
    double *values;    /* beside `vectors` */
    double *projected; /* the operator in the basis, span by span */
    double *ritz;      /* its eigenvectors, leading first */
    double *scratch;
    double scale; /* the largest magnitude seen */
    Random random;
} Lanczos;

/* A negative value loses a tie, by more than the margin within which a copy counts as no better. */
static double merit(EigenOrder order, double value) {
    return order == EIGEN_MAGNITUDE ? fabs(value) - (value < 0 ? 1e-9 * -value : 0) : value;
}

/* Overwrites the symmetric `matrix`, and gives its `count` leading pairs. */
static bool decompose(double *matrix, int32_t size, EigenOrder order, int32_t count, double *values,
                      double *vectors, GError **error) {
    g_autofree double *all = Memory_new(double, 2 * size);
    if (LAPACKE_dsyevd(LAPACK_COL_MAJOR, 'V', 'U', size, matrix, size, all) != 0)
        return Error_false(error, ERROR_FAILED, "LAPACK could not solve an eigenproblem");
    for (int32_t i = 0; i < size; i++)
        all[size + i] = merit(order, all[i]);
    g_autofree int32_t *rank = Order_falling(all + size, size);
    for (int32_t i = 0; i < count; i++) {
        values[i] = all[rank[i]];
        cblas_dcopy(size, matrix + (int64_t)rank[i] * size, 1, vectors + (int64_t)i * size, 1);
    }
    return true;
}

static bool solveDense(const EigenProblem *problem, Eigen *eigen, GError **error) {
    const int32_t size = problem->size;
    g_autofree double *matrix = Memory_new(double, (int64_t)size *size);
    g_autofree double *unit = Memory_new0(double, size);
    for (int32_t i = 0; i < size; i++) {
        unit[i] = 1;
        problem->multiply(problem->context, unit, matrix + (int64_t)i * size);
        unit[i] = 0;
    }
    eigen->vectors = Memory_new(double, (int64_t)size * eigen->count);
    return decompose(matrix, size, problem->order, eigen->count, eigen->values, eigen->vectors,
                     error);
}

static double *column(const Lanczos *run, int32_t index) {
    return run->vectors + (int64_t)index * run->size;
}

static double norm(const double *x, int32_t size) {
    return sqrt(cblas_ddot(size, x, 1, x, 1));
}

/* Makes a column orthogonal to all before it, again while that cancels most of it. Returns the
 * length that is left. */
static double orthogonalise(const Lanczos *run, int32_t index) {
    const int32_t size = run->size;
    double *x = column(run, index);
    double length = norm(x, size);
    for (int32_t pass = 0; pass < 3 && index > 0; pass++) {
        cblas_dgemv(CblasColMajor, CblasTrans, size, index, 1, run->vectors, size, x, 1, 0,
                    run->scratch, 1);
        cblas_dgemv(CblasColMajor, CblasNoTrans, size, index, -1, run->vectors, size, run->scratch,
                    1, 1, x, 1);
        const double before = length;
        length = norm(x, size);
        if (length > 0.7 * before)
            break;
    }
    return length;
}

static void startAtRandom(Lanczos *run, int32_t index) {
    double *x = column(run, index);
    for (int32_t i = 0; i < run->size; i++)
        x[i] = Random_unit(&run->random) - 0.5;
    cblas_dscal(run->size, 1 / orthogonalise(run, index), x, 1);
}

/* Grows the basis from `kept` vectors to `span`. Returns the coupling to the vector after it. */
static double extend(Lanczos *run, int32_t kept) {
    const int32_t span = run->span;
    double beta = 0;
    for (int32_t j = kept; j < span; j++) {
        const int32_t index = run->locked + j;
        double *next = column(run, index + 1);
        run->problem->multiply(run->problem->context, column(run, index), next);
        if (j > kept)
            cblas_daxpy(run->size, -beta, column(run, index - 1), 1, next, 1);
        const double alpha = cblas_ddot(run->size, column(run, index), 1, next, 1);
        cblas_daxpy(run->size, -alpha, column(run, index), 1, next, 1);
        beta = orthogonalise(run, index + 1);
        run->scale = fmax(run->scale, fmax(fabs(alpha), beta));
        if (beta > 1e-15 * run->scale) {
            cblas_dscal(run->size, 1 / beta, next, 1);
        } else { /* the basis spans an invariant subspace */
            beta = 0;
            startAtRandom(run, index + 1);
        }
        run->projected[j * span + j] = alpha;
        if (j + 1 < span)
            run->projected[(j + 1) * span + j] = beta;
    }
    return beta;
}

/* Turns the first `count` basis vectors into Ritz vectors, a band of rows at a time. */
static void rotate(const Lanczos *run, int32_t count) {
    double *basis = column(run, run->locked);
    for (int32_t row = 0; row < run->size; row += ROTATION_ROWS) {
        const int32_t rows = MIN(ROTATION_ROWS, run->size - row);
        cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, rows, count, run->span, 1,
                    basis + row, run->size, run->ritz, run->span, 0, run->scratch, rows);
        LAPACKE_dlacpy_work(LAPACK_COL_MAJOR, 'A', rows, count, run->scratch, rows, basis + row,
                            run->size);
    }
}

/* A value that clearly falls short of `bar` will be dropped, and needs little accuracy. */
static bool hasConverged(const Lanczos *run, int32_t index, double beta, double bar) {
    const double residual = fabs(beta * run->ritz[(index + 1) * run->span - 1]);
    const double shortfall = bar - merit(run->problem->order, run->values[run->locked + index]);
    return residual <= run->problem->tolerance * run->scale || residual <= 1e-3 * shortfall;
}

/* Leaves the `wanted` leading pairs that are orthogonal to the locked ones just after those. */
static bool converge(Lanczos *run, int32_t wanted, double bar, Progress *progress, GError **error) {
    const int32_t span = run->span;
    const int32_t keep = wanted + (span - wanted) / 3;
    double *values = run->values + run->locked;
    double beta = 0;
    startAtRandom(run, run->locked);
    for (int32_t restart = 0, kept = 0; restart < MAX_RESTARTS; restart++, kept = keep) {
        memset(run->projected, 0, sizeof(double) * span * span);
        for (int32_t i = 0; i < kept; i++) {
            run->projected[i * span + i] = values[i];
            run->projected[kept * span + i] = beta * run->ritz[(i + 1) * span - 1];
        }
        beta = extend(run, kept);
        if (!Progress_check(progress, error) ||
            !decompose(run->projected, span, run->problem->order, keep, values, run->ritz, error))
            return false;
        run->scale = fmax(run->scale, fabs(values[0]));
        int32_t converged = 0;
        while (converged < wanted && hasConverged(run, converged, beta, bar))
            converged++;
        rotate(run, converged == wanted ? wanted : keep);
        if (converged == wanted)
            return true;
        cblas_dcopy(run->size, column(run, run->locked + span), 1, column(run, run->locked + keep),
                    1);
    }
    return Error_false(error, ERROR_UNSUPPORTED,
                       "the network's leading eigenvalues lie too close together to tell apart");
}

static bool addMissedCopies(Lanczos *run, Progress *progress, GError **error) {
    const EigenOrder order = run->problem->order;
    const int32_t count = run->problem->count;
    run->locked = count;
    while (count > 1) {
        const double bar = merit(order, run->values[count - 1]) + 1e-11 * run->scale;
        if (!converge(run, 1, bar, progress, error))
            return false;
        if (merit(order, run->values[count]) <= bar)
            break;
        for (int32_t i = count;
             i > 0 && merit(order, run->values[i]) > merit(order, run->values[i - 1]); i--) {
            cblas_dswap(1, run->values + i, 1, run->values + i - 1, 1);
            cblas_dswap(run->size, column(run, i), 1, column(run, i - 1), 1);
        }
    }
    return true;
}

static int32_t spanFor(int32_t count) {
    return 2 * count + SPARE_VECTORS;
}

static bool solveSparse(const EigenProblem *problem, Eigen *eigen, Progress *progress,
                        GError **error) {
    const int32_t count = problem->count;
    const int32_t span = spanFor(count);
    const int32_t columns = span + 1;
    g_autofree double *values = Memory_new0(double, columns);
    g_autofree double *projected = Memory_new(double, span *span);
    g_autofree double *ritz = Memory_new0(double, span *span);
    g_autofree double *scratch = Memory_new0(double, ROTATION_ROWS *columns);
    eigen->vectors = Memory_new(double, (int64_t)problem->size *columns);
    Lanczos run = {.problem = problem,
                   .size = problem->size,
                   .span = span,
                   .vectors = eigen->vectors,
                   .values = values,
                   .projected = projected,
                   .ritz = ritz,
                   .scratch = scratch,
                   .random = Random_seeded(0, 0)};
    if (!converge(&run, count, -INFINITY, progress, error))
        return false;
    run.span = span - count;
    if (!addMissedCopies(&run, progress, error))
        return false;
    cblas_dcopy(count, values, 1, eigen->values, 1);
    eigen->vectors = Memory_resize(eigen->vectors, (size_t)problem->size * count, sizeof(double));
    return true;
}

/* The sum of cubes does not depend on how the rows are numbered. Where symmetry makes it zero, the
 * first sizeable entry decides. */
static void fixSign(double *x, int32_t size) {
    double skew = 0;
    for (int32_t i = 0; i < size; i++)
        skew += x[i] * x[i] * x[i];
    for (int32_t i = 0; i < size && fabs(skew) < 1e-9; i++)
        skew = x[i];
    if (skew < 0)
        cblas_dscal(size, -1, x, 1);
}

Eigen *Eigen_solve(const EigenProblem *problem, Progress *progress, GError **error) {
    if (!Blas_enter(error))
        return NULL;
    g_autoptr(Eigen) eigen = Memory_new(Eigen, 1);
    *eigen = (Eigen){problem->size, problem->count, Memory_new(double, problem->count), NULL};
    const bool solved = problem->size <= MAX(DENSE_SIZE, 2 * spanFor(problem->count))
                            ? solveDense(problem, eigen, error)
                            : solveSparse(problem, eigen, progress, error);
    for (int32_t i = 0; solved && i < eigen->count; i++)
        fixSign(Eigen_vector(eigen, i), eigen->size);
    Blas_leave();
    return solved ? g_steal_pointer(&eigen) : NULL;
}

void Eigen_free(Eigen *eigen) {
    if (!eigen)
        return;
    g_free(eigen->values);
    g_free(eigen->vectors);
    g_free(eigen);
}

double *Eigen_ratios(const Eigen *eigen, int32_t count, double limit) {
    double *ratios = Memory_new(double, (int64_t)eigen->size *(count - 1));
    for (int64_t row = 0; row < eigen->size; row++) {
        for (int32_t k = 1; k < count; k++) {
            const double ratio = Eigen_vector(eigen, k)[row] / fabs(eigen->vectors[row]);
            ratios[row * (count - 1) + k - 1] = isnan(ratio) ? 0 : CLAMP(ratio, -limit, limit);
        }
    }
    return ratios;
}
