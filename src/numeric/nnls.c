/* The active-set method of Lawson and Hanson on the normal equations. It runs once for each author
 * or paper on a handful of unknowns, where a call to LAPACK costs more than the arithmetic. */
#include "numeric/nnls.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>

/* Cholesky's factor of the equations among the free unknowns. A row depends only on the unknowns
 * before it, so most rows outlast a change of the set. */
typedef struct {
    int32_t rows;
    int32_t unknown[NNLS_MAX_SIZE];
    double lower[NNLS_MAX_SIZE][NNLS_MAX_SIZE];
    double forward[NNLS_MAX_SIZE]; /* the moment, divided by `lower` */
} Factor;

/* False if the equations become singular. */
static bool addRow(Factor *factor, const double *gram, const double *moment, int32_t size,
                   int32_t unknown) {
    const int32_t i = factor->rows++;
    double *row = factor->lower[i];
    double rest = moment[unknown];
    factor->unknown[i] = unknown;
    for (int32_t j = 0; j <= i; j++) {
        const double entry = gram[unknown * size + factor->unknown[j]];
        double sum = entry;
        for (int32_t k = 0; k < j; k++)
            sum -= row[k] * factor->lower[j][k];
        if (j == i && !(sum > 1e-13 * entry))
            return false;
        row[j] = j < i ? sum / factor->lower[j][j] : sqrt(sum);
        rest -= j < i ? row[j] * factor->forward[j] : 0;
    }
    factor->forward[i] = rest / row[i];
    return true;
}

static bool solveFree(Factor *factor, const double *gram, const double *moment, int32_t size,
                      const int32_t *free, int32_t count, double *solution) {
    int32_t kept = 0;
    while (kept < MIN(count, factor->rows) && factor->unknown[kept] == free[kept])
        kept++;
    for (factor->rows = kept; factor->rows < count;)
        if (!addRow(factor, gram, moment, size, free[factor->rows]))
            return false;
    for (int32_t i = count - 1; i >= 0; i--) {
        double rest = factor->forward[i];
        for (int32_t j = i + 1; j < count; j++)
            rest -= factor->lower[j][i] * solution[j];
        solution[i] = rest / factor->lower[i][i];
    }
    return true;
}

/* The unknown at zero along which the residual falls fastest, or -1 at the optimum. */
static int32_t steepest(const double *gram, const double *moment, int32_t size, const double *x) {
    double slope[NNLS_MAX_SIZE];
    for (int32_t i = 0; i < size; i++)
        slope[i] = moment[i];
    for (int32_t j = 0; j < size; j++)
        for (int32_t i = 0; x[j] != 0 && i < size; i++)
            slope[i] -= gram[j * size + i] * x[j];
    int32_t best = -1;
    double most = 0;
    for (int32_t i = 0; i < size; i++) {
        if (x[i] == 0 && slope[i] > most && slope[i] > 1e-12 * fabs(moment[i])) {
            most = slope[i];
            best = i;
        }
    }
    return best;
}

/* Moves x towards `solution` until an unknown reaches zero, and returns how many stay free. */
static int32_t stepTowards(double *x, const double *solution, int32_t *free, int32_t count) {
    double step = 1;
    int32_t blocking = -1;
    for (int32_t i = 0; i < count; i++) {
        const double now = x[free[i]];
        if (solution[i] < 0 && now < step * (now - solution[i])) {
            step = now / (now - solution[i]);
            blocking = i;
        }
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const double moved = x[free[i]] + step * (solution[i] - x[free[i]]);
        x[free[i]] = i == blocking ? 0 : MAX(moved, 0);
        if (x[free[i]] > 0)
            free[kept++] = free[i];
    }
    return kept;
}

void Nnls_solve(const double *gram, const double *moment, int32_t size, double *x) {
    int32_t free[NNLS_MAX_SIZE];
    int32_t count = 0;
    Factor factor;
    factor.rows = 0;
    for (int32_t i = 0; i < size; i++)
        x[i] = 0;
    for (int32_t round = 0; round < 3 * size; round++) {
        const int32_t entering = steepest(gram, moment, size, x);
        if (entering < 0)
            return;
        free[count++] = entering;
        for (int32_t before = 0; count > 0 && count != before;) {
            double solution[NNLS_MAX_SIZE];
            if (!solveFree(&factor, gram, moment, size, free, count, solution))
                return;
            before = count;
            count = stepTowards(x, solution, free, count);
        }
    }
}

double Nnls_normalise(double *x, int32_t size) {
    double sum = 0;
    for (int32_t i = 0; i < size; i++)
        sum += x[i];
    for (int32_t i = 0; sum > 0 && i < size; i++)
        x[i] /= sum;
    return sum;
}
