/* The Sankey diagram. Period p stands at x = p; y counts authors downwards. */
#include "base/memory.h"
#include "view/parts.h"

enum { SANKEY_ROWS = 30, SLOTS = SPLIT_MAX_K + 1 };

static const double HALF_WIDTH = 0.015;

/* One period's communities, and outside as the last. */
typedef struct {
    int32_t count;
    int32_t order[SLOTS]; /* from the top */
    int32_t size[SLOTS];
    double top[SLOTS];
    int32_t *flows; /* to the next stack */
} Stack;

static int32_t flowAt(const Stack *stack, int32_t from, int32_t to) {
    return stack->flows[stack->order[from] * stack[1].count + stack[1].order[to]];
}

/* Two bands that cross count as the product of their widths. */
static double crossings(const Stack *stacks, int32_t count) {
    double total = 0;
    for (const Stack *stack = stacks; stack + 1 < stacks + count; stack++) {
        double above[SLOTS] = {0}; /* by target: what the sources higher up send there */
        for (int32_t from = 0; from < stack->count; from++) {
            double lower = 0;
            for (int32_t to = stack[1].count - 1; to >= 0; to--) {
                total += flowAt(stack, from, to) * lower;
                lower += above[to];
                above[to] += flowAt(stack, from, to);
            }
        }
    }
    return total;
}

static void moveSlot(Stack *stack, int32_t from, int32_t to) {
    const int32_t moved = stack->order[from];
    for (; from != to; from += from < to ? 1 : -1)
        stack->order[from] = stack->order[from + (from < to ? 1 : -1)];
    stack->order[to] = moved;
}

/* Moves one community at a time to wherever fewer bands cross. */
static void untangle(Stack *stacks, int32_t count) {
    double least = crossings(stacks, count);
    for (bool improved = true; improved;) {
        improved = false;
        for (Stack *stack = stacks; stack < stacks + count; stack++) {
            for (int32_t move = 0; move < stack->count * stack->count; move++) {
                moveSlot(stack, move / stack->count, move % stack->count);
                const double now = crossings(stacks, count);
                improved |= now < least;
                if (now < least)
                    least = now;
                else
                    moveSlot(stack, move % stack->count, move / stack->count);
            }
        }
    }
}

static Ink inkOf(const Stack *stack, int32_t community) {
    return Ink_ofGroup(community == stack->count - 1 ? -1 : community);
}

static void addStack(Figure *figure, Page *page, Scope *scope, const Sankey *sankey, Stack *stack,
                     int32_t period) {
    const double total = sankey->followedCount;
    int32_t shown = 0;
    for (int32_t i = 0; i < stack->count; i++)
        shown += stack->size[i] > 0;
    const double gap = shown > 1 ? 0.3 * total / (shown - 1) : 0;
    const bool last = period == sankey->count - 1;
    const Placement side = period == 0 ? LABEL_AFTER : last ? LABEL_BEFORE : LABEL_ON;
    Figure_label(figure, period, 0.1 * total,
                 Page_keep(page, "%s", Years_text(sankey->periods[period].years)), side,
                 INK_STRONG);
    double y = 0;
    for (int32_t place = 0; place < stack->count; place++) {
        const int32_t community = stack->order[place];
        const int32_t size = stack->size[community];
        stack->top[community] = y;
        if (size == 0)
            continue;
        Figure_shape(figure, (Shape){SHAPE_BOX, period - HALF_WIDTH, period + HALF_WIDTH, y - size,
                                     y, 0, 0, inkOf(stack, community)});
        const char *label = Parts_communityLabel(page, scope, &sankey->periods[period], community);
        Figure_label(figure, period + (last ? -HALF_WIDTH : HALF_WIDTH), y - size / 2.0,
                     Page_keep(page, "%s %s", label, Text_count(size)),
                     last ? LABEL_BEFORE : LABEL_AFTER, INK_STRONG);
        Figure_abbreviate(figure, label);
        y -= size + gap;
        Figure_include(figure, period, y + gap);
    }
}

