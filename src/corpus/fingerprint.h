/* A hash of who wrote and cited what, when and where. Study files store it, so it must not change.
 */
#pragma once

#include "corpus/corpus.h"

uint64_t Corpus_fingerprint(const Corpus *corpus);
