/* A whole fictional field, with the ids under which it is written. */
#pragma once

#include "citations.h"

#include <glib.h>

/* Ids count from 1. They are shuffled, so that they give away nothing of what is planted. */
typedef struct {
    int32_t count;
    int32_t *items; /* by id - 1 */
    int32_t *ids;   /* by item */
} Numbering;

typedef struct {
    Recipe recipe;
    Seat *seats;
    Papers papers;
    Citations citations;
    Numbering authorIds; /* of the home seats of those who wrote a paper */
    Numbering paperIds;  /* shuffled within each year */
} Field;

Field *Field_new(Recipe recipe);
void Field_free(Field *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Field, Field_free)
