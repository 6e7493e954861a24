/* Finding an author, and filtering and sorting a list. */
#pragma once

#include "tui/state.h"

void Narrowing_find(Explorer *explorer);
void Narrowing_filter(Explorer *explorer);

/* By the next column, and after the last in the view's own order again; or the other way round. */
void Narrowing_sort(Explorer *explorer, bool reverse);
