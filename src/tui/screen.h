/* The terminal, through curses. One thread uses it, except for Screen_wake. */
#pragma once

#include "render/canvas.h"

bool Screen_open(GError **error);

/* Restores the terminal. If a signal asked the program to end, it then ends by that signal. */
void Screen_close(void);

Rect Screen_size(void);

/* Sends what differs from the last canvas. A `cursor` from 0 up is a column of the last row. */
void Screen_show(const Canvas *canvas, int32_t cursor);

/* Sleeps until a key, a resize, a wake-up or the timeout, which is -1 for none. False once the
 * terminal is gone or the program is told to end. */
bool Screen_wait(int timeout);

/* Ends a wait, from any thread. */
void Screen_wake(void *unused);

void Screen_suspend(void);
void Screen_repaint(void);

/* Puts the text on the user's clipboard through OSC 52. */
void Screen_copy(const char *text);
