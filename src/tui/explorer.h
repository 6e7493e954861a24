/* The explorer. */
#pragma once

#include "analysis/session.h"
#include "render/canvas.h"

/* Returns once the user has quit, with the terminal restored. */
bool Explorer_run(const SessionOptions *options, Glyphs glyphs, GError **error);
