#include "analysis/trajectories.h"

#include "analysis/networks.h"
#include "analysis/parameters.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "base/text.h"
#include "numeric/kmeans.h"

#include <math.h>

enum { AUTHORS_PER_PIECE = 128 };

/* Citing papers are renumbered by year, so that a window is a range of them. */
typedef struct {
    Trajectories *result;
    const Graph *citing; /* author -> papers */
    const Graph *cited;  /* paper -> nodes of the reference network */
    int32_t begin[SETTING_MAX_ITEMS];
    int32_t end[SETTING_MAX_ITEMS];
    Tally tallies[PARALLEL_MAX_THREADS];
} Tracing;

static void freeTrajectories(void *data) {
    Trajectories *trajectories = data;
    for (int32_t author = 0; author < trajectories->authorCount; author++)
        g_free(trajectories->tracks[author]);
    g_free(trajectories->tracks);
    g_free(trajectories);
}

static Track *newTrack(const Trajectories *result, const Knot *knots, const double *positions,
                       int32_t count) {
    const int32_t dimensions = result->reference->dimensions;
    const size_t positionBytes = sizeof(double) * dimensions * count;
    Track *track = Memory_allocate(sizeof(Track) + sizeof(Knot) * count + positionBytes, 1, false);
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

static Track *trace(const Tracing *tracing, int32_t author, Tally *tally) {
    const Reference *reference = tracing->result->reference;
    const int32_t *papers = Graph_row(tracing->citing, author);
    const int32_t paperCount = Graph_degree(tracing->citing, author);
    Knot knots[SETTING_MAX_ITEMS];
    double positions[SETTING_MAX_ITEMS * MAP_MAX_K];
    int32_t count = 0;
    for (int32_t window = 0; paperCount > 0 && window < tracing->result->windowCount; window++) {
        for (int32_t i = 0; i < paperCount && papers[i] < tracing->end[window]; i++)
            if (papers[i] >= tracing->begin[window])
                Tally_addRow(tally, tracing->cited, papers[i]);
        const int32_t support = Reference_project(
            reference, author, tally, positions + (int64_t)count * reference->dimensions);
        if (support > 0)
            knots[count++] = (Knot){window, support};
        Tally_clear(tally);
    }
    return count ? newTrack(tracing->result, knots, positions, count) : NULL;
}

static void traceSome(void *context, int64_t begin, int64_t end, int32_t worker) {
    Tracing *tracing = context;
    if (!tracing->tallies[worker].count)
        tracing->tallies[worker] = Tally_new(tracing->cited->columns);
    Tally tally = tracing->tallies[worker];
    for (int64_t author = begin; author < end; author++)
        tracing->result->tracks[author] = trace(tracing, (int32_t)author, &tally);
}

static void traceAll(Scope *scope, const Graph *citedAuthors, Trajectories *result) {
    const Corpus *corpus = Scope_corpus(scope);
    g_autofree int32_t *years = Memory_new(int32_t, corpus->paperCount);
    for (int32_t paper = 0; paper < corpus->paperCount; paper++)
        years[paper] = corpus->year[paper];
    g_autoptr(Graph) byYear = Graph_fromLabels(CORPUS_LAST_YEAR + 1, years, corpus->paperCount);
    g_autoptr(Graph) sorted =
        Graph_select(citedAuthors, byYear->target, corpus->paperCount, NULL, corpus->authorCount);
    g_autoptr(Graph) citing = Graph_transpose(sorted);
    g_autoptr(Graph) cited = Graph_select(sorted, NULL, sorted->size, result->reference->nodeOf,
                                          result->reference->size);
    g_clear_pointer(&sorted, Graph_free);
    Tracing tracing = {.result = result, .citing = citing, .cited = cited};
    for (int32_t window = 0; window < result->windowCount; window++) {
        tracing.begin[window] = (int32_t)byYear->start[result->windows[window].first];
        tracing.end[window] = (int32_t)byYear->start[result->windows[window].last + 1];
    }
    Progress_begin(Scope_progress(scope), NULL, corpus->authorCount);
    Parallel_for(corpus->authorCount, AUTHORS_PER_PIECE, traceSome, &tracing,
                 Scope_progress(scope));
    for (int32_t i = 0; i < PARALLEL_MAX_THREADS; i++)
        Tally_release(&tracing.tallies[i]);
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
                             cited->columns,
                             Memory_new0(Track *, cited->columns)};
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
    if (!trajectories->tracks[author])
        Error_set(error, ERROR_UNSUPPORTED,
                  "%s cited together with an author of the map at least %s",
                  trajectories->windows[0].first == CORPUS_NO_YEAR ? "never" : "in no window",
                  Text_counted(trajectories->reference->minWeight, "time"));
    return trajectories->tracks[author];
}
