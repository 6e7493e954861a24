/* The terminal: the only file that calls curses. One thread uses it, except for Screen_wake. */
#pragma once

#include "render/canvas.h"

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

bool Screen_open(GError **error);

/* Restores the terminal. If a signal asked the program to end, it then ends by that signal. */
void Screen_close(void);

Rect Screen_size(void);

/* Sends what differs from the last canvas. A `cursor` from 0 up is a column of the last row. */
void Screen_show(const Canvas *canvas, int32_t cursor);

/* The next key that has arrived, or PRESS_NONE. */
gunichar Screen_key(void);

/* Sleeps until a key, a resize, a wake-up or the timeout, which is -1 for none. False once the
 * terminal is gone or the program is told to end. */
bool Screen_wait(int timeout);

/* Ends a wait, from any thread. */
void Screen_wake(void *unused);

void Screen_suspend(void);
void Screen_repaint(void);

/* Puts the text on the user's clipboard through OSC 52. */
void Screen_copy(const char *text);
