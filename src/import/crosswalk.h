/* Finds the same person under the ids of different vendors. */
#pragma once

#include "import/works.h"

typedef struct {
    int32_t joined;
    int32_t ambiguous; /* ids that fit several of another vendor, and stay apart */
} CrosswalkReport;

/* `paper` gives the work that speaks for each work. Adds aliases to the records. */
CrosswalkReport Crosswalk_join(const Work *const *works, const int32_t *paper, int32_t count,
                               Records *records);
