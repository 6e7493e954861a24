#include "analysis/session.h"

#include "analysis/study_file.h"
#include "base/array.h"
#include "base/memory.h"
#include "base/output.h"
#include "corpus/fingerprint.h"

static const char *const SHIPPED[] = {"madstat", "sample"};

/* A program that has not been installed finds its files through a link beside it. */
static char *shippedPath(const char *name) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "/");
    g_autofree char *beside = g_build_filename(folder, "coterie-data", NULL);
    return g_build_filename(g_file_test(beside, G_FILE_TEST_IS_DIR) ? beside : PKGDATADIR, name,
                            NULL);
}

static Study *readShipped(const char *name, uint64_t data, uint64_t *writtenFor, GError **error) {
    g_autofree char *file = g_strdup_printf("studies/%s.ini", name);
    g_autofree char *path = shippedPath(file);
    Study *study = Study_read(path, data, writtenFor, error);
    if (study) {
        g_free(study->name);
        study->name = g_strdup(name);
    }
    return study;
}

/* The shipped study that was written for this very data, or NULL. */
static Study *recognise(uint64_t data) {
    for (size_t i = 0; i < G_N_ELEMENTS(SHIPPED); i++) {
        uint64_t writtenFor;
        g_autoptr(Study) study = readShipped(SHIPPED[i], data, &writtenFor, NULL);
        if (study && writtenFor == data)
            return g_steal_pointer(&study);
    }
    return NULL;
}

char *Session_folderStudy(const Session *session) {
    for (char **path = session->data; *path; path++)
        if (g_file_test(*path, G_FILE_TEST_IS_DIR))
            return g_build_filename(*path, "study.ini", NULL);
    return NULL;
}

static Study *chooseStudy(Session *session, const char *choice, uint64_t data, GError **error) {
    g_autoptr(Study) known = recognise(data);
    g_autofree char *whole = g_canonicalize_filename(session->data[0], NULL);
    session->title =
        known && known->title ? g_strdup(known->title) : g_filename_display_basename(whole);
    g_autofree char *local = Session_folderStudy(session);
    if (!choice && local && g_file_test(local, G_FILE_TEST_EXISTS))
        choice = local;
    if (!choice && known)
        return g_steal_pointer(&known);
    if (!choice || strcmp(choice, "auto") == 0)
        return Study_new("auto", data);

    bool shipped = false;
    for (size_t i = 0; i < G_N_ELEMENTS(SHIPPED); i++)
        shipped |= strcmp(choice, SHIPPED[i]) == 0;
    session->studyPath = shipped ? NULL : g_strdup(choice);
    uint64_t writtenFor;
    Study *study = (shipped ? readShipped : Study_read)(choice, data, &writtenFor, error);
    if (study && writtenFor != data) {
        g_clear_pointer(&study->title, g_free);
        if (study->tags->len > 0)
            g_ptr_array_add(
                session->warnings,
                g_strdup_printf(
                    "the labels of the study %s were written for other data, and are not used",
                    choice));
    }
    return study;
}

/* Settings go first, since a tag is stamped with the settings that it meets. */
static bool assignAll(Study *study, char **assignments, GError **error) {
    for (int32_t tags = 0; tags < 2; tags++) {
        for (char **at = assignments; at && *at; at++) {
            g_autofree char *name = g_strstrip(g_ascii_strdown(*at, (gssize)strcspn(*at, "=")));
            const bool tag = !Key_find(name, &(Key){0}, NULL);
            if (tag == tags && !Study_assign(study, *at, error))
                return false;
        }
    }
    return true;
}

bool Session_checkOptions(const SessionOptions *options, GError **error) {
    g_autoptr(Study) scratch = Study_new("", 0);
    return assignAll(scratch, options->assignments, error);
}

static char **dataPaths(const SessionOptions *options) {
    if (options->data)
        return g_strdupv(options->data);
    const char *named = g_getenv("COTERIE_DATA");
    char **paths = g_new0(char *, 2);
    paths[0] = named && *named ? g_strdup(named) : shippedPath("sample");
    return paths;
}

Session *Session_open(const SessionOptions *options, Progress *progress, GError **error) {
    g_autoptr(Session) session = Memory_new0(Session, 1);
    session->data = dataPaths(options);
    session->warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Dataset) dataset =
        Import_load((const char *const *)session->data, options->encoding, progress, error);
    if (!dataset)
        return NULL;
    ARRAY_EACH (ImportFact, fact, dataset->facts)
        if (fact->warning)
            g_ptr_array_add(session->warnings, g_strdup_printf("%s: %s", fact->key, fact->value));
    g_autoptr(Study) study =
        chooseStudy(session, options->study, Corpus_fingerprint(dataset->corpus), error);
    if (!study || !assignAll(study, options->assignments, error))
        return NULL;
    session->engine = Engine_new(g_steal_pointer(&dataset), g_steal_pointer(&study));
    return g_steal_pointer(&session);
}

void Session_free(Session *session) {
    g_clear_pointer(&session->engine, Engine_free);
    g_strfreev(session->data);
    g_free(session->title);
    g_free(session->studyPath);
    g_ptr_array_unref(session->warnings);
    g_free(session);
}

bool Session_mayWrite(const Session *session, const char *path, bool study, GError **error) {
    g_autofree char *local = Session_folderStudy(session);
    const bool read = Import_wouldRead((const char *const *)session->data, path) ||
                      (!study && session->studyPath && Output_samePath(path, session->studyPath)) ||
                      (!study && local && Output_samePath(path, local));
    return !read ||
           Error_false(
               error, ERROR_FAILED,
               "%s is an input, or would be read as one next time; choose another name or folder",
               path);
}
