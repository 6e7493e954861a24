#include "fuzz.h"

#include <glib.h>

bool Fuzz_run(const char *name, const uint8_t *data, size_t size) {
    if (strcmp(name, "study.ini") == 0)
        return Fuzz_study(data, size);
    if (strcmp(name, "query") == 0)
        return Fuzz_query(data, size);
    return Fuzz_import(name, data, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = g_getenv("COTERIE_FUZZ_FILE");
    Fuzz_run(name ? name : "papers.csv", data, size);
    return 0;
}
