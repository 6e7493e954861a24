#include "analysis/terms.h"

#include "analysis/lookup.h"
#include "base/memory.h"

#include <math.h>

static void *readWords(Scope *scope, int64_t abstracts, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    if (!corpus->title && !(abstracts && (corpus->abstract || corpus->keywords)))
        return Error_null(error, ERROR_UNSUPPORTED, "the data holds no titles%s",
                          abstracts ? " or abstracts" : "");
    return Words_read(corpus, abstracts != 0, Scope_progress(scope));
}

const Words *Terms_words(Scope *scope, bool abstracts, GError **error) {
    static const Analysis analysis = {"reading the titles", readWords, (GDestroyNotify)Words_free,
                                      false};
    return Scope_get(scope, &analysis, abstracts, error);
}

static void freeTerms(void *data) {
    Terms *terms = data;
    Graph_free(terms->ofPaper);
    g_free(terms->pairs);
    g_free(terms->weight);
    g_free(terms->share);
    g_free(terms);
}

/* For each token, the term of the pair that starts there, or -1. */
static int32_t *findPairs(Terms *terms, int32_t *termCount) {
    const Graph *text = terms->words->ofPaper;
    const int32_t *tokens = text->target;
    const int32_t length = (int32_t)Graph_entries(text);
    int32_t *pairAt = Memory_new(int32_t, length);
    for (int32_t at = 0; at < length; at++) /* every text ends in a gap */
        pairAt[at] = tokens[at] != WORD_GAP && tokens[at + 1] != WORD_GAP ? tokens[at] : -1;
    g_autoptr(Graph) places = Graph_fromLabels(text->columns, pairAt, length);
    g_autofree int32_t *uses = Memory_new0(int32_t, text->columns);
    g_autofree int32_t *term = Memory_filled(text->columns, -1);
    terms->pairs = Memory_allocate((size_t)Graph_entries(places) / 2, sizeof *terms->pairs, false);
    int32_t count = 0;
    for (int32_t first = 0; first < text->columns; first++) {
        const int32_t before = count;
        GRAPH_EACH (at, places, first) {
            const int32_t second = tokens[at + 1];
            if (++uses[second] == 2 && second != first) {
                terms->pairs[count][0] = first;
                terms->pairs[count][1] = second;
                term[second] = text->columns + count++;
            }
        }
        GRAPH_EACH (at, places, first) {
            pairAt[at] = term[tokens[at + 1]];
            uses[tokens[at + 1]] = 0;
        }
        for (int32_t pair = before; pair < count; pair++)
            term[terms->pairs[pair][1]] = -1;
    }
    *termCount = text->columns + count;
    return pairAt;
}

static void *computeTerms(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Words *words = Terms_words(scope, false, error);
    const Citations *citations = words ? Lookup_citations(scope, error) : NULL;
    if (!citations)
        return NULL;
    const Graph *text = words->ofPaper;
    Terms *terms = Memory_new0(Terms, 1);
    terms->words = words;
    int32_t count;
    g_autofree int32_t *pairAt = findPairs(terms, &count);
    g_autofree int32_t *lastPaper = Memory_filled(count, -1);
    terms->ofPaper = Graph_new(text->size, count, 2 * Graph_entries(text));
    terms->weight = Memory_new(double, text->size);
    terms->share = Memory_new0(double, count);
    int64_t entries = 0;
    double total = 0;
    for (int32_t paper = 0; paper < text->size; paper++) {
        terms->weight[paper] =
            Graph_degree(text, paper) ? 1 + log(1 + citations->ofPaper[paper]) : 0;
        total += terms->weight[paper];
        for (int64_t at = 2 * text->start[paper]; at < 2 * text->start[paper + 1]; at++) {
            const int32_t term = (at % 2 ? pairAt : text->target)[at / 2];
            if (term < 0 || lastPaper[term] == paper)
                continue;
            lastPaper[term] = paper;
            terms->share[term] += terms->weight[paper];
            terms->ofPaper->target[entries++] = term;
        }
        terms->ofPaper->start[paper + 1] = entries;
    }
    for (int32_t term = 0; term < count; term++)
        terms->share[term] /= total;
    return terms;
}

const Terms *Terms_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"reading the titles", computeTerms, freeTerms, false};
    return Scope_get(scope, &analysis, 0, error);
}
