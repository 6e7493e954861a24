/* An ego network, drawn with its groups. */
#include "analysis/ego.h"

#include "base/memory.h"
#include "base/order.h"
#include "corpus/names.h"
#include "graph/sgnq.h"
#include "view/parts.h"

enum { EGO_ROWS = 30, OUTLINE_SIDES = 48, MOST_EDGES = 1500, MOST_TIES_MARKED = 80 };

/* A group's outline lies this many radii from its centre. */
static const double RIM = 1.1;

static bool isRest(const Ego *ego, int32_t group) {
    return ego->lastIsRest && group == ego->groupCount - 1;
}

static const char *groupName(const Ego *ego, int32_t group) {
    return isRest(ego, group) ? "in no larger group" : ego->groups[group].namedAfter;
}

static Ink inkOf(const Ego *ego, int32_t group) {
    return Ink_ofGroup(isRest(ego, group) ? -1 : group);
}

static void addDisc(Figure *figure, Disc disc, Ink ink) {
    const double radius = RIM * disc.radius;
    for (int32_t side = 0; side < OUTLINE_SIDES; side++) {
        const double from = 2 * G_PI * side / OUTLINE_SIDES;
        const double to = 2 * G_PI * (side + 1) / OUTLINE_SIDES;
        Figure_line(figure, (Line){disc.x + radius * cos(from), disc.y + radius * sin(from),
                                   disc.x + radius * cos(to), disc.y + radius * sin(to),
                                   STROKE_SOLID, ink});
    }
    Figure_include(figure, disc.x - radius, disc.y - radius);
    Figure_include(figure, disc.x + radius, disc.y + radius);
    const double rim = 1 - radius / hypot(disc.x, disc.y);
    Figure_line(figure, (Line){0, 0, disc.x * rim, disc.y * rim, STROKE_DOTTED, ink});
}

/* All the ties, and those of the member under the cursor, each while they can be told apart. */
static void addTies(Figure *figure, const Ego *ego, int32_t pointed) {
    if (pointed >= 0 && Graph_degree(ego->network, pointed) > MOST_TIES_MARKED)
        pointed = -1;
    const bool few = Graph_entries(ego->network) / 2 <= MOST_EDGES;
    for (int32_t node = 0; node < ego->size; node++) {
        if (!few && node != pointed)
            continue;
        GRAPH_EACH (other, ego->network, node) {
            if (node == pointed)
                Figure_point(
                    figure, (Point){ego->x[other], ego->y[other], MARK_MEMBER, INK_ACCENT, NO_REF});
            if (few && other < node)
                Figure_line(figure, (Line){ego->x[node], ego->y[node], ego->x[other], ego->y[other],
                                           STROKE_HAIR, INK_FAINT});
        }
    }
    if (few)
        Figure_explain(figure, LEGEND_STROKE, STROKE_HAIR, INK_FAINT, "tie");
    if (pointed >= 0)
        Figure_explain(figure, LEGEND_MARK, MARK_MEMBER, INK_ACCENT, "tied to the one pointed at");
}

