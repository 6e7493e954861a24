#include "analysis/trajectories.h"

#include "analysis/networks.h"
#include "analysis/parameters.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "graph/product.h"
#include "numeric/kmeans.h"

#include <math.h>

enum { AUTHORS_PER_PIECE = 128, LANES = 24 };

/* A number for each of LANES windows, so that one pass over an author's co-citations serves them
 * all. */
typedef struct {
    int32_t in[LANES];
} Lanes;

typedef struct {
    Tally papers;   /* by node: the papers that cite it together with the author */
    Lanes *weights; /* by node */
    Arena tracks;
    int64_t knots;
} Workspace;

typedef struct {
    Trajectories *result;
    const int16_t *years;
    const Graph *citing; /* author -> papers */
    const Graph *cited;  /* paper -> nodes of the reference network */
    Workspace workspaces[PARALLEL_MAX_THREADS];
} Tracing;

/* For each window: the number of edges, and y = (row of A_t) ξ / λ. */
typedef struct {
    Lanes support;
    double y[MAP_MAX_K][LANES];
} Projection;

static void freeTrajectories(void *data) {
    Trajectories *trajectories = data;
    Arena_release(&trajectories->storage);
    g_free(trajectories->tracks);
    g_free(trajectories);
}

static Track *newTrack(const Trajectories *result, Arena *storage, const Knot *knots,
                       const double *positions, int32_t count) {
    const int32_t dimensions = result->reference->dimensions;
    const size_t positionBytes = sizeof(double) * dimensions * count;
    Track *track = Arena_allocate(storage, sizeof(Track) + sizeof(Knot) * count + positionBytes);
    *track = (Track){count, 0, -1, -1, NAN, NAN, (double *)(track->knots + count)};
    memcpy(track->knots, knots, sizeof(Knot) * count);
    memcpy(track->positions, positions, positionBytes);
    for (int32_t i = 0; i < count; i++) {
        if (knots[i].support < result->minSupport)
            continue;
        track->lastStrong = i;
        if (track->strong++ == 0) {
            track->firstStrong = i;
            continue;
        }
        track->endDistance =
            sqrt(KMeans_squaredDistance(positions + (int64_t)track->firstStrong * dimensions,
                                        positions + (int64_t)i * dimensions, dimensions));
        track->maxDistance = fmax(track->maxDistance, track->endDistance);
    }
    return track;
}

/* Adds up the author's row of W in the windows that run from `first` to `last`, and projects it. */
VECTORISED static void project(const Tracing *tracing, int32_t author, const Lanes *first,
                               const Lanes *last, Workspace *work, Projection *restrict out) {
    const Reference *reference = tracing->result->reference;
    Lanes *restrict weights = work->weights;
    const Graph *citing = tracing->citing;
    for (int64_t at = citing->start[author]; at < citing->start[author + 1]; at++) {
        Graph_prefetch(tracing->cited, citing->target, at, Graph_entries(citing), 2);
        const int32_t paper = citing->target[at];
        const int32_t year = tracing->years[paper];
        Lanes held;
        for (int32_t lane = 0; lane < LANES; lane++)
            held.in[lane] = (year >= first->in[lane]) & (year <= last->in[lane]);
        Tally_addRow(&work->papers, tracing->cited, paper);
        GRAPH_EACH (node, tracing->cited, paper)
#pragma GCC unroll 3
            for (int32_t lane = 0; lane < LANES; lane++)
                weights[node].in[lane] += held.in[lane];
    }
    const int32_t k = reference->dimensions + 1;
    const int32_t least = reference->minWeight;
    for (int32_t i = 0; i < work->papers.distinct; i++) {
        const int64_t node = work->papers.seen[i];
        if (work->papers.count[node] >= least && node != reference->nodeOf[author]) {
            double edge[LANES];
#pragma GCC unroll 3
            for (int32_t lane = 0; lane < LANES; lane++) {
                const int32_t reached = weights[node].in[lane] >= least;
                out->support.in[lane] += reached;
                edge[lane] = reached;
            }
            for (int32_t j = 0; j < k; j++) {
                const double loading = reference->loadings[node * k + j];
#pragma GCC unroll 3
                for (int32_t lane = 0; lane < LANES; lane++)
                    out->y[j][lane] += edge[lane] * loading;
            }
        }
        weights[node] = (Lanes){{0}};
    }
    Tally_clear(&work->papers);
}

