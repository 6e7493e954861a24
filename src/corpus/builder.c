#include "corpus/builder.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "corpus/build.h"

static const struct {
    SpaceKind space;
    bool defines; /* otherwise the list only refers to ids */
} roles[LIST_COUNT] = {
    [LIST_WRITER] = {SPACE_AUTHORS, true}, [LIST_WRITTEN] = {SPACE_PAPERS, true},
    [LIST_CITING] = {SPACE_PAPERS, false}, [LIST_CITED] = {SPACE_PAPERS, false},
    [LIST_ALIAS] = {SPACE_AUTHORS, true},  [LIST_SAME_AS] = {SPACE_AUTHORS, true},
    [LIST_SOURCE] = {SPACE_AUTHORS, true}, [LIST_TARGET] = {SPACE_AUTHORS, true},
    [LIST_NAMED] = {SPACE_AUTHORS, false}, [LIST_DESCRIBED] = {SPACE_PAPERS, true},
};

IdColumn Build_takeColumn(const Build *build, ListKind kind) {
    IdColumn column = {NULL, 0};
    size_t total = 0;
    for (int32_t i = 0; i < build->count; i++)
        total += (size_t)build->records[i]->lists[kind].count;
    for (int32_t i = 0; i < build->count; i++) {
        IdList *list = &build->records[i]->lists[kind];
        if (list->count == 0)
            continue;
        if (column.items)
            memcpy(column.items + column.count, list->low, (size_t)list->count * sizeof(int32_t));
        else
            column.items = Memory_resize(g_steal_pointer(&list->low), total, sizeof(int32_t));
        column.count += list->count;
        g_clear_pointer(&list->low, g_free);
    }
    if (!column.items)
        column.items = Memory_new0(int32_t, 1);
    return column;
}

static void numberIds(void *context, int64_t space, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    Build *build = context;
    g_autofree const IdList **lists = Memory_new(const IdList *, (int64_t)build->count *LIST_COUNT);
    int32_t count = 0;
    for (int32_t i = 0; i < build->count; i++)
        for (int32_t kind = 0; kind < LIST_COUNT; kind++)
            if (roles[kind].defines && roles[kind].space == space)
                lists[count++] = &build->records[i]->lists[kind];
    build->spaces[space] = IdSpace_new(lists, count);
}

static void resolveList(void *context, int64_t item, int64_t end G_GNUC_UNUSED,
                        int32_t worker G_GNUC_UNUSED) {
    const Build *build = context;
    const int64_t kind = item % LIST_COUNT;
    IdSpace_resolve(build->spaces[roles[kind].space],
                    &build->records[item / LIST_COUNT]->lists[kind]);
}

static void buildCitations(const Build *build) {
    g_auto(IdColumn) citing = Build_takeColumn(build, LIST_CITING);
    g_auto(IdColumn) cited = Build_takeColumn(build, LIST_CITED);
    Corpus *corpus = build->corpus;
    corpus->references = Graph_fromPairs(corpus->paperCount, corpus->paperCount, citing.items,
                                         cited.items, NULL, citing.count);
    int64_t unknown = 0;
    for (int64_t i = 0; i < citing.count; i++)
        unknown += (citing.items[i] | cited.items[i]) < 0;
    build->report->unknownCitations = unknown;
    build->report->repeatedCitations = citing.count - unknown - Graph_entries(corpus->references);
}

/* They write to different fields. The longest goes first, then the one that frees most. */
static void (*const parts[])(const Build *) = {buildCitations, Build_papers, Build_authors};

static void buildPart(void *context, int64_t part, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    parts[part](context);
}

Corpus *Builder_build(Records *const *records, int32_t count, BuildReport *report,
                      Progress *progress, GError **error) {
    g_autoptr(Corpus) corpus = Memory_new0(Corpus, 1);

    for (int32_t i = 0; i < count; i++)
        Arena_absorb(&corpus->storage, &records[i]->storage);
    *report = (BuildReport){0};
    Build build = {records, count, {NULL}, corpus, &(Arena){0}, report};
    const int64_t lists = (int64_t)count * LIST_COUNT;
    Progress_begin(progress, "linking the data",
                   SPACE_COUNT + lists + (int64_t)G_N_ELEMENTS(parts));
    if (Parallel_for(SPACE_COUNT, 1, numberIds, &build, progress) &&
        Parallel_for(lists, 1, resolveList, &build, progress)) {
        corpus->paperCount = IdSpace_count(build.spaces[SPACE_PAPERS]);
        report->numericPapers = IdSpace_isNumeric(build.spaces[SPACE_PAPERS]);
        Parallel_for(G_N_ELEMENTS(parts), 1, buildPart, &build, progress);
    }
    Arena_absorb(&corpus->storage, build.paperStorage);
    for (int32_t space = 0; space < SPACE_COUNT; space++)
        IdSpace_free(build.spaces[space]);
    return Progress_check(progress, error) ? g_steal_pointer(&corpus) : NULL;
}
