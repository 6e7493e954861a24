/* The keys that the terminal sends. */
#pragma once

#include <glib.h>

/* A key is a Unicode character or one of these. */
enum {
    PRESS_NONE = 0,
    PRESS_CTRL_C = 3,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_CTRL_L = 12,
    PRESS_CTRL_U = 21,
    PRESS_CTRL_W = 23,
    PRESS_CTRL_Z = 26,
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_F1,
};

/* Once curses has started. */
void Keyboard_open(void);

/* The next key that has arrived, or PRESS_NONE. */
gunichar Keyboard_next(void);