static Track *trace(const Tracing *tracing, int32_t author, Workspace *work) {
    const Trajectories *result = tracing->result;
    const int32_t dimensions = result->reference->dimensions;
    Knot knots[SETTING_MAX_ITEMS];
    double positions[SETTING_MAX_ITEMS * MAP_MAX_K];
    int32_t count = 0;
    for (int32_t base = 0; base < result->windowCount; base += LANES) {
        const int32_t lanes = MIN(LANES, result->windowCount - base);
        Lanes first = {{0}};
        Lanes last = {{0}};
        for (int32_t lane = 0; lane < lanes; lane++) {
            first.in[lane] = result->windows[base + lane].first;
            last.in[lane] = result->windows[base + lane].last;
        }
        Projection projection = {0};
        project(tracing, author, &first, &last, work, &projection);
        for (int32_t lane = 0; lane < lanes; lane++) {
            if (!(projection.y[0][lane] > 0))
                continue;
            for (int32_t d = 0; d < dimensions; d++)
                positions[count * dimensions + d] =
                    CLAMP(projection.y[d + 1][lane] / projection.y[0][lane], -POSITION_LIMIT,
                          POSITION_LIMIT);
            knots[count++] = (Knot){base + lane, projection.support.in[lane]};
        }
    }
    work->knots += count;
    return count ? newTrack(result, &work->tracks, knots, positions, count) : NULL;
}

static void traceSome(void *context, int64_t begin, int64_t end, int32_t worker) {
    Tracing *tracing = context;
    const int32_t nodes = tracing->cited->columns;
    if (!tracing->workspaces[worker].weights)
        tracing->workspaces[worker] =
            (Workspace){Tally_new(nodes), Memory_new0(Lanes, nodes), {0}, 0};
    Workspace work = tracing->workspaces[worker];
    for (int32_t author = (int32_t)begin; author < end; author++)
        if (Graph_degree(tracing->citing, author) > 0)
            tracing->result->tracks[author] = trace(tracing, author, &work);
    tracing->workspaces[worker] = work;
}

static void traceAll(Scope *scope, const Graph *citedAuthors, Trajectories *result) {
    const Corpus *corpus = Scope_corpus(scope);
    g_autoptr(Graph) citing = Graph_transpose(citedAuthors);
    g_autoptr(Graph) cited = Graph_select(citedAuthors, NULL, corpus->paperCount,
                                          result->reference->nodeOf, result->reference->size);
    Tracing tracing = {.result = result, .years = corpus->year, .citing = citing, .cited = cited};
    Progress_begin(Scope_progress(scope), NULL, corpus->authorCount);
    Parallel_for(corpus->authorCount, AUTHORS_PER_PIECE, traceSome, &tracing,
                 Scope_progress(scope));
    for (int32_t i = 0; i < PARALLEL_MAX_THREADS; i++) {
        Tally_release(&tracing.workspaces[i].papers);
        g_free(tracing.workspaces[i].weights);
        Arena_absorb(&result->storage, &tracing.workspaces[i].tracks);
        result->knotCount += tracing.workspaces[i].knots;
    }
}

static void *computeTrajectories(Scope *scope, int64_t overall, GError **error) {
    static const Years allYears = {CORPUS_NO_YEAR, CORPUS_LAST_YEAR};
    if (!overall && !Networks_needYears(scope, error))
        return NULL;
    const Graph *cited = Networks_citedAuthors(scope, error);
    const Reference *reference = cited ? Reference_get(scope, error) : NULL;
    const Setting *windows =
        reference && !overall ? Parameter_get(scope, KEY_WINDOWS, error) : NULL;
    if (!reference || (!overall && !windows))
        return NULL;
    Trajectories *result = Memory_new(Trajectories, 1);
    *result = (Trajectories){reference,
                             overall ? 1 : windows->count,
                             overall ? &allYears : windows->spans,
                             overall ? 1 : Parameter_whole(scope, KEY_MIN_SUPPORT),
                             Memory_new0(Track *, cited->columns),
                             0,
                             {0}};
    traceAll(scope, cited, result);
    return result;
}

const Trajectories *Trajectories_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"tracing trajectories", computeTrajectories, freeTrajectories,
                                      false};
    return Scope_get(scope, &analysis, false, error);
}

const Trajectories *Trajectories_overall(Scope *scope, GError **error) {
    static const Analysis analysis = {"projecting the other authors", computeTrajectories,
                                      freeTrajectories, false};
    return Scope_get(scope, &analysis, true, error);
}

const Track *Trajectories_track(const Trajectories *trajectories, int32_t author, GError **error) {
    const int32_t times = trajectories->reference->minWeight;
    if (!trajectories->tracks[author])
        Error_set(error, ERROR_UNSUPPORTED, "%s cited together with an author of the map %s",
                  trajectories->windows[0].first == CORPUS_NO_YEAR ? "never" : "in no window",
                  times == 1   ? "at all"
                  : times == 2 ? "twice"
                               : Text_counted(times, "time"));
    return trajectories->tracks[author];
}
