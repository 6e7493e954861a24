#include "import/import.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "corpus/builder.h"
#include "import/layout.h"

typedef struct {
    char *path;
    const Layout *layout;
    Records *records;
    GError *error;
} Input;

typedef struct {
    GArray *inputs;
    const char *encoding;
    Progress *progress;
} Load;

static const Layout *layoutByName(const char *name) {
    g_autofree char *stem = g_strndup(name, strcspn(name, "."));
    for (int32_t kind = 0; kind < TABLE_COUNT; kind++) {
        g_auto(GStrv) stems = g_strsplit(Layout_tables[kind].stems, "|", -1);
        for (char **known = stems; *known; known++)
            if (g_ascii_strcasecmp(*known, stem) == 0)
                return &Layout_tables[kind];
    }
    return NULL;
}

static void readInput(void *context, int64_t item, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    const Load *load = context;
    Input *input = &g_array_index(load->inputs, Input, item);
    g_autoptr(Table) table = Table_open(input->path, load->encoding, &input->error);
    if (table)
        Table_read(table, input->layout->schema, input->layout->read, input->records,
                   load->progress, &input->error);
}

Dataset *Import_load(const char *const *paths, const char *encoding, Progress *progress,
                     GError **error) {
    g_autoptr(GArray) inputs = g_array_new(false, false, sizeof(Input));
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)Records_free);
    for (; *paths; paths++) {
        g_autoptr(GDir) folder = g_dir_open(*paths, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));) {
            if (!layoutByName(name))
                continue;
            const Input input = {g_build_filename(*paths, name, NULL), layoutByName(name),
                                 Records_new(), NULL};
            g_array_append_val(inputs, input);
            g_ptr_array_add(records, input.records);
        }
    }
    if (inputs->len == 0)
        return Error_null(error, ERROR_FAILED, "no tables were found");
    Load load = {inputs, encoding, progress};
    Parallel_for(inputs->len, 1, readInput, &load, NULL);
    bool failed = false;
    for (guint i = 0; i < inputs->len; i++) {
        Input *input = &g_array_index(inputs, Input, i);
        if (input->error)
            g_propagate_error(failed ? NULL : error, input->error);
        failed |= input->error != NULL;
        g_free(input->path);
    }
    BuildReport report;
    Corpus *corpus = failed ? NULL
                            : Builder_build((Records **)records->pdata, (int32_t)records->len,
                                            &report, progress, error);
    if (!corpus)
        return NULL;
    Dataset *dataset = Memory_new0(Dataset, 1);
    dataset->corpus = corpus;
    dataset->facts = g_array_new(false, false, sizeof(ImportFact));
    return dataset;
}

void Dataset_free(Dataset *dataset) {
    if (!dataset)
        return;
    Corpus_free(dataset->corpus);
    g_array_unref(dataset->facts);
    g_free(dataset);
}
