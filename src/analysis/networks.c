#include "analysis/networks.h"

#include "analysis/parameters.h"
#include "base/memory.h"
#include "graph/product.h"

#include <math.h>

static const char CITATION_STAGE[] = "building the citation network";
static const char COAUTHOR_STAGE[] = "building the coauthor network";
static const char CITEE_STAGE[] = "building the co-citation network";

bool Networks_needYears(Scope *scope, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    return corpus->years.first != CORPUS_NO_YEAR ||
           Error_false(error, ERROR_UNSUPPORTED, "this needs papers with years, and %s",
                       corpus->edges ? "an edge list has none" : "the data gives none");
}

bool Networks_needCitations(Scope *scope, GError **error) {
    const char *advice = Scope_dataset(scope)->citationAdvice;
    return Graph_entries(Scope_corpus(scope)->references) > 0 ||
           Error_false(error, ERROR_UNSUPPORTED, "the data holds no citations%s%s",
                       advice ? "; " : "", advice ? advice : "");
}

bool Networks_needTies(int64_t ties, GError **error) {
    return ties > 0 ||
           Error_false(error, ERROR_UNSUPPORTED, "no two authors are tied by a joint paper");
}

Freshness Networks_freshness(Scope *scope) {
    return (Freshness){Parameter_whole(scope, KEY_MAX_AGE), Parameter_whole(scope, KEY_SELF) != 0,
                       Parameter_whole(scope, KEY_MAX_AUTHORS)};
}

static void *computeCitedAuthors(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    if (!Networks_needCitations(scope, error))
        return NULL;
    const Freshness rule = Networks_freshness(scope);
    if (rule.maxAge != INT32_MAX && !Networks_needYears(scope, NULL))
        return Error_null(error, ERROR_UNSUPPORTED,
                          "the papers have no years to tell fresh citations by; set "
                          "citations.max_age=any to count them all");
    g_autoptr(Graph) cited = Corpus_citedAuthors(Scope_corpus(scope), rule);
    if (Graph_entries(cited) == 0)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "no citation is fresh; see citations.max_age and citations.self");
    return g_steal_pointer(&cited);
}

const Graph *Networks_citedAuthors(Scope *scope, GError **error) {
    static const Analysis analysis = {CITATION_STAGE, computeCitedAuthors,
                                      (GDestroyNotify)Graph_free, false};
    return Scope_get(scope, &analysis, 0, error);
}

/* Paper -> authors, without the papers that have too many. */
static Graph *tiedAuthors(Scope *scope) {
    const Corpus *corpus = Scope_corpus(scope);
    return Corpus_filterRows(
        corpus, corpus->authorsOf,
        (PaperFilter){YEARS_ALL, NULL, Parameter_whole(scope, KEY_MAX_AUTHORS)});
}

static void *computeCoauthors(Scope *scope, int64_t argument, GError **error) {
    const ProductRule rule = {(int32_t)(argument / 2), argument % 2 != 0};
    const Corpus *corpus = Scope_corpus(scope);
    g_autoptr(Graph) authors = tiedAuthors(scope);
    g_autoptr(Graph) graph = corpus->edges ? Corpus_listedEdges(corpus, rule.least, rule.weighted)
                                           : Graph_ties(authors, rule, Scope_progress(scope));
    if (!graph || Graph_entries(graph) > 0)
        return g_steal_pointer(&graph);
    if (rule.least <= 1 && !Networks_needTies(0, error))
        return NULL;
    return Error_null(error, ERROR_UNSUPPORTED,
                      "no two authors have %d joint papers; lower tree.min_papers", rule.least);
}

const Graph *Networks_coauthors(Scope *scope, int32_t papers, bool weighted, GError **error) {
    static const Analysis analysis = {COAUTHOR_STAGE, computeCoauthors, (GDestroyNotify)Graph_free,
                                      false};
    return Scope_get(scope, &analysis, 2 * (int64_t)papers + weighted, error);
}

const Graph *Networks_allCoauthors(Scope *scope, GError **error) {
    return Networks_coauthors(scope, Scope_corpus(scope)->edges ? 0 : 1, false, error);
}

static void freeSubgraph(void *subgraph) {
    Subgraph_release(subgraph);
    g_free(subgraph);
}

static Subgraph *giantOf(const Graph *graph, const int32_t *names) {
    const Subgraph giant = Graph_giant(graph, names);
    return g_memdup2(&giant, sizeof giant);
}

static void *computeCoauthorGiant(Scope *scope, int64_t papers, GError **error) {
    const Graph *graph = Networks_coauthors(scope, (int32_t)papers, false, error);
    return graph ? giantOf(graph, NULL) : NULL;
}

