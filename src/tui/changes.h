/* Changes to the study. Those that return a truth value give false if they must wait for a result.
 */
#pragma once

#include "tui/state.h"

/* Sets "KEY=VALUE", shows "KEY", or with nothing shows the whole study. */
bool Changes_set(Explorer *explorer, const char *argument);

/* The vertex, sub-area or community that the user is at. */
Ref Changes_group(Explorer *explorer);

bool Changes_rename(Explorer *explorer, const char *label);
bool Changes_split(Explorer *explorer, const char *k);
void Changes_askName(Explorer *explorer);
void Changes_askSplit(Explorer *explorer);
