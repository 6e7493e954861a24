#include "import/import.h"

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "import/facts.h"
#include "import/pieces.h"

/* The input that sets the family. */
static const Input *findChief(const GArray *inputs, GError **error) {

    const Input *chief = NULL;
    ARRAY_EACH (Input, input, inputs)
        if (!chief && (input->vendor || input->layout == &Layout_tables[TABLE_AUTHORSHIP] ||
                       input->layout == &Layout_tables[TABLE_EDGES]))
            chief = input;
    if (!chief)
        return Error_null(error, ERROR_FAILED,
                          "%s: this does not say who wrote what; name its folder, or add a table "
                          "of authorship (author_id,paper_id)",
                          g_array_index(inputs, Input, 0).path);
    ARRAY_EACH (Input, input, inputs) {
        if (Input_family(input) != Input_family(chief) &&
            !Layout_belongs(input->layout, Input_family(chief)))
            return Error_null(error, ERROR_FAILED,
                              "%s (%s) cannot be read together with %s (%s); name only one kind",
                              input->path, Input_kind(input), chief->path, Input_kind(chief));
    }
    return chief;
}

enum { LIKELY_TITLE_LINES = 5 };

/* In a list of names an empty line may be padding, or an author without a name. The last author's
 * id tells which, and where it does not, no guess is made. */
static bool numberNames(const GArray *pieces, const Piece *list, LoadReport *report,
                        GError **error) {
    IdList *named = &list->records->lists[LIST_NAMED];
    int64_t lastAuthor = 0;
    ARRAY_EACH (Piece, piece, pieces) {
        const int64_t largest = IdList_largest(&piece->records->lists[LIST_WRITER]);
        lastAuthor = MAX(lastAuthor, largest);
    }
    const int64_t lastLine = IdList_largest(named);
    if (named->count - lastAuthor <= LIKELY_TITLE_LINES)
        report->surplusNames = named->count - lastAuthor;
    if (named->count == 0 || lastLine == named->count || lastLine == lastAuthor)
        return true;
    int64_t gap = 0;
    while (named->low[gap] == gap + 1)
        gap++;
    if (named->count != lastAuthor)
        return Error_false(error, ERROR_FAILED,
                           "%s:%" G_GINT64_FORMAT ": line i must be the name of author i, but this "
                           "one holds none, and there are %s for %s",
                           list->input->path, gap + 1, Text_counted(named->count, "name"),
                           Text_counted(lastAuthor, "author"));
    for (int64_t i = gap; i < named->count; i++)
        named->low[i] = (uint32_t)(i + 1);
    return true;
}

/* Spare names are to be expected with a subset of the papers, which also leaves out authors in the
 * middle. Where it leaves out none, they may as well be a title that shifts every name. */
static bool explainSurplus(const Input *list, const Corpus *corpus, const LoadReport *report,
                           GError **error) {
    if (report->surplusNames <= 0 || report->surplusNames != report->build.unusedNames)
        return true;
    return Error_false(error, ERROR_FAILED,
                       "%s:1: line i must be the name of author i, but there are %s for %s; remove "
                       "any title above them, or else the spare names at the end",
                       list->path, Text_counted(corpus->authorCount + report->surplusNames, "name"),
                       Text_counted(corpus->authorCount, "author"));
}

static Corpus *build(const GArray *pieces, LoadReport *report, Progress *progress, GError **error) {
    g_autoptr(Records) linked = Records_new();
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    g_autoptr(GPtrArray) works = g_ptr_array_new();
    const Input *list = NULL;
    g_ptr_array_add(records, linked);
    ARRAY_EACH (Piece, piece, pieces) {
        if (piece->input->layout == &Layout_tables[TABLE_NAME_LIST]) {
            list = piece->input;
            if (!numberNames(pieces, piece, report, error))
                return NULL;
        }
        if (piece->works)
            g_ptr_array_add(works, piece->works);
        else
            g_ptr_array_add(records, piece->records);
    }
    if (!Exports_link((Works **)works->pdata, (int32_t)works->len, linked, &report->exports,
                      progress, error))
        return NULL;
    g_autoptr(Corpus) corpus = Builder_build((Records **)records->pdata, (int32_t)records->len,
                                             &report->build, progress, error);
    if (corpus && list && !explainSurplus(list, corpus, report, error))
        return NULL;
    return g_steal_pointer(&corpus);
}

Dataset *Import_load(const char *const *paths, const char *encoding, Progress *progress,
                     GError **error) {
    g_autoptr(GArray) inputs = Inputs_find(paths, encoding, error);
    if (!inputs)
        return NULL;
    if (inputs->len == 0)
        return Error_null(error, ERROR_FAILED, "there is no file to read");
    g_autoptr(GArray) pieces = Pieces_read(inputs, encoding, progress, error);
    const Input *chief = pieces ? findChief(inputs, error) : NULL;
    if (!chief)
        return NULL;
    LoadReport report = {.family = Input_family(chief), .encoding = encoding};
    g_autoptr(Corpus) corpus = build(pieces, &report, progress, error);
    if (!corpus)
        return NULL;
    if (corpus->authorCount == 0)
        return Error_null(error, ERROR_FAILED, "%s: there are no rows that name an author",
                          chief->path);
    Dataset *dataset = Memory_new0(Dataset, 1);
    dataset->corpus = g_steal_pointer(&corpus);
    Facts_describe(dataset, inputs, &report);
    return dataset;
}

void Dataset_free(Dataset *dataset) {
    if (!dataset)
        return;
    Corpus_free(dataset->corpus);
    g_array_unref(dataset->facts);
    g_free(dataset);
}
