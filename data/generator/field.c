#include "field.h"

#include "base/memory.h"
#include "draw.h"

static void assignIds(Numbering *numbering, int32_t limit) {
    numbering->ids = Memory_new0(int32_t, limit);
    for (int32_t i = 0; i < numbering->count; i++)
        numbering->ids[numbering->items[i]] = i + 1;
}

static Numbering numberAuthors(const Field *field, Random *random) {
    const Papers *papers = &field->papers;
    const int32_t seatCount = People_seats(&field->recipe);
    g_autofree bool *published = Memory_new0(bool, seatCount);
    for (int32_t i = 0; i < papers->bylineStart[papers->count]; i++)
        published[field->seats[papers->bylines[i].seat].person] = true;

    Numbering numbering = {.items = Memory_new(int32_t, seatCount)};
    for (int32_t seat = 0; seat < seatCount; seat++)
        if (published[seat])
            numbering.items[numbering.count++] = seat;
    Draw_shuffle(random, numbering.items, numbering.count);
    assignIds(&numbering, seatCount);
    return numbering;
}

static Numbering numberPapers(const Field *field, Random *random) {
    const int32_t count = field->papers.count;
    const int32_t *start = field->papers.yearStart;
    Numbering numbering = {.count = count, .items = Memory_new(int32_t, count)};
    for (int32_t paper = 0; paper < count; paper++)
        numbering.items[paper] = paper;
    for (int32_t year = 0; year < field->recipe.years; year++)
        Draw_shuffle(random, numbering.items + start[year], start[year + 1] - start[year]);
    assignIds(&numbering, count);
    return numbering;
}

Field *Field_new(Recipe recipe) {
    Field *field = g_new0(Field, 1);
    field->recipe = recipe;
    field->seats = People_new(&recipe);
    field->papers = Papers_write(&recipe, field->seats);
    field->citations = Citations_make(&recipe, field->seats, &field->papers);
    Random random = Random_seeded(recipe.seed, STREAM_IDS);
    field->authorIds = numberAuthors(field, &random);
    field->paperIds = numberPapers(field, &random);
    return field;
}

static void clearNumbering(Numbering *numbering) {
    g_free(numbering->items);
    g_free(numbering->ids);
}

void Field_free(Field *field) {
    g_free(field->seats);
    Papers_clear(&field->papers);
    Citations_clear(&field->citations);
    clearNumbering(&field->authorIds);
    clearNumbering(&field->paperIds);
    g_free(field);
}
