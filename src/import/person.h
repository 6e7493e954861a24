/* People's names as the vendors write them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Workspace for one name after another. */
typedef struct {
    GString *display; /* "G. Stahl" */
    GString *key;     /* the same for STAHL G and Stahl, G. */
    GString *family;  /* folded, without spaces */
} Person;

Person Person_new(void);
void Person_release(Person *person);

/* A comma ends the family name. Without one, `familyFirst` says that initials follow it. False for
 * an empty name or a placeholder such as [Anonymous]. */
bool Person_parse(Person *person, const char *name, bool familyFirst);

/* True for the likes of "G.", "J.-P.", "WMP" and "Jr.", which are only part of a name. */
bool Person_isFragment(const char *text);
