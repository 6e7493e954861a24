#include "analysis/ego.h"

#include "analysis/parameters.h"
#include "base/memory.h"
#include "base/order.h"
#include "graph/components.h"
#include "graph/score.h"
#include "graph/sgnq.h"

enum { SPLIT_SIZE = 30, SMALLEST_GROUP = 3, MOST_GROUPS = 9 };

static void freeEgo(void *data) {
    Ego *ego = data;
    for (int32_t i = 0; i < ego->groupCount; i++)
        Group_release(&ego->groups[i]);
    Graph_free(ego->network);
    g_free(ego->authors);
    g_free(ego->groupOf);
    g_free(ego->groups);
    g_free(ego->discs);
    g_free(ego->x);
    g_free(ego->y);
    g_free(ego);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ego, freeEgo)

/* Labels each component, and the parts of a large one that SgnQ finds to be mixed. Returns how many
 * labels there are, or -1. */
static int32_t findParts(Scope *scope, const Graph *network, int32_t *label, GError **error) {
    g_autoptr(Graph) components = Graph_components(network);
    int32_t parts = 0;
    for (int32_t component = 0; component < components->size; component++) {
        const int32_t size = Graph_degree(components, component);
        const int32_t *nodes = Graph_row(components, component);
        g_autoptr(Graph) graph = size >= SPLIT_SIZE ? Graph_induced(network, nodes, size) : NULL;
        g_autoptr(Clustering) split = NULL;
        if (graph && SgnQ_pValue(SgnQ_statistic(graph)) < 0.05) {
            split = Graph_bestScore(graph, SCORE_MOST_CHOSEN,
                                    (uint64_t)Parameter_number(scope, KEY_SEED),
                                    Scope_progress(scope), error);
            if (!split)
                return -1;
        }
        for (int32_t i = 0; i < size; i++)
            label[nodes[i]] = parts + (split ? split->label[i] : 0);
        parts += split ? split->clusters : 1;
    }
    return parts;
}

/* The largest parts become the groups, and the rest are gathered in one. */
static int32_t keepLargest(Ego *ego, int32_t parts) {
    g_autofree int32_t *sizes = Memory_new0(int32_t, parts);
    for (int32_t node = 0; node < ego->size; node++)
        sizes[ego->groupOf[node]]++;
    g_autofree int32_t *order = Order_fallingCounts(sizes, parts);
    int32_t kept = 0;
    while (kept < MIN(parts, MOST_GROUPS) &&
           sizes[order[kept]] >= MAX(SMALLEST_GROUP, ego->size / 100))
        kept++;
    g_autofree int32_t *place = Graph_places(order, parts, parts);
    for (int32_t node = 0; node < ego->size; node++)
        ego->groupOf[node] = MIN(place[ego->groupOf[node]], kept);
    ego->lastIsRest = kept < parts;
    return kept + ego->lastIsRest;
}

static void draw(Ego *ego) {
    g_autoptr(Graph) groups = Graph_fromLabels(ego->groupCount, ego->groupOf, ego->size);
    g_autofree int32_t *degrees = Graph_degrees(ego->network);
    for (int32_t i = 0; i < ego->groupCount; i++)
        Order_byFallingCount(groups->target + groups->start[i], Graph_degree(groups, i), degrees);
    ego->discs = Memory_new(Disc, ego->groupCount);
    ego->x = Memory_new(double, ego->size);
    ego->y = Memory_new(double, ego->size);
    Layout_groups(groups, ego->discs, ego->x, ego->y);
}

static void *computeEgo(Scope *scope, int64_t argument, GError **error) {
    const int32_t author = (int32_t)(argument / CIRCLES);
    const Measure circle = (Measure)(argument % CIRCLES);
    const Diversity *diversity = Diversity_get(scope, circle, error);
    if (!diversity)
        return NULL;
    if (Diversity_size(diversity, author) == 0)
        return Error_null(error, ERROR_UNSUPPORTED, "%s has no %ss",
                          Scope_corpus(scope)->authorName[author], Measure_name(circle));
    g_autoptr(Ego) ego = Memory_new0(Ego, 1);
    ego->size = Diversity_size(diversity, author);
    ego->authors = Egos_circle(diversity->egos, diversity->side, author);
    ego->network = Egos_network(diversity->egos, ego->authors, ego->size);
    ego->groupOf = Memory_new0(int32_t, ego->size);
    const int32_t parts = findParts(scope, ego->network, ego->groupOf, error);
    if (parts < 0)
        return NULL;
    ego->groupCount = keepLargest(ego, parts);
    ego->groups = Memory_new(Group, ego->groupCount);
    Groups_fromLabels(scope, TAG_KINDS, "group ", ego->network, ego->authors, ego->groupOf,
                      ego->groupCount, ego->groups);
    draw(ego);
    return g_steal_pointer(&ego);
}

const Ego *Ego_get(Scope *scope, int32_t author, Measure circle, GError **error) {
    static const Analysis analysis = {"grouping the ego network", computeEgo, freeEgo, true};
    return Scope_get(scope, &analysis, (int64_t)author * CIRCLES + circle, error);
}
