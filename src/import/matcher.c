#include "import/matcher.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"

enum {
    SHORTEST_TITLE = 4,
    TITLE_PREFIX = 12,  /* enough to rule out most of a reference as the start of a title */
    TELLING_TITLE = 40, /* a shorter title might be a journal's name, so the author must agree */
    MOST_PARTS = 24,    /* of a title, between punctuation */
    LONGEST_REFERENCE = 1 << 14,
    MOST_CANDIDATES = 256,
    SIEVE_BYTES_PER_WORK = 4,
};

/* From a key to the chain of works that have it. */
typedef struct {
    StringSet *keys;
    int32_t *first;
    int32_t *next;
} Index;

typedef enum { BY_ID, BY_DOI, BY_TITLE, BY_PLACE, INDEX_COUNT } IndexKind;

struct Matcher {
    const Work *const *works;
    const int32_t *paper;
    Index indices[INDEX_COUNT];
    int32_t count;
    /* A bit for the hash of each title and of its prefix. It is small enough for the cache, and
     * rules out most of what is no title. */
    uint8_t *sieve;
    uint64_t sieveBits;
};

/* OpenAlex writes an id with or without its address. */
static const char *bareId(const char *id) {
    const char *slash = strrchr(id, '/');
    return slash ? slash + 1 : id;
}

/* A title or a place counts only within its year, which keeps the chain of an "Editorial" short. */
static GString *setDated(GString *key, int32_t year, Span text) {
    char digits[IDS_MAX_DIGITS + 1];
    Text_writeInteger(digits, year);
    g_string_append_c(g_string_assign(key, digits), '|');
    return g_string_append_len(key, text.text, (gssize)text.length);
}

/* A page may come as a range. */
static void setPlace(GString *key, int32_t year, const char *volume, const char *page) {
    g_string_append_c(setDated(key, year, Span_of(volume)), '|');
    g_string_append_len(key, page, (gssize)strcspn(page, "-"));
    g_string_ascii_down(key);
}

static uint64_t sieveBit(const Matcher *matcher, const char *text, size_t length) {
    return StringSet_hash(text, length) * matcher->sieveBits >> 32;
}

static bool passesSieve(const Matcher *matcher, const char *text, size_t length) {
    const uint64_t bit = sieveBit(matcher, text, length);
    return matcher->sieve[bit / 8] >> bit % 8 & 1;
}

static void widenSieve(Matcher *matcher, const char *text, size_t length) {
    const uint64_t bit = sieveBit(matcher, text, length);
    matcher->sieve[bit / 8] |= (uint8_t)(1 << bit % 8);
}

/* Empty if the work has none. */
static Span keyOf(const Work *work, IndexKind kind, GString *scratch) {
    switch (kind) {
    case BY_ID:
        return Span_of(work->id ? bareId(work->id) : NULL);
    case BY_DOI:
        return Span_of(work->texts[TEXT_DOI]);
    case BY_TITLE:
        if (work->titleKey.length < SHORTEST_TITLE)
            return Span_of(NULL);
        return Span_of(setDated(scratch, work->year, work->titleKey)->str);
    default:
        if (work->page)
            setPlace(scratch, work->year, work->volume, work->page);
        return Span_of(work->page ? scratch->str : NULL);
    }
}

static void buildIndex(void *context, int64_t kind, int64_t end G_GNUC_UNUSED,
                       int32_t worker G_GNUC_UNUSED) {
    Matcher *matcher = context;
    const Index index = matcher->indices[kind] = (Index){
        StringSet_new(), Memory_filled(matcher->count, -1), Memory_filled(matcher->count, -1)};
    g_autoptr(GString) scratch = g_string_new(NULL);
    for (int32_t work = 0; work < matcher->count; work++) {
        const Span key = keyOf(matcher->works[work], (IndexKind)kind, scratch);
        if (key.length == 0)
            continue;
        const int32_t number = StringSet_add(index.keys, key.text, key.length);
        index.next[work] = index.first[number];
        index.first[number] = work;
        if (kind == BY_TITLE) {
            const Span title = matcher->works[work]->titleKey;
            widenSieve(matcher, title.text, title.length);
            widenSieve(matcher, title.text, MIN(title.length, TITLE_PREFIX));
        }
    }
}

Matcher *Matcher_new(const Work *const *works, const int32_t *paper, int32_t count) {
    const uint64_t bytes = MIN((uint64_t)count * SIEVE_BYTES_PER_WORK + 1, UINT32_MAX / 8);
    Matcher *matcher = Memory_new(Matcher, 1);
    *matcher = (Matcher){works, paper, {{0}}, count, Memory_new0(uint8_t, bytes), 8 * bytes};
    Parallel_for(INDEX_COUNT, 1, buildIndex, matcher, NULL);
    return matcher;
}

void Matcher_free(Matcher *matcher) {
    if (!matcher)
        return;
    for (int32_t kind = 0; kind < INDEX_COUNT; kind++) {
        StringSet_free(matcher->indices[kind].keys);
        g_free(matcher->indices[kind].first);
        g_free(matcher->indices[kind].next);
    }
    g_free(matcher->sieve);
    g_free(matcher);
}

