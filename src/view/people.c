/* Lists of authors: search results, namesakes, and one author's circles. */
#include "analysis/lookup.h"
#include "analysis/networks.h"
#include "base/memory.h"
#include "view/parts.h"

enum { SUGGESTIONS = 8, MOST_CHOICES = 40 };

void Table_author(Table *table, const Corpus *corpus, int32_t author) {
    Table_text(table, corpus->authorId[author]);
    Table_text(table, corpus->authorName[author]);
}

void Table_authorRow(Table *table, const Corpus *corpus, int32_t author) {
    Table_row(table, Ref_to(REF_AUTHOR, author));
    Table_author(table, corpus, author);
}

static int32_t addOnce(int32_t *authors, int32_t count, int32_t author) {
    for (int32_t i = 0; i < count; i++)
        if (authors[i] == author)
            return count;
    authors[count] = author;
    return count + (author >= 0);
}

static int32_t *gather(int32_t first, const Request *request, int32_t *count) {
    int32_t *authors = Memory_new(int32_t, request->markedCount + 2);
    *count = addOnce(authors, addOnce(authors, 0, first), request->author);
    for (int32_t i = 0; i < request->markedCount; i++)
        *count = addOnce(authors, *count, request->marked[i]);
    return authors;
}

int32_t *Request_authors(const Request *request, int32_t *count) {
    return gather(-1, request, count);
}

int32_t *Request_pointedOut(const Request *request, int32_t *count) {
    return gather(Ref_author(request->cursor), request, count);
}

void Parts_pointOut(Figure *figure, const Corpus *corpus, const Request *request, int32_t author,
                    double x, double y) {
    const Mark mark = author == request->author               ? MARK_SELECTED
                      : author == Ref_author(request->cursor) ? MARK_CURSOR
                                                              : MARK_MARKED;
    Figure_point(figure, (Point){x, y, mark, INK_ACCENT, Ref_to(REF_AUTHOR, author)});
    Figure_label(figure, x, y, corpus->authorName[author], LABEL_BESIDE, INK_ACCENT);
    if (mark != MARK_CURSOR)
        Figure_explain(figure, LEGEND_MARK, mark, INK_ACCENT,
                       mark == MARK_SELECTED ? "selected" : "marked");
}

/* Counts joint papers, or citations of any age, by the other author. `seen` is left ranked. */
static bool tallyCircle(Scope *scope, int32_t author, Measure circle, Tally *tally,
                        GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    if (circle != BY_COAUTHOR && !Networks_needCitations(scope, error))
        return false;
    const Graph *links = circle == BY_CITER ? Lookup_citers(scope, error) : corpus->references;
    if (!links)
        return false;
    const int32_t maxAuthors = Networks_freshness(scope).maxAuthors;
    if (corpus->edges)
        Tally_addRow(tally, corpus->edges, author);
    GRAPH_EACH (paper, corpus->papersOf, author) {
        const int32_t *others = circle == BY_COAUTHOR ? &paper : Graph_row(links, paper);
        const int32_t count = circle == BY_COAUTHOR ? 1 : Graph_degree(links, paper);
        for (int32_t i = 0; i < count; i++)
            if ((circle == BY_COAUTHOR || others[i] != paper) &&
                Graph_degree(corpus->authorsOf, others[i]) <= maxAuthors)
                Tally_addRow(tally, corpus->authorsOf, others[i]);
    }
    tally->count[author] = 0;
    Tally_rank(tally);
    tally->distinct -= tally->distinct > 0 && tally->seen[tally->distinct - 1] == author;
    return true;
}

Table *Parts_circle(Page *page, Scope *scope, const char *key, int32_t author, Measure circle,
                    int32_t most, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    g_auto(Tally) tally = Tally_new(corpus->authorCount);
    if (!tallyCircle(scope, author, circle, &tally, error))
        return NULL;
    if (tally.distinct == 0)
        return Error_null(error, ERROR_UNSUPPORTED, "no %ss in this corpus", Measure_name(circle));
    const bool joint = circle == BY_COAUTHOR;
    Table *table = Page_table(page, key, COLUMNS(AUTHOR_COLUMNS));
    Table_addColumn(table, corpus->edges ? (Column)COLUMN("weight", "Weight", REAL)
                           : joint       ? (Column)COLUMN("papers", "Joint papers", COUNT)
                                         : (Column)COLUMN("citations", "Citations", COUNT));
    for (int32_t i = 0; i < MIN(most, tally.distinct); i++) {
        const int32_t other = tally.seen[i];
        Table_row(table, (Ref){REF_TIE, other, author, circle});
        Table_author(table, corpus, other);
        Table_number(table, corpus->edges
                                ? corpus->edges->weight[Graph_find(corpus->edges, author, other)]
                                : tally.count[other]);
    }
    return table;
}

