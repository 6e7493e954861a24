#include "render/canvas.h"

#include "base/memory.h"
#include "base/text.h"

enum { NO_BREAK_SPACE = 0xa0, STAND_IN_BYTES = 8 };

Canvas *Canvas_new(int32_t width, int32_t height, Glyphs glyphs) {
    Canvas *canvas = Memory_new(Canvas, 1);
    width = MAX(width, 0);
    height = MAX(height, 0);
    *canvas = (Canvas){width, height, glyphs, Memory_new0(Glyph, (int64_t)width * height)};
    for (int64_t i = 0; i < (int64_t)width * height; i++)
        canvas->cells[i].base = ' ';
    return canvas;
}

void Canvas_free(Canvas *canvas) {
    if (!canvas)
        return;
    g_free(canvas->cells);
    g_free(canvas);
}

void Canvas_clear(Canvas *canvas, Rect area) {
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            Canvas_put(canvas, x, y, ' ', INK_PLAIN);
}

/* The ASCII for a picture character, or 0. */
static char plainPicture(gunichar character) {
    static const gunichar pictures[] = U"│─├└┤┬┼▁▂▃▄▅▆▇█░▒▓●○◆•·…▲▼";
    static const char plain[] = "|-|`+++_.,:=+*#.:%ox*+.~^v";
    for (size_t i = 0; character >= 0xb7 && pictures[i]; i++)
        if (pictures[i] == character)
            return plain[i];
    return 0;
}

/* Stores a cell, and blanks the other half of a wide character that it overwrites. */
static void store(Canvas *canvas, int32_t x, int32_t y, Glyph glyph) {
    Glyph *cell = Canvas_at(canvas, x, y);
    if (!cell)
        return;
    if (cell->base == 0 && glyph.base != 0 && x > 0)
        cell[-1] = (Glyph){.base = ' '};
    if (x + 1 < canvas->width && cell[1].base == 0)
        cell[1] = (Glyph){.base = ' '};
    *cell = glyph;
}

void Canvas_put(Canvas *canvas, int32_t x, int32_t y, gunichar character, Ink ink) {
    if (character >= 0x80 && canvas->glyphs != GLYPHS_BRAILLE && plainPicture(character))
        character = (gunichar)plainPicture(character);
    store(canvas, x, y, (Glyph){.base = character, .ink = (uint8_t)ink});
}

/* The character to show, or 0 with its ASCII spelling in `standIn`. */
static gunichar shown(Glyphs glyphs, const char *at, char standIn[STAND_IN_BYTES]) {
    const gunichar character = (uint8_t)*at < 0x80 ? (gunichar)*at : g_utf8_get_char(at);
    if (character == NO_BREAK_SPACE || Text_isControl(character))
        return ' ';
    if (character < 0x80 || glyphs != GLYPHS_ASCII || plainPicture(character))
        return character;
    g_autofree char *single = g_strndup(at, (size_t)(g_utf8_next_char(at) - at));
    g_autofree char *ascii = g_str_to_ascii(single, "C");
    g_strlcpy(standIn, Text_charWidth(character) ? ascii : "", STAND_IN_BYTES);
    return 0;
}

int32_t Glyphs_measure(Glyphs glyphs, const char *text) {
    int32_t width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        char standIn[STAND_IN_BYTES];
        const gunichar character = (uint8_t)*text < 0x80 ? ' ' : shown(glyphs, text, standIn);
        width += character ? Text_charWidth(character) : (int32_t)strlen(standIn);
    }
    return width;
}

static void addMark(Glyph *cell, gunichar mark) {
    for (int32_t i = 0; cell && g_unichar_ismark(mark) && i < CELL_MARKS; i++) {
        if (!cell->marks[i]) {
            cell->marks[i] = mark;
            return;
        }
    }
}

int32_t Canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t room, const char *text, Ink ink) {
    room = MIN(room, canvas->width - x);
    if (room <= 0)
        return 0;
    const bool cut = Glyphs_measure(canvas->glyphs, text) > room;
    int32_t used = 0;
    Glyph *last = NULL;
    for (; *text; text = g_utf8_next_char(text)) {
        char standIn[STAND_IN_BYTES] = "";
        const gunichar character = shown(canvas->glyphs, text, standIn);
        const int32_t width = character ? Text_charWidth(character) : (int32_t)strlen(standIn);
        if (used + width > room - cut)
            break;
        if (width == 0) {
            addMark(last, character);
            continue;
        }
        last = Canvas_at(canvas, x + used, y);
        for (int32_t i = 0; i < width; i++)
            Canvas_put(canvas, x + used + i, y,
                       !character ? (gunichar)standIn[i]
                       : i        ? 0
                                  : character,
                       ink);
        used += width;
    }
    if (cut)
        Canvas_put(canvas, x + used++, y, U'…', ink);
    return used;
}

void Canvas_reverse(Canvas *canvas, int32_t x, int32_t y, int32_t width) {
    for (int32_t i = 0; i < width; i++) {
        Glyph *cell = Canvas_at(canvas, x + i, y);
        if (cell) {
            cell->reversed = true;
            cell->ink = cell->ink == INK_STRONG ? INK_STRONG : INK_PLAIN;
        }
    }
}

void Canvas_copyRow(Canvas *to, int32_t x, int32_t y, const Canvas *from, int32_t row) {
    for (int32_t i = 0; i < from->width && row < from->height; i++)
        store(to, x + i, y, from->cells[(int64_t)row * from->width + i]);
}

void Canvas_appendRow(const Canvas *canvas, int32_t row, GString *out) {
    const Glyph *cells = canvas->cells + (int64_t)row * canvas->width;
    int32_t length = canvas->width;
    while (length > 0 && cells[length - 1].base == ' ')
        length--;
    for (const Glyph *cell = cells; cell < cells + length; cell++) {
        if (cell->base >= 0x80)
            g_string_append_unichar(out, cell->base);
        else if (cell->base)
            g_string_append_c(out, (char)cell->base);
        for (int32_t i = 0; i < CELL_MARKS && cell->marks[i]; i++)
            g_string_append_unichar(out, cell->marks[i]);
    }
}
