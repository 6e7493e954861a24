/* The parameters in force: what the study says, or else what the rules of `auto` derive. */
#pragma once

#include "analysis/engine.h"

const Setting *Parameter_get(Scope *scope, Key key, GError **error);

/* Of a key that has a default, and so always has a value. */
double Parameter_number(Scope *scope, Key key);
int32_t Parameter_whole(Scope *scope, Key key);

/* Clamps a threshold, which may be "none", to a count of at least 1. */
int32_t Setting_threshold(const Setting *setting);

/* A copy of the study with a value for each key that can be derived, and the same tags in force. */
Study *Parameters_resolve(Scope *scope, GError **error);
