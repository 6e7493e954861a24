/* The papers, with their years, journals and texts. */
#include "base/memory.h"
#include "corpus/build.h"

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

void Build_papers(const Build *build) {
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
                Build_mergeText(&(*texts[kind])[papers[row]], records->texts[kind][row],
                                &conflict[papers[row]]);
        }
        Records_dropPapers(records);
    }
    for (int32_t paper = 0; paper < count; paper++)
        Years_include(&corpus->years, corpus->year[paper]);
    numberJournals(corpus, journals, build->paperStorage);
    build->report->conflictingPapers = Build_countSet(conflict, count);
}
