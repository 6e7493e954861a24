#include "graph/egos.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "graph/sgnq.h"

#include <math.h>

typedef struct {
    uint8_t
        *inside; /* by place: 1 in the network being cut out; small enough to stay in the cache */
    int32_t *local; /* by place: its node there */
    Graph cut;
    int64_t startCapacity;
    int64_t targetCapacity;
    SgnQ sgnq;
} Workspace;

typedef struct {
    const Egos *egos;
    const Graph *members; /* for each network, its places in order */
    const int32_t *schedule;
    double *statistic;
    Workspace *workspaces[PARALLEL_MAX_THREADS];
} Tests;

Egos *Egos_new(const Graph *arcs) {
    g_autofree int32_t *degree = Graph_degrees(arcs);
    for (int64_t at = 0; at < Graph_entries(arcs); at++)
        degree[arcs->target[at]]++;
    Egos *egos = Memory_new(Egos, 1);
    egos->node = Order_fallingCounts(degree, arcs->size);
    egos->place = Graph_places(egos->node, arcs->size, arcs->size);
    egos->lower = SgnQ_lowerHalf(arcs, egos->place);
    return egos;
}

void Egos_free(Egos *egos) {
    if (!egos)
        return;
    Graph_free(egos->lower);
    g_free(egos->node);
    g_free(egos->place);
    g_free(egos);
}

static void cutOut(Workspace *work, const Graph *lower, const int32_t *places, int32_t count) {
    uint8_t *const inside = work->inside;
    int64_t most = 1;
    for (int32_t i = 0; i < count; i++) {
        inside[places[i]] = 1;
        work->local[places[i]] = i;
        most += MIN(i, Graph_degree(lower, places[i]));
    }
    Memory_reserve(work->cut.start, work->startCapacity, count + 1);
    Memory_reserve(work->cut.target, work->targetCapacity, most);
    work->cut.size = work->cut.columns = count;
    work->cut.start[0] = 0;
    int32_t *out = work->cut.target;
    for (int32_t i = 0; i < count; i++) {
        Graph_prefetch(lower, places, i, count);
        const int32_t *row = Graph_row(lower, places[i]);
        const int32_t length = Graph_degree(lower, places[i]);
#pragma GCC unroll 4
        for (int32_t at = 0; at < length; at++) {
            const int32_t other = row[at];
            const uint8_t kept = inside[other];
            *out = other;
            out += kept;
        }
        work->cut.start[i + 1] = out - work->cut.target;
    }
    for (int32_t *target = work->cut.target; target < out; target++)
        *target = work->local[*target];
    for (int32_t i = 0; i < count; i++)
        inside[places[i]] = 0;
}

static void testSome(void *context, int64_t begin, int64_t end, int32_t worker) {
    Tests *tests = context;
    if (!tests->workspaces[worker]) {
        tests->workspaces[worker] = Memory_new0(Workspace, 1);
        tests->workspaces[worker]->inside = Memory_new0(uint8_t, tests->egos->lower->size);
        tests->workspaces[worker]->local = Memory_new0(int32_t, tests->egos->lower->size);
    }
    Workspace *work = tests->workspaces[worker];
    for (int64_t i = begin; i < end; i++) {
        const int32_t network = tests->schedule[i];
        cutOut(work, tests->egos->lower, Graph_row(tests->members, network),
               Graph_degree(tests->members, network));
        tests->statistic[network] = SgnQ_ofLower(&work->sgnq, &work->cut);
    }
}

static Graph *sortedMembers(const Egos *egos, const Graph *circles, bool withEgo) {
    Graph *members = Graph_new(circles->size, circles->size,
                               Graph_entries(circles) + (withEgo ? circles->size : 0));
    int64_t entries = 0;
    for (int32_t ego = 0; ego < circles->size; ego++) {
        GRAPH_EACH (node, circles, ego)
            members->target[entries++] = egos->place[node];
        if (withEgo)
            members->target[entries++] = egos->place[ego];
        members->start[ego + 1] = entries;
    }
    g_autoptr(Graph) transposed = Graph_transpose(members);
    Graph_free(members);
    return Graph_transpose(transposed);
}

double *Egos_test(const Egos *egos, const Graph *circles, bool withEgo, Progress *progress) {
    const int32_t count = circles->size;
    g_autoptr(Graph) members = sortedMembers(egos, circles, withEgo);
    g_autofree int32_t *sizes = Graph_degrees(members);
    g_autofree int32_t *largestFirst = Order_fallingCounts(sizes, count);
    g_autofree double *statistic = Memory_new(double, count);
    int32_t testable = 0;
    for (int32_t i = 0; i < count; i++) {
        statistic[i] = NAN;
        testable += sizes[i] >= 4;
    }
    Tests tests = {egos, members, largestFirst, statistic, {NULL}};
    Progress_begin(progress, NULL, testable);
    const bool finished = Parallel_for(testable, 4, testSome, &tests, progress);
    for (int32_t i = 0; i < PARALLEL_MAX_THREADS; i++) {
        Workspace *work = tests.workspaces[i];
        if (!work)
            continue;
        g_free(work->inside);
        g_free(work->local);
        g_free(work->cut.start);
        g_free(work->cut.target);
        SgnQ_release(&work->sgnq);
        g_free(work);
    }
    return finished ? g_steal_pointer(&statistic) : NULL;
}

Graph *Egos_network(const Egos *egos, const int32_t *nodes, int32_t count) {
    g_autofree int32_t *places = Memory_new(int32_t, count);
    for (int32_t i = 0; i < count; i++)
        places[i] = egos->place[nodes[i]];
    g_autoptr(Graph) half = Graph_induced(egos->lower, places, count);
    g_autoptr(Graph) mirrored = Graph_transpose(half);
    Graph *network = Graph_new(count, count, 2 * Graph_entries(half));
    int64_t entries = 0;
    for (int32_t node = 0; node < count; node++) {
        GRAPH_EACH (other, half, node)
            network->target[entries++] = other;
        GRAPH_EACH (other, mirrored, node)
            network->target[entries++] = other;
        network->start[node + 1] = entries;
    }
    return network;
}
