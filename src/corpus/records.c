#include "corpus/records.h"

#include "base/memory.h"

Records *Records_new(void) {
    Records *records = Memory_new0(Records, 1);
    records->journals = StringSet_new();

    return records;
}

void Records_dropPapers(Records *records) {
    IdList_clear(&records->lists[LIST_DESCRIBED]);
    for (int32_t kind = 0; kind < TEXT_COUNT; kind++)
        g_clear_pointer(&records->texts[kind], g_free);
    g_clear_pointer(&records->year, g_free);
    g_clear_pointer(&records->journal, g_free);
    records->detailCapacity = 0;
}

void Records_free(Records *records) {
    if (!records)
        return;
    for (int32_t kind = 0; kind < LIST_COUNT; kind++)
        IdList_clear(&records->lists[kind]);
    Records_dropPapers(records);
    g_free(records->weight);
    g_free(records->name);
    StringSet_free(records->journals);
    Arena_release(&records->storage);
    g_free(records);
}

void Records_expect(Records *records, int64_t rows) {
    for (int32_t kind = 0; kind < LIST_COUNT; kind++)
        records->lists[kind].expected = rows;
}

void Records_addEdge(Records *records, Span source, Span target, double weight) {
    const int64_t at = records->lists[LIST_SOURCE].count;
    Memory_reserve(records->weight, records->weightCapacity,
                   IdList_room(&records->lists[LIST_SOURCE]));
    records->weight[at] = weight;
    Records_addPair(records, LIST_SOURCE, source, target);
}

/* Returns the list that the author's id goes to. */
static IdList *keepName(Records *records, Span name) {
    IdList *named = &records->lists[LIST_NAMED];
    Memory_reserve(records->name, records->nameCapacity, IdList_room(named));
    records->name[named->count] = Span_keep(&records->storage, name);
    return named;
}

void Records_addName(Records *records, Span author, Span name) {
    IdList_add(keepName(records, name), author.text, author.length);
}

void Records_addNumberedName(Records *records, int64_t author, Span name) {
    IdList_addValue(keepName(records, name), author);
}

static void growDetails(Records *records) {
    Memory_reserve(records->year, records->detailCapacity,
                   IdList_room(&records->lists[LIST_DESCRIBED]));
    const size_t capacity = (size_t)records->detailCapacity;
    records->journal = Memory_resize(records->journal, capacity, sizeof *records->journal);
    for (int32_t kind = 0; kind < TEXT_COUNT; kind++)
        if (records->texts[kind])
            records->texts[kind] = Memory_resize(records->texts[kind], capacity, sizeof(char *));
}

void Records_addPaper(Records *records, Span paper, const PaperDetails *details) {
    IdList *described = &records->lists[LIST_DESCRIBED];
    const int64_t at = described->count;
    if (at == records->detailCapacity)
        growDetails(records);
    const Span journal = details->journal;
    records->year[at] = details->year;
    records->journal[at] =
        journal.length ? StringSet_add(records->journals, journal.text, journal.length) : -1;
    for (int32_t kind = 0; kind < TEXT_COUNT; kind++) {
        if (details->texts[kind].length && !records->texts[kind])
            records->texts[kind] = Memory_new0(const char *, records->detailCapacity);
        if (records->texts[kind])
            records->texts[kind][at] = Span_keep(&records->storage, details->texts[kind]);
    }
    IdList_add(described, paper.text, paper.length);
}

const char *Records_fuller(const char *left, const char *right) {
    if (!left || !right)
        return left ? left : right;
    const size_t leftLength = strlen(left);
    const size_t rightLength = strlen(right);
    if (leftLength != rightLength)
        return leftLength > rightLength ? left : right;
    return strcmp(left, right) <= 0 ? left : right;
}
