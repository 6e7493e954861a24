#include "corpus/years.h"

const char *Years_write(char buffer[24], Years years) {
    if (years.first == CORPUS_NO_YEAR)
        return "all";
    g_snprintf(buffer, 24, years.first == years.last ? "%d" : "%d-%d", years.first, years.last);
    return buffer;
}
