/* Finds authors by name. */
#pragma once

#include "corpus/corpus.h"
#include "corpus/names.h"

typedef struct NameIndex NameIndex;

/* `order` lists all authors, and breaks ties between equal matches. */
NameIndex *NameIndex_new(const Corpus *corpus, const int32_t *order);
void NameIndex_free(NameIndex *index);

typedef struct {
    int32_t count;
    int32_t *authors; /* best first */
    int32_t certain;  /* the leading matches that need no prefix and no typo */
} Matches;

void Matches_release(Matches *matches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matches, Matches_release)

/* Typos are allowed when little matches without them. An empty query matches everyone, and "id:7"
 * the author with that id. O(authors). */
Matches NameIndex_search(const NameIndex *index, const char *query);

/* The authors who have just this name, whatever its namesake number unless the query gives one. */
Matches NameIndex_literal(const NameIndex *index, const char *query);

/* Those whose name is the author's, or differs only by a number, with the author among them. */
Matches NameIndex_namesakes(const NameIndex *index, int32_t author);
