/* Authors, papers and citations in memory. Immutable once built.
 *
 * Authors and papers are numbered in the order of their ids (by value where all are whole numbers,
 * else by bytes) and journals in the order of their names, so nothing depends on the order of the
 * input's rows. All text is composed UTF-8, and may hold control characters. */
#pragma once

#include "base/arena.h"
#include "corpus/years.h"
#include "graph/graph.h"

typedef struct {
    int32_t authorCount;
    const char **authorId;
    const char **authorName; /* the id where the input gives no name */

    int32_t paperCount;
    const char **paperId;
    int16_t *year;    /* 1..CORPUS_LAST_YEAR, or CORPUS_NO_YEAR */
    Years years;      /* from the first dated paper to the last; CORPUS_NO_YEAR if none is dated */
    int32_t *journal; /* -1 for none */
    /* Each array is NULL if no paper has such a text, and an entry is NULL if that paper has none.
     * Read them through Corpus_text. */
    const char **title;
    const char **abstract;
    const char **keywords;
    const char **doi;

    int32_t journalCount;
    const char **journalName;

    /* Rows are sorted and without repeats. Never NULL. */
    Graph *authorsOf;  /* paper -> authors */
    Graph *papersOf;   /* author -> papers */
    Graph *references; /* paper -> papers that it cites, itself too if the input says so */

    /* The weighted, undirected network of an edge list, which has no papers. Otherwise NULL. */
    Graph *edges;

    /* For Corpus_findAuthor: every author id in order, those merged away too, and its author. */
    int32_t knownIdCount;
    const char **knownId;
    int32_t *authorOfKnownId;
    bool numericIds;

    Arena storage; /* of the strings */
} Corpus;

void Corpus_free(Corpus *corpus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Corpus, Corpus_free)

static inline const char *Corpus_text(const char *const *texts, int32_t paper) {
    return texts ? texts[paper] : NULL;
}

Years Corpus_yearsOf(const Corpus *corpus, const int32_t *papers, int32_t count);

/* The author with this id, or -1. Follows the input's rule that 1e+05 and 100000 are one id where
 * all ids are whole numbers, and finds an author by an id that an alias merged away. */
int32_t Corpus_findAuthor(const Corpus *corpus, const char *id);
