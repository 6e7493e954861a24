#include "cli/messages.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/text.h"

#include <stdio.h>
#include <unistd.h>

enum { FIRST_WAIT_MS = 400, WAIT_MS = 100 };

static struct {
    pthread_mutex_t lock; /* guards the rest, and standard error */
    pthread_cond_t stopped;
    const Progress *progress;
    pthread_t thread;
    bool shown;
} watch = {.lock = PTHREAD_MUTEX_INITIALIZER, .stopped = PTHREAD_COND_INITIALIZER};

static void clearProgress(void) {
    if (watch.shown)
        fprintf(stderr, "\r%50s\r", "");
    watch.shown = false;
}

static void *showProgress(void *unused G_GNUC_UNUSED) {
    pthread_mutex_lock(&watch.lock);
    for (int32_t wait = FIRST_WAIT_MS; watch.progress; wait = WAIT_MS) {
        const struct timespec until = Parallel_deadline(wait);
        pthread_cond_timedwait(&watch.stopped, &watch.lock, &until);
        const char *stage = watch.progress ? watch.progress->stage : NULL;
        if (stage) {
            fprintf(stderr, "\r%3.0f%% %-45s", 100 * Progress_fraction(watch.progress), stage);
            watch.shown = true;
        }
    }
    clearProgress();
    pthread_mutex_unlock(&watch.lock);
    return NULL;
}

void Messages_watch(const Progress *progress) {
    pthread_mutex_lock(&watch.lock);
    const bool running = watch.progress;
    watch.progress = NULL;
    pthread_cond_signal(&watch.stopped);
    pthread_mutex_unlock(&watch.lock);
    if (running)
        pthread_join(watch.thread, NULL);
    watch.progress = isatty(STDERR_FILENO) ? progress : NULL;
    if (watch.progress && !Parallel_spawn(&watch.thread, showProgress, NULL))
        watch.progress = NULL;
}

static void say(const char *prefix, const char *message) {
    g_autofree char *printable = Text_printable(message);
    pthread_mutex_lock(&watch.lock);
    clearProgress();
    fprintf(stderr, "coterie: %s%s\n", prefix, printable);
    pthread_mutex_unlock(&watch.lock);
}

void Messages_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    say("warning: ", message);
}

int Messages_fail(const GError *error) {
    say("", error->message);
    return Error_is(error, ERROR_USAGE) ? 2 : 1;
}
