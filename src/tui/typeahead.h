/* Keys that were typed ahead of what they act on. They wait for it, and keep their order. */
#pragma once

#include "tui/state.h"

typedef struct {
    GQueue keys;
    int64_t heldSince; /* 0 while nothing is held up */
    bool urgent;       /* the first key is one that gave up on waiting */
} Typeahead;

/* Takes in the keys that have arrived. One that gives up on the waiting ones drops them. */
void Typeahead_read(Typeahead *typeahead, const Explorer *explorer);

/* The next key, or PRESS_NONE if there is none or it must wait. */
gunichar Typeahead_next(Typeahead *typeahead, Explorer *explorer);
