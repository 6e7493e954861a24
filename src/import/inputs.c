#include "import/inputs.h"

#include "base/array.h"
#include "base/error.h"
#include "base/output.h"
#include "import/import.h"

#include <errno.h>
#include <sys/stat.h>

#define TEXT_SUFFIXES "csv|tsv|txt"
/* These cannot be read, but passing over them in silence would lose data. */
#define FOREIGN_SUFFIXES "xlsx|xls|RData|rda|rds|zip|ris|ciw"

static const Vendor *const vendors[] = {&Vendor_lens, &Vendor_openAlex, &Vendor_dimensions,
                                        &Vendor_webOfScience, &Vendor_scopus};

static bool isAmong(const char *word, const char *list) {
    g_auto(GStrv) words = g_strsplit(list, "|", -1);
    for (char **known = words; *known; known++)
        if (g_ascii_strcasecmp(*known, word) == 0)
            return true;
    return false;
}

/* The file's name without one of the suffixes and an optional .gz, or NULL if it has none. */
static char *stemOf(const char *path, const char *suffixes) {
    g_autofree char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && isAmong(dot + 1, "gz")) {
        *dot = '\0';
        dot = strrchr(name, '.');
    }
    const bool hidden = name[0] == '.' || name[0] == '~'; /* such as an editor's lock file */
    return dot && !hidden && isAmong(dot + 1, suffixes) ? g_strndup(name, (size_t)(dot - name))
                                                        : NULL;
}

static const Layout *layoutByName(const char *path, const char *suffixes) {
    g_autofree char *stem = stemOf(path, suffixes);
    for (int32_t kind = 0; stem && kind < TABLE_COUNT; kind++)
        if (isAmong(stem, Layout_tables[kind].stems))
            return &Layout_tables[kind];
    return NULL;
}

static const Vendor *vendorOf(Sheet *sheet) {
    for (size_t i = 0; i < G_N_ELEMENTS(vendors); i++)
        if (Sheet_matches(sheet, &vendors[i]->signature))
            return vendors[i];
    return NULL;
}

/* A list of names may have been saved as a table. */
static const Layout *refine(const Layout *layout, Sheet *sheet) {
    static const TableKind tables[] = {TABLE_AUTHORS, TABLE_NAME_COLUMN};
    for (size_t i = 0; layout == &Layout_tables[TABLE_NAME_LIST] && i < G_N_ELEMENTS(tables); i++)
        if (Sheet_matches(sheet, Layout_tables[tables[i]].schema))
            layout = &Layout_tables[tables[i]];
    return layout;
}

bool Input_identify(Input *input, Sheet *sheet, GError **error) {
    /* An edge list comes first, as its columns are also synonyms in a table of citations. */
    static const TableKind byHeader[] = {TABLE_EDGES,   TABLE_AUTHORSHIP, TABLE_CITATIONS,
                                         TABLE_ALIASES, TABLE_AUTHORS,    TABLE_PAPERS};
    input->layout = refine(input->layout, sheet);
    if (input->layout)
        return true;
    if (!Sheet_isText(sheet, error))
        return false;
    input->vendor = vendorOf(sheet);
    if (input->vendor)
        return true;
    input->layout = refine(layoutByName(input->path, TEXT_SUFFIXES), sheet);
    for (size_t i = 0; !input->layout && i < G_N_ELEMENTS(byHeader); i++)
        if (Sheet_matches(sheet, Layout_tables[byHeader[i]].schema))
            input->layout = &Layout_tables[byHeader[i]];
    return input->layout ||
           Error_false(error, ERROR_FAILED,
                       "%s:1: the header is not that of an export from Scopus, Web of Science, "
                       "OpenAlex, Lens or Dimensions, an edge list (source,target) or a table of "
                       "authorship (author_id,paper_id); see coterie-data(5)",
                       input->path);
}

Family Input_family(const Input *input) {
    return input->layout ? input->layout->family : FAMILY_EXPORTS;
}

const char *Input_kind(const Input *input) {
    return input->layout ? input->layout->name : input->vendor->name;
}

static void clearInput(void *item) {
    g_free(((Input *)item)->path);
}

static bool holds(const GArray *inputs, const struct stat *status) {
    ARRAY_EACH (Input, input, inputs)
        if (input->device == status->st_dev && input->inode == status->st_ino)
            return true;
    return false;
}

/* A file that cannot be examined is added all the same, so that reading it says why. */
static void addInput(GArray *inputs, const char *path, const Layout *layout) {
    struct stat status = {0};
    if (stat(path, &status) == 0 && (S_ISDIR(status.st_mode) || holds(inputs, &status)))
        return;
    const Input input = {g_strdup(path), status.st_size, status.st_dev, status.st_ino,
                         .layout = layout};
    g_array_append_val(inputs, input);
}

