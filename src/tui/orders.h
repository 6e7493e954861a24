/* The commands that are typed after a colon. */
#pragma once

#include "tui/state.h"

/* Opens the prompt with `start` already typed. */
void Orders_ask(Explorer *explorer, const char *start);

/* False if it must wait for a result. */
bool Orders_run(Explorer *explorer, const char *line);

/* Adds a field for each command. */
void Orders_describe(Page *page);

/* The vertex, sub-area or community that the user is at. */
Ref Orders_group(Explorer *explorer);
