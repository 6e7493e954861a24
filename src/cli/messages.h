/* What goes to standard error: warnings, failures, and progress where that is a terminal. */
#pragma once

#include "base/progress.h"

void Messages_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Reports the error, and returns the exit status for it. */
int Messages_fail(const GError *error);

/* Shows this progress once the work has taken a noticeable time. NULL stops, and clears the line.
 */
void Messages_watch(const Progress *progress);
