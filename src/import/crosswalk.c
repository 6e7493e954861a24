/* An id gives way to the one that a surer vendor has in its place on the papers that both list.
 * Without such papers it gives way to the author of the same name, if each vendor has only one. */
#include "import/crosswalk.h"

#include "base/memory.h"
#include "base/text.h"
#include "import/vendor.h"

enum { SEVERAL = -1 };

/* An author as one vendor has them. Zeroed, it is nobody. */
typedef struct {
    const Vendor *vendor;
    bool byName;
    int32_t id;
} Claim;

/* The two surest vendors' authors of one name. */
typedef struct {
    Claim first;
    Claim second;
} Namesakes;

typedef struct {
    StringSet *ids; /* of those who are authors in the corpus */
    Claim *own;     /* by id */
    Claim *byPaper;
    Claim *byName;
    StringSet *names;
    Namesakes *named; /* by name */
    GString *key;
} Crosswalk;

static bool isSurer(Claim claim, Claim other) {
    if (!claim.vendor || !other.vendor)
        return claim.vendor;
    return claim.byName != other.byName ? other.byName
                                        : strcmp(claim.vendor->name, other.vendor->name) < 0;
}

/* The surest claim holds, unless an equally sure one contradicts it. */
static void weigh(Claim *held, Claim claim) {
    if (isSurer(claim, *held))
        *held = claim;
    else if (!isSurer(*held, claim) && held->id != claim.id)
        held->id = SEVERAL;
}

static Claim claimOf(const Crosswalk *walk, const Work *work, int32_t place) {
    const Byline *author = &work->authors[place];
    return (Claim){work->vendor, author->byName,
                   StringSet_find(walk->ids, author->id, strlen(author->id))};
}

/* Which vendors write alike, whatever they make of given names and particles. */
static char *lastWord(const Byline *author) {
    g_autofree char *folded = Text_fold(author->name ? author->name : "");
    const char *space = strrchr(folded, ' ');
    return g_strdup(space ? space + 1 : folded);
}

static void compareBylines(const Crosswalk *walk, const Work *work, const Work *best) {
    if (work->vendor == best->vendor || work->authorCount != best->authorCount)
        return;
    for (int32_t place = 0; place < work->authorCount; place++) {
        const Claim own = claimOf(walk, work, place);
        const Claim other = claimOf(walk, best, place);
        if (own.id < 0 || !isSurer(other, walk->own[own.id]))
            continue;
        g_autofree char *left = lastWord(&work->authors[place]);
        g_autofree char *right = lastWord(&best->authors[place]);
        if (*left && strcmp(left, right) == 0)
            weigh(&walk->byPaper[own.id], other);
    }
}

/* The entry for the name as it is shown or, with `asId`, as it serves for an id. */
static Namesakes *namedLike(const Crosswalk *walk, const Byline *author, bool asId) {
    const char *name = asId || !author->name ? author->id : author->name;
    Text_appendSquashed(g_string_truncate(walk->key, 0), name, strlen(name));
    return &walk->named[StringSet_add(walk->names, walk->key->str, walk->key->len)];
}

static void enterNames(const Crosswalk *walk, const Work *work) {
    for (int32_t place = 0; place < work->authorCount; place++) {
        const Claim own = claimOf(walk, work, place);
        walk->own[own.id] = isSurer(own, walk->own[own.id]) ? own : walk->own[own.id];
        for (int32_t asId = 0; asId <= own.byName; asId++) {
            Namesakes *named = namedLike(walk, &work->authors[place], asId);
            if (isSurer(own, named->first))
                named->second = named->first;
            weigh(isSurer(named->first, own) ? &named->second : &named->first, own);
        }
    }
}

static void compareNames(const Crosswalk *walk, const Work *work) {
    for (int32_t place = 0; place < work->authorCount; place++) {
        const Claim own = walk->own[claimOf(walk, work, place).id];
        for (int32_t asId = 0; asId <= own.byName; asId++) {
            const Namesakes *named = namedLike(walk, &work->authors[place], asId);
            Claim other = named->first;
            if (!own.byName && named->second.id != own.id)
                other.id = SEVERAL;
            if (other.vendor != own.vendor && isSurer(other, own))
                weigh(&walk->byName[own.id], other);
        }
    }
}

static CrosswalkReport addAliases(const Crosswalk *walk, Records *records) {
    CrosswalkReport report = {0, 0};
    for (int32_t id = 0; id < StringSet_count(walk->ids); id++) {
        const Claim other = walk->byPaper[id].vendor ? walk->byPaper[id] : walk->byName[id];
        if (other.vendor && other.id == SEVERAL) {
            report.ambiguous++;
        } else if (other.vendor && other.id != id) {
            report.joined++;
            Records_addPair(records, LIST_ALIAS, Span_of(StringSet_get(walk->ids, id)),
                            Span_of(StringSet_get(walk->ids, other.id)));
        }
    }
    return report;
}

CrosswalkReport Crosswalk_join(const Work *const *works, const int32_t *paper, int32_t count,
                               Records *records) {
    g_autoptr(StringSet) ids = StringSet_new();
    int64_t bylines = 0;
    for (int32_t i = 0; i < count; i++)
        for (int32_t place = 0; paper[i] == i && place < works[i]->authorCount; place++, bylines++)
            StringSet_add(ids, works[i]->authors[place].id, strlen(works[i]->authors[place].id));
    const int64_t authors = StringSet_count(ids);
    g_autofree Claim *claims = Memory_new0(Claim, 3 * authors);
    g_autofree Namesakes *named = Memory_new0(Namesakes, authors + bylines);
    g_autoptr(StringSet) names = StringSet_new();
    g_autoptr(GString) key = g_string_new(NULL);
    const Crosswalk walk = {ids, claims, claims + authors, claims + 2 * authors, names, named, key};
    for (int32_t i = 0; i < count; i++)
        if (paper[i] == i)
            enterNames(&walk, works[i]);
    for (int32_t i = 0; i < count; i++) {
        if (paper[i] == i)
            compareNames(&walk, works[i]);
        else
            compareBylines(&walk, works[i], works[paper[i]]);
    }
    return addAliases(&walk, records);
}
