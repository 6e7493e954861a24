/* Invented personal names. None holds a comma or a quote. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Appends the name of the author with this id, from 1. Some repeat an earlier author's name. */
void Names_append(GString *text, uint64_t seed, int32_t id);
