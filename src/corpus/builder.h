/* Turns records into a corpus. The result depends neither on their order nor on that of their rows.
 *
 * An author is an id that wrote a paper or ends an edge, and a paper is one that was written or
 * described. Where rows disagree, the earliest year and the fullest text are kept. */
#pragma once

#include "corpus/corpus.h"
#include "corpus/records.h"

/* What was merged or left out. */
typedef struct {
    int64_t repeatedAuthorships;
    int64_t repeatedCitations;
    int64_t unknownCitations; /* rows with an end that is no paper */
    int64_t selfLoops;
    int32_t conflictingPapers;
    int32_t conflictingNames;
    int32_t unusedNames;    /* rows that name no author */
    int32_t unnamedAuthors; /* 0 if no names were given at all */
    int32_t mergedAuthors;
    int32_t unknownAliases; /* ids that occur in aliases only */
    bool numericPapers;     /* their ids are all whole numbers */
} BuildReport;

/* Leaves the records fit only to be freed. NULL if cancelled. */
Corpus *Builder_build(Records *const *records, int32_t count, BuildReport *report,
                      Progress *progress, GError **error);
