/* Filtering and sorting of any page's main table. */
#include "analysis/places.h"
#include "analysis/tree.h"
#include "base/memory.h"
#include "base/text.h"
#include "view/view.h"

#include <math.h>

typedef struct {
    char *words;    /* folded */
    int32_t column; /* or -1 for any */
    double number;
    bool below;
    bool equal;
    bool above;
    const Places *places;
    const Tree *tree;
    const TreeNode *node;
} Term;

static void releaseTerm(Term *term) {
    g_free(term->words);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Term, releaseTerm)

static int32_t findColumn(const Table *table, const char *name, GError **error) {
    const int32_t column = Table_findColumn(table, name);
    if (column >= 0)
        return column;
    g_autoptr(GString) known = g_string_new(NULL);
    for (int32_t i = 0; i < table->width; i++)
        if (table->columns[i].key)
            g_string_append_printf(known, "%s%s", known->len ? ", " : "", table->columns[i].key);
    Error_set(error, ERROR_USAGE, "there is no column '%s' here, only %s", name, known->str);
    return -1;
}

static bool parseTerm(Scope *scope, const Table *table, const char *text, Term *term,
                      GError **error) {
    const size_t split = strcspn(text, "<=>");
    const size_t signs = strspn(text + split, "<=>");
    const char *value = signs ? text + split + signs : text;
    g_autofree char *name = g_ascii_strdown(text, (gssize)split);
    char *end;
    *term = (Term){.words = Text_fold(value),
                   .column = -1,
                   .number = g_ascii_strtod(value, &end),
                   .below = strchr(text, '<'),
                   .equal = strchr(text, '='),
                   .above = strchr(text, '>')};
    if (!signs)
        return true;
    const bool ofAuthors = table->rows > 0 && Ref_author(table->refs[0]) >= 0;
    if (strcmp(name, "community") == 0 && ofAuthors && Table_findColumn(table, name) < 0) {
        term->tree = Tree_get(scope, error);
        term->node = term->tree ? Tree_find(term->tree, value, error) : NULL;
        return term->node;
    }
    if (strcmp(name, "area") == 0 && ofAuthors)
        term->places = Places_get(scope, error);
    else if (table->rows > 0)
        term->column = findColumn(table, name, error);
    else
        return true;
    if (!term->places && term->column < 0)
        return false;
    return (end != value && !*end) ||
           (!term->places && table->columns[term->column].type == CELL_TEXT) ||
           Error_false(error, ERROR_USAGE, "'%s' needs a number after the sign", text);
}

static bool compares(const Term *term, double number) {
    return number < term->number   ? term->below
           : number > term->number ? term->above
                                   : number == term->number && term->equal;
}

static bool meets(const Table *table, int32_t row, const Term *term, GString *folded) {
    const int32_t author = Ref_author(table->refs[row]);
    if (term->node)
        return author >= 0 && TreeNode_holds(term->node, term->tree, author);
    if (term->places)
        return author >= 0 && term->places->areaOf[author] >= 0 &&
               compares(term, term->places->areaOf[author] + 1);
    if (term->column >= 0 && table->columns[term->column].type != CELL_TEXT)
        return compares(term, Table_cell(table, row, term->column).number);
    for (int32_t i = 0; i < table->width; i++) {
        const bool searched =
            term->column < 0 ? table->columns[i].title != NULL : i == term->column;
        const char *text = Table_cell(table, row, i).text;
        if (!searched || table->columns[i].type != CELL_TEXT || !text)
            continue;
        Text_appendFolded(g_string_truncate(folded, 0), text, strlen(text));
        if (term->column < 0 ? strstr(folded->str, term->words) != NULL
                             : strcmp(folded->str, term->words) == 0)
            return true;
    }
    return false;
}

bool View_filter(Scope *scope, Table *table, const char *filter, GError **error) {
    if (!filter || !*filter)
        return true;
    g_autoptr(GRegex) spacedSign = g_regex_new(" *([<=>]+) *", 0, 0, NULL);
    g_autofree char *tight = g_regex_replace(spacedSign, filter, -1, 0, "\\1", 0, NULL);
    g_auto(GStrv) texts = g_strsplit(tight ? tight : "", " ", 0);
    g_autoptr(GString) folded = g_string_new(NULL);
    g_autofree int32_t *kept = Memory_new(int32_t, table->rows);
    for (char **text = texts; *text; text++) {
        g_auto(Term) term = {0};
        if (!**text)
            continue;
        if (!parseTerm(scope, table, *text, &term, error))
            return false;
        int32_t count = 0;
        for (int32_t row = 0; row < table->rows; row++)
            if (meets(table, row, &term, folded))
                kept[count++] = row;
        Table_select(table, kept, count);
    }
    return true;
}

Page *View_build(View view, Scope *scope, const Request *request, GError **error) {
    g_autoptr(Page) page = view(scope, request, error);
    if (!page || !page->main)
        return g_steal_pointer(&page);
    if (!View_filter(scope, page->main, request->filter, error))
        return NULL;
    if (request->sort && *request->sort) {
        const bool falling = *request->sort == '-';
        const int32_t column = findColumn(page->main, request->sort + falling, error);
        if (column < 0)
            return NULL;
        Table_sort(page->main, column, falling);
    }
    return g_steal_pointer(&page);
}
