#include "import_fixture.h"

#include <glib/gstdio.h>

Folder *Folder_new(void) {
    Folder *folder = g_new0(Folder, 1);
    folder->path = g_dir_make_tmp("coterie-XXXXXX", NULL);
    folder->files = g_ptr_array_new_with_free_func(g_free);
    g_assert_nonnull(folder->path);
    return folder;
}

void Folder_free(Folder *folder) {
    for (guint i = 0; i < folder->files->len; i++)
        g_unlink(folder->files->pdata[i]);
    g_rmdir(folder->path);
    g_ptr_array_unref(folder->files);
    g_free(folder->path);
    g_free(folder);
}

const char *Folder_file(Folder *folder, const char *name) {
    char *path = g_build_filename(folder->path, name, NULL);
    g_ptr_array_add(folder->files, path);
    return path;
}

const char *Folder_writeBytes(Folder *folder, const char *name, const char *bytes, size_t length) {
    const char *path = Folder_file(folder, name);
    g_unlink(path);
    g_assert_true(g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE,
                                           0600, NULL));
    return path;
}

const char *Folder_write(Folder *folder, const char *name, const char *text) {
    return Folder_writeBytes(folder, name, text, strlen(text));
}

Dataset *Folder_load(const Folder *folder, GError **error) {
    return Import_load((const char *[]){folder->path, NULL}, folder->encoding, NULL, error);
}

static void describePaper(GString *text, const Corpus *corpus, int32_t paper) {
    const char *title = Corpus_text(corpus->title, paper);
    const int32_t journal = corpus->journal[paper];
    g_string_append_printf(text, "%s|%d|%s|%s|", corpus->paperId[paper], corpus->year[paper],
                           journal < 0 ? "" : corpus->journalName[journal], title ? title : "");
    GRAPH_EACH (author, corpus->authorsOf, paper)
        g_string_append_printf(text, "%s=%s;", corpus->authorId[author],
                               corpus->authorName[author]);
    g_string_append_c(text, '|');
    GRAPH_EACH (cited, corpus->references, paper)
        g_string_append_printf(text, "%s;", corpus->paperId[cited]);
    g_string_append_c(text, '\n');
}

void Folder_assertReads(const Folder *folder, const char *expected) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Dataset) dataset = Folder_load(folder, &error);
    g_assert_no_error(error);
    const Corpus *corpus = dataset->corpus;
    const Graph *edges = corpus->edges;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t paper = 0; paper < corpus->paperCount; paper++)
        describePaper(text, corpus, paper);
    for (int32_t node = 0; edges && node < edges->size; node++)
        for (int64_t at = edges->start[node]; at < edges->start[node + 1]; at++)
            g_string_append_printf(text, "%s:%s=%g\n", corpus->authorId[node],
                                   corpus->authorId[edges->target[at]], edges->weight[at]);
    g_assert_cmpstr(text->str, ==, expected);
}

void Folder_assertFails(const Folder *folder, const char *pattern) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Dataset) dataset = Folder_load(folder, &error);
    g_assert_null(dataset);
    if (!g_pattern_match_simple(pattern, error->message))
        g_assert_cmpstr(error->message, ==, pattern);
}

const ImportFact *Fixture_fact(const Dataset *dataset, const char *key) {
    for (guint i = 0; i < dataset->facts->len; i++)
        if (strcmp(g_array_index(dataset->facts, ImportFact, i).key, key) == 0)
            return &g_array_index(dataset->facts, ImportFact, i);
    return NULL;
}
