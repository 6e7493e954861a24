/* The one file writer. A plain file is written whole or not at all: links are followed, the mode is
 * kept, and the old file stays until the new one is complete. Anything else is written to directly.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef void (*OutputWriter)(FILE *stream, const void *context);

/* Writes to standard output if `path` is NULL or "-". One thread writes at a time. */
bool Output_write(const char *path, OutputWriter writer, const void *context, GError **error);

/* Removes the file that is half written, if there is one. Safe in a signal handler. */
void Output_abandon(void);

/* The path and each name that it leads to through links. The last need not exist. */
GPtrArray *Output_followLinks(const char *path);

/* True if both name one file, which need not exist yet. */
bool Output_samePath(const char *left, const char *right);
