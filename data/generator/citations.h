/* Who cites what.
 *
 * A paper addresses one area, drawn from its lead's mix, and cites other papers in proportion to
 * their appeal times their share of that area. Co-citation then follows the mixed-membership model
 * that the research map assumes. Its other references go to its authors' own papers, to what they
 * have cited before, and to their neighbours. */
#pragma once

#include "papers.h"

typedef struct {
    int64_t *start; /* paper p cites cited[start[p]]..cited[start[p + 1] - 1] */
    int32_t *cited;
} Citations;

Citations Citations_make(const Recipe *recipe, const Seat *seats, const Papers *papers);
void Citations_clear(Citations *citations);
