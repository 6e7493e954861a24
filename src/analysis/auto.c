#include "analysis/auto.h"

#include "analysis/lookup.h"
#include "analysis/networks.h"
#include "analysis/parameters.h"
#include "analysis/sankey.h"
#include "analysis/tree.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/text.h"

#include <math.h>

enum {
    WINDOW_YEARS = 10,
    MOST_WINDOWS = 21,
    AMPLE_CITATIONS = 5000,
    AMPLE_PAPERS = 1000,
    CORE_PAPERS = 20000,
    AMPLE_TREE = 1000,
    USUAL_PAPERS = 5,
    AMPLE_RANKING = 100,
};

static char *whole(int64_t value) {
    return g_strdup_printf("%" G_GINT64_FORMAT, value);
}

static void appendSpan(GString *list, int32_t first, int32_t last) {
    g_string_append_printf(list, "%s%d-%d", list->len ? ", " : "", first, last);
}

/* Entry y is the total, over the dated papers before year y, of their entries in the relation. */
static int64_t *cumulateByYear(const Corpus *corpus, const Graph *relation) {
    int64_t *before = Memory_new0(int64_t, CORPUS_LAST_YEAR + 2);
    for (int32_t paper = 0; paper < corpus->paperCount; paper++)
        if (corpus->year[paper] != CORPUS_NO_YEAR)
            before[corpus->year[paper] + 1] += Graph_degree(relation, paper);
    for (int32_t year = 1; year <= CORPUS_LAST_YEAR; year++)
        before[year + 1] += before[year];
    return before;
}

/* The first year by the end of which more than this share of the total is reached. */
static int32_t yearOfShare(const int64_t *before, double share) {
    const int64_t total = before[CORPUS_LAST_YEAR + 1];
    int32_t year = 1;
    while (before[year + 1] < total && (double)before[year + 1] <= share * (double)total)
        year++;
    return year;
}

/* The ten years with the most citations, or all years where those are few. */
static char *mapYears(Scope *scope, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    if (corpus->edges)
        return g_strdup("all");
    const Graph *cited = Networks_citedAuthors(scope, error);
    if (!cited)
        return NULL;
    g_autofree int64_t *before = cumulateByYear(corpus, cited);
    if (before[CORPUS_LAST_YEAR + 1] == 0)
        return g_strdup("all");
    const Years all = {yearOfShare(before, 0), yearOfShare(before, 1)};
    Years best = all;
    int64_t most = AMPLE_CITATIONS;
    for (int32_t last = all.first + WINDOW_YEARS - 1; last <= all.last; last++) {
        const int64_t count = before[last + 1] - before[last + 1 - WINDOW_YEARS];
        if (count >= most) {
            most = count;
            best = (Years){last + 1 - WINDOW_YEARS, last};
        }
    }
    return g_strdup(Years_text(best));
}

/* Of the n authors cited in the window, keeps the strongest 25√n, and at most four in five. */
static char *minStrength(Scope *scope, GError **error) {
    if (Scope_corpus(scope)->edges)
        return g_strdup("none");
    const double *strength = Networks_strengths(scope, error);
    if (!strength)
        return NULL;
    const int32_t authors = Scope_corpus(scope)->authorCount;
    g_autofree int32_t *order = Order_falling(strength, authors);
    int32_t cited = 0;
    while (cited < authors && strength[order[cited]] > 0)
        cited++;
    const double cut = strength[order[(int32_t)fmin(25 * sqrt(cited), 0.8 * cited)]];
    return whole(cut < strength[order[0]] ? (int64_t)cut : 0);
}

static char *clusters(Scope *scope, GError **error) {
    const Subgraph *citee = Networks_citee(scope, false, error);
    if (!citee)
        return NULL;
    const int32_t k = Parameter_whole(scope, KEY_MAP_K);
    const int64_t wanted = lround(sqrt(citee->graph->size) / 3.5);
    return whole(CLAMP(wanted, k + 1, 24));
}

/* Windows of a third of the years with citations, at most ten, sliding to the last year. */
static char *windows(Scope *scope, GError **error) {
    const Graph *cited =
        Networks_needYears(scope, error) ? Networks_citedAuthors(scope, error) : NULL;
    if (!cited)
        return NULL;
    g_autofree int64_t *before = cumulateByYear(Scope_corpus(scope), cited);
    const int32_t first = yearOfShare(before, 0.002);
    const int32_t years = yearOfShare(before, 0.998) - first + 1;
    if (years < 2)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "all citations were made in one year, and a trajectory needs several");
    const int32_t length = MIN(WINDOW_YEARS, (years + 2) / 3);
    const int32_t count = MIN(MOST_WINDOWS, years - length + 1);
    GString *list = g_string_new(NULL);
    for (int32_t i = 0; i < count; i++) {
        const int32_t start = first + (int32_t)lround((double)i * (years - length) / (count - 1));
        appendSpan(list, start, start + length - 1);
    }
    return g_string_free(list, false);
}

/* The strictest of 3, 2 and 1 joint papers that keeps 1,000 authors, and a tenth of those
 * connected. */
