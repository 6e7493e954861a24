/* The leading eigenpairs of a symmetric operator. */
#pragma once

#include "base/progress.h"

typedef enum { EIGEN_LARGEST, EIGEN_MAGNITUDE } EigenOrder;

/* Residuals relative to the largest eigenvalue: for vectors whose ratios are taken, and for
 * values alone, whose error is about the residual's square. */
#define EIGEN_EXACT 2e-16
#define EIGEN_VALUES_ONLY 1e-8

typedef struct {
    int32_t size;
    void (*multiply)(const void *context, const double *x, double *y);
    const void *context;
    int32_t count; /* pairs wanted, 1..size */
    EigenOrder order;
    double tolerance;
} EigenProblem;

typedef struct {
    int32_t size;
    int32_t count;
    double *values;  /* leading first; of equal magnitudes, the positive one */
    double *vectors; /* one after another, of length 1, each with a positive sum of cubes */
} Eigen;

/* Thick-restart Lanczos, or dense LAPACK for small problems. Repeated eigenvalues are found. Fails
 * when cancelled, when out of memory, or when the values lie too close to be told apart. */
Eigen *Eigen_solve(const EigenProblem *problem, Progress *progress, GError **error);
void Eigen_free(Eigen *eigen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Eigen, Eigen_free)

static inline double *Eigen_vector(const Eigen *eigen, int32_t index) {
    return eigen->vectors + (int64_t)index * eigen->size;
}

/* For each row, the ratios of vectors 1..count-1 to vector 0, clipped to ±limit. */
double *Eigen_ratios(const Eigen *eigen, int32_t count, double limit);
