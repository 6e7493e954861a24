/* Keeps OpenBLAS usable under a shared server's limits. Left alone it starts a thread for each core
 * before main, which kills it under `ulimit -u`, and it retries for ever when `ulimit -v` denies it
 * a buffer. Linking this file holds it to one thread. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Every use of BLAS or LAPACK stands between a successful Blas_enter and Blas_leave. Under a limit
 * on memory one caller is let in at a time, so that a single buffer serves. */
bool Blas_enter(GError **error);
void Blas_leave(void);
