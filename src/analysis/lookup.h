/* What looking people up rests on: counts of citations, who cites each paper, and the names. */
#pragma once

#include "analysis/engine.h"
#include "corpus/counts.h"
#include "corpus/search.h"

const Citations *Lookup_citations(Scope *scope, GError **error);

/* Paper -> the papers that cite it. */
const Graph *Lookup_citers(Scope *scope, GError **error);

/* Ties go to the more cited. */
const NameIndex *Lookup_names(Scope *scope, GError **error);
