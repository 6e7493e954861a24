/* Going from place to place, and back. */
#pragma once

#include "tui/state.h"

void Navigation_start(Explorer *explorer);

/* Remembers the present place, for going back to. */
void Navigation_remember(Explorer *explorer);

/* False if there is nowhere to go back to. */
bool Navigation_back(Explorer *explorer);

/* Forgets the references of these kinds, a bit for each, since their numbers now mean other things.
 * A page about one is left. */
void Navigation_forget(Explorer *explorer, uint32_t kinds);

void Navigation_switch(Explorer *explorer, PaneId pane);
void Navigation_select(Explorer *explorer, int32_t author);
void Navigation_openPage(Explorer *explorer, View view, Ref subject);

/* Goes where the reference leads. */
void Navigation_follow(Explorer *explorer, Ref ref);

/* Shows the members of a group on the map. */
void Navigation_showOnMap(Explorer *explorer, Ref group);
