/* How well two partitions of the same items agree: 1 when they are the same. */
#pragma once

#include <stdint.h>

typedef struct {
    double adjustedRand;
    double mutualInformation; /* divided by the mean of the two entropies */
} Agreement;

/* From the table that crosses them, stored row by row. */
Agreement Agreement_of(const int32_t *counts, int32_t rows, int32_t columns);
