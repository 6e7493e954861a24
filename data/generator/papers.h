/* Who wrote what, and when. Papers are ordered by year, then by the seat of their lead author. */
#pragma once

#include "base/random.h"
#include "people.h"

typedef struct {
    int32_t seat;
    int32_t paper;
    int32_t previous; /* the byline of this seat's paper before this one, or -1 */
} Byline;

typedef struct {
    int32_t count;
    int32_t *yearStart;   /* year y has the papers yearStart[y]..yearStart[y + 1] - 1 */
    int32_t *bylineStart; /* likewise a paper's bylines, the lead's first */
    Byline *bylines;
} Papers;

Papers Papers_write(const Recipe *recipe, const Seat *seats);
void Papers_clear(Papers *papers);

static inline const Byline *Papers_lead(const Papers *papers, int32_t paper) {
    return &papers->bylines[papers->bylineStart[paper]];
}

static inline int32_t Papers_teamSize(const Papers *papers, int32_t paper) {
    return papers->bylineStart[paper + 1] - papers->bylineStart[paper];
}

/* One of a paper's bylines, at random. */
const Byline *Papers_anyByline(const Papers *papers, int32_t paper, Random *random);

/* An earlier paper from the same seat, more likely a recent one; -1 if there is none. */
int32_t Papers_earlier(const Papers *papers, const Byline *byline, Random *random);

/* The papers of a year that are led from these seats. O(log papers). */
Range Papers_ledFrom(const Papers *papers, int32_t year, Range seats);
