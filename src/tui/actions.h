/* What the keys do. */
#pragma once

#include "tui/state.h"

void Actions_press(Explorer *explorer, gunichar key);

/* True if Esc would cancel the work in progress rather than go back. */
bool Actions_escapeCancels(const Explorer *explorer);
