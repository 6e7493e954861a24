#include "corpus/search.h"

#include "base/memory.h"
#include "base/parallel.h"

enum { NAMES_PER_PIECE = 8192, ENOUGH_MATCHES = 10 };

struct NameIndex {
    const Corpus *corpus;
    int32_t *order;
    NameKey *keys; /* by author */
    Arena letters[PARALLEL_MAX_THREADS];
};

typedef struct {
    const NameIndex *index;
    const NameKey *query;
    NameRigour rigour;
    uint8_t *cost;
} Scan;

static void foldNames(void *context, int64_t begin, int64_t end, int32_t worker) {
    NameIndex *index = context;
    Arena store = index->letters[worker]; /* a copy shares no cache line with the others */
    g_autoptr(GString) scratch = g_string_new(NULL);
    for (int64_t author = begin; author < end; author++) {
        char letters[NAME_BYTES + 1];
        NameKey key = NameKey_of(index->corpus->authorName[author], letters, scratch);
        key.letters = Arena_text(&store, letters, (size_t)key.length);
        index->keys[author] = key;
    }
    index->letters[worker] = store;
}

NameIndex *NameIndex_new(const Corpus *corpus, const int32_t *order) {
    NameIndex *index = Memory_new0(NameIndex, 1);
    index->corpus = corpus;
    index->order = Memory_new(int32_t, corpus->authorCount);
    memcpy(index->order, order, sizeof *order * corpus->authorCount);
    index->keys = Memory_new(NameKey, corpus->authorCount);

    Parallel_for(corpus->authorCount, NAMES_PER_PIECE, foldNames, index, NULL);
    return index;
}

void NameIndex_free(NameIndex *index) {
    for (int32_t worker = 0; worker < PARALLEL_MAX_THREADS; worker++)
        Arena_release(&index->letters[worker]);
    g_free(index->keys);
    g_free(index->order);
    g_free(index);
}

void Matches_release(Matches *matches) {
    g_clear_pointer(&matches->authors, g_free);
}

static void scanNames(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const Scan scan = *(const Scan *)context;
    for (int64_t author = begin; author < end; author++)
        scan.cost[author] =
            (uint8_t)NameKey_cost(&scan.index->keys[author], scan.query, scan.rigour);
}

static Matches match(const NameIndex *index, const NameKey *query, NameRigour rigour) {
    const int32_t total = index->corpus->authorCount;
    g_autofree uint8_t *cost = Memory_new0(uint8_t, total);
    Scan scan = {index, query, rigour, cost};
    if (query->length > 0 || rigour == NAME_LITERAL)
        Parallel_for(total, NAMES_PER_PIECE, scanNames, &scan, NULL);
    int32_t start[NAME_NO_MATCH + 1] = {0};
    for (int32_t author = 0; author < total; author++)
        if (cost[author] < NAME_NO_MATCH)
            start[cost[author] + 1]++;
    for (int32_t i = 0; i < NAME_NO_MATCH; i++)
        start[i + 1] += start[i];
    const Matches matches = {start[NAME_NO_MATCH], Memory_new(int32_t, start[NAME_NO_MATCH]),
                             query->length ? start[NAME_PREFIX] : 0};
    for (int32_t i = 0; i < total; i++)
        if (cost[index->order[i]] < NAME_NO_MATCH)
            matches.authors[start[cost[index->order[i]]]++] = index->order[i];
    return matches;
}

static Matches matchText(const NameIndex *index, const char *text, NameRigour rigour) {
    char letters[NAME_BYTES + 1];
    g_autoptr(GString) scratch = g_string_new(NULL);
    const NameKey query = NameKey_of(text, letters, scratch);
    return match(index, &query, rigour);
}

Matches NameIndex_search(const NameIndex *index, const char *query) {
    if (g_str_has_prefix(query, "id:")) {
        const int32_t author = Corpus_findAuthor(index->corpus, query + strlen("id:"));
        return (Matches){author >= 0, Memory_filled(1, author), author >= 0};
    }
    Matches matches = matchText(index, query, NAME_STRICT);
    if (matches.count >= ENOUGH_MATCHES)
        return matches;
    Matches_release(&matches);
    return matchText(index, query, NAME_LOOSE);
}

Matches NameIndex_literal(const NameIndex *index, const char *query) {
    return matchText(index, query, NAME_LITERAL);
}

Matches NameIndex_namesakes(const NameIndex *index, int32_t author) {
    const NameKey *own = &index->keys[author];
    char letters[NAME_BYTES + 1] = {0};
    NameKey query = {letters, 0, 0, 0, 0};
    for (int32_t i = 0; i < own->length; i++) {
        if (own->numbers >> i & 1)
            continue;
        query.breaks |= (own->breaks >> i & 1) << query.length;
        query.alphabet |= UINT32_C(1) << (own->letters[i] & 31);
        letters[query.length++] = own->letters[i];
    }
    query.breaks |= UINT64_C(1) << query.length;
    return match(index, &query, NAME_LITERAL);
}
