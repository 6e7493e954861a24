/* The file writer. */
#include "base/output.h"
#include "import_fixture.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void writeText(FILE *stream, const void *text) {
    fputs(text, stream);
}

static void assertHolds(const char *path, const char *expected) {
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

static mode_t modeOf(const char *path) {
    struct stat status;
    g_assert_no_errno(lstat(path, &status));
    return status.st_mode;
}

static int32_t countFiles(const Folder *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, NULL);
    int32_t count = 0;
    while (g_dir_read_name(listing))
        count++;
    return count;
}

static void testMode(void) {
    g_autoptr(Folder) folder = Folder_new();
    const char *path = Folder_file(folder, "out");
    umask(027);
    g_assert_true(Output_write(path, writeText, "first", NULL));
    g_assert_cmphex(modeOf(path), ==, S_IFREG | 0640);
    g_assert_no_errno(chmod(path, 0604));
    g_assert_true(Output_write(path, writeText, "next", NULL));
    g_assert_cmphex(modeOf(path), ==, S_IFREG | 0604);
    assertHolds(path, "next");
    g_assert_cmpint(countFiles(folder), ==, 1);
}

static void testLinks(void) {
    g_autoptr(Folder) folder = Folder_new();
    const char *target = Folder_file(folder, "target");
    const char *inner = Folder_file(folder, "inner");
    const char *outer = Folder_file(folder, "outer");
    g_assert_no_errno(symlink("target", inner));
    g_assert_no_errno(symlink(inner, outer));
    for (const char *const *text = (const char *[]){"created", "replaced", NULL}; *text; text++) {
        g_assert_true(Output_samePath(outer, target));
        g_assert_false(Output_samePath(outer, Folder_file(folder, "other")));
        g_assert_true(Output_write(outer, writeText, *text, NULL));
        assertHolds(target, *text);
        g_assert_true(S_ISLNK(modeOf(inner)) && S_ISLNK(modeOf(outer)));
    }
    const char *loop = Folder_file(folder, "loop");
    g_assert_no_errno(symlink("loop", loop));
    g_assert_false(Output_write(loop, writeText, "lost", NULL));
    g_assert_true(S_ISLNK(modeOf(loop)));
}

static void testFifo(void) {
    g_autoptr(Folder) folder = Folder_new();
    const char *path = Folder_file(folder, "fifo");
    g_assert_no_errno(mkfifo(path, 0600));
    const int reader = open(path, O_RDONLY | O_NONBLOCK);
    g_assert_true(Output_write(path, writeText, "piped", NULL));
    char text[16] = {0};
    g_assert_cmpint(read(reader, text, sizeof text - 1), ==, 5);
    close(reader);
    g_assert_cmpstr(text, ==, "piped");
    g_assert_true(S_ISFIFO(modeOf(path)));
}

/* A limit on the size of files stands in for a full disk. */
static void testFailure(void) {
    g_autoptr(Folder) folder = Folder_new();
    const char *old = Folder_write(folder, "old", "kept");
    struct rlimit before;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &before));
    signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, before.rlim_max}));
    g_autoptr(GError) error = NULL;
    const bool replaced = Output_write(old, writeText, "more than there is room for", &error);
    const bool created = Output_write(Folder_file(folder, "new"), writeText, "also too long", NULL);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &before));
    g_assert_false(replaced || created);
    g_assert_nonnull(strstr(error->message, old));
    assertHolds(old, "kept");
    g_assert_cmpint(countFiles(folder), ==, 1);
}

static void abandonHalfway(FILE *stream, const void *folder) {
    fputs("half", stream);
    fflush(stream);
    g_assert_cmpint(countFiles(folder), ==, 2);
    Output_abandon();
    g_assert_cmpint(countFiles(folder), ==, 1);
}

static void testAbandoned(void) {
    g_autoptr(Folder) folder = Folder_new();
    const char *old = Folder_write(folder, "old", "kept");
    g_assert_false(Output_write(old, abandonHalfway, folder, NULL));
    assertHolds(old, "kept");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/output/mode", testMode);
    g_test_add_func("/output/links", testLinks);
    g_test_add_func("/output/fifo", testFifo);
    g_test_add_func("/output/failure", testFailure);
    g_test_add_func("/output/abandoned", testAbandoned);
    return g_test_run();
}
