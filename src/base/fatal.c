#include "base/fatal.h"

#include "base/output.h"

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static void (*_Atomic pendingCleanup)(void);

void Fatal_setCleanup(void (*cleanup)(void)) {
    atomic_store(&pendingCleanup, cleanup);
}

void Fatal_exit(const char *message) {
    static atomic_flag leaving = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&leaving))
        pause();
    void (*const cleanup)(void) = atomic_load(&pendingCleanup);
    if (cleanup)
        cleanup();
    Output_abandon();
    fprintf(stderr, "coterie: %s\n", message);
    _exit(1);
}

static void onLibraryError(const char *domain G_GNUC_UNUSED, GLogLevelFlags level G_GNUC_UNUSED,
                           const char *message, void *context G_GNUC_UNUSED) {
    const bool memory = !message || strstr(message, "allocat");
    Fatal_exit(memory ? FATAL_NO_MEMORY : message);
}

void Fatal_catchLibraryErrors(void) {
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      onLibraryError, NULL);
}
