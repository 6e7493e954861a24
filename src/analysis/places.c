#include "analysis/places.h"

#include "analysis/lookup.h"
#include "analysis/networks.h"
#include "base/memory.h"
#include "base/text.h"
#include "numeric/kmeans.h"

#include <math.h>

enum { CAREER_REACH = 5, FEWEST_PEERS = 10, MOST_NEAREST = 32 };

static void freePlaces(void *data) {
    Places *places = data;
    g_free(places->areaOf);
    g_free(places);
}

int32_t Map_areaAt(const Map *map, const double *position) {
    return Map_isOutlier(map, position)
               ? -1
               : KMeans_nearest(map->centres, map->areaCount, map->dimensions, position);
}

static void *computePlaces(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Map *map = Map_get(scope, error);
    const Trajectories *overall = map && !corpus->edges ? Trajectories_overall(scope, error) : NULL;
    if (!map || (!overall && !corpus->edges))
        return NULL;
    Places *places = Memory_new(Places, 1);
    *places = (Places){map, overall, Memory_filled(corpus->authorCount, -1)};
    for (int32_t author = 0; author < corpus->authorCount; author++) {
        const int32_t node = map->reference->nodeOf[author];
        if (node >= 0)
            places->areaOf[author] = map->areaOf[node];
        else if (overall && overall->tracks[author])
            places->areaOf[author] = Map_areaAt(map, overall->tracks[author]->positions);
    }
    return places;
}

const Places *Places_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"placing authors on the map", computePlaces, freePlaces,
                                      false};
    return Scope_get(scope, &analysis, 0, error);
}

Place Map_place(const Map *map, int32_t author) {
    const Reference *reference = map->reference;
    const int32_t node = reference->nodeOf[author];
    if (node < 0)
        return (Place){NULL, 0, -1, false};
    return (Place){reference->positions + (int64_t)node * map->dimensions,
                   Graph_degree(reference->network->graph, node), map->areaOf[node], false};
}

Place Places_of(const Places *places, int32_t author, GError **error) {
    const Place place = Map_place(places->map, author);
    if (place.position)
        return place;
    if (!places->overall) {
        Error_set(error, ERROR_UNSUPPORTED, "not joined to the network's largest component");
        return place;
    }
    const Track *track = Trajectories_track(places->overall, author, error);
    return track ? (Place){track->positions, track->knots[0].support, places->areaOf[author], true}
                 : place;
}

int32_t Map_nearest(const Map *map, const double *position, int32_t except, int32_t *authors,
                    int32_t most) {
    const Reference *reference = map->reference;
    double distances[MOST_NEAREST];
    int32_t count = 0;
    most = CLAMP(most, 1, MOST_NEAREST);
    for (int64_t node = 0; node < reference->size; node++) {
        const double distance = KMeans_squaredDistance(
            reference->positions + node * map->dimensions, position, map->dimensions);
        if (reference->network->nodes[node] == except ||
            (count == most && distance >= distances[most - 1]))
            continue;
        int32_t at = count < most ? count++ : most - 1;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            authors[at] = authors[at - 1];
        }
        distances[at] = distance;
        authors[at] = reference->network->nodes[node];
    }
    return count;
}

static void *findDebuts(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    const Corpus *corpus = Scope_corpus(scope);
    int32_t *debuts = Memory_new(int32_t, corpus->authorCount);
    for (int32_t author = 0; author < corpus->authorCount; author++)
        debuts[author] = Corpus_activeYears(corpus, author).first;
    return debuts;
}

static void compareWithPeers(const Corpus *corpus, const int32_t *citations, const int32_t *debuts,
                             const int32_t *areaOf, int32_t author, Standing *standing) {
    double below = -0.5; /* the author ties with themself */
    standing->peers = 0;
    for (int32_t peer = 0; peer < corpus->authorCount; peer++) {
        if (!Years_hold(standing->began, debuts[peer]) ||
            (areaOf && areaOf[peer] != standing->area))
            continue;
        standing->peers++;
        below += citations[peer] < citations[author]    ? 1
                 : citations[peer] == citations[author] ? 0.5
                                                        : 0;
    }
    standing->percentile = 100 * below / MAX(standing->peers - 1, 1);
}

bool Standing_of(Scope *scope, int32_t author, Standing *standing, GError **error) {
    static const Analysis debutAnalysis = {"finding peers", findDebuts, g_free, false};
    const Corpus *corpus = Scope_corpus(scope);
    const Citations *citations =
        Networks_needCitations(scope, error) ? Lookup_citations(scope, error) : NULL;
    const int32_t *debuts = citations ? Scope_get(scope, &debutAnalysis, 0, error) : NULL;
    if (!debuts)
        return false;
    if (debuts[author] == CORPUS_NO_YEAR)
        return Error_false(error, ERROR_UNSUPPORTED,
                           "no paper has a year to tell the career stage by");
    g_autoptr(GError) noMap = NULL;
    const Places *places = Places_get(scope, &noMap);
    if (!places && !Error_is(noMap, ERROR_UNSUPPORTED)) {
        g_propagate_error(error, g_steal_pointer(&noMap));
        return false;
    }
    const Years all = corpus->years;
    standing->began = (Years){MAX(all.first, debuts[author] - CAREER_REACH),
                              MIN(all.last, debuts[author] + CAREER_REACH)};
    standing->area = places ? places->areaOf[author] : -1;
    if (standing->area >= 0)
        compareWithPeers(corpus, citations->ofAuthor, debuts, places->areaOf, author, standing);
    if (standing->area < 0 || standing->peers < FEWEST_PEERS) {
        standing->area = -1;
        compareWithPeers(corpus, citations->ofAuthor, debuts, NULL, author, standing);
    }
    return standing->peers >= FEWEST_PEERS ||
           Error_false(error, ERROR_UNSUPPORTED, "only %s began in %s, too few to compare with",
                       Text_counted(standing->peers, "author"), Years_text(standing->began));
}
