/* Sorting and ranking. Every sort is stable, so ties never depend on the platform. */
#pragma once

#include <stdint.h>

/* The indices 0..count-1 by rising or falling key, NaNs last. O(count). Release with g_free. */
int32_t *Order_rising(const double *keys, int32_t count);
int32_t *Order_falling(const double *keys, int32_t count);
int32_t *Order_fallingCounts(const int32_t *keys, int32_t count);

/* The same by the bytes of texts, as strcmp has it. */
int32_t *Order_texts(const char *const *texts, int32_t count);

/* Sorts the items in place by falling keys[item]. */
void Order_byFallingCount(int32_t *items, int32_t count, const int32_t *keys);

void Order_sort(int32_t *values, int64_t count);

/* The linearly interpolated quantile of one value or more. */
double Order_quantile(const double *values, int32_t count, double share);

/* A value cut to about nine digits, for ranking what is equal but for rounding as a tie. */
double Order_rounded(double value);
