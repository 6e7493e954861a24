/* A table that gives authors a label each, for comparison with the tree. */
#include "base/error.h"
#include "base/memory.h"
#include "import/cell.h"
#include "import/import.h"

typedef struct {
    const Corpus *corpus;
    StringSet *labels;
    int32_t *label;
} Labels;

static const Schema schema = {{"author_id|idxAu|id|author", "label|community|cluster|group|node"},
                              COLUMN_BIT(0) | COLUMN_BIT(1),
                              false};

static void readLabel(Sheet *sheet, const Span *cells, void *context) {
    const Labels *partition = context;
    const int32_t author = Corpus_findAuthor(partition->corpus, cells[0].text);
    if (author < 0 || Cell_isMissing(cells[1]))
        return;
    char digits[IDS_MAX_DIGITS + 1];
    const Span name = Cell_plainNumber(cells[1], digits);
    const int32_t label = StringSet_add(partition->labels, name.text, name.length);
    if (partition->label[author] >= 0 && partition->label[author] != label)
        Sheet_fail(sheet, "author %.80s already has another label", cells[0].text);
    partition->label[author] = label;
}

int32_t *Import_partition(const Corpus *corpus, const char *path, const char *encoding,
                          char ***labels, GError **error) {
    g_autoptr(Sheet) sheet = Sheet_open(path, encoding, error);
    g_autoptr(StringSet) seen = StringSet_new();
    g_autofree int32_t *label = Memory_filled(corpus->authorCount, -1);
    if (!sheet ||
        !Sheet_read(sheet, &schema, readLabel, &(Labels){corpus, seen, label}, NULL, error))
        return NULL;
    const int32_t count = StringSet_count(seen);
    if (count == 0)
        return Error_null(error, ERROR_FAILED, "%s: no row gives a label to a known author", path);
    g_autofree int32_t *order = StringSet_sorted(seen);
    g_autofree int32_t *rank = Graph_places(order, count, count);
    *labels = Memory_new0(char *, count + 1);
    for (int32_t i = 0; i < count; i++)
        (*labels)[i] = g_strdup(StringSet_get(seen, order[i]));
    for (int32_t author = 0; author < corpus->authorCount; author++)
        if (label[author] >= 0)
            label[author] = rank[label[author]];
    return g_steal_pointer(&label);
}
