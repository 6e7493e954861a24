/* Runs one command. */
#pragma once

#include "cli/options.h"

void Cli_help(void);

/* Returns the exit status. The session is left in `session`, for the caller to free or not. */
int Cli_run(const Options *options, Session **session);
