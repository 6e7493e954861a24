/* What the fictional field studies: three areas, and twelve sub-areas spread between them. */
#pragma once

#include <stdint.h>

/* Each run of SUB_AREAS_PER_COMMUNITY sub-areas is one community of coauthors. */
enum { AREAS = 3, SUB_AREAS = 12, SUB_AREAS_PER_COMMUNITY = 3 };

typedef struct {
    const char *name;
    double mix[AREAS];
    const char *things[8];
    const char *qualities[6];
    const char *processes[6];
} SubArea;

extern const char *const Subjects_areas[AREAS];
extern const SubArea Subjects_subAreas[SUB_AREAS];

/* The area with the largest share of a sub-area's mix. */
int32_t Subjects_areaOf(int32_t subArea);
