/* Topic-SCORE (Ke and Wang, "Using SVD for Topic Modeling"). */
#pragma once

#include "graph/graph.h"

/* `documents` leads from each document to its words, once for each use; no document is empty and no
 * word unused. Returns k numbers for each word: its probability in each topic. */
double *TopicScore_fit(const Graph *documents, int32_t k, uint64_t seed, Progress *progress,
                       GError **error);
