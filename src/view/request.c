/* The authors that a request singles out. */
#include "base/memory.h"
#include "view/parts.h"

static int32_t addOnce(int32_t *authors, int32_t count, int32_t author) {
    for (int32_t i = 0; i < count; i++)
        if (authors[i] == author)
            return count;
    authors[count] = author;
    return count + (author >= 0);
}

static int32_t *gather(int32_t first, const Request *request, int32_t *count) {
    int32_t *authors = Memory_new(int32_t, request->markedCount + 2);
    *count = addOnce(authors, addOnce(authors, 0, first), request->author);
    for (int32_t i = 0; i < request->markedCount; i++)
        *count = addOnce(authors, *count, request->marked[i]);
    return authors;
}

int32_t *Request_authors(const Request *request, int32_t *count) {
    return gather(-1, request, count);
}

int32_t *Request_pointedOut(const Request *request, int32_t *count) {
    return gather(Ref_author(request->cursor), request, count);
}

void Parts_pointOut(Figure *figure, const Corpus *corpus, const Request *request, int32_t author,
                    double x, double y) {
    const Mark mark = author == request->author               ? MARK_SELECTED
                      : author == Ref_author(request->cursor) ? MARK_CURSOR
                                                              : MARK_MARKED;
    Figure_point(figure, (Point){x, y, mark, INK_ACCENT, Ref_to(REF_AUTHOR, author)});
    Figure_label(figure, x, y, corpus->authorName[author], LABEL_BESIDE, INK_ACCENT);
    if (mark != MARK_CURSOR)
        Figure_explain(figure, LEGEND_MARK, mark, INK_ACCENT,
                       mark == MARK_SELECTED ? "selected" : "marked");
}
