#include "corpus/names.h"

#include "base/text.h"

enum { MOST_TRIES = 400 };

typedef struct {
    const NameKey *name;
    const NameKey *query;
    NameRigour rigour;
    int32_t best;
    int32_t tries;
} Matching;

static uint64_t bit(int32_t place) {
    return UINT64_C(1) << place;
}

static uint64_t range(int32_t begin, int32_t end) {
    return bit(end) - bit(begin);
}

static int32_t wordEnd(const NameKey *key, int32_t begin) {
    return begin + 1 + __builtin_ctzll(key->breaks >> (begin + 1));
}

NameKey NameKey_of(const char *name, char *letters, GString *scratch) {
    g_string_truncate(scratch, 0);
    Text_appendFolded(scratch, name, strlen(name));
    NameKey key = {letters, 1, 0, 0, 0};
    for (const char *at = scratch->str; *at && key.length < NAME_BYTES; at++) {
        /* Scripts from U+3000 on are written without spaces, so each character starts a word. */
        if (*at == ' ' || (uint8_t)*at >= 0xe3)
            key.breaks |= bit(key.length);
        if (*at == ' ')
            continue;
        key.numbers |= g_ascii_isdigit(*at) ? bit(key.length) : 0;
        key.alphabet |= UINT32_C(1) << (*at & 31);
        letters[key.length++] = *at;
    }
    letters[key.length] = '\0';
    key.breaks |= bit(key.length);
    for (int32_t begin = 0, end; key.numbers && begin < key.length; begin = end) {
        end = wordEnd(&key, begin);
        if (~key.numbers & range(begin, end))
            key.numbers &= ~range(begin, end);
    }
    return key;
}

static int32_t typosAllowed(int32_t length) {
    return length < 4 ? 0 : length < 8 ? 1 : 2;
}

/* The cost of reading a word of the query as a misspelling, or the full form, of the name's. */
static int32_t looseCost(const char *word, int32_t length, const char *other, int32_t otherLength) {
    if (otherLength == 1 && *other == *word)
        return NAME_ABBREVIATED;
    const int32_t limit = typosAllowed(length);
    if (limit == 0 || abs(length - otherLength) > limit)
        return NAME_NO_MATCH;
    char left[NAME_BYTES + 1];
    char right[NAME_BYTES + 1];
    g_strlcpy(left, word, (size_t)length + 1);
    g_strlcpy(right, other, (size_t)otherLength + 1);
    const int32_t typos = Text_distance(left, right, limit);
    return typos > limit ? NAME_NO_MATCH : NAME_TYPO * typos;
}

/* Matches the query from byte `from` on against the bytes of the name that are not `used`. If the
 * word before stopped inside a word of the name, this one must carry on there, at `joint`. */
static void matchRest(Matching *matching, int32_t from, uint64_t used, int32_t joint,
                      int32_t cost) {
    const NameKey *name = matching->name;
    const NameKey *query = matching->query;
    if (cost >= matching->best || ++matching->tries > MOST_TRIES)
        return;
    if (from == query->length) {
        const bool whole = (used | name->numbers) == range(0, name->length);
        if (joint < 0)
            matching->best = MIN(matching->best, cost + (whole ? 0 : NAME_PARTIAL));
        return;
    }
    const int32_t to = wordEnd(query, from);
    const int32_t length = to - from;
    const char *word = query->letters + from;
    const bool exactOnly = matching->rigour == NAME_LITERAL || (query->numbers & bit(from));
    uint64_t starts = joint >= 0 ? bit(joint) : name->breaks & ~used & range(0, name->length);
    for (; starts; starts &= starts - 1) {
        const int32_t begin = __builtin_ctzll(starts);
        const int32_t end = begin + length;
        if (name->letters[begin] == *word && end <= name->length && !(used & range(begin, end)) &&
            memcmp(name->letters + begin, word, (size_t)length) == 0) {
            const int32_t stop = wordEnd(name, end - 1);
            if (stop == end || !exactOnly) {
                const bool initial = length == 1 && joint < 0;
                matchRest(matching, to, used | range(begin, stop), -1,
                          cost + (stop == end || initial ? 0 : NAME_PREFIX));
            }
            if (stop != end && !(query->numbers & bit(from)))
                matchRest(matching, to, used | range(begin, end), end, cost);
        } else if (matching->rigour == NAME_LOOSE && !exactOnly && joint < 0) {
            const int32_t stop = wordEnd(name, begin);
            const int32_t extra = looseCost(word, length, name->letters + begin, stop - begin);
            /* An initial in the name stands for a word only beside other words that match. */
            if (extra != NAME_ABBREVIATED || length < query->length)
                matchRest(matching, to, used | range(begin, stop), -1, cost + extra);
        }
    }
}

static bool hasInitial(const NameKey *key) {
    return (key->breaks & key->breaks >> 1 & ~key->numbers) != 0;
}

int32_t NameKey_cost(const NameKey *name, const NameKey *query, NameRigour rigour) {
    const uint32_t missing = query->alphabet & ~name->alphabet;
    if (missing && (rigour != NAME_LOOSE || (__builtin_popcount(missing) > 2 && !hasInitial(name))))
        return NAME_NO_MATCH;
    Matching matching = {name, query, rigour, NAME_NO_MATCH, 0};
    matchRest(&matching, 0, 0, -1, 0);
    if (rigour == NAME_LITERAL)
        return matching.best == 0 && query->length ? 0 : NAME_NO_MATCH;
    /* Who types an initial is not typing the whole name, so words left out do not count. */
    if (hasInitial(query) && matching.best == NAME_PARTIAL)
        return 0;
    return matching.best;
}

static bool isFamilyWord(const char *word) {
    g_autofree char *folded = Text_fold(word);
    static const char *const suffixes[] = {"", "jr", "sr", "ii", "iii", "iv", NULL};
    const size_t capitals = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-");
    const bool initials = !word[capitals] && (capitals <= 2 || strchr(word, '.'));
    return !initials && !g_strv_contains(suffixes, folded) && strlen(folded) > 1 &&
           folded[strspn(folded, "0123456789")];
}

char *Name_family(const char *name) {
    g_autofree char *head = g_strndup(name, strcspn(name, ","));
    g_auto(GStrv) words = g_strsplit(head, " ", 0);
    for (int32_t i = (int32_t)g_strv_length(words) - 1; i >= 0; i--) {
        const bool numbered = i > 0 && g_ascii_isdigit(words[i][0]) && !words[i + 1] && i < 2;
        if (numbered) /* such as "node 12": the number is all that tells it from the others */
            break;
        if (isFamilyWord(words[i]))
            return g_strdup(words[i]);
    }
    return g_strdup(name);
}
