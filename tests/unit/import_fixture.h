/* A temporary data folder, and a corpus as text to compare. Everyone in the fixtures is invented.
 */
#pragma once

#include "import/import.h"

typedef struct {
    char *path;
    const char *encoding;
    GPtrArray *files;
} Folder;

Folder *Folder_new(void);
void Folder_free(Folder *folder); /* removes it */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, Folder_free)

/* These return the file's path, which the folder owns. */
const char *Folder_file(Folder *folder, const char *name);
const char *Folder_writeBytes(Folder *folder, const char *name, const char *bytes, size_t length);
const char *Folder_write(Folder *folder, const char *name, const char *text);

Dataset *Folder_load(const Folder *folder, GError **error);

/* A line "id|year|journal|title|authors|cited papers" for each paper, or "id:neighbour=weight" for
 * each node of an edge list. */
void Folder_assertReads(const Folder *folder, const char *expected);

/* The message must match the glob pattern. */
void Folder_assertFails(const Folder *folder, const char *pattern);

/* NULL if there is no such fact. */
const ImportFact *Fixture_fact(const Dataset *dataset, const char *key);
