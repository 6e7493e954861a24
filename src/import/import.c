#include "import/import.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "base/text.h"
#include "import/facts.h"

typedef struct {
    Input *inputs;
    int32_t count;
    const int32_t *order;
    const char *encoding;
    Progress *progress;
} Load;

static void readInput(void *context, int64_t item, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    const Load *load = context;
    Input *input = &load->inputs[load->order[item]];
    if (!Progress_check(load->progress, &input->error))
        return;
    g_autoptr(Sheet) sheet = Sheet_open(input->path, load->encoding, &input->error);
    if (!sheet || !Input_identify(input, sheet, &input->error))
        return;
    if (input->layout) {
        input->records = Records_new();
        Sheet_read(sheet, input->layout->schema, input->layout->read, input->records,
                   load->progress, &input->error);
    } else {
        input->works = Works_new(input->vendor);
        Sheet_read(sheet, &input->vendor->schema, Works_readRow, input->works, load->progress,
                   &input->error);
    }
    input->rows = Sheet_rows(sheet);
}

/* Side by side and largest first. The fault reported is the first by path, whatever the timing. */
static bool readInputs(Load load, GError **error) {
    g_autofree double *sizes = Memory_new0(double, load.count);
    int64_t bytes = 0;
    for (int32_t i = 0; i < load.count; i++) {
        sizes[i] = (double)load.inputs[i].bytes;
        bytes += load.inputs[i].bytes;
    }
    g_autofree int32_t *order = Order_falling(sizes, load.count);
    load.order = order;
    Progress_begin(load.progress, "reading the data", bytes);
    Parallel_for(load.count, 1, readInput, &load, NULL);
    int64_t rows = 0;
    for (Input *input = load.inputs; input < load.inputs + load.count; input++) {
        if (input->error) {
            g_propagate_error(error, g_steal_pointer(&input->error));
            return false;
        }
        rows += input->rows;
        if (rows > SHEET_MAX_ROWS)
            return Error_false(error, ERROR_FAILED, "%s: the files have more than %s rows in all",
                               input->path, Text_count(SHEET_MAX_ROWS));
    }
    return true;
}

/* The input that sets the family. Tables of names may accompany an edge list. */
static const Input *findChief(const Load *load, GError **error) {
    const Input *chief = NULL;
    for (const Input *input = load->inputs; input < load->inputs + load->count; input++)
        if (!chief && (input->vendor || input->layout == &Layout_tables[TABLE_AUTHORSHIP] ||
                       input->layout == &Layout_tables[TABLE_EDGES]))
            chief = input;
    if (!chief)
        return Error_null(error, ERROR_FAILED,
                          "%s: this does not say who wrote what; name its folder, or add a table "
                          "of authorship (author_id,paper_id)",
                          load->inputs[0].path);
    for (const Input *input = load->inputs; input < load->inputs + load->count; input++) {
        const bool namesNodes =
            Input_family(chief) == FAMILY_EDGES && input->layout == &Layout_tables[TABLE_AUTHORS];
        if (Input_family(input) != FAMILY_ANY && Input_family(input) != Input_family(chief) &&
            !namesNodes)
            return Error_null(error, ERROR_FAILED,
                              "%s (%s) cannot be read together with %s (%s); name only one kind",
                              input->path, Input_kind(input), chief->path, Input_kind(chief));
    }
    return chief;
}

/* In a list of names an empty line may be padding, or an author without a name. The last author's
 * id tells which, and where it does not, no guess is made. */
static bool numberNames(const Load *load, const Input *list, LoadReport *report, GError **error) {
    IdList *named = &list->records->lists[LIST_NAMED];
    int64_t lastAuthor = 0;
    for (int32_t i = 0; i < load->count; i++) {
        const int64_t largest = IdList_largest(&load->inputs[i].records->lists[LIST_WRITER]);
        lastAuthor = MAX(lastAuthor, largest);
    }
    const int64_t lastLine = IdList_largest(named);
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
                           list->path, gap + 1, Text_counted(named->count, "name"),
                           Text_counted(lastAuthor, "author"));
    for (int64_t i = gap; i < named->count; i++)
        named->low[i] = (uint32_t)(i + 1);
    return true;
}

static Corpus *build(const Load *load, LoadReport *report, GError **error) {
    g_autoptr(Records) linked = Records_new();
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    g_autoptr(GPtrArray) works = g_ptr_array_new();
    g_ptr_array_add(records, linked);
    for (const Input *input = load->inputs; input < load->inputs + load->count; input++) {
        if (input->layout == &Layout_tables[TABLE_NAME_LIST] &&
            !numberNames(load, input, report, error))
            return NULL;
        if (input->works)
            g_ptr_array_add(works, input->works);
        else
            g_ptr_array_add(records, input->records);
    }
    if (!Exports_link((Works **)works->pdata, (int32_t)works->len, linked, &report->exports,
                      load->progress, error))
        return NULL;
    return Builder_build((Records **)records->pdata, (int32_t)records->len, &report->build,
                         load->progress, error);
}

Dataset *Import_load(const char *const *paths, const char *encoding, Progress *progress,
                     GError **error) {
    g_autoptr(GArray) inputs = Inputs_find(paths, encoding, error);
    if (!inputs)
        return NULL;
    if (inputs->len == 0)
        return Error_null(error, ERROR_FAILED, "there is no file to read");
    const Load load = {&g_array_index(inputs, Input, 0), (int32_t)inputs->len, NULL, encoding,
                       progress};
    const Input *chief = readInputs(load, error) ? findChief(&load, error) : NULL;
    if (!chief)
        return NULL;
    LoadReport report = {.family = Input_family(chief)};
    g_autoptr(Corpus) corpus = build(&load, &report, error);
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
