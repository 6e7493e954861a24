/* The relations that the networks are products of. */
#pragma once

#include "corpus/corpus.h"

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
