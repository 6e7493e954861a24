/* The rules by which a parameter that the study leaves out is derived from the data. */
#pragma once

#include "analysis/engine.h"

/* The value as it would stand in a study file. The key has no default. */
char *Auto_derive(Scope *scope, Key key, GError **error);
