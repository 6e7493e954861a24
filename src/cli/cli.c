#include "cli/cli.h"

#include "base/output.h"
#include "cli/commands.h"
#include "cli/messages.h"
#include "cli/report.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { SCREENFUL = 20, NARROWEST = 40 };

void Cli_help(void) {
    g_autoptr(GString) text = g_string_new(
        "Usage: coterie [OPTIONS] [COMMAND [ARGUMENTS]]\n\n"
        "Explores a research field from who wrote and who cited what. With no command\n"
        "it opens the explorer. Without -d it reads $COTERIE_DATA, or else a fictional\n"
        "sample. WHO is a name, or an id such as id:15409.\n\nCommands:\n");
    Commands_describe(text);
    g_string_append(text, "\nOptions:\n");
    Options_describe(text);
    printf("%s\nSee coterie(1), coterie-data(5) and coterie-methods(7).\n", text->str);
}

static int32_t terminalWidth(int file) {
    struct winsize size;
    return ioctl(file, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? MAX(size.ws_col, NARROWEST) : 0;
}

static void onSignal(int number) {
    Output_abandon(); /* NOLINT(bugprone-signal-handler,cert-sig30-c): it only calls unlink */
    signal(number, SIG_DFL);
    raise(number);
}

/* A closed pipe ends the program quietly, and a file grown too large is an error like a full disk.
 */
static void handleSignals(void) {
    static const int stopping[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(stopping); i++)
        if (signal(stopping[i], onSignal) == SIG_IGN)
            signal(stopping[i], SIG_IGN);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
}

static bool mayWrite(const Command *command, const Options *options, const Session *session,
                     GError **error) {
    if (!options->output)
        return true;
    const char *const inputs[] = {options->against, session->studyPath};
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++)
        if (inputs[i] && Output_samePath(inputs[i], options->output))
            return Error_false(error, ERROR_FAILED, "%s is an input; choose another name",
                               options->output);
    return Session_mayWrite(session, options->output,
                            command->view == View_study && options->format == FORMAT_TEXT, error);
}

static int runCommand(const Command *command, const Options *options, const Session *session) {
    g_autoptr(GError) error = NULL;
    g_auto(Call) call = {
        .options = options, .session = session, .scope = Scope_new(session->engine)};
    Messages_watch(Engine_progress(session->engine));
    if (!command->view) {
        const bool written = Report_write(session, options, &error);
        Messages_watch(NULL);
        return written ? 0 : Messages_fail(error);
    }
    g_autoptr(Page) page =
        mayWrite(command, options, session, &error) ? Command_build(command, &call, &error) : NULL;
    Messages_watch(NULL);
    const bool screenful = command->ranking && options->format == FORMAT_TEXT && options->limit < 0;
    const Export export = {page,
                           options->format,
                           screenful ? SCREENFUL : options->limit,
                           options->glyphs,
                           options->output ? 0 : terminalWidth(STDOUT_FILENO),
                           session->title};
    if (page && Export_write(&export, options->output, &error))
        return 0;
    const int status = Messages_fail(error);
    if (call.choices)
        Export_text(stderr, &(Export){call.choices, FORMAT_TEXT, -1, options->glyphs, 0, NULL});
    return status;
}

int Cli_run(const Options *options, Session **session) {
    g_autoptr(GError) error = NULL;
    const Command *command = Command_find(options, &error);
    if (!command)
        return Messages_fail(error);
    handleSignals();
    Progress loading = {0};
    Messages_watch(&loading);
    *session = Session_open(&options->session, &loading, &error);
    Messages_watch(NULL);
    if (!*session)
        return Messages_fail(error);
    for (guint i = 0; i < (*session)->warnings->len; i++)
        Messages_warn("%s", (const char *)(*session)->warnings->pdata[i]);
    if (!options->session.data && !g_getenv("COTERIE_DATA") && isatty(STDERR_FILENO))
        Messages_warn("this is the fictional sample; -d PATH reads your own data");
    return runCommand(command, options, *session);
}
