/* A shortest chain of coauthors between two authors. */
#include "analysis/networks.h"
#include "base/memory.h"
#include "base/order.h"
#include "view/parts.h"

enum { PAPERS_LISTED = 3 };

/* Of the coauthors one step nearer, the one with the most joint papers. */
static int32_t nextStep(const Corpus *corpus, const Graph *ties, const int32_t *distance,
                        int32_t author) {
    int32_t best = -1;
    int32_t most = -1;
    GRAPH_EACH (other, ties, author) {
        int32_t count;
        if (distance[other] != distance[author] - 1)
            continue;
        g_free(Parts_jointPapers(corpus, author, other, &count));
        if (count > most) {
            most = count;
            best = other;
        }
    }
    return best;
}

static void addLink(Page *page, const Corpus *corpus, Table *table, int32_t from, int32_t to) {
    int32_t count;
    g_autofree int32_t *papers = Parts_jointPapers(corpus, from, to, &count);
    const Years years = Corpus_yearsOf(corpus, papers, count);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int32_t i = 0; i < count; i++)
        g_string_append_printf(ids, "%s%s", i ? "; " : "", corpus->paperId[papers[i]]);
    const Ref tie = {REF_TIE, to, from, BY_COAUTHOR};
    Table_row(table, tie);
    Table_number(table, table->rows);
    Table_author(table, corpus, from);
    Table_author(table, corpus, to);
    Table_number(table, count);
    Table_number(table, Year_number(years.first));
    Table_number(table, Year_number(years.last));
    Table_text(table, Table_keep(table, "%s", ids->str));
    if (count == 0)
        return;
    Page_heading(page, "%s and %s%s", corpus->authorName[from], corpus->authorName[to],
                 count > PAPERS_LISTED
                     ? Page_keep(page, ": the latest %d of %d", PAPERS_LISTED, count)
                     : "");
    Page_link(page, tie);
    g_autofree int32_t *dates = Memory_new(int32_t, count);
    for (int32_t i = 0; i < count; i++)
        dates[i] = corpus->year[papers[i]];
    g_autofree int32_t *latest = Order_fallingCounts(dates, count);
    for (int32_t i = 0; i < MIN(count, PAPERS_LISTED); i++)
        Page_field(page,
                   dates[latest[i]] == CORPUS_NO_YEAR ? "undated"
                                                      : Page_keep(page, "%d", dates[latest[i]]),
                   Ref_to(REF_PAPER, papers[latest[i]]), "%s",
                   Parts_paperTitle(page, corpus, papers[latest[i]]));
}

Page *View_path(Scope *scope, const Request *request, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    int32_t count;
    g_autofree int32_t *ends = Request_authors(request, &count);
    if (count != 2)
        return Error_null(error, ERROR_FAILED, "a chain needs two different authors");
    const Graph *ties = Networks_allCoauthors(scope, error);
    if (!ties)
        return NULL;
    g_autofree int32_t *distance = Memory_filled(ties->size, -1);
    g_autofree int32_t *reached = Memory_new(int32_t, ties->size);
    Graph_search(ties, ends[1], distance, reached);
    const char *first = corpus->authorName[ends[0]];
    const char *last = corpus->authorName[ends[1]];
    Page *page = Page_new();
    const int32_t links = distance[ends[0]];
    if (links < 0)
        Page_heading(page, "No chain of coauthors joins %s and %s", first, last);
    else if (links == 1)
        Page_heading(page, "%s and %s are coauthors", first, last);
    else
        Page_heading(page, "%s and %s are not coauthors; they are %d links apart", first, last,
                     links);
    Table *table = Page_mainTable(
        page,
        COLUMNS(COLUMN("step", "Step", LABEL), COLUMN("from_id", NULL, TEXT),
                COLUMN("from", "From", TEXT), COLUMN("to_id", NULL, TEXT), COLUMN("to", "To", TEXT),
                COLUMN("papers", "Papers", COUNT), COLUMN("first_year", "First", LABEL),
                COLUMN("last_year", "Last", LABEL), COLUMN("paper_ids", NULL, TEXT)));
    for (int32_t author = ends[0]; distance[author] > 0;) {
        const int32_t next = nextStep(corpus, ties, distance, author);
        addLink(page, corpus, table, author, next);
        author = next;
    }
    return page;
}
