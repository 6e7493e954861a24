/* The sizes and habits of a field. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* How far someone looks for a coauthor, or for a paper to cite. Each reach lies within the next. */
typedef enum {
    REACH_LAB,
    REACH_SCHOOL,
    REACH_REGION,
    REACH_SUB_AREA,
    REACH_COMMUNITY,
    REACH_FIELD,
    REACHES
} Reach;

/* Where a reference comes from. */
typedef enum { SOURCE_OWN, SOURCE_HABIT, SOURCE_NEARBY, SOURCE_AREA, SOURCES } Source;

/* A quantity that changes linearly from the first year to the last. */
typedef struct {
    double first;
    double last;
} Trend;

typedef struct {
    uint64_t seed;
    int32_t firstYear;
    int32_t years;
    int32_t journals;

    int32_t seatsPerSubArea; /* more than there are authors, as some people never publish */
    int32_t labSize;
    double talentSpread;
    double careerYears; /* of someone with the median talent */
    double moverTalent; /* the least that a mover has, since a move shows only in many papers */
    double moverShare;  /* of those with that talent and a long career, who try to move */

    Trend papers;    /* in a year */
    Trend coauthors; /* the mean on a paper, besides its lead */
    double loyalty;  /* the chance that a coauthor is one of the lead's earlier ones */
    double coauthorReach[REACHES];

    Trend references; /* the median that a paper tries to make */
    double referenceSpread;
    double appealSpread;
    bool stars;          /* fame has a power law, so that the largest hub grows with the field */
    double ignoredShare; /* of papers, which none but their own authors find */
    double ageing;       /* nearer to 1, older papers are cited */
    double sources[SOURCES];
    double citationReach[REACHES];
} Recipe;

/* The bundled sample: small, but dense enough for every analysis to find what is planted. */
Recipe Recipe_sample(uint64_t seed);

/* `scale` times MADStat's size, with degrees about as skewed. */
Recipe Recipe_scaled(uint64_t seed, double scale);

/* The value in a year, which is counted from 0. */
double Recipe_trend(const Recipe *recipe, Trend trend, int32_t year);
