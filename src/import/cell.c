#include "import/cell.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "corpus/corpus.h"

#define NO_BREAK_SPACE "\xc2\xa0"

/* GLib composes in quadratic time, so it gets short runs. */
enum { LONGEST_RUN = 1024, FIRST_COMBINING_BYTE = 0xcc };

static bool isQuotedWhole(const char *text, size_t length) {
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return false;
    for (size_t i = 1; i < length - 1; i++)
        if (text[i] == '"' && (text[++i] != '"' || i == length - 1))
            return false;
    return true;
}

static void trim(const char **text, size_t *length) {
    const char *start = *text;
    const char *end = start + *length;
    for (const char *was = NULL; start != was;) {
        was = start;
        if (start < end && g_ascii_isspace(*start))
            start++;
        else if (end - start >= 2 && memcmp(start, NO_BREAK_SPACE, 2) == 0)
            start += 2;
    }
    for (const char *was = NULL; end != was;) {
        was = end;
        if (start < end && g_ascii_isspace(end[-1]))
            end--;
        else if (end - start >= 2 && memcmp(end - 2, NO_BREAK_SPACE, 2) == 0)
            end -= 2;
    }
    *text = start;
    *length = (size_t)(end - start);
}

static size_t append(CellBuffer *cell, size_t used, const char *text, size_t length) {
    Memory_reserve(cell->bytes, cell->capacity, (int64_t)(used + length + CELL_CHUNK));
    memcpy(cell->bytes + used, text, length);
    cell->bytes[used + length] = '\0';
    return used + length;
}

/* Appends a character and the non-ASCII ones after it, composed. Returns where they end. */
static const char *appendRun(CellBuffer *cell, size_t *used, const char *start, const char *end) {
    const char *stop = g_utf8_next_char(start);
    bool combining = (uint8_t)*start >= FIRST_COMBINING_BYTE;
    for (; stop < end && (uint8_t)*stop >= 0x80 && stop - start < LONGEST_RUN;
         stop = g_utf8_next_char(stop))
        combining |= (uint8_t)*stop >= FIRST_COMBINING_BYTE;
    g_autofree char *composed =
        combining ? g_utf8_normalize(start, stop - start, G_NORMALIZE_NFC) : NULL;
    *used = composed ? append(cell, *used, composed, strlen(composed))
                     : append(cell, *used, start, (size_t)(stop - start));
    return stop;
}

/* Text copied from a web page has no-break spaces. Returns the new length. */
static size_t plainSpaces(char *text, size_t length) {
    const char *first = strstr(text, NO_BREAK_SPACE);
    size_t kept = first ? (size_t)(first - text) : length;
    for (size_t at = kept; at < length; at++) {
        text[kept++] = text[at];
        if (memcmp(text + at, NO_BREAK_SPACE, 2) == 0) {
            text[kept - 1] = ' ';
            at++;
        }
    }
    text[kept] = '\0';
    return kept;
}

Span Cell_set(CellBuffer *cell, const char *text, size_t length, bool unquote) {
    trim(&text, &length);
    unquote = unquote && isQuotedWhole(text, length);
    if (unquote) {
        text++;
        length -= 2;
        trim(&text, &length);
    }
    const char *const end = text + length;
    size_t used = append(cell, 0, "", 0);
    while (text < end) {
        const char *stop = text;
        while (!unquote && end - stop > 2 * (int64_t)CELL_CHUNK &&
               Cell_isPlain(stop, CELL_CHUNK + 1, NULL))
            stop += CELL_CHUNK;
        while (stop + 1 < end && (uint8_t)(*stop | stop[1]) < 0x80 && *stop != '\r' &&
               !(unquote && *stop == '"'))
            stop++;
        used = append(cell, used, text, (size_t)(stop - text));
        if (*stop == '\r') {
            used = append(cell, used, "\n", 1);
            text = stop + 1 + (stop + 1 < end && stop[1] == '\n');
        } else {
            text = appendRun(cell, &used, stop + (unquote && *stop == '"'), end);
        }
    }
    return (Span){cell->bytes, plainSpaces(cell->bytes, used)};
}

VECTORISED static bool isTidy(const int8_t *text, size_t length, char separator) {
    uint8_t odd = 0;
    for (size_t i = 0; i < length; i++)
        odd |= (text[i] == '"') | ((text[i] < ' ') & (text[i] != '\n') & (text[i] != '\r') &
                                   (text[i] != (int8_t)separator));
    return !odd;
}

bool Cell_areTidy(const char *text, size_t length, char separator) {
    enum { STRETCH = 4096 };
    for (size_t at = 0; at < length; at += STRETCH)
        if (!isTidy((const int8_t *)text + at, MIN(STRETCH, length - at), separator))
            return false;
    return true;
}

/* Case counts, since Na and Nan are names. */
bool Cell_isMarker(const char *text) {
    static const char markers[][5] = {"NA",  "N/A", "n/a",  "#N/A", "<NA>",
                                      "NaN", "nan", "NULL", "\\N"};
    for (size_t i = 0; i < G_N_ELEMENTS(markers); i++)
        if (*text == *markers[i] && strcmp(text, markers[i]) == 0)
            return true;
    return false;
}

static bool meansNoYear(const char *text) {
    static const char *const spellings[] = {"na", "nan", "null", "none", "n.d.", "-", ".", NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return Cell_isMarker(text) || g_strv_contains(spellings, lower);
}

int16_t Cell_year(Sheet *sheet, Span cell) {
    int32_t year = 0;
    size_t digits = 0;
    for (; digits < 4 && g_ascii_isdigit(cell.text[digits]); digits++)
        year = year * 10 + (cell.text[digits] - '0');
    const bool isDate = digits == 4 && cell.length >= 7 && strchr("-/", cell.text[4]) &&
                        g_ascii_isdigit(cell.text[5]);
    if (digits == cell.length || isDate)
        return (int16_t)year;
    char plain[IDS_MAX_DIGITS + 1];
    if (Ids_plainDigits(cell.text, plain) && strlen(plain) <= 4)
        return Cell_year(sheet, Span_of(plain));
    if (!meansNoYear(cell.text))
        Sheet_fail(sheet,
                   "the year \"%.40s\" is not a whole number up to %d; leave it empty if "
                   "it is unknown",
                   cell.text, CORPUS_LAST_YEAR);
    return CORPUS_NO_YEAR;
}

double Cell_weight(Sheet *sheet, Span cell) {
    static const double heaviest = 1e100; /* far from where sums of squares overflow */
    char *end;
    const double weight = g_ascii_strtod(cell.text, &end);
    if (cell.length == 0 || *end || !(weight >= 0 && weight <= heaviest))
        Sheet_fail(sheet, "the weight \"%.40s\" is not a number from 0 to %g, such as 2 or 0.5",
                   cell.text, heaviest);
    return weight;
}
