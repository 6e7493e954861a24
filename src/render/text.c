/* A page as lines of text. */
#include "base/text.h"
#include "render/export.h"
#include "render/flow.h"

enum { FILE_WIDTH = 100 };

void Export_text(FILE *stream, const Export *export) {
    const Page *page = export->page;
    if (page->verbatim) {
        fputs(page->verbatim, stream);
        return;
    }
    g_autoptr(Flow) flow =
        Flow_new(page, (FlowStyle){export->width ? export->width : FILE_WIDTH, export->glyphs,
                                   !export->width, false, export->limit});
    g_autoptr(Canvas) canvas = Canvas_new(Flow_width(flow), 1, export->glyphs);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t line = 0; line < Flow_lines(flow) && !ferror(stream); line++) {
        Canvas_clear(canvas, (Rect){0, 0, canvas->width, 1});
        Flow_draw(flow, line, canvas, 0, 0);
        Canvas_appendRow(canvas, 0, g_string_truncate(text, 0));
        fprintf(stream, "%s\n", text->str);
    }
    if (page->main && Export_rows(export, page->main) < page->main->rows)
        fprintf(stream,
                "\nThese are the first %s of %s rows. --limit N shows more, and -f csv all.\n",
                Text_count(Export_rows(export, page->main)), Text_count(page->main->rows));
}
