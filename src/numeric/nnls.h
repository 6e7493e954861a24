/* Non-negative least squares for a few unknowns. */
#pragma once

#include <stdint.h>

enum { NNLS_MAX_SIZE = 32 };

/* The x >= 0 that minimises |Ax - b|, given gram = A'A and moment = A'b. O(size^4) at worst. */
void Nnls_solve(const double *gram, const double *moment, int32_t size, double *x);

/* Scales x to sum 1. Returns the sum that it had; if that is 0, x stays. */
double Nnls_normalise(double *x, int32_t size);