typedef struct {
    const Matcher *matcher;
    const Mention *reference;
    bool hasDoi;
    /* The reference's text, and where each part begins and the last ends; or NULL so far. */
    GString *squashed;
    size_t *starts;
    int32_t parts;
} Search;

static void releaseSearch(Search *search) {
    if (search->squashed)
        g_string_free(search->squashed, true);
    g_free(search->starts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, releaseSearch)

/* Done on first need, since an id or a DOI settles most references. */
static const GString *squash(Search *search) {
    if (search->squashed)
        return search->squashed;
    Span text = Span_of(search->reference->text);
    text = text.length <= LONGEST_REFERENCE ? text : Span_of(NULL);
    GString *squashed = search->squashed = g_string_sized_new(text.length + 2);
    search->starts = Memory_new(size_t, text.length / 2 + 2);
    search->starts[0] = 0;
    for (size_t at = 0, length; at < text.length; at += length + 1) {
        length = strcspn(text.text + at, ",;([");
        Text_appendSquashed(squashed, text.text + at, length);
        if (squashed->len > search->starts[search->parts])
            search->starts[++search->parts] = squashed->len;
    }
    return squashed;
}

static bool agree(const char *left, const char *right) {
    return left && right && g_ascii_strcasecmp(left, right) == 0;
}

/* How well a work that shares the key fits the rest of the reference; 0 if it cannot be meant. */
static int32_t fit(Search *search, IndexKind kind, const Work *work) {
    const Mention *reference = search->reference;
    const bool loose = kind == BY_TITLE || kind == BY_PLACE;
    if (loose && search->hasDoi && work->texts[TEXT_DOI])
        return 0;
    const bool sameAuthor =
        work->firstFamily && g_str_has_prefix(squash(search)->str, work->firstFamily);
    if (loose && !sameAuthor && !(kind == BY_TITLE && work->titleKey.length >= TELLING_TITLE))
        return 0;
    return 1 + 4 * sameAuthor + 2 * agree(work->page, reference->page) +
           agree(work->volume, reference->volume);
}

static int32_t lookUp(Search *search, IndexKind kind, const char *key, size_t length) {
    const Matcher *matcher = search->matcher;
    const Index *index = &matcher->indices[kind];
    const int32_t number = StringSet_find(index->keys, key, length);
    const int32_t first = number < 0 ? -1 : index->first[number];
    if (first >= 0 && index->next[first] < 0 && (kind == BY_ID || kind == BY_DOI))
        return matcher->paper[first];
    int32_t paper = -1;
    int32_t best = 0;
    int32_t tried = 0;
    for (int32_t work = first; work >= 0 && tried++ < MOST_CANDIDATES; work = index->next[work]) {
        const int32_t score = fit(search, kind, matcher->works[work]);
        if (score > best)
            paper = matcher->paper[work];
        else if (score == best && matcher->paper[work] != paper)
            paper = -1;
        best = MAX(best, score);
    }
    return paper;
}

/* Nothing marks where a title lies, so each run of parts is tried, and the longest match wins. */
static int32_t findByTitle(Search *search) {
    const GString *squashed = squash(search);
    const size_t *start = search->starts;
    g_autoptr(GString) key = g_string_sized_new(squashed->len + IDS_MAX_DIGITS);
    int32_t found = -1;
    size_t longest = 0;
    for (int32_t first = 0; first < search->parts; first++) {
        const char *title = squashed->str + start[first];
        const bool mayBeLong = squashed->len - start[first] >= TITLE_PREFIX &&
                               passesSieve(search->matcher, title, TITLE_PREFIX);
        for (int32_t end = first + 1; end <= search->parts && end < first + MOST_PARTS; end++) {
            const size_t length = start[end] - start[first];
            if (length >= TITLE_PREFIX && !mayBeLong)
                break;
            if (length <= longest || !passesSieve(search->matcher, title, length))
                continue;
            setDated(key, search->reference->year, (Span){title, length});
            const int32_t paper = lookUp(search, BY_TITLE, key->str, key->len);
            if (paper >= 0) {
                found = paper;
                longest = length;
            }
        }
    }
    return found;
}

int32_t Matcher_find(const Matcher *matcher, const Mention *reference) {
    g_auto(Search) search = {.matcher = matcher, .reference = reference};
    const char *id = reference->id ? bareId(reference->id) : NULL;
    int32_t paper = id ? lookUp(&search, BY_ID, id, strlen(id)) : -1;
    const char *rest = reference->text;
    if (paper >= 0 || !rest || strlen(rest) > LONGEST_REFERENCE)
        return paper;

    while (paper < 0) {
        g_autofree char *doi = Works_nextDoi(&rest);
        if (!doi)
            break;
        search.hasDoi = true;
        paper = lookUp(&search, BY_DOI, doi, strlen(doi));
    }
    if (paper < 0 && reference->year && reference->titled)
        paper = findByTitle(&search);
    if (paper < 0 && reference->year && reference->page) {
        g_autoptr(GString) key = g_string_new(NULL);
        setPlace(key, reference->year, reference->volume, reference->page);
        paper = lookUp(&search, BY_PLACE, key->str, key->len);
    }
    return paper;
}
