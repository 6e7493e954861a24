#include "analysis/sankey.h"

#include "analysis/networks.h"
#include "analysis/parameters.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "graph/product.h"
#include "graph/score.h"

/* Where k is not given: the fewest authors to split, and the most communities that stay legible. */
enum { MOST_PERIODS = 12, FEWEST_UNASKED = 10, MOST_UNASKED = 5 };

typedef struct {
    PaperFilter filter;
    int32_t k; /* 0 to choose it */
    Subgraph giant;
    Clustering *split;
    GError *error;
} Slice;

typedef struct {
    const Corpus *corpus;
    uint64_t seed;
    Progress *progress;
    int32_t count;
    Slice slices[MOST_PERIODS];
} Slicing;

static void freeSankey(void *data) {
    Sankey *sankey = data;
    for (Period *period = sankey->periods; period < sankey->periods + sankey->count; period++) {
        for (int32_t i = 0; i < period->k; i++)
            Group_release(&period->communities[i]);
        g_free(period->communities);
        g_free(period->communityOf);
        g_free(period->degree);
    }
    g_free(sankey->periods);
    g_free(sankey->followed);
    g_free(sankey);
}

static void releaseSlicing(Slicing *slicing) {
    for (int32_t i = 0; i < slicing->count; i++) {
        Subgraph_release(&slicing->slices[i].giant);
        Clustering_free(slicing->slices[i].split);
        g_clear_error(&slicing->slices[i].error);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slicing, releaseSlicing)

static void splitPeriod(void *context, int64_t index, int64_t end G_GNUC_UNUSED,
                        int32_t worker G_GNUC_UNUSED) {
    Slicing *slicing = context;
    Slice *slice = &slicing->slices[index];
    g_autoptr(Graph) authors =
        Corpus_filterRows(slicing->corpus, slicing->corpus->authorsOf, slice->filter);
    g_autoptr(Graph) ties = Graph_ties(authors, (ProductRule){1, false}, NULL);
    slice->giant = Graph_giant(ties, NULL);
    const int32_t size = slice->giant.graph->size;
    const int32_t needed = slice->k ? MAX(slice->k, 2) : FEWEST_UNASKED;
    if (size < needed)
        Error_set(
            &slice->error, ERROR_UNSUPPORTED,
            "too few coauthors in %s: the largest connected group has %s, and communities need %d",
            Years_text(slice->filter.years), Text_counted(size, "author"), needed);
    else
        slice->split = (slice->k ? Graph_score : Graph_bestScore)(
            slice->giant.graph, slice->k ? slice->k : MOST_UNASKED, slicing->seed,
            slicing->progress, &slice->error);
}

/* Names match without regard to case or punctuation, since a list cannot hold a comma. */
static bool *chooseJournals(const Corpus *corpus, char **names, GError **error) {
    g_autofree bool *chosen = Memory_new0(bool, corpus->journalCount);
    g_autoptr(GPtrArray) folded = g_ptr_array_new_with_free_func(g_free);
    for (int32_t journal = 0; journal < corpus->journalCount; journal++)
        g_ptr_array_add(folded, Text_fold(corpus->journalName[journal]));
    for (; *names; names++) {
        g_autofree char *wanted = Text_fold(*names);
        bool found = false;
        for (int32_t journal = 0; journal < corpus->journalCount; journal++)
            if (strcmp(folded->pdata[journal], wanted) == 0)
                found = chosen[journal] = true;
        if (!found)
            return Error_null(error, ERROR_UNSUPPORTED,
                              "sankey.journals names '%s', which is no journal of the data",
                              *names);
    }
    return g_steal_pointer(&chosen);
}

static void follow(Sankey *sankey, const Slicing *slicing) {
    const int32_t total = slicing->corpus->authorCount;
    g_autofree uint32_t *present = Memory_new0(uint32_t, total);
    for (int32_t i = 0; i < slicing->count; i++)
        for (int32_t node = 0; node < slicing->slices[i].giant.graph->size; node++)
            present[slicing->slices[i].giant.nodes[node]] |= UINT32_C(1) << i;
    sankey->followed = Memory_new(int32_t, total);
    for (int32_t author = 0; author < total; author++)
        if (present[author] & present[author] >> 1)
            sankey->followed[sankey->followedCount++] = author;
}

static void addPeriod(Scope *scope, Sankey *sankey, const Slice *slice) {
    const Graph *graph = slice->giant.graph;
    const int32_t k = slice->split->clusters;
    Period *period = &sankey->periods[sankey->count++];
    *period = (Period){slice->filter.years,
                       graph->size,
                       k,
                       Memory_new(Group, k),
                       Memory_filled(sankey->followedCount, k),
                       Memory_filled(sankey->followedCount, 0)};
    g_autofree char *prefix = g_strdup_printf("period %d community ", sankey->count);
    Groups_fromLabels(scope, TAG_PERIOD, prefix, graph, slice->giant.nodes, slice->split->label, k,
                      period->communities);
    for (int32_t i = 0; i < sankey->followedCount; i++) {
        const int32_t node = Authors_find(slice->giant.nodes, graph->size, sankey->followed[i]);
        if (node >= 0) {
            period->communityOf[i] = slice->split->label[node];
            period->degree[i] = Graph_degree(graph, node);
        }
    }
}

static void *computeSankey(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Setting *periods =
        Networks_needYears(scope, error) ? Parameter_get(scope, KEY_PERIODS, error) : NULL;
    if (!periods)
        return NULL;
    if (periods->count < 2 || periods->count > MOST_PERIODS)
        return Error_null(error, ERROR_UNSUPPORTED, "sankey.periods must list 2 to %d periods",
                          MOST_PERIODS);
    const Setting *ks = Scope_study(scope, INPUT_KEY(KEY_SANKEY_K))->settings[KEY_SANKEY_K];
    if (ks && ks->count != 1 && ks->count != periods->count)
        return Error_null(
            error, ERROR_UNSUPPORTED,
            "sankey.k lists %d values for %d periods; give one for each, one for all, or auto",
            ks->count, periods->count);
    const Setting *listed = Parameter_get(scope, KEY_JOURNALS, error);
    char **names = listed ? listed->names : NULL;
    g_autofree bool *journals = names ? chooseJournals(corpus, names, error) : NULL;
    if (!listed || (names && !journals))
        return NULL;

    g_auto(Slicing) slicing = {.corpus = corpus,
                               .seed = (uint64_t)Parameter_number(scope, KEY_SEED),
                               .progress = Scope_progress(scope),
                               .count = periods->count};
    for (int32_t i = 0; i < slicing.count; i++)
        slicing.slices[i] = (Slice){
            .filter = {periods->spans[i], journals, Parameter_whole(scope, KEY_MAX_AUTHORS)},
            .k = ks ? ks->spans[i % ks->count].first : 0};
    Parallel_for(slicing.count, 1, splitPeriod, &slicing, NULL);
    for (int32_t i = 0; i < slicing.count; i++) {
        if (slicing.slices[i].error) {
            g_propagate_error(error, g_steal_pointer(&slicing.slices[i].error));
            return NULL;
        }
    }
    Sankey *sankey = Memory_new0(Sankey, 1);
    sankey->periods = Memory_new(Period, slicing.count);
    follow(sankey, &slicing);
    for (int32_t i = 0; i < slicing.count; i++)
        addPeriod(scope, sankey, &slicing.slices[i]);
    if (sankey->followedCount > 0)
        return sankey;
    freeSankey(sankey);
    return Error_null(error, ERROR_UNSUPPORTED,
                      "no author is in the main coauthor network of two successive periods");
}

const Sankey *Sankey_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"following authors through the periods", computeSankey,
                                      freeSankey, false};
    return Scope_get(scope, &analysis, 0, error);
}

int32_t *Sankey_flows(const Sankey *sankey, int32_t period) {
    const Period *from = &sankey->periods[period];
    const Period *to = from + 1;
    int32_t *flows = Memory_new0(int32_t, (from->k + 1) * (to->k + 1));
    for (int32_t i = 0; i < sankey->followedCount; i++)
        flows[from->communityOf[i] * (to->k + 1) + to->communityOf[i]]++;
    return flows;
}
