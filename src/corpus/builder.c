#include "corpus/builder.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "corpus/sets.h"

typedef enum { SPACE_AUTHORS, SPACE_PAPERS, SPACE_COUNT } SpaceKind;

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

typedef struct {
    Records *const *records;
    int32_t count;
    IdSpace *spaces[SPACE_COUNT];
    Corpus *corpus;
    Arena *paperStorage; /* apart from the corpus's, which the authors add to meanwhile */
    BuildReport *report;
} Build;

/* The resolved lists of one kind from all the records, end to end. */
typedef struct {
    int32_t *items;
    int64_t count;
} Column;

static Column takeColumn(const Build *build, ListKind kind) {
    Column column = {NULL, 0};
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

static void Column_clear(Column *column) {
    g_free(column->items);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Column, Column_clear)

static void renumber(Column *column, const int32_t *number) {
    for (int64_t i = 0; i < column->count; i++)
        column->items[i] = number[column->items[i]];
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

static int32_t countSet(const bool *flags, int32_t count) {
    int32_t set = 0;
    for (int32_t i = 0; i < count; i++)
        set += flags[i];
    return set;
}

static inline void mergeText(const char **held, const char *text, bool *conflict) {
    if (!*held) {
        *held = text;
    } else if (text && strcmp(*held, text) != 0) {
        *conflict = true;
        *held = Records_fuller(*held, text);
    }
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
                mergeText(&names[id], build->records[i]->name[row], &conflict[id]);
        }
        g_clear_pointer(&build->records[i]->name, g_free);
    }
    build->report->conflictingNames = countSet(conflict, count);
    return names;
}

/* For each id, the one that stands for it once aliases are joined: the end of the chain, unless the
 * data know nothing of that id. In a cycle or a fork it is the first that qualifies. */
static int32_t *followAliases(const Build *build, const bool *active, const char *const *names,
                              int32_t count) {
    g_auto(Column) alias = takeColumn(build, LIST_ALIAS);
    g_auto(Column) sameAs = takeColumn(build, LIST_SAME_AS);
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
    build->report->mergedAuthors = countSet(active, count) - corpus->authorCount;
    return author;
}

static void buildEdges(const Build *build, const Column *source, const Column *target) {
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

static void buildAuthors(const Build *build) {
    Corpus *corpus = build->corpus;
    g_auto(Column) writer = takeColumn(build, LIST_WRITER);
    g_auto(Column) written = takeColumn(build, LIST_WRITTEN);
    g_auto(Column) source = takeColumn(build, LIST_SOURCE);
    g_auto(Column) target = takeColumn(build, LIST_TARGET);
    Column *const uses[] = {&writer, &source, &target};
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

/* Gives each paper a number in `journals`, of the fullest name that its rows have. */
static void mergeJournals(Corpus *corpus, const Records *records, StringSet *journals,
                          bool *conflict) {
    const int32_t *papers = IdList_numbers(&records->lists[LIST_DESCRIBED]);
    g_autofree int32_t *number = Memory_new0(int32_t, StringSet_count(records->journals));
    for (int32_t i = 0; i < StringSet_count(records->journals); i++) {
        const char *name = StringSet_get(records->journals, i);
        number[i] = StringSet_add(journals, name, strlen(name));
    }
    for (int64_t row = 0; row < records->lists[LIST_DESCRIBED].count; row++) {
        if (records->journal[row] < 0)
            continue;
        int32_t *held = &corpus->journal[papers[row]];
        int32_t journal = number[records->journal[row]];
        if ((*held >= 0) & (*held != journal)) {
            const char *name = StringSet_get(journals, *held);
            conflict[papers[row]] = true;
            if (Records_fuller(name, StringSet_get(journals, journal)) == name)
                journal = *held;
        }
        *held = journal;
    }
}

/* Keeps the journals that some paper has, and numbers them by name. */
static void numberJournals(Corpus *corpus, const StringSet *journals, Arena *storage) {
    const int32_t count = StringSet_count(journals);
    g_autofree int32_t *rank = Memory_filled(count, -1);
    for (int32_t paper = 0; paper < corpus->paperCount; paper++)
        if (corpus->journal[paper] >= 0)
            rank[corpus->journal[paper]] = 0;
    g_autofree int32_t *order = StringSet_sorted(journals);
    corpus->journalName = Memory_new(const char *, count);
    for (int32_t i = 0; i < count; i++) {
        if (rank[order[i]] < 0)
            continue;
        corpus->journalName[corpus->journalCount] =
            Span_keep(storage, Span_of(StringSet_get(journals, order[i])));
        rank[order[i]] = corpus->journalCount++;
    }
    for (int32_t paper = 0; paper < corpus->paperCount; paper++)
        if (corpus->journal[paper] >= 0)
            corpus->journal[paper] = rank[corpus->journal[paper]];
}

static void buildPapers(const Build *build) {
    Corpus *corpus = build->corpus;
    const int32_t count = corpus->paperCount;
    const char ***const texts[TEXT_COUNT] = {&corpus->title, &corpus->abstract, &corpus->keywords,
                                             &corpus->doi};
    g_autoptr(StringSet) journals = StringSet_new();
    g_autofree bool *conflict = Memory_new0(bool, count);
    corpus->paperId = IdSpace_texts(build->spaces[SPACE_PAPERS], build->paperStorage);
    corpus->year = Memory_new0(int16_t, count);
    corpus->journal = Memory_filled(count, -1);
    for (int32_t i = 0; i < build->count; i++) {
        Records *records = build->records[i];
        const int32_t *papers = IdList_numbers(&records->lists[LIST_DESCRIBED]);
        const int64_t rows = records->lists[LIST_DESCRIBED].count;
        for (int64_t row = 0; row < rows; row++) {
            const int32_t paper = papers[row];
            const int16_t year = records->year[row];
            const int16_t held = corpus->year[paper];
            const int16_t earliest = (int16_t)(year && (!held || year < held) ? year : held);
            conflict[paper] |= (year != 0) & (held != 0) & (year != held);
            corpus->year[paper] = earliest;
        }
        mergeJournals(corpus, records, journals, conflict);
        for (int32_t kind = 0; kind < TEXT_COUNT; kind++) {
            if (records->texts[kind] && !*texts[kind])
                *texts[kind] = Memory_new0(const char *, count);
            for (int64_t row = 0; records->texts[kind] && row < rows; row++)
                mergeText(&(*texts[kind])[papers[row]], records->texts[kind][row],
                          &conflict[papers[row]]);
        }
        Records_dropPapers(records);
    }
    for (int32_t paper = 0; paper < count; paper++)
        Years_include(&corpus->years, corpus->year[paper]);
    numberJournals(corpus, journals, build->paperStorage);
    build->report->conflictingPapers = countSet(conflict, count);
}

static void buildCitations(const Build *build) {
    g_auto(Column) citing = takeColumn(build, LIST_CITING);
    g_auto(Column) cited = takeColumn(build, LIST_CITED);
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
static void (*const parts[])(const Build *) = {buildCitations, buildPapers, buildAuthors};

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
