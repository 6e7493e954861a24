/* Reads the user's files into a corpus. */
#pragma once

#include "corpus/corpus.h"

/* One line of `coterie info`: a file that was read, or something that was skipped and why. */
typedef struct {
    char *key; /* snake_case and unique; scripts may rely on it */
    char *value;
    bool warning; /* results may suffer, so every command says it on standard error */
} ImportFact;

typedef struct {
    Corpus *corpus;
    GArray *facts; /* of ImportFact */
    /* Where the corpus has no citations, how to get them, such as the export option to tick. */
    const char *citationAdvice;
} Dataset;

/* `paths` is a NULL-terminated list of folders and files. `encoding` is NULL for UTF-8. A fault is
 * reported as "FILE:LINE: cause". */
Dataset *Import_load(const char *const *paths, const char *encoding, Progress *progress,
                     GError **error);
void Dataset_free(Dataset *dataset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dataset, Dataset_free)

/* True if `path` is an input of Import_load(paths), under whatever name or link, or would be one
 * once written. */
bool Import_wouldRead(const char *const *paths, const char *path);

/* Reads a table of `author_id,label`. Returns for each author the number of their label in
 * `*labels`, which is sorted, or -1. */
int32_t *Import_partition(const Corpus *corpus, const char *path, const char *encoding,
                          char ***labels, GError **error);
