/* The commands that are typed after a colon. */
#pragma once

#include "tui/state.h"

void Orders_ask(Explorer *explorer);

/* False if it must wait for a result. */
bool Orders_run(Explorer *explorer, const char *line);

/* Adds a field for each command. */
void Orders_describe(Page *page);
