/* A paper weighs 1 + ln(1 + citations), times the share of its authors who are in the group. A term
 * scores the Poisson deviance o ln(o / e) - (o - e) times 1 - e / o, where o is the weight of the
 * group's papers that use it, and e what its share of the whole corpus would give. */
#include "analysis/keywords.h"

#include "analysis/map.h"
#include "analysis/sankey.h"
#include "analysis/terms.h"
#include "analysis/tree.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "graph/product.h"

#include <math.h>

enum { KEYWORDS = 7, CANDIDATES = 80, SAME_ROOT = 5, SAMPLED_USES = 25 };

/* A phrase replaces a word when it accounts for this share of the word's uses. */
static const double PHRASE_SHARE = 0.7;

/* A term's use in one group. */
typedef struct {
    double weight;
    int32_t papers;
} Use;

typedef struct {
    const Corpus *corpus;
    const Terms *terms;
    const Group *const *groups;
    char **keywords;
} Naming;

/* The stem of a term's first or second word. A single word is both. */
static int32_t stemOf(const Terms *terms, int32_t term, int32_t which) {
    return term < terms->words->count ? term : terms->pairs[term - terms->words->count][which];
}

/* True if the terms have a word in common, or two as alike as "bayes" and "bayesian". */
static bool overlap(const Terms *terms, int32_t left, int32_t right) {
    for (int32_t i = 0; i < 4; i++) {
        const char *a = terms->words->spelling[stemOf(terms, left, i / 2)];
        const char *b = terms->words->spelling[stemOf(terms, right, i % 2)];
        const size_t shorter = MIN(strlen(a), strlen(b));
        if (a == b || (shorter >= SAME_ROOT && strncmp(a, b, MAX(SAME_ROOT, shorter - 2)) == 0))
            return true;
    }
    return false;
}

/* A word gives way to the phrase that it mostly occurs in, as "carlo" to "monte carlo". */
static int32_t widen(const Terms *terms, int32_t term, const int32_t *candidates, int32_t count,
                     const Use *uses) {
    for (int32_t i = 0; i < count && term < terms->words->count; i++) {
        const int32_t phrase = candidates[i];
        if (phrase != term &&
            (stemOf(terms, phrase, 0) == term || stemOf(terms, phrase, 1) == term) &&
            uses[phrase].weight >= PHRASE_SHARE * uses[term].weight)
            return phrase;
    }
    return term;
}

/* Appends a term as the group's own papers most often write it: "covariates", not "covariance". */
static void appendTerm(GString *list, const Terms *terms, int32_t term, const Tally *papers) {
    const Words *words = terms->words;
    const Graph *text = words->ofPaper;
    const int32_t last = term >= words->count; /* the place of its last word */
    const int32_t stems[2] = {stemOf(terms, term, 0), stemOf(terms, term, 1)};
    const int32_t *samples[SAMPLED_USES];
    int32_t count = 0;
    for (int32_t i = 0; i < papers->distinct && count < SAMPLED_USES; i++) {
        const int64_t end = text->start[papers->seen[i] + 1];
        for (int64_t at = text->start[papers->seen[i]]; at < end && count < SAMPLED_USES; at++)
            if (text->target[at] == stems[0] && text->target[at + last] == stems[1])
                samples[count++] = words->formAt + at;
    }
    const int32_t *best = NULL;
    for (int32_t i = 0, most = 0; i < count; i++) {
        int32_t alike = 0;
        for (int32_t j = 0; j < count; j++)
            alike += samples[i][0] == samples[j][0] && samples[i][last] == samples[j][last];
        best = alike > most ? samples[i] : best;
        most = MAX(most, alike);
    }
    for (int32_t i = 0; best && i <= last; i++)
        g_string_append_printf(list, "%s%s",
                               i           ? " "
                               : list->len ? ", "
                                           : "",
                               StringSet_get(words->forms, best[i]));
}

static char *pickDistinct(const Terms *terms, const int32_t *candidates, int32_t count,
                          const Use *uses, const Tally *papers) {
    GString *list = g_string_new(NULL);
    int32_t chosen[KEYWORDS];
    int32_t kept = 0;
    for (int32_t i = 0; i < count && kept < KEYWORDS; i++) {
        const int32_t term = widen(terms, candidates[i], candidates, count, uses);
        bool repeats = false;
        for (int32_t j = 0; j < kept; j++)
            repeats |= overlap(terms, term, chosen[j]);
        if (repeats)
            continue;
        appendTerm(list, terms, term, papers);
        chosen[kept++] = term;
    }
    return g_string_free(list, kept == 0);
}

