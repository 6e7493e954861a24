/* What was read and what can be done with it. */
#include "analysis/networks.h"
#include "analysis/parameters.h"

#include "view/parts.h"

typedef struct {
    Page *page;
    bool asTable;
} Facts;

static void addFact(const Facts *facts, const char *key, const char *value) {
    if (facts->asTable) {
        Table_row(facts->page->main, NO_REF);
        Table_text(facts->page->main, key);
        Table_text(facts->page->main, Page_keep(facts->page, "%s", value));
        return;
    }
    g_autofree char *label = g_strdelimit(g_strdup(key), "_", ' ');
    Page_field(facts->page, Page_keep(facts->page, "%s", label), NO_REF, "%s", value);
}

static void addCount(const Facts *facts, const char *key, int64_t count) {
    addFact(facts, key, Number_text((double)count, facts->asTable ? CELL_LABEL : CELL_COUNT));
}

static void addAllowed(const Facts *facts, const char *analysis, GError **missing) {
    addFact(facts, analysis,
            *missing ? Page_keep(facts->page, "no: %s", (*missing)->message) : "yes");
    g_clear_error(missing);
}

static bool needFreshness(Scope *scope, GError **error) {
    return Networks_needCitations(scope, error) &&
           (Networks_freshness(scope).maxAge == INT32_MAX || Networks_needYears(scope, error));
}

/* Only whether the data is of the right kind; whether there is enough shows when one is run. */
static void addAnalyses(const Facts *facts, Scope *scope, int32_t tied) {
    const Corpus *corpus = Scope_corpus(scope);
    GError *missing = NULL;
    if (!corpus->edges)
        needFreshness(scope, &missing);
    addAllowed(facts, "map", &missing);
    if (Networks_needCitations(scope, &missing))
        Networks_needYears(scope, &missing);
    addAllowed(facts, "trajectory", &missing);
    Networks_needTies(tied, &missing);
    addAllowed(facts, "tree", &missing);
    if (Networks_needTies(tied, &missing))
        Networks_needYears(scope, &missing);
    addAllowed(facts, "sankey", &missing);
    Networks_needTies(tied, &missing);
    addAllowed(facts, "coauthor_diversity", &missing);
    needFreshness(scope, &missing);
    addAllowed(facts, "citation_diversity", &missing);
    if (!corpus->title && !corpus->abstract)
        Error_set(&missing, ERROR_UNSUPPORTED, "the data holds no titles or abstracts");
    addAllowed(facts, "topics", &missing);
}

Page *View_info(Scope *scope, const Request *request, GError **error G_GNUC_UNUSED) {
    const Corpus *corpus = Scope_corpus(scope);
    const Study *study = Scope_study(scope, 0);
    const Facts facts = {Page_new(), (request->parts & PART_DATA) != 0};
    if (facts.asTable)
        Page_mainTable(facts.page, COLUMNS(COLUMN("key", NULL, TEXT), COLUMN("value", NULL, TEXT)));
    Page_heading(facts.page, "%s", request->query);
    addCount(&facts, "authors", corpus->authorCount);
    addCount(&facts, "papers", corpus->paperCount);
    addCount(&facts, "authorships", Graph_entries(corpus->authorsOf));
    addCount(&facts, "citations", Graph_entries(corpus->references));
    if (corpus->edges)
        addCount(&facts, "edges", Graph_entries(corpus->edges) / 2);
    addCount(&facts, "journals", corpus->journalCount);
    const Years years = corpus->years;
    addFact(&facts, "years", years.first == CORPUS_NO_YEAR ? "none" : Years_text(years));
    const int32_t maxAuthors = Parameter_whole(scope, KEY_MAX_AUTHORS);
    int32_t crowded = 0;
    int32_t tied = corpus->edges && Graph_entries(corpus->edges) > 0;
    for (int32_t paper = 0; paper < corpus->paperCount; paper++) {
        const int32_t authors = Graph_degree(corpus->authorsOf, paper);
        crowded += authors > maxAuthors;
        tied += authors > 1 && authors <= maxAuthors;
    }
    addCount(&facts, "max_authors", maxAuthors);
    addCount(&facts, "papers_over_max_authors", crowded);
    addFact(&facts, "study", study->name);
    int32_t dormant = 0;
    for (guint i = 0; i < study->tags->len; i++)
        dormant += !Study_holds(study, study->tags->pdata[i]);
    if (dormant)
        addFact(&facts, "unused_labels",
                Page_keep(facts.page, "%d, written for other parameters or data", dormant));
    Page_heading(facts.page, "What was read");
    if (facts.asTable)
        addFact(&facts, "data", request->query);
    ARRAY_EACH (ImportFact, fact, Scope_dataset(scope)->facts)
        addFact(&facts, fact->key, fact->value);
    Page_heading(facts.page, "Analyses that this kind of data allows");
    addAnalyses(&facts, scope, tied);
    return facts.page;
}
