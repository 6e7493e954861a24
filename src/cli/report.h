/* Every table and figure, and the study that reproduces them, in one folder. */
#pragma once

#include "cli/options.h"

/* What the data cannot support is left out, with the reason on standard error. */
bool Report_write(const Session *session, const Options *options, GError **error);
