#include "analysis/lookup.h"

static void *countCitations(Scope *scope, int64_t unused G_GNUC_UNUSED,
                            GError **error G_GNUC_UNUSED) {
    return Citations_count(Scope_corpus(scope));
}

const Citations *Lookup_citations(Scope *scope, GError **error) {
    static const Analysis analysis = {"counting citations", countCitations,
                                      (GDestroyNotify)Citations_free, false};
    return Scope_get(scope, &analysis, 0, error);
}

static void *listCiters(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    return Graph_transpose(Scope_corpus(scope)->references);
}

const Graph *Lookup_citers(Scope *scope, GError **error) {
    static const Analysis analysis = {"counting citations", listCiters, (GDestroyNotify)Graph_free,
                                      false};
    return Scope_get(scope, &analysis, 0, error);
}

static void *indexNames(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Citations *citations = Lookup_citations(scope, error);
    return citations ? NameIndex_new(Scope_corpus(scope), citations->mostCited) : NULL;
}

const NameIndex *Lookup_names(Scope *scope, GError **error) {
    static const Analysis analysis = {"indexing names", indexNames, (GDestroyNotify)NameIndex_free,
                                      false};
    return Scope_get(scope, &analysis, 0, error);
}
