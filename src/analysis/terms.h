/* The words and phrases of the papers. */
#pragma once

#include "analysis/engine.h"
#include "corpus/words.h"

/* Terms are the stems, and after them the pairs of neighbouring stems that recur. */
typedef struct {
    const Words *words;
    Graph *ofPaper; /* paper -> terms, each once */
    int32_t (*pairs)[2];
    double *weight; /* by paper: 1 + ln(1 + citations) */
    double *share;  /* by term: of all the weight, that of the papers that use it */
} Terms;

/* Those of the titles. */
const Terms *Terms_get(Scope *scope, GError **error);

const Words *Terms_words(Scope *scope, bool abstracts, GError **error);
