#include "tables.h"

#include "base/error.h"
#include "base/text.h"
#include "draw.h"
#include "names.h"
#include "titles.h"

#include <errno.h>
#include <stdio.h>

enum { FLUSH_BYTES = 1 << 16 };

/* Appends the rows of the author or paper with this id. */
typedef void (*AppendRows)(GString *text, const Field *field, int32_t id);

static void appendNumber(GString *text, int32_t number, char separator) {
    char digits[24];
    g_string_append_len(text, digits, Text_writeInteger(digits, number));
    g_string_append_c(text, separator);
}

static void appendAuthor(GString *text, const Field *field, int32_t id) {
    appendNumber(text, id, ',');
    Names_append(text, field->recipe.seed, id);
    g_string_append_c(text, '\n');
}

static void appendPaper(GString *text, const Field *field, int32_t id) {
    const Recipe *recipe = &field->recipe;
    const int32_t paper = field->paperIds.items[id - 1];
    const int32_t lead = Papers_lead(&field->papers, paper)->seat;
    int32_t year = 0;
    while (field->papers.yearStart[year + 1] <= paper)
        year++;
    Random random = Draw_itemStream(recipe->seed, STREAM_TITLES, id);
    appendNumber(text, id, ',');
    appendNumber(text, recipe->firstYear + year, ',');
    Titles_appendJournal(text, &random, field->seats[lead].mix, recipe->journals);
    g_string_append(text, ",\"");
    Titles_appendPaper(text, &random, &Subjects_subAreas[People_subArea(recipe, lead)]);
    g_string_append(text, "\"\n");
}

static void appendAuthorships(GString *text, const Field *field, int32_t id) {
    const int32_t paper = field->paperIds.items[id - 1];
    const Byline *team = Papers_lead(&field->papers, paper);
    for (int32_t i = 0; i < Papers_teamSize(&field->papers, paper); i++) {
        appendNumber(text, field->authorIds.ids[field->seats[team[i].seat].person], ',');
        appendNumber(text, id, '\n');
    }
}

static void appendCitations(GString *text, const Field *field, int32_t id) {
    const int64_t *start = &field->citations.start[field->paperIds.items[id - 1]];
    for (int64_t i = start[0]; i < start[1]; i++) {
        appendNumber(text, id, ',');
        appendNumber(text, field->paperIds.ids[field->citations.cited[i]], '\n');
    }
}

static void appendPlace(GString *text, const Recipe *recipe, int32_t seat) {
    const int32_t subArea = People_subArea(recipe, seat);
    g_string_append_printf(text, "%s,%s,%d-%d,", Subjects_areas[Subjects_areaOf(subArea)],
                           Subjects_subAreas[subArea].name, subArea / SUB_AREAS_PER_COMMUNITY + 1,
                           subArea % SUB_AREAS_PER_COMMUNITY + 1);
}

static void appendTruth(GString *text, const Field *field, int32_t id) {
    const Recipe *recipe = &field->recipe;
    const Seat *home = &field->seats[field->authorIds.items[id - 1]];
    appendNumber(text, id, ',');
    appendPlace(text, recipe, home->person);
    for (int32_t area = 0; area < AREAS; area++)
        g_string_append_printf(text, "%.3f,", home->mix[area]);
    if (home->away < 0) {
        g_string_append(text, ",,,,,\n");
        return;
    }
    const bool passing = home->returns <= home->last;
    g_string_append(text, passing ? "passing," : "lasting,");
    appendPlace(text, recipe, home->away);
    appendNumber(text, recipe->firstYear + home->leaves, ',');
    if (passing)
        g_string_append_printf(text, "%d", recipe->firstYear + home->returns);
    g_string_append_c(text, '\n');
}

static bool cannotWrite(const char *path, GError **error) {
    return Error_false(error, ERROR_FAILED, "cannot write %s: %s", path, g_strerror(errno));
}

static bool writeTable(const Field *field, const char *path, const char *header, int32_t count,
                       AppendRows append, GError **error) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return cannotWrite(path, error);
    g_autoptr(GString) text = g_string_new(header);
    g_string_append_c(text, '\n');
    bool written = true;
    for (int32_t id = 1; written && id <= count; id++) {
        append(text, field, id);
        if (text->len >= FLUSH_BYTES || id == count) {
            written = fwrite(text->str, 1, text->len, file) == text->len;
            g_string_truncate(text, 0);
        }
    }
    return (fclose(file) == 0 && written) || cannotWrite(path, error);
}

bool Tables_writeField(const Field *field, const char *folder, GError **error) {
    const struct {
        const char *name;
        const char *header;
        int32_t count;
        AppendRows append;
    } tables[] = {
        {"authors.csv", "author_id,name", field->authorIds.count, appendAuthor},
        {"papers.csv", "paper_id,year,journal,title", field->paperIds.count, appendPaper},
        {"authorship.csv", "author_id,paper_id", field->paperIds.count, appendAuthorships},
        {"citations.csv", "citing,cited", field->paperIds.count, appendCitations},
    };
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return cannotWrite(folder, error);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *path = g_build_filename(folder, tables[i].name, NULL);
        if (!writeTable(field, path, tables[i].header, tables[i].count, tables[i].append, error))
            return false;
    }
    return true;
}

bool Tables_writeTruth(const Field *field, const char *path, GError **error) {
    return writeTable(field, path,
                      "author_id,area,sub_area,community,w1,w2,w3,"
                      "move,to_area,to_sub_area,to_community,move_year,return_year",
                      field->authorIds.count, appendTruth, error);
}
