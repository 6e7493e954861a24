/* The active-set method of Lawson and Hanson on the normal equations. It runs once for each author
 * or paper on a handful of unknowns, where a call to LAPACK costs more than the arithmetic. */
#include "numeric/nnls.h"

#include <math.h>
#include <stdbool.h>

/* Solves the equations among the `free` unknowns by Cholesky's method. False if they are singular.
 */
static bool solveFree(const double *gram, const double *moment, int32_t size, const int32_t *free,
                      int32_t count, double *solution) {
    double factor[NNLS_MAX_SIZE][NNLS_MAX_SIZE];
    for (int32_t i = 0; i < count; i++) {
        double rest = moment[free[i]];
        for (int32_t j = 0; j <= i; j++) {
            const double entry = gram[free[i] * size + free[j]];
            double sum = entry;
            for (int32_t k = 0; k < j; k++)
                sum -= factor[i][k] * factor[j][k];
            if (j == i && !(sum > 1e-13 * entry))
                return false;
            factor[i][j] = j < i ? sum / factor[j][j] : sqrt(sum);
            if (j < i)
                rest -= factor[i][j] * solution[j];
            else
                solution[i] = rest / factor[i][i];
        }
    }
    for (int32_t i = count - 1; i >= 0; i--) {
        for (int32_t j = i + 1; j < count; j++)
            solution[i] -= factor[j][i] * solution[j];
        solution[i] /= factor[i][i];
    }
    return true;
}

/* The unknown at zero along which the residual falls fastest, or -1 at the optimum. */
static int32_t steepest(const double *gram, const double *moment, int32_t size, const double *x) {
    int32_t best = -1;
    double most = 0;
    for (int32_t i = 0; i < size; i++) {
        double slope = moment[i];
        for (int32_t j = 0; j < size; j++)
            slope -= gram[i * size + j] * x[j];
        if (x[i] == 0 && slope > most && slope > 1e-12 * fabs(moment[i])) {
            most = slope;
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
        x[free[i]] = i == blocking ? 0 : fmax(moved, 0);
        if (x[free[i]] > 0)
            free[kept++] = free[i];
    }
    return kept;
}

void Nnls_solve(const double *gram, const double *moment, int32_t size, double *x) {
    int32_t free[NNLS_MAX_SIZE];
    int32_t count = 0;
    for (int32_t i = 0; i < size; i++)
        x[i] = 0;
    for (int32_t round = 0; round < 3 * size; round++) {
        const int32_t entering = steepest(gram, moment, size, x);
        if (entering < 0)
            return;
        free[count++] = entering;
        for (int32_t before = 0; count > 0 && count != before;) {
            double solution[NNLS_MAX_SIZE];
            if (!solveFree(gram, moment, size, free, count, solution))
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
