/* How diverse each author's circles are, and the rankings by that and by drift. */
#pragma once

#include "analysis/engine.h"
#include "graph/egos.h"

typedef enum { BY_COAUTHOR, BY_CITER, BY_CITEE, BY_DRIFT, MEASURES, CIRCLES = BY_DRIFT } Measure;

/* "coauthor", "citer", "citee" or "drift". */
const char *Measure_name(Measure measure);

typedef struct {
    const Egos *egos;
    CircleSide side;
    double *statistic; /* by author; NaN where the test is undefined */
} Diversity;

const Diversity *Diversity_get(Scope *scope, Measure circle, GError **error);

/* How many coauthors, citers or citees the author has. */
static inline int32_t Diversity_size(const Diversity *diversity, int32_t author) {
    return Egos_circleSize(diversity->egos, diversity->side, author);
}

/* Sets the reason why an author's statistic is undefined. */
void Diversity_explain(const Diversity *diversity, Measure circle, int32_t author, GError **error);

typedef struct {
    int32_t count;
    int32_t *order; /* all for whom the measure is defined, highest first */
    int32_t ranked; /* those who pass the thresholds */
    int32_t *rank;  /* by author: from 1, shared by ties; 0 if not ranked */
    int32_t minPapers;
    int32_t minSize;
} Ranking;

const Ranking *Ranking_get(Scope *scope, Measure measure, GError **error);
