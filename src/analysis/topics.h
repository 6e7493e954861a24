/* The field's topics, and how much more or less than usual an author or a group writes on each. */
#pragma once

#include "analysis/engine.h"
#include "numeric/nnls.h"

typedef struct {
    int32_t k;
    bool fromAbstracts;
    int32_t vocabulary;
    char *words[NNLS_MAX_SIZE]; /* by topic, the commonest first: its words with ", " between */
    double mean[NNLS_MAX_SIZE]; /* over the papers that have weights */
    float *weights;             /* by paper, k each; NaN for a paper without a known word */
} Topics;

const Topics *Topics_get(Scope *scope, GError **error);

/* The mean of the authors' centred interests. False if none of them has a paper with weights. */
bool Topics_interests(const Topics *topics, const Corpus *corpus, const int32_t *authors,
                      int32_t count, double *interests);