const Subgraph *Networks_coauthorGiant(Scope *scope, int32_t papers, GError **error) {
    static const Analysis analysis = {COAUTHOR_STAGE, computeCoauthorGiant, freeSubgraph, false};
    return Scope_get(scope, &analysis, papers, error);
}

static void *computeCitations(Scope *scope, int64_t weighted, GError **error) {
    const Graph *cited = Networks_citedAuthors(scope, error);
    if (!cited)
        return NULL;
    g_autoptr(Graph) authors = tiedAuthors(scope);
    g_autoptr(Graph) papers = Graph_transpose(authors);
    return Graph_product(papers, cited, (ProductRule){1, weighted != 0}, Scope_progress(scope));
}

const Graph *Networks_citations(Scope *scope, bool weighted, GError **error) {
    static const Analysis analysis = {CITATION_STAGE, computeCitations, (GDestroyNotify)Graph_free,
                                      false};
    return Scope_get(scope, &analysis, weighted, error);
}

/* The rows of B for the papers of the map's years. */
static Graph *windowCitations(Scope *scope, GError **error) {
    const Graph *cited = Networks_citedAuthors(scope, error);
    const Setting *years = cited ? Parameter_get(scope, KEY_MAP_YEARS, error) : NULL;
    if (!years)
        return NULL;
    g_autoptr(Graph) window = Corpus_filterRows(Scope_corpus(scope), cited,
                                                (PaperFilter){years->spans[0], NULL, INT32_MAX});
    if (Graph_entries(window) == 0)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "no paper of %s makes a fresh citation; change map.years", years->text);
    return g_steal_pointer(&window);
}

/* Row a of W = B'B adds up to the sum over papers p of B[p,a] times the sum of row p. */
static void *computeStrengths(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Graph *edges = Scope_corpus(scope)->edges;
    g_autoptr(Graph) window = edges ? NULL : windowCitations(scope, error);
    const Graph *relation = edges ? edges : window;
    if (!relation)
        return NULL;
    double *strength = Memory_new0(double, relation->columns);
    for (int32_t row = 0; row < relation->size; row++)
        for (int64_t at = relation->start[row]; at < relation->start[row + 1]; at++)
            strength[relation->target[at]] +=
                edges ? edges->weight[at] : Graph_degree(relation, row);
    return strength;
}

const double *Networks_strengths(Scope *scope, GError **error) {
    static const Analysis analysis = {CITEE_STAGE, computeStrengths, g_free, false};
    return Scope_get(scope, &analysis, 0, error);
}

static Graph *cocitations(Scope *scope, const int32_t *authors, int32_t count, bool weighted,
                          GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Setting *least = Parameter_get(scope, KEY_MIN_WEIGHT, error);
    if (!least)
        return NULL;
    if (corpus->edges) {
        g_autoptr(Graph) edges = Corpus_listedEdges(corpus, least->number, weighted);
        return Graph_induced(edges, authors, count);
    }
    g_autoptr(Graph) window = windowCitations(scope, error);
    if (!window)
        return NULL;
    g_autofree int32_t *place = Graph_places(authors, count, corpus->authorCount);
    g_autoptr(Graph) cited = Graph_select(window, NULL, window->size, place, count);
    return Graph_ties(cited, (ProductRule){Setting_threshold(least), weighted},
                      Scope_progress(scope));
}

static void *computeCitee(Scope *scope, int64_t weighted, GError **error) {
    const double *strength = Networks_strengths(scope, error);
    const Setting *least = strength ? Parameter_get(scope, KEY_MIN_STRENGTH, error) : NULL;
    if (!least)
        return NULL;
    const int32_t total = Scope_corpus(scope)->authorCount;
    g_autofree int32_t *strong = Memory_new(int32_t, total);
    int32_t count = 0;
    for (int32_t author = 0; author < total; author++)
        if (strength[author] > least->number)
            strong[count++] = author;
    if (count == 0)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "no author has a co-citation strength above %s; lower map.min_strength",
                          least->text);
    g_autoptr(Graph) graph = cocitations(scope, strong, count, weighted != 0, error);
    if (graph && Graph_entries(graph) == 0)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "too few citations: no two authors are cited together often enough for "
                          "an edge (map.min_weight)");
    return graph ? giantOf(graph, strong) : NULL;
}

const Subgraph *Networks_citee(Scope *scope, bool weighted, GError **error) {
    static const Analysis analysis = {CITEE_STAGE, computeCitee, freeSubgraph, false};
    return Scope_get(scope, &analysis, weighted, error);
}
