/* Undirected graphs of known shape. */
#pragma once

#include "graph/graph.h"

/* Ties a to b, for each b < a, where the rule says so. */
typedef bool (*TieRule)(int32_t a, int32_t b, int32_t parameter);
Graph *Fixture_graph(int32_t size, TieRule rule, int32_t parameter);

/* Each pair is tied with this chance, by the toss that the seed fixes. */
Graph *Fixture_random(int32_t size, double chance, uint64_t seed);

bool Tie_cycle(int32_t a, int32_t b, int32_t size);
bool Tie_grid(int32_t a, int32_t b, int32_t width);
bool Tie_cliques(int32_t a, int32_t b, int32_t cliqueSize);
bool Tie_bipartite(int32_t a, int32_t b, int32_t firstSide);

/* A clique, with the other nodes in a chain from its last one. */
bool Tie_lollipop(int32_t a, int32_t b, int32_t cliqueSize);

/* Equal components, each with an irregular pattern of ties. */
bool Tie_copies(int32_t a, int32_t b, int32_t componentSize);

/* Communities of nodes that are equal modulo `count`, with few ties between them. */
bool Tie_communities(int32_t a, int32_t b, int32_t count);

/* The labels, below `count`, must part the nodes as Tie_communities does. */
void Fixture_assertPlanted(const int32_t *label, int32_t size, int32_t count);
