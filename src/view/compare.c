/* Profiles side by side. */
#include "corpus/names.h"
#include "view/parts.h"

/* As many as 80 columns can show. */
enum { ABREAST = 5 };

static const char *copyOf(Table *table, const char *text) {
    return text ? Table_keep(table, "%s", text) : NULL;
}

static void listRecords(Page *page, Page *const *profiles, const int32_t *authors, int32_t count) {
    Table *table = Page_mainTable(page, NULL);
    for (int32_t i = 0; i < profiles[0]->record->width; i++) {
        const Column column = profiles[0]->record->columns[i];
        Table_addColumn(table, (Column){copyOf(table, column.key), NULL, column.type, false});
    }
    for (int32_t i = 0; i < count; i++) {
        Table_row(table, Ref_to(REF_AUTHOR, authors[i]));
        for (int32_t column = 0; column < table->width; column++) {
            const Cell cell = profiles[i]->record->cells[column];
            if (table->columns[column].type == CELL_TEXT)
                Table_text(table, copyOf(table, cell.text));
            else
                Table_number(table, cell.number);
        }
    }
}

static void transposeRecords(Page *page, const Corpus *corpus, Page *const *profiles,
                             const int32_t *authors, int32_t count) {
    Table *table = Page_table(page, NULL, COLUMNS(COLUMN(NULL, " ", TEXT)));
    for (int32_t i = 0; i < count; i++) {
        g_autofree char *family = Name_family(corpus->authorName[authors[i]]);
        Table_addColumn(
            table,
            (Column)COLUMN(NULL, count > 3 ? copyOf(table, family) : corpus->authorName[authors[i]],
                           TEXT));
    }
    for (int32_t line = 0; line < profiles[0]->record->width; line++) {
        const Column column = profiles[0]->record->columns[line];
        if (!column.title)
            continue;
        Table_row(table, NO_REF);
        Table_text(table, copyOf(table, column.title));
        for (int32_t i = 0; i < count; i++)
            Table_text(table, copyOf(table, Cell_display(profiles[i]->record->cells[line],
                                                         column.type, (char[CELL_BYTES]){0})));
    }
}

/* Who of them has written with whom: the first thing to know of a nominee and a referee. */
static void listTies(Page *page, const Corpus *corpus, const int32_t *authors, int32_t count) {
    Page_heading(page, "Joint papers");
    bool any = false;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = i + 1; j < count; j++) {
            int32_t papers;
            g_autofree int32_t *joint = Parts_jointPapers(corpus, authors[i], authors[j], &papers);
            const Years years = Corpus_yearsOf(corpus, joint, papers);
            if (papers == 0)
                continue;
            any = true;
            Page_note(page, "%s and %s: %d%s%s", corpus->authorName[authors[i]],
                      corpus->authorName[authors[j]], papers, years.first ? " in " : "",
                      years.first ? Years_text(years) : "");
            Page_link(page, (Ref){REF_TIE, authors[j], authors[i], BY_COAUTHOR});
        }
    }
    if (!any)
        Page_aside(page, "None of them has a paper with another in this corpus.");
}

static void listReasons(Page *page, const char *name, int32_t author, const Page *profile) {
    Page_heading(page, "%s", name);
    Page_link(page, Ref_to(REF_AUTHOR, author));
    ARRAY_EACH (Block, block, profile->blocks) {
        const bool wordy = block->ref.kind == REF_TRACK || block->ref.kind == REF_EGO ||
                           g_strcmp0(block->label, "Writes on") == 0;
        if (block->kind == BLOCK_FIELD && (block->ink == INK_FAINT || wordy))
            Page_add(page, (Block){.kind = BLOCK_FIELD,
                                   .label = Page_keep(page, "%s", block->label),
                                   .text = Page_keep(page, "%s", block->text),
                                   .ink = block->ink,
                                   .ref = block->ref});
    }
}

Page *View_compare(Scope *scope, const Request *request, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    int32_t count;
    g_autofree int32_t *authors = Request_authors(request, &count);
    if (count == 0)
        return Error_null(error, ERROR_UNSUPPORTED, "no author is selected");
    g_autoptr(GPtrArray) profiles = g_ptr_array_new_with_free_func((GDestroyNotify)Page_free);
    for (int32_t i = 0; i < count; i++)
        g_ptr_array_add(profiles, View_profile(scope, &(Request){.author = authors[i]}, NULL));
    Page *page = Page_new();
    if (request->parts & PART_DATA) {
        listRecords(page, (Page **)profiles->pdata, authors, count);
        return page;
    }
    listTies(page, corpus, authors, count);
    for (int32_t first = 0; first < count; first += ABREAST) {
        Page_heading(page, first ? "Side by side, continued" : "Side by side");
        transposeRecords(page, corpus, (Page **)profiles->pdata + first, authors + first,
                         MIN(ABREAST, count - first));
    }
    for (int32_t i = 0; i < count; i++)
        listReasons(page, corpus->authorName[authors[i]], authors[i], profiles->pdata[i]);
    return page;
}
