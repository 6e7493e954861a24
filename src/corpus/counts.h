/* Plain counts of papers and citations. A citation of any age counts, except a paper's of itself.
 */
#pragma once

#include "corpus/networks.h"

typedef struct {
    int32_t *ofPaper;
    int32_t *ofAuthor;
    int32_t *mostCited; /* all authors; ties go to more papers, or more ties in an edge list */
} Citations;

Citations *Citations_count(const Corpus *corpus);
void Citations_free(Citations *citations);

Years Corpus_activeYears(const Corpus *corpus, int32_t author);

/* The author's papers, most cited first. Release with g_free. */
int32_t *Citations_papersOf(const Citations *citations, const Corpus *corpus, int32_t author);

int32_t Citations_hIndex(const Citations *citations, const Corpus *corpus, int32_t author);

/* Citations from papers that share no author with the cited one. `citers` is the transpose of the
 * corpus's references. */
int32_t Citations_withoutSelf(const Corpus *corpus, const Graph *citers, int32_t author);
