#include "base/progress.h"

#include "base/error.h"

void Progress_begin(Progress *progress, const char *stage, int64_t total) {
    if (!progress)
        return;
    if (stage)
        progress->stage = stage;
    progress->done = 0;
    progress->total = total;
}

void Progress_advance(Progress *progress, int64_t steps) {
    if (progress)
        progress->done += steps;
}

double Progress_fraction(const Progress *progress) {
    const int64_t total = progress->total;
    const int64_t done = progress->done;
    return total > 0 ? (double)MIN(done, total) / (double)total : 0;
}

bool Progress_check(const Progress *progress, GError **error) {
    return !progress || !progress->cancelled || Error_false(error, ERROR_CANCELLED, "cancelled");
}
