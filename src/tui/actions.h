/* What the keys do. */
#pragma once

#include "tui/state.h"

void Actions_press(Explorer *explorer, gunichar key);
