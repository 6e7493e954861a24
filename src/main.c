#include "base/fatal.h"
#include "base/parallel.h"
#include "cli/cli.h"
#include "cli/messages.h"
#include "tui/explorer.h"

#include <locale.h>
#include <malloc.h>
#include <sys/resource.h>

/* Large blocks are reused rather than returned, since faulting pages in again costs more than most
 * analyses. Under a limit on the address space, threads share one arena. */
static void tuneMemory(void) {
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
}

int main(int count G_GNUC_UNUSED, char **arguments) {
    /* Left for the system to reclaim, which is quicker; a leak checker still sees it in use. */
    static Session *session;
    tuneMemory();
    Fatal_catchLibraryErrors();
    setlocale(LC_CTYPE, ""); /* numbers keep their point in any locale */
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    if (!Options_parse(&options, arguments, &error))
        return Messages_fail(error);
    Parallel_setThreads(options.threads);
    if (options.help)
        Cli_help();
    else if (options.version)
        puts(PACKAGE_STRING);
    else if (options.words[0])
        return Cli_run(&options, &session);
    else if (options.given || options.output || options.formatGiven || options.limit >= 0)
        Error_set(&error, ERROR_USAGE, "these options need a command; see coterie --help");
    else
        Explorer_run(&options.session, options.glyphs, &error);
    return error ? Messages_fail(error) : fflush(stdout) != 0;
}
