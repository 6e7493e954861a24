/* The authors, with their names, aliases, papers and edges. */
#include "base/memory.h"
#include "corpus/build.h"
#include "corpus/sets.h"

static void renumber(IdColumn *column, const int32_t *number) {
    for (int64_t i = 0; i < column->count; i++)
        column->items[i] = number[column->items[i]];
}

/* The name of each of the `count` author ids, or NULL. */
static const char **gatherNames(const Build *build, int32_t count) {
    const char **names = Memory_new0(const char *, count);
    g_autofree bool *conflict = Memory_new0(bool, count);
    for (int32_t i = 0; i < build->count; i++) {
        const IdList *named = &build->records[i]->lists[LIST_NAMED];
        for (int64_t row = 0; row < named->count; row++) {
            const int32_t id = IdList_numbers(named)[row];
            if (id < 0)
                build->report->unusedNames++;
            else
                Build_mergeText(&names[id], build->records[i]->name[row], &conflict[id]);
        }
        g_clear_pointer(&build->records[i]->name, g_free);
    }
    build->report->conflictingNames = Build_countSet(conflict, count);
    return names;
}

/* For each id, the one that stands for it once aliases are joined: the end of the chain, unless the
 * data know nothing of that id. In a cycle or a fork it is the first that qualifies. */
static int32_t *followAliases(const Build *build, const bool *active, const char *const *names,
                              int32_t count) {
    g_auto(IdColumn) alias = Build_takeColumn(build, LIST_ALIAS);
    g_auto(IdColumn) sameAs = Build_takeColumn(build, LIST_SAME_AS);
    g_autofree int32_t *sets = Sets_new(count);
    g_autofree int8_t *merit = Memory_new0(int8_t, count);
    for (int64_t i = 0; i < alias.count; i++) {
        Sets_join(sets, alias.items[i], sameAs.items[i]);
        if (alias.items[i] != sameAs.items[i])
            merit[alias.items[i]] = -1;
    }
    int32_t *leader = Sets_new(count);
    for (int32_t id = 0; id < count; id++) {
        const int32_t root = Sets_root(sets, id);
        if (active[id] || names[id])
            merit[id] += 2;
        else
            build->report->unknownAliases++;
        if (merit[id] > merit[leader[root]])
            leader[root] = id;
    }
    for (int32_t id = 0; id < count; id++)
        leader[id] = leader[Sets_root(sets, id)];
    return leader;
}

/* Fills in the corpus's authors, and returns the author of each id. */
static int32_t *chooseAuthors(const Build *build, const bool *active) {
    Corpus *corpus = build->corpus;
    const IdSpace *space = build->spaces[SPACE_AUTHORS];
    const int32_t count = IdSpace_count(space);
    const char **ids = corpus->knownId = IdSpace_texts(space, &corpus->storage);
    g_autofree const char **names = gatherNames(build, count);
    g_autofree int32_t *leader = followAliases(build, active, names, count);
    g_autofree bool *kept = Memory_new0(bool, count);
    for (int32_t id = 0; id < count; id++)
        kept[leader[id]] |= active[id];

    int32_t *author = corpus->authorOfKnownId = Memory_filled(count, -1);
    corpus->knownIdCount = count;
    corpus->numericIds = IdSpace_isNumeric(space);
    corpus->authorId = Memory_new0(const char *, count);
    corpus->authorName = Memory_new0(const char *, count);
    for (int32_t id = 0; id < count; id++) {
        if (!kept[id])
            continue;
        author[id] = corpus->authorCount++;
        corpus->authorId[author[id]] = ids[id];
        corpus->authorName[author[id]] = names[id];
    }
    for (int32_t id = 0; id < count; id++) {
        author[id] = author[leader[id]];
        if (author[id] >= 0 && !names[leader[id]])
            corpus->authorName[author[id]] =
                Records_fuller(corpus->authorName[author[id]], names[id]);
    }
    int32_t unnamed = 0;
    for (int32_t i = 0; i < corpus->authorCount; i++) {
        if (!corpus->authorName[i]) {
            corpus->authorName[i] = corpus->authorId[i];
            unnamed++;
        }
    }
    if (unnamed < corpus->authorCount || build->report->unusedNames > 0)
        build->report->unnamedAuthors = unnamed;
    build->report->mergedAuthors = Build_countSet(active, count) - corpus->authorCount;
    return author;
}

static void buildEdges(const Build *build, const IdColumn *source, const IdColumn *target) {
    g_autofree int32_t *from = Memory_new(int32_t, 2 * source->count);
    g_autofree int32_t *to = Memory_new(int32_t, 2 * source->count);
    g_autofree double *weight = Memory_new(double, 2 * source->count);
    int64_t at = 0;
    int64_t kept = 0;
    for (int32_t i = 0; i < build->count; i++) {
        const Records *records = build->records[i];
        for (int64_t row = 0; row < records->lists[LIST_SOURCE].count; row++, at++) {
            if (source->items[at] == target->items[at]) {
                build->report->selfLoops++;
            } else if (records->weight[row] > 0) {
                from[kept] = to[kept + 1] = source->items[at];
                to[kept] = from[kept + 1] = target->items[at];
                weight[kept] = weight[kept + 1] = records->weight[row];
                kept += 2;
            }
        }
    }
    const int32_t size = build->corpus->authorCount;
    build->corpus->edges = Graph_fromPairs(size, size, from, to, weight, kept);
}

void Build_authors(const Build *build) {
    Corpus *corpus = build->corpus;
    g_auto(IdColumn) writer = Build_takeColumn(build, LIST_WRITER);
    g_auto(IdColumn) written = Build_takeColumn(build, LIST_WRITTEN);
    g_auto(IdColumn) source = Build_takeColumn(build, LIST_SOURCE);
    g_auto(IdColumn) target = Build_takeColumn(build, LIST_TARGET);
    IdColumn *const uses[] = {&writer, &source, &target};
    g_autofree bool *active = Memory_new0(bool, IdSpace_count(build->spaces[SPACE_AUTHORS]));
    for (size_t use = 0; use < G_N_ELEMENTS(uses); use++)
        for (int64_t i = 0; i < uses[use]->count; i++)
            active[uses[use]->items[i]] = true;
    const int32_t *author = chooseAuthors(build, active);
    for (size_t use = 0; use < G_N_ELEMENTS(uses); use++)
        renumber(uses[use], author);

    corpus->authorsOf = Graph_fromPairs(corpus->paperCount, corpus->authorCount, written.items,
                                        writer.items, NULL, writer.count);
    corpus->papersOf = Graph_transpose(corpus->authorsOf);
    build->report->repeatedAuthorships = writer.count - Graph_entries(corpus->authorsOf);
    if (source.count > 0)
        buildEdges(build, &source, &target);
}
