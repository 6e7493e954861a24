/* The networks under the study's parameters. Nodes are authors. */
#pragma once

#include "analysis/engine.h"
#include "corpus/networks.h"
#include "graph/components.h"

/* Whether the data has what an analysis rests on. If not, the error says what is missing. */
bool Networks_needYears(Scope *scope, GError **error);
bool Networks_needCitations(Scope *scope, GError **error);

bool Networks_needTies(int64_t ties, GError **error);

Freshness Networks_freshness(Scope *scope);

/* B: paper -> author, once for each of the author's papers that it cites freshly. */
const Graph *Networks_citedAuthors(Scope *scope, GError **error);

/* An edge for at least `papers` joint papers. For an edge list, a weight of at least that; 0 takes
 * every edge. */
const Graph *Networks_coauthors(Scope *scope, int32_t papers, bool weighted, GError **error);
const Subgraph *Networks_coauthorGiant(Scope *scope, int32_t papers, GError **error);

/* An edge for any joint paper. */
const Graph *Networks_allCoauthors(Scope *scope, GError **error);

/* An arc from each author to those they cite freshly, in rows that are not sorted. A weight is the
 * number of such citations. */
const Graph *Networks_citations(Scope *scope, bool weighted, GError **error);

/* Each author's row sum of the co-citation weights in the map's years, diagonal included. */
const double *Networks_strengths(Scope *scope, GError **error);

/* The reference network of the map. */
const Subgraph *Networks_citee(Scope *scope, bool weighted, GError **error);
