/* Lists of authors. */
#include "analysis/lookup.h"
#include "view/parts.h"

void Table_author(Table *table, const Corpus *corpus, int32_t author) {
    Table_text(table, corpus->authorId[author]);
    Table_text(table, corpus->authorName[author]);
}

void Table_authorRow(Table *table, const Corpus *corpus, int32_t author) {
    Table_row(table, Ref_to(REF_AUTHOR, author));
    Table_author(table, corpus, author);
}

static void addDetails(Table *table, Scope *scope, int32_t author, Tally *tally) {
    const Corpus *corpus = Scope_corpus(scope);
    Parts_tallyCircle(scope, author, BY_COAUTHOR, tally, NULL);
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
