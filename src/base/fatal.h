/* The one way out when the program cannot carry on. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define FATAL_NO_MEMORY "out of memory; see whether `ulimit -v` sets a limit"

/* Names what runs before the message is printed, such as restoring the terminal. NULL clears it. */
void Fatal_setCleanup(void (*cleanup)(void));

/* Prints the message and ends the process with status 1. Safe from any thread. */
_Noreturn void Fatal_exit(const char *message);

/* Sends GLib's own fatal errors, which are failed allocations, down the same path. */
void Fatal_catchLibraryErrors(void);
