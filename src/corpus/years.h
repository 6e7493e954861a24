/* Spans of years. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { CORPUS_NO_YEAR = 0, CORPUS_LAST_YEAR = 9999 };

/* Both ends count. YEARS_ALL also takes in the papers that have no year. */
typedef struct {
    int32_t first;
    int32_t last;
} Years;

#define YEARS_ALL ((Years){CORPUS_NO_YEAR, CORPUS_LAST_YEAR})

static inline bool Years_hold(Years years, int32_t year) {
    return year >= years.first && year <= years.last;
}

/* Widens a span that started as {CORPUS_NO_YEAR, CORPUS_NO_YEAR}. */
static inline void Years_include(Years *years, int32_t year) {
    if (year != CORPUS_NO_YEAR && (years->first == CORPUS_NO_YEAR || year < years->first))
        years->first = year;
    years->last = MAX(years->last, year);
}

/* "1991-2000", "1991" or "all". It lives until the end of the enclosing block. */
#define Years_text(years) Years_write((char[24]){0}, (years))
const char *Years_write(char buffer[24], Years years);
