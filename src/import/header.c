#include "import/header.h"

#include "base/memory.h"

#include <csv.h>

typedef struct {
    Header header;
    GPtrArray *names;
} Candidate;

struct HeaderLines {
    GArray *candidates;
};

static bool isSignificant(char byte) {
    return g_ascii_isalnum(byte);
}

/* The letters and digits, in lower case where they are ASCII. */
static char *nameOf(const char *text, size_t length) {
    GString *name = g_string_sized_new(length);
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_len(name, at, g_utf8_next_char(at) - at);
    return g_string_free(g_string_ascii_down(name), false);
}

static void addName(void *field, size_t length, void *context) {
    Candidate *candidate = context;
    if (candidate->names->len > HEADER_MAX_COLUMNS)
        return;
    g_ptr_array_add(candidate->names, nameOf(field, length));
    if (length > 0)
        candidate->header.width = (int32_t)candidate->names->len;
}

static void addCandidate(HeaderLines *lines, Header header, const char *line, size_t length) {
    Candidate candidate = {header, g_ptr_array_new_with_free_func(g_free)};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)header.separator);
    csv_set_blk_size(&parser, length + 1);
    csv_parse(&parser, line, length, addName, NULL, &candidate);
    csv_fini(&parser, addName, NULL, &candidate);
    csv_free(&parser);
    g_array_append_val(lines->candidates, candidate);
}

HeaderLines *HeaderLines_new(const char *text, size_t length) {
    HeaderLines *lines = Memory_new(HeaderLines, 1);
    lines->candidates = g_array_new(false, false, sizeof(Candidate));
    size_t start = 0;
    for (int32_t line = 1; line <= HEADER_MAX_LINES && start < length; line++) {
        size_t end = start;
        while (end < length && text[end] != '\n' && text[end] != '\r')
            end++;
        const char *first = text + start;
        Header header = {.line = line, .end = end, .quoted = memchr(first, '"', end - start)};
        for (const char *separator = ",;\t|"; *separator; separator++) {
            header.separator = *separator;
            if (end > start && (*separator == ',' || memchr(first, *separator, end - start)))
                addCandidate(lines, header, first, end - start);
        }
        start = end + 1 + (end + 1 < length && text[end] == '\r' && text[end + 1] == '\n');
    }
    return lines;
}

void HeaderLines_free(HeaderLines *lines) {
    if (!lines)
        return;
    for (guint i = 0; i < lines->candidates->len; i++)
        g_ptr_array_unref(g_array_index(lines->candidates, Candidate, i).names);
    g_array_unref(lines->candidates);
    g_free(lines);
}

/* Whether the first of the names in `wanted` is this one. */
static bool isNamed(const char *name, const char *wanted) {
    for (; *wanted && *wanted != '|'; wanted++)
        if (isSignificant(*wanted) && *name++ != g_ascii_tolower(*wanted))
            return false;
    return !*name;
}

static bool isTaken(const Header *header, int32_t columns, int32_t field) {
    for (int32_t column = 0; column < columns; column++)
        if (header->field[column] == field)
            return true;
    return false;
}

static void placeColumn(Header *header, const GPtrArray *names, int32_t column,
                        const char *wanted) {
    int32_t *place = &header->field[column];
    for (*place = -1; wanted && *place < 0; wanted = strchr(wanted, '|')) {
        wanted += *wanted == '|';
        for (int32_t field = 0; field < header->width; field++) {
            if (!isNamed(names->pdata[field], wanted) || isTaken(header, column, field))
                continue;
            if (*place >= 0)
                header->doubled = column;
            else
                *place = field;
        }
    }
}

Header HeaderLines_match(const HeaderLines *lines, const Schema *schema) {
    Header best = {.line = 1, .missing = g_bit_nth_lsf(schema->required, -1)};
    int32_t bestFound = -1;
    for (guint i = 0; i < lines->candidates->len; i++) {
        const Candidate *candidate = &g_array_index(lines->candidates, Candidate, i);
        Header header = candidate->header;
        if (best.missing < 0 && header.line > best.line)
            break;
        header.names = (const char *const *)candidate->names->pdata;
        header.missing = header.doubled = -1;
        int32_t found = 0;
        for (int32_t column = 0; column < SCHEMA_MAX_COLUMNS; column++) {
            placeColumn(&header, candidate->names, column, schema->names[column]);
            if (header.field[column] >= 0)
                found++;
            else if (schema->required & COLUMN(column) && header.missing < 0)
                header.missing = column;
        }
        found += header.missing < 0 ? SCHEMA_MAX_COLUMNS : 0;
        if (found > bestFound) {
            best = header;
            bestFound = found;
        }
    }
    return best;
}

bool Header_isRepeated(const Header *header, const Span *cells) {
    for (int32_t column = 0; column < SCHEMA_MAX_COLUMNS; column++) {
        if (header->field[column] < 0)
            continue;
        const char *name = header->names[header->field[column]];
        const char *text = cells[column].text;
        for (size_t i = 0; isSignificant(text[i]); i++) /* settles nearly every row */
            if (g_ascii_tolower(text[i]) != name[i])
                return false;
        g_autofree char *cell = nameOf(text, cells[column].length);
        if (strcmp(cell, name) != 0)
            return false;
    }
    return true;
}

bool Header_isAmong(Span cell, const char *names) {
    g_autofree char *name = nameOf(cell.text, cell.length);
    for (const char *wanted = names; wanted; wanted = strchr(wanted, '|'))
        if (isNamed(name, wanted += *wanted == '|'))
            return true;
    return false;
}
