#include "import/header.h"

#include "base/memory.h"
#include "base/text.h"

#include <csv.h>

typedef struct {
    Header header;
    GPtrArray *names;
} Candidate;

struct HeaderLines {
    GArray *candidates;
    Arena names;
    GString *scratch;
};

static bool isSignificant(char byte) {
    return g_ascii_isalnum(byte);
}

static char *nameOf(Span cell) {
    GString *name = g_string_new(NULL);
    Text_appendSquashed(name, cell.text, cell.length);
    return g_string_free(name, false);
}

/* To the last candidate. */
static void addName(void *field, size_t length, void *context) {
    HeaderLines *lines = context;
    Candidate *candidate = &g_array_index(lines->candidates, Candidate, lines->candidates->len - 1);
    if (candidate->names->len > HEADER_MAX_COLUMNS)
        return;
    GString *name = g_string_truncate(lines->scratch, 0);
    Text_appendSquashed(name, field, length);
    g_ptr_array_add(candidate->names, (void *)Arena_text(&lines->names, name->str, name->len));
    if (length > 0)
        candidate->header.width = (int32_t)candidate->names->len;
}

static void addCandidate(HeaderLines *lines, Header header, const char *line, size_t length) {
    const Candidate candidate = {header, g_ptr_array_new()};
    g_array_append_val(lines->candidates, candidate);
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)header.separator);
    csv_set_blk_size(&parser, length + 1);
    csv_parse(&parser, line, length, addName, NULL, lines);
    csv_fini(&parser, addName, NULL, lines);
    csv_free(&parser);
}

HeaderLines *HeaderLines_new(const char *text, size_t length) {
    HeaderLines *lines = Memory_new(HeaderLines, 1);
    *lines = (HeaderLines){g_array_new(false, false, sizeof(Candidate)), {0}, g_string_new(NULL)};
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
    Arena_release(&lines->names);
    g_string_free(lines->scratch, true);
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
            else if (schema->required & COLUMN_BIT(column) && header.missing < 0)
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
        g_autofree char *cell = nameOf(cells[column]);
        if (strcmp(cell, name) != 0)
            return false;
    }
    return true;
}

bool Header_isAmong(Span cell, const char *names) {
    g_autofree char *name = nameOf(cell);
    for (const char *wanted = names; wanted; wanted = strchr(wanted, '|'))
        if (isNamed(name, wanted += *wanted == '|'))
            return true;
    return false;
}
