#include "import/matcher.h"

#include "base/memory.h"
#include "base/text.h"
#include "import/person.h"

enum {
    SHORTEST_TITLE = 4,
    TITLE_PREFIX = 12,  /* enough to rule out most of a reference as the start of a title */
    TELLING_TITLE = 40, /* a shorter title might be a journal's name, so the author must agree */
    MOST_PARTS = 24,    /* of a title, between punctuation */
    LONGEST_REFERENCE = 1 << 14,
    MOST_CANDIDATES = 256,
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
    StringSet *titlePrefixes;
    StringSet *shortTitles; /* those without a prefix; few, so ruling them out stays in the cache */
};

void Matcher_appendTitle(GString *key, const char *title) {
    const char *bracket = g_str_has_suffix(title, "]") ? strstr(title, " [") : NULL;
    g_autofree char *plain = bracket ? g_strndup(title, (size_t)(bracket - title)) : NULL;
    Person_appendSquashed(key, plain ? plain : title);
}

/* OpenAlex writes an id with or without its address. */
static const char *bareId(const char *id) {
    const char *slash = strrchr(id, '/');
    return slash ? slash + 1 : id;
}

/* A page may come as a range. */
static void setPlace(GString *key, int32_t year, const char *volume, const char *page) {
    char digits[IDS_MAX_DIGITS + 1];
    Text_writeInteger(digits, year);
    g_string_append_c(g_string_assign(key, digits), '|');
    g_string_append_c(g_string_append(key, volume ? volume : ""), '|');
    g_string_append_len(key, page, (gssize)strcspn(page, "-"));
    g_string_ascii_down(key);
}

static void enter(Matcher *matcher, IndexKind kind, const char *key, int32_t work) {
    Index *index = &matcher->indices[kind];
    const int32_t number = StringSet_add(index->keys, key, strlen(key));
    index->next[work] = index->first[number];
    index->first[number] = work;
}

Matcher *Matcher_new(const Work *const *works, const int32_t *paper, int32_t count) {
    Matcher *matcher = Memory_new(Matcher, 1);
    *matcher = (Matcher){works, paper, {{0}}, StringSet_new(), StringSet_new()};
    for (int32_t kind = 0; kind < INDEX_COUNT; kind++)
        matcher->indices[kind] =
            (Index){StringSet_new(), Memory_filled(count, -1), Memory_filled(count, -1)};
    g_autoptr(GString) key = g_string_new(NULL);
    for (int32_t i = 0; i < count; i++) {
        const Work *work = works[i];
        if (work->id)
            enter(matcher, BY_ID, bareId(work->id), i);
        if (work->texts[TEXT_DOI])
            enter(matcher, BY_DOI, work->texts[TEXT_DOI], i);
        g_string_truncate(key, 0);
        if (work->texts[TEXT_TITLE])
            Matcher_appendTitle(key, work->texts[TEXT_TITLE]);
        if (key->len >= TITLE_PREFIX)
            StringSet_add(matcher->titlePrefixes, key->str, TITLE_PREFIX);
        else
            StringSet_add(matcher->shortTitles, key->str, key->len);
        if (key->len >= SHORTEST_TITLE)
            enter(matcher, BY_TITLE, key->str, i);
        if (work->page) {
            setPlace(key, work->year, work->volume, work->page);
            enter(matcher, BY_PLACE, key->str, i);
        }
    }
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
    StringSet_free(matcher->titlePrefixes);
    StringSet_free(matcher->shortTitles);
    g_free(matcher);
}

typedef struct {
    const Matcher *matcher;
    const Reference *reference;
    bool hasDoi;
    const GString *squashed; /* the reference's text */
} Search;

static bool agree(const char *left, const char *right) {
    return left && right && g_ascii_strcasecmp(left, right) == 0;
}

