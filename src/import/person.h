/* People's names as the vendors write them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
    char *display; /* "G. Stahl" */
    char *key;     /* the same for STAHL G and Stahl, G. */
    char *family;  /* folded, without spaces */
} Person;

void Person_clear(Person *person);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Person, Person_clear)

/* A comma ends the family name. Without one, `familyFirst` says that initials follow it. False for
 * an empty name or a placeholder such as [Anonymous]. */
bool Person_parse(Person *person, const char *name, bool familyFirst);

/* True for the likes of "G.", "J.-P.", "WMP" and "Jr.", which are only part of a name. */
bool Person_isFragment(const char *text);

/* Appends the folded text without its spaces, in which vendors differ. */
void Person_appendSquashed(GString *squashed, const char *text);
