#include "tui/keyboard.h"

#include <curses.h>
#include <stdint.h>
#include <sys/ttydefaults.h>

enum { ESCAPE_WAIT_MS = 10 };

void Keyboard_open(void) {
    raw();
    noecho();
    nonl();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(ESCAPE_WAIT_MS);
    /* Most terminals send these, whatever TERM says. */
    static const struct {
        const char *sequence;
        int key;
    } common[] = {{"\033[A", KEY_UP},   {"\033[B", KEY_DOWN},   {"\033[C", KEY_RIGHT},
                  {"\033[D", KEY_LEFT}, {"\033[5~", KEY_PPAGE}, {"\033[6~", KEY_NPAGE},
                  {"\033[H", KEY_HOME}, {"\033[F", KEY_END},    {"\033[1~", KEY_HOME},
                  {"\033[4~", KEY_END}, {"\033OP", KEY_F(1)},   {"\033[Z", KEY_BTAB}};
    for (size_t i = 0; i < G_N_ELEMENTS(common); i++)
        if (key_defined(common[i].sequence) == 0)
            define_key(common[i].sequence, common[i].key);
}

/* An escape sequence that curses does not know must not count as Esc and some letters. */
static bool skipsSequence(void) {
    const int opener = getch();
    int next = opener == '[' ? getch() : ERR;
    if (next == ERR || next > '~' || next < '0') {
        if (next != ERR)
            ungetch(next);
        if (opener != ERR)
            ungetch(opener);
        return false;
    }
    while (next >= ' ' && next < '@')
        next = getch();
    return true;
}

/* Terminals send UTF-8 even to a server whose locale is something else. */
static gunichar readCharacter(int first) {
    char bytes[5] = {(char)first};
    for (int32_t i = 1; i < MIN(4, g_utf8_skip[first]); i++) {
        wtimeout(stdscr, ESCAPE_WAIT_MS);
        bytes[i] = (char)getch();
        nodelay(stdscr, true);
    }
    const gunichar character = g_utf8_get_char_validated(bytes, -1);
    return g_unichar_validate(character) ? character : PRESS_NONE;
}

static gunichar translate(int key) {
    static const int table[][2] = {{KEY_UP, PRESS_UP},
                                   {KEY_DOWN, PRESS_DOWN},
                                   {KEY_LEFT, PRESS_LEFT},
                                   {KEY_RIGHT, PRESS_RIGHT},
                                   {KEY_PPAGE, PRESS_PAGE_UP},
                                   {KEY_NPAGE, PRESS_PAGE_DOWN},
                                   {KEY_HOME, PRESS_HOME},
                                   {KEY_END, PRESS_END},
                                   {KEY_F(1), PRESS_F1},
                                   {KEY_ENTER, PRESS_ENTER},
                                   {'\n', PRESS_ENTER},
                                   {KEY_BTAB, PRESS_TAB},
                                   {KEY_BACKSPACE, PRESS_BACKSPACE},
                                   {'\b', PRESS_BACKSPACE},
                                   {CTRL('N'), PRESS_DOWN},
                                   {CTRL('P'), PRESS_UP}};
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
        if (table[i][0] == key)
            return (gunichar)table[i][1];
    if (key == PRESS_ESCAPE && skipsSequence())
        return PRESS_NONE;
    return key < 0x100 ? readCharacter(key) : PRESS_NONE;
}

gunichar Keyboard_next(void) {
    gunichar press = PRESS_NONE;
    for (int key; press == PRESS_NONE && (key = getch()) != ERR;)
        press = translate(key);
    return press;
}
