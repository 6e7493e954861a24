/* How far a piece of work has come, and the request to stop it. Any thread may call any function,
 * and NULL stands for work that nobody watches. */
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    _Atomic int64_t done; /* first, since clang refuses {0} for an atomic pointer */
    _Atomic int64_t total;
    const char *_Atomic stage; /* a string literal, such as "reading the data" */
    atomic_bool cancelled;
} Progress;

/* Starts a stage of `total` steps. A NULL `stage` keeps the name. */
void Progress_begin(Progress *progress, const char *stage, int64_t total);
void Progress_advance(Progress *progress, int64_t steps);
double Progress_fraction(const Progress *progress);

/* True while the work should go on; otherwise sets ERROR_CANCELLED. */
bool Progress_check(const Progress *progress, GError **error);
