/* Random draws. They use arithmetic alone, so no maths library's rounding can change a field. */
#pragma once

#include "base/random.h"

#include <glib.h>
#include <stdbool.h>

/* Each stage has a stream of its own, so that changing one leaves the others' draws alone. */
typedef enum {
    STREAM_PEOPLE,
    STREAM_PAPERS,
    STREAM_CITATIONS,
    STREAM_IDS,
    STREAM_NAMES,
    STREAM_TITLES,
    STREAM_FAME,
} Stream;

#define Draw_from(random, array) ((array)[Random_below((random), (int32_t)G_N_ELEMENTS(array))])

/* A stream for one author or paper, so that its text can be drawn again on its own. */
Random Draw_itemStream(uint64_t seed, Stream stream, int32_t id);

bool Draw_chance(Random *random, double probability);

/* Uniform on low..high. */
int32_t Draw_between(Random *random, int32_t low, int32_t high);

/* The number of successes before the first failure. */
int32_t Draw_run(Random *random, double probability);

/* Close to log-normal, with median 1 and `spread` as the deviation of the logarithm. */
double Draw_skewed(Random *random, double spread);

/* An index, in proportion to shares that sum to 1. The last takes what is missing. */
int32_t Draw_share(Random *random, const double *shares, int32_t count);

/* One of begin..end-1, where item i weighs totals[i + 1] - totals[i]; -1 if none has weight. */
int32_t Draw_weighted(Random *random, const double *totals, int32_t begin, int32_t end);

void Draw_shuffle(Random *random, int32_t *items, int32_t count);