/* How well a work that shares the key fits the rest of the reference; 0 if it cannot be meant. */
static int32_t fit(const Search *search, IndexKind kind, size_t keyLength, const Work *work) {
    const Reference *reference = search->reference;
    const bool loose = kind == BY_TITLE || kind == BY_PLACE;
    if (loose && ((search->hasDoi && work->texts[TEXT_DOI]) || work->year != reference->year))
        return 0;
    const bool sameAuthor = work->firstFamily && strncmp(search->squashed->str, work->firstFamily,
                                                         strlen(work->firstFamily)) == 0;
    if (loose && !sameAuthor && !(kind == BY_TITLE && keyLength >= TELLING_TITLE))
        return 0;
    return 1 + 4 * sameAuthor + 2 * agree(work->page, reference->page) +
           agree(work->volume, reference->volume);
}

static int32_t lookUp(const Search *search, IndexKind kind, const char *key, size_t length) {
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
        const int32_t score = fit(search, kind, length, matcher->works[work]);
        if (score > best)
            paper = matcher->paper[work];
        else if (score == best && matcher->paper[work] != paper)
            paper = -1;
        best = MAX(best, score);
    }
    return paper;
}

/* Squashes the text, and returns where each of its parts begins, then its end. */
static GArray *squashParts(GString *squashed, const char *text) {
    GArray *starts = g_array_sized_new(false, false, sizeof(size_t), MOST_PARTS);
    g_autofree char *copy = g_strdup(text);
    g_array_append_val(starts, squashed->len);
    for (char *rest = copy, *part; (part = strsep(&rest, ",;(["));) {
        const size_t before = squashed->len;
        Person_appendSquashed(squashed, part);
        if (squashed->len > before)
            g_array_append_val(starts, squashed->len);
    }
    return starts;
}

/* Nothing marks where a title lies, so each run of parts is tried, and the longest match wins. */
static int32_t findByTitle(const Search *search, const GArray *parts) {
    const size_t *start = &g_array_index(parts, size_t, 0);
    int32_t found = -1;
    size_t longest = 0;
    for (guint first = 0; first + 1 < parts->len; first++) {
        const char *title = search->squashed->str + start[first];
        const bool mayBeLong =
            search->squashed->len - start[first] >= TITLE_PREFIX &&
            StringSet_find(search->matcher->titlePrefixes, title, TITLE_PREFIX) >= 0;
        for (guint end = first + 1; end < MIN(parts->len, first + MOST_PARTS); end++) {
            const size_t length = start[end] - start[first];
            if (length >= TITLE_PREFIX && !mayBeLong)
                break;
            if (length <= longest ||
                (length < TITLE_PREFIX &&
                 StringSet_find(search->matcher->shortTitles, title, length) < 0))
                continue;
            const int32_t paper = lookUp(search, BY_TITLE, title, length);
            if (paper >= 0) {
                found = paper;
                longest = length;
            }
        }
    }
    return found;
}

int32_t Matcher_find(const Matcher *matcher, const Reference *reference) {
    Search search = {matcher, reference, false, &(GString){(char[]){""}, 0, 0}};
    const char *id = reference->id ? bareId(reference->id) : NULL;
    int32_t paper = id ? lookUp(&search, BY_ID, id, strlen(id)) : -1;
    const char *rest = reference->text;
    if (paper >= 0 || !rest || strlen(rest) > LONGEST_REFERENCE)
        return paper;
    g_autoptr(GString) squashed = g_string_sized_new(strlen(rest));
    g_autoptr(GArray) parts = squashParts(squashed, rest);
    search.squashed = squashed;
    while (paper < 0) {
        g_autofree char *doi = Works_nextDoi(&rest);
        if (!doi)
            break;
        search.hasDoi = true;
        paper = lookUp(&search, BY_DOI, doi, strlen(doi));
    }
    if (paper < 0 && reference->year && reference->titled)
        paper = findByTitle(&search, parts);
    if (paper < 0 && reference->year && reference->page) {
        g_autoptr(GString) key = g_string_new(NULL);
        setPlace(key, reference->year, reference->volume, reference->page);
        paper = lookUp(&search, BY_PLACE, key->str, key->len);
    }
    return paper;
}