static char *keywordsOf(const Corpus *corpus, const Terms *terms, const int32_t *authors,
                        int32_t count) {
    g_auto(Tally) papers = Tally_new(corpus->paperCount);
    for (int32_t i = 0; i < count; i++)
        Tally_addRow(&papers, corpus->papersOf, authors[i]);
    /* A term of a handful of papers can score high, but does not describe the group. */
    const int32_t fewest = MAX(2, (int32_t)(sqrt(papers.distinct) / 4));
    g_autofree Use *uses = Memory_new0(Use, terms->ofPaper->columns);
    g_autofree int32_t *frequent = Memory_new(int32_t, terms->ofPaper->columns);
    int32_t frequentCount = 0;
    double total = 0;
    for (int32_t i = 0; i < papers.distinct; i++) {
        Graph_prefetch(terms->ofPaper, papers.seen, i, papers.distinct, 2);
        const int32_t paper = papers.seen[i];
        const double weight =
            terms->weight[paper] * papers.count[paper] / Graph_degree(corpus->authorsOf, paper);
        total += weight;
        GRAPH_EACH (term, terms->ofPaper, paper) {
            uses[term].weight += weight;
            if (++uses[term].papers == fewest)
                frequent[frequentCount++] = term;
        }
    }
    g_autofree double *scores = Memory_new(double, frequentCount);
    for (int32_t i = 0; i < frequentCount; i++) {
        const double observed = uses[frequent[i]].weight;
        const double expected = terms->share[frequent[i]] * total;
        const double deviance = observed * log(observed / expected) - (observed - expected);
        /* Words that the whole field uses count for a group only where they are far more common. */
        scores[i] = observed > expected ? Order_rounded(deviance * (1 - expected / observed)) : 0;
    }
    g_autofree int32_t *order = Order_falling(scores, frequentCount);
    int32_t candidates = 0;
    for (; candidates < MIN(frequentCount, CANDIDATES) && scores[order[candidates]] > 1e-6;
         candidates++)
        order[candidates] = frequent[order[candidates]];
    return pickDistinct(terms, order, candidates, uses, &papers);
}

char *Keywords_ofAuthor(Scope *scope, int32_t author, GError **error) {
    const Terms *terms = Terms_get(scope, error);
    char *keywords = terms ? keywordsOf(Scope_corpus(scope), terms, &author, 1) : NULL;
    if (terms && !keywords)
        Error_set(error, ERROR_UNSUPPORTED, "no word recurs in the titles");
    return keywords;
}

static void nameGroup(void *context, int64_t index, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    const Naming *naming = context;
    const Group *group = naming->groups[index];
    char *keywords = naming->terms
                         ? keywordsOf(naming->corpus, naming->terms, group->members, group->size)
                         : NULL;
    naming->keywords[index] = keywords ? keywords : Group_leaders(group, naming->corpus, ", ");
}

static bool listGroups(Scope *scope, GroupFamily family, GPtrArray *groups, GError **error) {
    const Map *map = family <= OF_AREAS ? Map_get(scope, error) : NULL;
    const Tree *tree = family == OF_NODES ? Tree_get(scope, error) : NULL;
    const Sankey *sankey = family == OF_PERIODS ? Sankey_get(scope, error) : NULL;
    for (int32_t i = 0; map && i < (family == OF_AREAS ? map->areaCount : map->k); i++)
        g_ptr_array_add(groups, (void *)(family == OF_AREAS ? &map->areas[i] : &map->vertices[i]));
    for (int32_t i = 0; tree && i < tree->count; i++)
        g_ptr_array_add(groups, &tree->nodes[i]->group);
    for (int32_t i = 0; sankey && i < sankey->count; i++)
        for (int32_t j = 0; j < sankey->periods[i].k; j++)
            g_ptr_array_add(groups, &sankey->periods[i].communities[j]);
    return map || tree || sankey;
}

static void *computeKeywords(Scope *scope, int64_t family, GError **error) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    if (!listGroups(scope, (GroupFamily)family, groups, error))
        return NULL;
    Naming naming = {Scope_corpus(scope), Terms_get(scope, NULL), (const Group **)groups->pdata,
                     Memory_new0(char *, groups->len + 1)};
    Parallel_for(groups->len, 1, nameGroup, &naming, NULL);
    return naming.keywords;
}

const char *const *Keywords_get(Scope *scope, GroupFamily family, GError **error) {
    static const Analysis analysis = {"choosing keywords", computeKeywords,
                                      (GDestroyNotify)g_strfreev, false};
    return Scope_get(scope, &analysis, family, error);
}