Page *View_circle(Scope *scope, const Request *request, GError **error) {
    const Ref subject = request->subject;
    g_autoptr(Page) page = Page_new();
    Page_heading(page, "All %ss of %s", Measure_name((Measure)subject.detail),
                 Scope_corpus(scope)->authorName[subject.id]);
    page->main =
        Parts_circle(page, scope, NULL, subject.id, (Measure)subject.detail, INT32_MAX, error);
    return page->main ? g_steal_pointer(&page) : NULL;
}

static void addDetails(Table *table, Scope *scope, int32_t author, Tally *tally) {
    const Corpus *corpus = Scope_corpus(scope);
    tallyCircle(scope, author, BY_COAUTHOR, tally, NULL);
    Table_number(table, tally->distinct);
    Table_text(table, tally->distinct ? corpus->authorName[tally->seen[0]] : "none");
    Table_text(table, Table_keep(table, "id:%s", corpus->authorId[author]));
    Tally_clear(tally);
}

Table *Parts_authors(Page *page, Scope *scope, const char *key, const int32_t *authors,
                     int32_t count, bool detailed, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Citations *citations = Lookup_citations(scope, error);
    if (!citations)
        return NULL;
    Table *table = Page_table(page, key,
                              COLUMNS(AUTHOR_COLUMNS, MINOR("papers", "Papers", COUNT),
                                      COLUMN("citations", "Cited", COUNT)));
    if (detailed) {
        table->columns[2].minor = false;
        Table_addColumns(table, COLUMNS(COLUMN("years", "Years", TEXT),
                                        MINOR("coauthors", "Coauthors", COUNT),
                                        COLUMN("closest_coauthor", "Most often with", TEXT),
                                        MINOR(NULL, "Ask for", TEXT)));
    }
    Table_expect(table, count);
    g_auto(Tally) tally = Tally_new(detailed ? corpus->authorCount : 0);
    for (int32_t i = 0; i < count; i++) {
        const int32_t author = authors[i];
        Table_authorRow(table, corpus, author);
        Table_number(table, Graph_degree(corpus->papersOf, author));
        Table_number(table, citations->ofAuthor[author]);
        if (!detailed)
            continue;
        const Years years = Corpus_activeYears(corpus, author);
        Table_text(table, years.first == CORPUS_NO_YEAR
                              ? NULL
                              : Table_keep(table, "%s", Years_text(years)));
        addDetails(table, scope, author, &tally);
    }
    return table;
}

Page *View_search(Scope *scope, const Request *request, GError **error) {
    const char *query = request->query ? request->query : "";
    const Citations *citations = Lookup_citations(scope, error);
    const NameIndex *index = citations && *query ? Lookup_names(scope, error) : NULL;
    if (!citations || (*query && !index))
        return NULL;
    g_auto(Matches) matches = index ? NameIndex_search(index, query) : (Matches){0};
    Page *page = Page_new();
    const int32_t count = index ? matches.count : Scope_corpus(scope)->authorCount;
    page->main = Parts_authors(page, scope, NULL, index ? matches.authors : citations->mostCited,
                               count, request->all, NULL);
    if (count == 0)
        Page_aside(page, "No name is like that.");
    return page;
}

/* Whatever is like the whole query or, failing that, like its longest word. */
static Matches suggest(const NameIndex *index, const char *who) {
    Matches matches = NameIndex_search(index, who);
    g_autofree char *folded = Text_fold(who);
    g_auto(GStrv) words = g_strsplit(folded, " ", 0);
    const char *longest = NULL;
    for (char **word = words; *word; word++)
        longest = !longest || strlen(*word) >= strlen(longest) ? *word : longest;
    if (matches.count > 0 || !longest || g_str_has_prefix(who, "id:"))
        return matches;
    Matches_release(&matches);
    matches = NameIndex_search(index, longest);
    matches.certain = 0;
    return matches;
}

int32_t View_resolve(Scope *scope, const char *who, Page **choices, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const bool byId = g_str_has_prefix(who, "id:");
    const int32_t identified = byId ? Corpus_findAuthor(corpus, who + strlen("id:")) : -1;
    if (byId && identified < 0)
        Error_set(error, ERROR_FAILED, "no author has the id '%s'", who + strlen("id:"));
    const NameIndex *index = byId ? NULL : Lookup_names(scope, error);
    if (!index)
        return identified;
    g_auto(Matches) matches = NameIndex_literal(index, who);
    if (matches.count == 0) {
        Matches_release(&matches);
        matches = suggest(index, who);
    }
    if (matches.certain == 1)
        return matches.authors[0];
    const int32_t shown =
        matches.certain ? MIN(matches.certain, MOST_CHOICES) : MIN(matches.count, SUGGESTIONS);
    if (shown > 0) {
        *choices = Page_new();
        Parts_authors(*choices, scope, NULL, matches.authors, shown, true, NULL);
    }
    if (matches.certain)
        Error_set(error, ERROR_FAILED, "%s match '%s'; ask for one of %s by id",
                  Text_counted(matches.certain, "author"), who,
                  shown < matches.certain ? "them, such as these most cited," : "these");
    else
        Error_set(error, ERROR_FAILED, "no author is called '%s'%s", who,
                  shown ? "; the nearest are these" : "");
    return -1;
}
