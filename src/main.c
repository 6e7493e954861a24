#include "base/fatal.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "cli/cli.h"
#include "cli/messages.h"
#include "tui/explorer.h"

#include <locale.h>

int main(int count G_GNUC_UNUSED, char **arguments) {
    /* Left for the system to reclaim, which is quicker; a leak checker still sees it in use. */
    static Session *session;
    Memory_tune();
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
