/* The relations that the networks are products of. */
#pragma once

#include "corpus/corpus.h"

/* Both ends count. YEARS_ALL also takes in the papers that have no year. */
typedef struct {
    int32_t first;
    int32_t last;
} Years;

#define YEARS_ALL ((Years){CORPUS_NO_YEAR, CORPUS_LAST_YEAR})

static inline bool Years_hold(Years years, int32_t year) {
    return year >= years.first && year <= years.last;
}

/* Widens a span that started as {CORPUS_NO_YEAR, CORPUS_NO_YEAR}. */
static inline void Years_include(Years *years, int32_t year) {
    if (year != CORPUS_NO_YEAR && (years->first == CORPUS_NO_YEAR || year < years->first))
        years->first = year;
    years->last = MAX(years->last, year);
}

/* "1991-2000", "1991" or "all". It lives until the end of the enclosing block. */
#define Years_text(years) Years_write((char[24]){0}, (years))
const char *Years_write(char buffer[24], Years years);

Years Corpus_yearsOf(const Corpus *corpus, const int32_t *papers, int32_t count);

/* From the first dated paper to the last. `first` is CORPUS_NO_YEAR if none is dated. */
Years Corpus_years(const Corpus *corpus);

typedef struct {
    Years years;
    const bool *journals; /* by journal; NULL takes every paper */
    int32_t maxAuthors;
} PaperFilter;

/* The rows of a relation from papers, emptied for the papers that the filter leaves out. */
Graph *Corpus_filterRows(const Corpus *corpus, const Graph *relation, PaperFilter filter);

bool Corpus_shareAuthor(const Corpus *corpus, int32_t paper, int32_t other);

typedef struct {
    int32_t maxAge; /* INT32_MAX lets in any citation, dated or not */
    bool self;
    int32_t maxAuthors;
} Freshness;

/* B: from each paper to an author, once for each of that author's papers that it cites freshly. */
Graph *Corpus_citedAuthors(const Corpus *corpus, Freshness rule);

/* The ties of the edge list that weigh at least `least`. */
Graph *Corpus_listedEdges(const Corpus *corpus, double least, bool weighted);