static void addFigure(Page *page, const Corpus *corpus, const Request *request, const Ego *ego,
                      const char *title) {
    Figure *figure = Page_figure(page, title, EGO_ROWS);
    figure->stretch = 1;
    Figure_explain(
        figure, LEGEND_MARK, MARK_DOT, INK_PLAIN,
        Page_keep(page, "%s, the best connected in mid-group", Measure_name(request->measure)));
    addTies(figure, ego, Authors_find(ego->authors, ego->size, Ref_author(request->cursor)));
    for (int32_t node = 0; node < ego->size; node++)
        Figure_point(
            figure, (Point){ego->x[node], ego->y[node], MARK_DOT, inkOf(ego, ego->groupOf[node]),
                            (Ref){REF_TIE, ego->authors[node], request->author, request->measure}});
    int32_t count;
    g_autofree int32_t *pointed = Request_pointedOut(request, &count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t node = Authors_find(ego->authors, ego->size, pointed[i]);
        if (node >= 0)
            Parts_pointOut(figure, corpus, request, pointed[i], ego->x[node], ego->y[node]);
    }
    Figure_point(figure, (Point){0, 0, MARK_SELECTED, INK_ACCENT, NO_REF});
    Figure_explain(figure, LEGEND_MARK, MARK_SELECTED, INK_ACCENT,
                   corpus->authorName[request->author]);
    Figure_include(figure, 0, 0);
    int32_t largest = 0;
    for (int32_t group = 0; group < ego->groupCount; group++) {
        const Disc disc = ego->discs[group];
        addDisc(figure, disc, inkOf(ego, group));
        /* Small discs lie close together, so a label above or below could pass for a neighbour's.
         */
        const double labelY =
            disc.y + (disc.radius < 0.1 ? 0 : copysign(RIM * disc.radius + 0.04, disc.y));
        Figure_include(figure, disc.x, labelY);
        Figure_label(figure, disc.x, labelY,
                     Page_keep(page, "%d %s (%s)", group + 1, groupName(ego, group),
                               Text_count(ego->groups[group].size)),
                     LABEL_ON, INK_STRONG);
        g_autofree char *leader = Name_family(corpus->authorName[ego->groups[group].members[0]]);
        Figure_abbreviate(figure, Page_keep(page, "%d %s (%d)", group + 1,
                                            isRest(ego, group) ? "others" : leader,
                                            ego->groups[group].size));
        largest = MAX(largest, ego->groups[group].size);
    }
    for (int32_t rank = 0; rank < largest; rank++) {
        for (const Group *group = ego->groups; group < ego->groups + ego->groupCount; group++) {
            const int32_t node = rank < group->size
                                     ? Authors_find(ego->authors, ego->size, group->members[rank])
                                     : -1;
            if (node >= 0)
                Figure_name(figure, ego->x[node], ego->y[node],
                            corpus->authorName[ego->authors[node]]);
        }
    }
    Figure_pad(figure, 0.04, 0.05);
}

static void addMembers(Page *page, const Corpus *corpus, const Request *request, const Ego *ego,
                       const Diversity *diversity) {
    Table *table = Page_mainTable(
        page, COLUMNS(AUTHOR_COLUMNS, COLUMN("group", "Gr.", LABEL),
                      COLUMN("p_value", "Own p", P_VALUE), MINOR("ties", "Ties", COUNT),
                      MINOR("statistic", "Own SgnQ", REAL), MINOR("group_label", "Group", TEXT)));
    g_autofree int32_t *degrees = Graph_degrees(ego->network);
    g_autofree int32_t *order = Order_fallingCounts(degrees, ego->size);
    for (int32_t i = 0; i < ego->size; i++) {
        const int32_t author = ego->authors[order[i]];
        Table_row(table, (Ref){REF_TIE, author, request->author, request->measure});
        Table_author(table, corpus, author);
        Table_number(table, ego->groupOf[order[i]] + 1);
        Table_number(table, SgnQ_pValue(diversity->statistic[author]));
        Table_number(table, degrees[order[i]]);
        Table_number(table, diversity->statistic[author]);
        Table_text(table, groupName(ego, ego->groupOf[order[i]]));
    }
}

Page *View_ego(Scope *scope, const Request *request, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    if (request->author < 0)
        return Error_null(error, ERROR_UNSUPPORTED, "no author is selected");
    const Diversity *diversity = Diversity_get(scope, request->measure, error);
    const Ego *ego = diversity ? Ego_get(scope, request->author, request->measure, error) : NULL;
    if (!ego)
        return NULL;
    Page *page = Page_new();
    if (request->parts & PART_FIGURE)
        addFigure(page, corpus, request, ego,
                  Page_keep(page, "%s: %s", corpus->authorName[request->author],
                            Text_counted(ego->size, Measure_name(request->measure))));
    const double statistic = diversity->statistic[request->author];
    g_autoptr(GError) reason = NULL;
    if (isnan(statistic)) {
        Diversity_explain(diversity, request->measure, request->author, &reason);
        Page_aside(page, "No SgnQ: %s", reason->message);
    } else {
        Page_note(page, "SgnQ %s, p %s", Number_text(statistic, CELL_REAL),
                  Number_text(SgnQ_pValue(statistic), CELL_P_VALUE));
    }
    addMembers(page, corpus, request, ego, diversity);
    return page;
}
