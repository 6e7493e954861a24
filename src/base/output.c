#include "base/output.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static const char *_Atomic halfWritten;

GPtrArray *Output_followLinks(const char *path) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (char *name = g_strdup(path); name;) {
        g_ptr_array_add(names, name);
        g_autofree char *target = names->len <= MOST_LINKS ? g_file_read_link(name, NULL) : NULL;
        g_autofree char *folder = g_path_get_dirname(name);
        name = target ? g_build_filename(g_path_is_absolute(target) ? "/" : folder, target, NULL)
                      : NULL;
    }
    return names;
}

/* Where a write to `path` would land. */
static char *destination(const char *path) {
    g_autoptr(GPtrArray) names = Output_followLinks(path);
    return g_ptr_array_steal_index(names, names->len - 1);
}

/* Returns an errno value, or 0. */
static int fill(FILE *stream, OutputWriter writer, const void *context) {
    errno = 0;
    writer(stream, context);
    if (fflush(stream) != 0 || ferror(stream))
        return errno ? errno : EIO;
    return 0;
}

static int fillAndClose(FILE *stream, OutputWriter writer, const void *context, bool durable) {
    if (!stream)
        return errno;
    int fault = fill(stream, writer, context);
    if (!fault && durable && fsync(fileno(stream)) != 0 && errno != EINVAL)
        fault = errno;
    return fclose(stream) != 0 && !fault ? errno : fault;
}

static int replace(const char *path, const struct stat *old, OutputWriter writer,
                   const void *context) {
    g_autofree char *target = destination(path);
    if (old && access(target, W_OK) != 0)
        return errno;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".coterie-XXXXXX", NULL);
    halfWritten = temporary;
    const int file = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
    int fault = file < 0 ? errno : 0;
    if (!fault) {
        if (old)
            fchmod(file, old->st_mode & 07777);
        fault = fillAndClose(fdopen(file, "w"), writer, context, old != NULL);
        if (!fault && rename(temporary, target) != 0)
            fault = errno;
        if (fault)
            unlink(temporary);
    }
    halfWritten = NULL;
    return fault;
}

static bool sameInode(const struct stat *left, const struct stat *right) {
    return left->st_dev == right->st_dev && left->st_ino == right->st_ino;
}

bool Output_write(const char *path, OutputWriter writer, const void *context, GError **error) {
    struct stat old;
    struct stat standard;
    const bool named = path && strcmp(path, "-") != 0;
    const bool exists = named && stat(path, &old) == 0;
    int fault = named && !exists && errno != ENOENT ? errno : 0;
    if (!named || (exists && g_str_has_prefix(path, "/dev/") &&
                   fstat(STDOUT_FILENO, &standard) == 0 && sameInode(&old, &standard)))
        fault = fill(stdout, writer, context);
    else if (exists && !S_ISREG(old.st_mode))
        fault = fillAndClose(fopen(path, "w"), writer, context, false);
    else if (!fault)
        fault = replace(path, exists ? &old : NULL, writer, context);
    return !fault || Error_false(error, ERROR_FAILED, "cannot write %s: %s",
                                 named ? path : "to standard output", g_strerror(fault));
}

void Output_abandon(void) {
    const char *path = halfWritten;
    if (path)
        unlink(path);
}

static bool sameExisting(const char *left, const char *right) {
    struct stat a;
    struct stat b;
    return stat(left, &a) == 0 && stat(right, &b) == 0 && sameInode(&a, &b);
}

bool Output_samePath(const char *left, const char *right) {
    g_autofree char *a = destination(left);
    g_autofree char *b = destination(right);
    g_autofree char *folderA = g_path_get_dirname(a);
    g_autofree char *folderB = g_path_get_dirname(b);
    g_autofree char *nameA = g_path_get_basename(a);
    g_autofree char *nameB = g_path_get_basename(b);
    return sameExisting(a, b) || (strcmp(nameA, nameB) == 0 && sameExisting(folderA, folderB));
}