/* True also for what may be an export in another encoding or form, which reading then reports. */
static bool mayBeExport(const char *path, const char *encoding) {
    g_autofree char *stem = stemOf(path, TEXT_SUFFIXES);
    if (!stem || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autoptr(Sheet) plain = Sheet_open(path, NULL, NULL);
    if (!plain || vendorOf(plain))
        return true;
    if (!encoding || Sheet_isText(plain, NULL))
        return !Sheet_isText(plain, NULL);
    g_autoptr(Sheet) converted = Sheet_open(path, encoding, NULL);
    return !converted || vendorOf(converted) || !Sheet_isText(converted, NULL);
}

static GPtrArray *listFolder(const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    if (!listing)
        return Error_null(error, ERROR_FAILED, "%s: %s", folder, g_strerror(errno));
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        g_ptr_array_add(files, g_build_filename(folder, name, NULL));
    return files;
}

static int32_t countTables(const GPtrArray *files, const Layout *layout) {
    int32_t count = 0;
    for (guint i = 0; i < files->len; i++)
        count += layoutByName(files->pdata[i], TEXT_SUFFIXES) == layout;
    return count;
}

static bool hasTable(const GPtrArray *files, const Layout *layout) {
    return countTables(files, layout) > 0;
}

static bool explainEmpty(const char *folder, const GPtrArray *files, GError **error) {
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *stem = stemOf(files->pdata[i], FOREIGN_SUFFIXES);
        g_autoptr(Sheet) sheet = stem && g_file_test(files->pdata[i], G_FILE_TEST_IS_REGULAR)
                                     ? Sheet_open(files->pdata[i], NULL, NULL)
                                     : NULL;
        if (sheet && !Sheet_isText(sheet, error))
            return false;
    }
    return Error_false(error, ERROR_FAILED,
                       "%s: the folder has no authorship.csv, AuPapMat.csv or edges.csv, and no "
                       "database export; name an edge list's own file, or see coterie-data(5)",
                       folder);
}

/* A folder is read as tables if it has authorship, else as exports, else as an edge list. All else
 * in it is ignored, so results may be saved there. */
static bool addFolder(GArray *inputs, const char *folder, const char *encoding, GError **error) {
    g_autoptr(GPtrArray) files = listFolder(folder, error);
    if (!files)
        return false;
    Family family = FAMILY_TABLES;
    if (!hasTable(files, &Layout_tables[TABLE_AUTHORSHIP])) {
        family = FAMILY_EDGES;
        for (guint i = 0; i < files->len; i++) {
            const Layout *named = layoutByName(files->pdata[i], TEXT_SUFFIXES);
            if (named != &Layout_tables[TABLE_EDGES] && !Layout_belongs(named, FAMILY_EXPORTS) &&
                mayBeExport(files->pdata[i], encoding)) {
                addInput(inputs, files->pdata[i], NULL);
                family = FAMILY_EXPORTS;
            }
        }
    }
    if (family == FAMILY_EDGES && !hasTable(files, &Layout_tables[TABLE_EDGES]))
        return explainEmpty(folder, files, error);
    if (family == FAMILY_EDGES && countTables(files, &Layout_tables[TABLE_EDGES]) > 1)
        return Error_false(error, ERROR_FAILED,
                           "%s: the folder has several edge lists, and a copy would double the "
                           "weights; name the files to read",
                           folder);
    for (guint i = 0; i < files->len; i++) {
        const Layout *layout = layoutByName(files->pdata[i], TEXT_SUFFIXES);
        const Layout *foreign = layoutByName(files->pdata[i], FOREIGN_SUFFIXES);
        if (foreign && !hasTable(files, foreign))
            layout = foreign;
        if (Layout_belongs(layout, family))
            addInput(inputs, files->pdata[i], layout);
    }
    return true;
}

static int comparePaths(const void *left, const void *right) {
    return strcmp(((const Input *)left)->path, ((const Input *)right)->path);
}

static GArray *newInputs(void) {
    GArray *inputs = g_array_new(false, false, sizeof(Input));
    g_array_set_clear_func(inputs, clearInput);
    return inputs;
}

static bool addPath(GArray *inputs, const char *path, const char *encoding, GError **error) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return addFolder(inputs, path, encoding, error);
    addInput(inputs, path, NULL);
    return true;
}

GArray *Inputs_find(const char *const *paths, const char *encoding, GError **error) {
    g_autoptr(GArray) inputs = newInputs();
    for (; *paths; paths++)
        if (!addPath(inputs, *paths, encoding, error))
            return NULL;
    g_array_sort(inputs, comparePaths);
    return g_steal_pointer(&inputs);
}

/* Whether a file of this name would become a table of the folder. */
static bool wouldJoin(const char *folder, const char *path) {
    const Layout *layout = layoutByName(path, TEXT_SUFFIXES "|" FOREIGN_SUFFIXES);
    g_autofree char *parent = g_path_get_dirname(path);
    if (!layout || !Output_samePath(folder, parent))
        return false;
    g_autoptr(GPtrArray) files = listFolder(folder, NULL);
    const Layout *authorship = &Layout_tables[TABLE_AUTHORSHIP];
    if (!files || layout == authorship)
        return files;
    if (hasTable(files, authorship))
        return Layout_belongs(layout, FAMILY_TABLES);
    return Layout_belongs(layout, hasTable(files, &Layout_tables[TABLE_EDGES]) ? FAMILY_EDGES
                                                                               : FAMILY_EXPORTS);
}

bool Import_wouldRead(const char *const *paths, const char *path) {
    g_autoptr(GArray) inputs = newInputs();
    g_autoptr(GPtrArray) names = Output_followLinks(path);
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    for (; *paths; paths++) {
        if (exists && addPath(inputs, *paths, NULL, NULL) && holds(inputs, &status))
            return true;
        for (guint i = 0; i < names->len; i++)
            if (wouldJoin(*paths, names->pdata[i]))
                return true;
    }
    return false;
}