static int compareWidths(const void *left, const void *right) {
    const Shape *a = left;
    const Shape *b = right;
    const double difference =
        (a->value == 0) - (b->value == 0) + ((b->high - b->low) - (a->high - a->low)) * 1e-10;
    return (difference > 0) - (difference < 0);
}

/* Bands leave and arrive in the order of their other ends, so none crosses without need. */
static void addBands(Figure *figure, GArray *bands, const Stack *stack, int32_t period, Ref cursor,
                     Ref own) {
    double arrived[SLOTS] = {0};
    for (int32_t from = 0; from < stack->count; from++) {
        double y = stack->top[stack->order[from]];
        for (int32_t to = 0; to < stack[1].count; to++) {
            const double width = flowAt(stack, from, to);
            const Ref ref = {REF_FLOW, period, stack->order[from], stack[1].order[to]};
            const double rise = stack[1].top[ref.detail] - arrived[to] - y;
            const bool pointed = Ref_equal(ref, cursor);
            const Shape band = {SHAPE_BAND,
                                period + HALF_WIDTH,
                                period + 1 - HALF_WIDTH,
                                y - width,
                                y,
                                rise,
                                pointed ? 0 : 1 + from,
                                pointed ? INK_STRONG : inkOf(stack, ref.other)};
            if (width > 0)
                g_array_append_val(bands, band);
            for (int32_t step = 1; Ref_equal(ref, own) && step < 8; step++)
                Figure_point(figure, (Point){period + step / 8.0,
                                             y - width / 2 + rise * Band_course(step / 8.0),
                                             MARK_SELECTED, INK_ACCENT, NO_REF});
            y -= width;
            arrived[to] += width;
        }
    }
}

void Parts_sankeyFigure(Page *page, Scope *scope, const Request *request, const Sankey *sankey) {
    Figure *figure = Page_figure(page,
                                 Page_keep(page, "Migration of %s between communities",
                                           Text_counted(sankey->followedCount, "author")),
                                 SANKEY_ROWS);
    g_autofree Stack *stacks = Memory_new0(Stack, sankey->count);
    for (int32_t p = 0; p < sankey->count; p++) {
        stacks[p].count = sankey->periods[p].k + 1;
        stacks[p].flows = p + 1 < sankey->count ? Sankey_flows(sankey, p) : NULL;
        for (int32_t i = 0; i < stacks[p].count; i++)
            stacks[p].order[i] = i;
        for (int32_t i = 0; i < sankey->followedCount; i++)
            stacks[p].size[sankey->periods[p].communityOf[i]]++;
    }
    untangle(stacks, sankey->count);
    for (int32_t p = 0; p < sankey->count; p++)
        addStack(figure, page, scope, sankey, &stacks[p], p);
    const int32_t own = Authors_find(sankey->followed, sankey->followedCount, request->author);
    g_autoptr(GArray) bands = g_array_new(false, false, sizeof(Shape));
    for (int32_t p = 0; p + 1 < sankey->count; p++) {
        const Period *period = &sankey->periods[p];
        addBands(figure, bands, &stacks[p], p, request->cursor,
                 own < 0
                     ? NO_REF
                     : (Ref){REF_FLOW, p, period[0].communityOf[own], period[1].communityOf[own]});
        g_free(stacks[p].flows);
    }
    g_array_sort(bands,
                 compareWidths); /* narrow bands lie over wide ones, and the solid one over all */
    g_array_prepend_vals(figure->shapes, bands->data, bands->len);
    if (own >= 0)
        Figure_explain(figure, LEGEND_MARK, MARK_SELECTED, INK_ACCENT,
                       Scope_corpus(scope)->authorName[request->author]);
    Figure_explain(figure, LEGEND_SHAPE, SHAPE_BAND, INK_FAINT, "as wide as the authors are many");
    Figure_include(figure, 0, 0.14 * sankey->followedCount);
    Figure_pad(figure, HALF_WIDTH / (sankey->count - 1), 0.005);
}
