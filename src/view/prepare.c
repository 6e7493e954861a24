/* Starts analyses side by side. */
#include "analysis/terms.h"
#include "analysis/topics.h"
#include "view/parts.h"

static void rank(Scope *scope) {
    for (Measure circle = 0; circle < CIRCLES; circle++)
        Ranking_get(scope, circle, NULL);
}

static void findTopics(Scope *scope) {
    Topics_get(scope, NULL);
}

static void place(Scope *scope) {
    Places_get(scope, NULL);
}

static void trace(Scope *scope) {
    Trajectories_get(scope, NULL);
}

static void drawMap(Scope *scope) {
    Map_get(scope, NULL);
}

static void growTree(Scope *scope) {
    Tree_get(scope, NULL);
}

static void readTerms(Scope *scope) {
    Terms_get(scope, NULL);
}

static void follow(Scope *scope) {
    Sankey_get(scope, NULL);
}

/* By the bits of `needs`. */
static const Demand DEMANDS[] = {rank,    findTopics, place,     trace,
                                 drawMap, growTree,   readTerms, follow};
G_STATIC_ASSERT(NEEDS_ALL == (1 << G_N_ELEMENTS(DEMANDS)) - 1);

void View_prepare(Scope *scope, uint32_t needs) {
    Demand chosen[G_N_ELEMENTS(DEMANDS)];
    int32_t count = 0;
    for (size_t bit = 0; bit < G_N_ELEMENTS(DEMANDS); bit++)
        if (needs >> bit & 1)
            chosen[count++] = DEMANDS[bit];
    Scope_prefetch(scope, chosen, count);
}
