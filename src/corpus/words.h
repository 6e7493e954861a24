/* The words of titles and abstracts, without the ones that say nothing of a subject. */
#pragma once

#include "base/string_set.h"
#include "corpus/corpus.h"

/* Stands between two words that are not next to each other in a phrase. */
enum { WORD_GAP = -1 };

typedef struct {
    int32_t count;
    const char **spelling; /* by stem: its commonest form */
    Graph *ofPaper;        /* paper -> stems and gaps, in reading order */
    int32_t *formAt;       /* beside those: the word as it was written */
    StringSet *forms;
} Words;

/* Stems are numbered as they first occur. With `abstracts`, those and the authors' keywords are
 * read as well as the titles. Once cancelled, it leaves papers unread. */
Words *Words_read(const Corpus *corpus, bool abstracts, Progress *progress);
void Words_free(Words *words);
