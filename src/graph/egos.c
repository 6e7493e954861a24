/* Nodes are renumbered as "places", the best connected first, and each tie is kept once, in the row
 * of its later place. That keeps rows short, so cutting out a network costs little even around a
 * hub. */
#include "graph/egos.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "graph/sgnq.h"

#include <math.h>
#include <string.h>

enum { MEMBERS_PER_PIECE = 2048 };

struct Egos {
    int32_t *node;     /* by place */
    int32_t *place;    /* by node */
    Graph *circles[2]; /* by side, in sorted rows */
    Graph *lower;
};

typedef struct {
    uint8_t *inside; /* by place: 1 for a member; small enough to stay in the cache */
    int32_t *local;  /* by place: the member's number */
    int32_t *members;
    Graph cut;
    int64_t startCapacity;
    int64_t targetCapacity;
    SgnQ sgnq;
} Workspace;

typedef struct {
    const Egos *egos;
    const Graph *circles;
    bool withEgo;
    double *statistic;
    Workspace *workspaces[PARALLEL_MAX_THREADS];
} Tests;

/* Merges the two sorted rows of each place, up to the place itself. */
static Graph *lowerUnion(const Graph *left, const Graph *right) {
    Graph *lower = Graph_new(left->size, left->size, Graph_entries(left));
    int64_t entries = 0;
    for (int32_t place = 0; place < left->size; place++) {
        for (int64_t i = left->start[place], j = right->start[place];;) {
            const int32_t a = i < left->start[place + 1] ? left->target[i] : place;
            const int32_t b = j < right->start[place + 1] ? right->target[j] : place;
            if (MIN(a, b) >= place)
                break;
            lower->target[entries++] = MIN(a, b);
            i += a <= b;
            j += b <= a;
        }
        lower->start[place + 1] = entries;
    }
    return lower;
}

Egos *Egos_new(const Graph *arcs, bool directed) {
    g_autofree int32_t *degree = Graph_degrees(arcs);
    for (int64_t at = 0; directed && at < Graph_entries(arcs); at++)
        degree[arcs->target[at]]++;
    Egos *egos = Memory_new0(Egos, 1);
    egos->node = Order_fallingCounts(degree, arcs->size);
    egos->place = Graph_places(egos->node, arcs->size, arcs->size);
    Graph *unsorted = Graph_select(arcs, egos->node, arcs->size, egos->place, arcs->size);
    Graph *in = egos->circles[CIRCLE_IN] = Graph_transpose(unsorted);
    Graph_free(unsorted);
    egos->circles[CIRCLE_OUT] = directed ? Graph_transpose(in) : in;
    egos->lower = lowerUnion(in, egos->circles[CIRCLE_OUT]);
    return egos;
}

void Egos_free(Egos *egos) {
    if (!egos)
        return;
    if (egos->circles[CIRCLE_OUT] != egos->circles[CIRCLE_IN])
        Graph_free(egos->circles[CIRCLE_OUT]);
    Graph_free(egos->circles[CIRCLE_IN]);
    Graph_free(egos->lower);
    g_free(egos->node);
    g_free(egos->place);
    g_free(egos);
}

int32_t Egos_circleSize(const Egos *egos, CircleSide side, int32_t node) {
    return Graph_degree(egos->circles[side], egos->place[node]);
}

int32_t *Egos_circle(const Egos *egos, CircleSide side, int32_t node) {
    int32_t *members = Graph_copyRow(egos->circles[side], egos->place[node]);
    const int32_t count = Egos_circleSize(egos, side, node);
    for (int32_t i = 0; i < count; i++)
        members[i] = egos->node[members[i]];
    Order_sort(members, count);
    return members;
}

/* The members are sorted. Up to `ahead` entries from there on say which rows are needed next. */
static void cutOut(Workspace *work, const Graph *lower, const int32_t *members, int32_t count,
                   int64_t ahead) {
    uint8_t *const inside = work->inside;
    int64_t most = 1;
    for (int32_t i = 0; i < count; i++) {
        inside[members[i]] = 1;
        work->local[members[i]] = i;
        most += MIN(i, Graph_degree(lower, members[i]));
    }
    Memory_reserve(work->cut.start, work->startCapacity, (int64_t)count + 1);
    Memory_reserve(work->cut.target, work->targetCapacity, most);
    work->cut.size = work->cut.columns = count;
    work->cut.start[0] = 0;
    int32_t *out = work->cut.target;
    for (int32_t i = 0; i < count; i++) {
        Graph_prefetch(lower, members, i, ahead, 4);
        const int32_t *row = Graph_row(lower, members[i]);
        const int32_t length = i > 0 ? Graph_degree(lower, members[i]) : 0;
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
        inside[members[i]] = 0;
}

static double testOne(const Tests *tests, Workspace *work, int32_t ego) {
    const int32_t *members = Graph_row(tests->circles, ego);
    const int32_t count = Graph_degree(tests->circles, ego) + tests->withEgo;
    int64_t ahead = Graph_entries(tests->circles) - tests->circles->start[ego];
    if (count < SGNQ_FEWEST_NODES)
        return NAN;
    if (tests->withEgo) {
        int32_t at = count - 1;
        for (; at > 0 && members[at - 1] > ego; at--)
            work->members[at] = members[at - 1];
        work->members[at] = ego;
        members = memcpy(work->members, members, sizeof *members * at);
        ahead = count;
    }
    cutOut(work, tests->egos->lower, members, count, ahead);
    return SgnQ_ofLower(&work->sgnq, &work->cut);
}

/* The items are the entries of the circles, so that pieces are about equal. A piece takes the egos
 * whose rows begin in it. */
static void testSome(void *context, int64_t begin, int64_t end, int32_t worker) {
    Tests *tests = context;
    const Graph *circles = tests->circles;
    if (!tests->workspaces[worker]) {
        tests->workspaces[worker] = Memory_new(Workspace, 1);
        *tests->workspaces[worker] = (Workspace){.inside = Memory_new0(uint8_t, circles->size),
                                                 .local = Memory_new(int32_t, circles->size),
                                                 .members = Memory_new(int32_t, circles->size)};
    }
    for (int32_t ego = Graph_rowFrom(circles, begin); circles->start[ego] < end; ego++)
        tests->statistic[tests->egos->node[ego]] = testOne(tests, tests->workspaces[worker], ego);
}

double *Egos_test(const Egos *egos, CircleSide side, bool withEgo, Progress *progress) {
    const Graph *circles = egos->circles[side];
    g_autofree double *statistic = Memory_new(double, circles->size);
    for (int32_t node = 0; node < circles->size; node++)
        statistic[node] = NAN;
    Tests tests = {egos, circles, withEgo, statistic, {NULL}};
    Progress_begin(progress, NULL, Graph_entries(circles));
    const bool finished =
        Parallel_for(Graph_entries(circles), MEMBERS_PER_PIECE, testSome, &tests, progress);
    for (int32_t i = 0; i < PARALLEL_MAX_THREADS; i++) {
        Workspace *work = tests.workspaces[i];
        if (!work)
            continue;
        g_free(work->inside);
        g_free(work->local);
        g_free(work->members);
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