static char *treePapers(Scope *scope, GError **error) {
    if (Scope_corpus(scope)->edges)
        return g_strdup("none");
    const Subgraph *all = Networks_coauthorGiant(scope, 1, error);
    if (!all)
        return NULL;
    const int32_t enough = MAX(all->graph->size / 10, AMPLE_TREE);
    for (int32_t papers = 3; papers > 1; papers--) {
        const Subgraph *giant = Networks_coauthorGiant(scope, papers, NULL);
        if (giant && giant->graph->size >= enough)
            return whole(papers);
    }
    return whole(1);
}

static char *treeSize(Scope *scope, GError **error) {
    const Subgraph *network = Tree_network(scope, error);
    return network ? whole(MAX(20, network->graph->size / 16)) : NULL;
}

static char *treeK(Scope *scope, GError **error) {
    const Tree *tree = Tree_get(scope, error);
    return tree ? whole(tree->nodes[0]->k) : NULL;
}

static char *diversityPapers(const Corpus *corpus) {
    int32_t prolific = 0;
    for (int32_t author = 0; author < corpus->authorCount; author++)
        prolific += Graph_degree(corpus->papersOf, author) >= USUAL_PAPERS;
    return whole(prolific >= AMPLE_RANKING ? USUAL_PAPERS : !corpus->edges);
}

/* Three periods, or two for under 1,000 papers, with equal shares of the authorships, each reaching
 * a tenth of a share into its neighbours. */
static char *periods(Scope *scope, GError **error) {
    if (!Networks_needYears(scope, error))
        return NULL;
    const Corpus *corpus = Scope_corpus(scope);
    g_autofree int64_t *before = cumulateByYear(corpus, corpus->authorsOf);
    g_autoptr(GString) list = g_string_new(NULL);
    Years previous = {0, 0};
    const int32_t count = corpus->paperCount >= AMPLE_PAPERS ? 3 : 2;
    for (int32_t i = 0; i < count; i++) {
        const Years period = {yearOfShare(before, fmax(0, i - 0.1) / count),
                              yearOfShare(before, (i + 1.1) / count)};
        if (period.last > previous.last)
            appendSpan(list, period.first, period.last);
        previous = period;
    }
    if (!strchr(list->str, ','))
        return Error_null(error, ERROR_UNSUPPORTED,
                          "the papers span too few years for two periods");
    return g_strdup(list->str);
}

/* Like the paper, a large field's core journals: the most cited, until they hold 20,000 papers and
 * an eighth of all. */
static char *journals(Scope *scope, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Citations *citations = Lookup_citations(scope, error);
    if (!citations)
        return NULL;
    g_autoptr(Graph) papers =
        Graph_fromLabels(corpus->journalCount, corpus->journal, corpus->paperCount);
    g_autofree double *cited = Memory_new0(double, corpus->journalCount);
    for (int32_t journal = 0; journal < corpus->journalCount; journal++)
        GRAPH_EACH (paper, papers, journal)
            cited[journal] += citations->ofPaper[paper] + 1e-9; /* without citations, the largest */
    g_autofree int32_t *order = Order_falling(cited, corpus->journalCount);
    g_autoptr(GString) list = g_string_new(NULL);
    int32_t missing = MAX(CORE_PAPERS, corpus->paperCount / 8);
    for (int32_t i = 0; i < MIN(corpus->journalCount - 1, SETTING_MAX_ITEMS) && missing > 0; i++) {
        g_autofree char *name =
            g_strstrip(g_strdelimit(Text_printable(corpus->journalName[order[i]]), ",;#\n", ' '));
        if (*name)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", name);
        missing -= *name ? Graph_degree(papers, order[i]) : 0;
    }
    return g_strdup(missing > 0 ? "all" : list->str);
}

static char *sankeyK(Scope *scope, GError **error) {
    const Sankey *sankey = Sankey_get(scope, error);
    if (!sankey)
        return NULL;
    GString *list = g_string_new(NULL);
    for (int32_t i = 0; i < sankey->count; i++)
        g_string_append_printf(list, "%s%d", i ? ", " : "", sankey->periods[i].k);
    return g_string_free(list, false);
}

char *Auto_derive(Scope *scope, Key key, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    switch (key) {
    case KEY_MAP_YEARS:
        return mapYears(scope, error);
    case KEY_MIN_STRENGTH:
        return minStrength(scope, error);
    case KEY_MIN_WEIGHT:
        return g_strdup(corpus->edges ? "none" : "2");
    case KEY_CLUSTERS:
        return clusters(scope, error);
    case KEY_WINDOWS:
        return windows(scope, error);
    case KEY_TREE_PAPERS:
        return treePapers(scope, error);
    case KEY_TREE_SIZE:
        return treeSize(scope, error);
    case KEY_TREE_K:
        return treeK(scope, error);
    case KEY_DIVERSITY_PAPERS:
        return diversityPapers(corpus);
    case KEY_PERIODS:
        return periods(scope, error);
    case KEY_JOURNALS:
        return journals(scope, error);
    case KEY_SANKEY_K:
        return sankeyK(scope, error);
    case KEY_TOPICS_K:
        return whole(lround(CLAMP(log2(corpus->paperCount + 1) - 5, 3, 11)));
    default:
        return g_strdup(Key_default(key));
    }
}
