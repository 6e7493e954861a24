#include "tui/screen.h"

#include "base/error.h"
#include "base/fatal.h"
#include "base/output.h"
#include "base/text.h"
#include "tui/keyboard.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termcap.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

enum { LARGEST_SIDE = 2000 };

static struct {
    SCREEN *curses;
    int wakeUp[2];
    struct termios original;
    char leave[128]; /* what restores the terminal without curses */
    attr_t attributes[INK_COUNT];
    short pairs[INK_COUNT];
} screen = {.wakeUp = {-1, -1}};

static volatile sig_atomic_t endingSignal;
static volatile sig_atomic_t suspending;

void Screen_wake(void *unused G_GNUC_UNUSED) {
    const int saved = errno;
    if (write(screen.wakeUp[1], "", 1) < 0) /* a full pipe wakes the reader all the same */
        errno = saved;
}

static void onSignal(int number) {
    if (number == SIGTSTP)
        suspending = true;
    else if (number != SIGWINCH)
        endingSignal = number;
    Screen_wake(NULL);
}

/* Safe in a signal handler and from any thread. */
static void restoreAtOnce(void) {
    if (write(STDOUT_FILENO, screen.leave, strlen(screen.leave)) >= 0)
        tcsetattr(STDIN_FILENO, TCSANOW, &screen.original);
}

static void onCrash(int number) {
    restoreAtOnce();
    Output_abandon();
    raise(number);
}

/* These go in before curses starts, which then installs none of its own. */
static void handleSignals(void) {
    static const int gentle[] = {SIGWINCH, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < G_N_ELEMENTS(gentle); i++)
        sigaction(gentle[i], &(struct sigaction){.sa_handler = onSignal, .sa_flags = SA_RESTART},
                  NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++) {
        struct sigaction old;
        if (sigaction(crashes[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(crashes[i],
                      &(struct sigaction){.sa_handler = onCrash, .sa_flags = SA_RESETHAND}, NULL);
    }
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
}

/* Mid tones, which show on a dark and on a light ground. The ground itself is left alone. */
static void chooseColours(void) {
    static const short rich[INK_COUNT] = {-1,  244, -1,  198, 33,  172, 35,
                                          170, 37,  166, 99,  100, 131, 67};
    static const short basic[] = {COLOR_CYAN, COLOR_RED, COLOR_GREEN, COLOR_MAGENTA, COLOR_BLUE};
    screen.attributes[INK_STRONG] = screen.attributes[INK_ACCENT] = A_BOLD;
    const char *refusal = g_getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR)
        return;
    for (int ink = 0; ink < INK_COUNT; ink++) {
        short colour = rich[ink];
        if (COLORS != 256 && ink < INK_GROUP)
            colour = ink == INK_ACCENT ? COLOR_RED : -1;
        else if (COLORS != 256)
            colour = basic[(ink - INK_GROUP) % G_N_ELEMENTS(basic)];
        if (colour >= 0 && init_pair((short)ink, colour, -1) == OK)
            screen.pairs[ink] = (short)ink;
    }
}

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 && !strstr(value, "$<") ? value : "";
}

static bool refuse(const char *why, GError **error) {
    return Error_false(error, ERROR_FAILED,
                       "the explorer needs a terminal, and %s. The commands work anywhere: try "
                       "'coterie info' or 'coterie --help'",
                       why);
}

bool Screen_open(GError **error) {
    if (tcgetattr(STDIN_FILENO, &screen.original) != 0 || !isatty(STDOUT_FILENO))
        return refuse("there is none", error);
    if (pipe2(screen.wakeUp, O_NONBLOCK | O_CLOEXEC) != 0)
        return Error_false(error, ERROR_FAILED, "cannot open a pipe: %s", g_strerror(errno));
    handleSignals();
    const char *const names[] = {g_getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < G_N_ELEMENTS(names) && !screen.curses; i++)
        if (names[i] && *names[i] && tgetent(NULL, names[i]) == 1) /* a newterm that fails leaks */
            screen.curses = newterm(names[i], stdout, stdin);
    if (!screen.curses || !tigetstr("cup")) {
        Screen_close();
        return refuse("TERM names one that cannot move the cursor", error);
    }
    g_snprintf(screen.leave, sizeof screen.leave, "\033[m%s%s%s\r\n", capability("rmkx"),
               capability("cnorm"), capability("rmcup"));
    Fatal_setCleanup(restoreAtOnce);

    idlok(stdscr, true);
    typeahead(-1);

    Keyboard_open();
    chooseColours();
    return true;
}

void Screen_close(void) {
    Fatal_setCleanup(NULL);
    if (screen.curses) {
        endwin();
        delscreen(screen.curses);
        screen.curses = NULL;
    }
    if (endingSignal) {
        signal(endingSignal, SIG_DFL);
        raise(endingSignal);
    }
}

Rect Screen_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        const int rows = MIN(size.ws_row, LARGEST_SIDE);
        const int columns = MIN(size.ws_col, LARGEST_SIDE);
        if (is_term_resized(rows, columns)) {
            resize_term(rows, columns);
            Screen_repaint();
        }
    }
    return (Rect){0, 0, COLS, LINES};
}

static void showGlyph(const Glyph *glyph, int x, int y) {
    wchar_t characters[CELL_MARKS + 2] = {(wchar_t)glyph->base};
    for (int32_t i = 0; i < CELL_MARKS && glyph->marks[i] && wcwidth((wchar_t)glyph->marks[i]) == 0;
         i++)
        characters[i + 1] = (wchar_t)glyph->marks[i];
    /* Where the C library and GLib differ on a width, the rest of the line would shift. */
    const bool disputed =
        glyph->base >= 0x80 && wcwidth(characters[0]) != Text_charWidth(glyph->base);
    cchar_t cell;
    setcchar(&cell, disputed ? L"?" : characters,
             screen.attributes[glyph->ink] | (glyph->reversed ? A_REVERSE : 0),
             screen.pairs[glyph->ink], NULL);
    mvadd_wch(y, x, &cell);
}

void Screen_show(const Canvas *canvas, int32_t cursor) {
    erase();
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const Glyph *glyph = Canvas_at(canvas, x, y);
            /* A space keeps the ink of its text, which saves sending that again for each word. */
            if (glyph->base && (glyph->base != ' ' || glyph->reversed || glyph->ink != INK_PLAIN))
                showGlyph(glyph, x, y);
        }
    }
    curs_set(cursor >= 0);
    move(canvas->height - 1, CLAMP(cursor, 0, canvas->width - 1));
    refresh();
}

bool Screen_wait(int timeout) {
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {screen.wakeUp[0], POLLIN, 0}};
    poll(sources, G_N_ELEMENTS(sources), timeout);
    char drained[64];
    while (read(screen.wakeUp[0], drained, sizeof drained) > 0)
        continue;
    if (suspending)
        Screen_suspend();
    return !endingSignal && !(sources[0].revents & (POLLHUP | POLLERR | POLLNVAL));
}

/* The key stops the whole job, as the terminal itself would; a signal stops only this process. */
void Screen_suspend(void) {
    const pid_t target = suspending ? getpid() : 0;
    suspending = false;
    endwin();
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(target, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    refresh();
}

void Screen_repaint(void) {
    clearok(curscr, true);
}

void Screen_copy(const char *text) {
    g_autofree char *encoded = g_base64_encode((const guchar *)text, strlen(text));
    printf("\033]52;c;%s\a", encoded);
    fflush(stdout);
}
