#include "import/exports.h"

#include "base/parallel.h"
#include "base/random.h"
#include "base/text.h"
#include "corpus/sets.h"
#include "import/vendor.h"

typedef struct {
    const Work **works; /* best first, so that the root of a set speaks for it */
    int32_t count;
    int32_t *paper;   /* disjoint sets, and in the end each work's root */
    const char **doi; /* of each root's set */
    int32_t *twin;    /* by sameness and work: the first earlier work with that key, or -1 */
    const Matcher *matcher;
    Bibliography *bibliographies;
} Link;

#define RETURN_UNLESS_EQUAL(order)                                                                 \
    do {                                                                                           \
        const int unequal = (order);                                                               \
        if (unequal)                                                                               \
            return unequal;                                                                        \
    } while (0)

static int compareFuller(const char *left, const char *right) {
    if (g_strcmp0(left, right) == 0)
        return 0;
    return Records_fuller(left, right) == left ? -1 : 1;
}

static bool hasAuthorIds(const Work *work) {
    return work->authorCount > 0 && !work->authors[0].byName;
}

/* Looks at everything, so that the order of the files and rows cannot show through. */
static int compareWorks(const void *left, const void *right) {
    const Work *a = *(const Work *const *)left;
    const Work *b = *(const Work *const *)right;
    RETURN_UNLESS_EQUAL(hasAuthorIds(b) - hasAuthorIds(a));
    RETURN_UNLESS_EQUAL(b->authorCount - a->authorCount);
    RETURN_UNLESS_EQUAL(strcmp(a->vendor->name, b->vendor->name));
    RETURN_UNLESS_EQUAL(compareFuller(a->id, b->id));
    RETURN_UNLESS_EQUAL(a->year - b->year);
    for (int32_t kind = 0; kind < TEXT_COUNT; kind++)
        RETURN_UNLESS_EQUAL(compareFuller(a->texts[kind], b->texts[kind]));
    for (int32_t i = 0; i < a->authorCount; i++) {
        RETURN_UNLESS_EQUAL(compareFuller(a->authors[i].id, b->authors[i].id));
        RETURN_UNLESS_EQUAL(compareFuller(a->authors[i].name, b->authors[i].name));
    }
    RETURN_UNLESS_EQUAL(compareFuller(a->journal, b->journal));
    RETURN_UNLESS_EQUAL(compareFuller(a->volume, b->volume));
    RETURN_UNLESS_EQUAL(compareFuller(a->page, b->page));
    return compareFuller(a->references, b->references);
}

/* Surest first. */
typedef enum {
    SAME_ID,
    SAME_DOI_AND_TITLE,
    SAME_PLACE,
    SAME_DOI,
    SAME_TITLE,
    SAMENESS_COUNT
} Sameness;

/* Empty for a work that has nothing to be matched by. */
static void setKey(GString *key, Sameness sameness, const Work *work) {
    const char *text = sameness == SAME_ID ? work->id : work->texts[TEXT_DOI];
    g_string_assign(key, text && sameness != SAME_TITLE && sameness != SAME_PLACE ? text : "");
    if (sameness == SAME_ID || sameness == SAME_DOI || (sameness == SAME_DOI_AND_TITLE && !text) ||
        (sameness == SAME_PLACE && !work->page))
        return;
    g_string_append_len(key, work->titleKey.text, (gssize)work->titleKey.length);
    if (key->len == 0 || sameness == SAME_DOI_AND_TITLE)
        return;
    char year[IDS_MAX_DIGITS + 1];
    Text_writeInteger(year, work->year);
    const char *const details[] = {year, work->firstFamily, work->volume, work->page};
    for (int32_t i = 0; i < (sameness == SAME_PLACE ? 4 : 2); i++)
        g_string_append(g_string_append_c(key, '|'), details[i] ? details[i] : "");
}

static void findTwins(void *context, int64_t sameness, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    const Link *link = context;
    g_autoptr(StringSet) keys = StringSet_new();
    g_autoptr(GString) key = g_string_new(NULL);
    g_autofree int32_t *firstWith = Memory_filled(link->count, -1);
    for (int32_t i = 0; i < link->count; i++) {
        setKey(key, (Sameness)sameness, link->works[i]);
        if (key->len == 0)
            continue;
        int32_t *first = &firstWith[StringSet_add(keys, key->str, key->len)];
        link->twin[sameness * link->count + i] = *first;
        *first = *first < 0 ? i : *first;
    }
}

static bool differ(const char *left, const char *right) {
    return left && right && strcmp(left, right) != 0;
}

/* What one vendor keeps under two ids or pages is two papers, such as two editorials or two
 * chapters with the book's DOI, unless both the DOI and the title agree. */
static bool mayMerge(Sameness sameness, const Work *a, const Work *b) {
    if (sameness == SAME_ID || sameness == SAME_DOI_AND_TITLE || a->vendor != b->vendor)
        return true;
    return !(a->id && b->id) &&
           (sameness == SAME_DOI || !(differ(a->volume, b->volume) || differ(a->page, b->page)));
}

static void mergeBy(const Link *link, Sameness sameness) {
    for (int32_t i = 0; i < link->count; i++) {
        const int32_t twin = link->twin[(int64_t)sameness * link->count + i];
        if (twin < 0)
            continue;
        const int32_t left = Sets_root(link->paper, twin);
        const int32_t right = Sets_root(link->paper, i);
        const char *doi = link->doi[left] ? link->doi[left] : link->doi[right];
        if (!differ(link->doi[left], link->doi[right]) &&
            mayMerge(sameness, link->works[twin], link->works[i]) &&
            mayMerge(sameness, link->works[left], link->works[right]))
            link->doi[Sets_join(link->paper, left, right)] = doi;
    }
}

/* The id of each root: the vendor's, else the DOI, else one made from the title. */
static const char **namePapers(const Link *link, StringSet *taken) {
    const char **ids = Memory_new0(const char *, link->count);
    g_autoptr(GString) id = g_string_new(NULL);
    for (int32_t i = 0; i < link->count; i++) {
        const Work *work = link->works[i];
        if (link->paper[i] != i)
            continue;
        if (work->id || link->doi[i]) {
            g_string_assign(id, work->id ? work->id : link->doi[i]);
        } else {
            setKey(id, SAME_TITLE, work);
            g_string_printf(id, "paper-%012" G_GINT64_MODIFIER "x",
                            Random_hashText(0, id->str) >> 16);
        }
        while (StringSet_find(taken, id->str, id->len) >= 0)
            g_string_append_printf(id, "#%d", StringSet_count(taken));
        ids[i] = StringSet_get(taken, StringSet_add(taken, id->str, id->len));
    }
    return ids;
}

static void matchWorks(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const Link *link = context;
    for (int64_t i = begin; i < end; i++) {
        g_autofree char *references = g_strdup(link->works[i]->references);
        link->bibliographies[i].matcher = link->matcher;
        if (references)
            link->works[i]->vendor->matchReferences(&link->bibliographies[i], references);
    }
}

static void addAuthors(const Work *work, Span paper, Records *records, ExportReport *report) {
    for (const Byline *author = work->authors; author && author < work->authors + work->authorCount;
         author++) {
        Records_addPair(records, LIST_WRITER, Span_of(author->id), paper);
        if (author->name)
            Records_addName(records, Span_of(author->id), Span_of(author->name));
        ++*(author->byName ? &report->authorshipsByName : &report->authorshipsById);
    }
}

/* Adds a paper's id to a list in which `entry` remembers where it first stands. */
static void addEnd(IdList *list, int32_t *entry, const char *id) {
    if (*entry >= 0) {
        IdList_repeat(list, *entry);
        return;
    }
    *entry = (int32_t)list->count;
    IdList_add(list, id, strlen(id));
}

static void addCitations(const Link *link, const char *const *ids, Records *records) {
    g_autofree int32_t *asCited = Memory_filled(link->count, -1);
    for (int32_t i = 0; i < link->count; i++) {
        int32_t asCiting = -1;
        for (int32_t j = 0; j < link->bibliographies[i].count; j++) {
            const int32_t cited = link->bibliographies[i].papers[j];
            addEnd(&records->lists[LIST_CITING], &asCiting, ids[link->paper[i]]);
            addEnd(&records->lists[LIST_CITED], &asCited[cited], ids[cited]);
        }
    }
}

/* A paper has the authors of its best record, and the details and citations of them all. */
static void addWorks(const Link *link, Records *records, ExportReport *report) {
    g_autoptr(StringSet) taken = StringSet_new();
    g_autofree const char **ids = namePapers(link, taken);
    g_autofree int32_t *longestList = Sets_new(link->count);
    for (int32_t i = 0; i < link->count; i++) {
        const Work *work = link->works[i];
        const int32_t root = link->paper[i];
        const Span paper = Span_of(ids[root]);
        PaperDetails details = {work->year, Span_of(work->journal), {{0}}};
        for (int32_t kind = 0; kind < TEXT_COUNT; kind++)
            details.texts[kind] = Span_of(work->texts[kind]);
        Records_addPaper(records, paper, &details);
        if (root == i)
            addAuthors(work, paper, records, report);
        report->duplicates += root != i;
        if (link->bibliographies[i].total > link->bibliographies[longestList[root]].total)
            longestList[root] = i;
    }
    addCitations(link, ids, records);
    for (int32_t i = 0; i < link->count; i++) {
        if (link->paper[i] != i)
            continue;
        report->references += link->bibliographies[longestList[i]].total;
        report->matched += link->bibliographies[longestList[i]].count;
        report->unreferenced += link->bibliographies[longestList[i]].total == 0;
    }
}

bool Exports_link(Works *const *files, int32_t fileCount, Records *records, ExportReport *report,
                  Progress *progress, GError **error) {
    int64_t count = 0;
    for (int32_t file = 0; file < fileCount; file++)
        count += files[file]->count;
    g_autofree const Work **works = Memory_new0(const Work *, count);
    g_autofree const char **doi = Memory_new0(const char *, count);
    g_autofree int32_t *paper = Sets_new((int32_t)count);
    g_autofree Bibliography *bibliographies = Memory_new0(Bibliography, count);
    g_autofree int32_t *twin = Memory_filled(SAMENESS_COUNT * count, -1);
    Link link = {works, 0, paper, doi, twin, NULL, bibliographies};
    Progress_begin(progress, "matching references", count);
    for (int32_t file = 0; file < fileCount; file++)
        for (int64_t i = 0; i < files[file]->count; i++)
            works[link.count++] = &files[file]->items[i];
    qsort(works, (size_t)count, sizeof *works, compareWorks);
    for (int32_t i = 0; i < link.count; i++)
        doi[i] = works[i]->texts[TEXT_DOI];
    if (!Parallel_for(SAMENESS_COUNT, 1, findTwins, &link, progress))
        return Progress_check(progress, error);
    for (Sameness sameness = 0; sameness < SAMENESS_COUNT; sameness++)
        mergeBy(&link, sameness);
    for (int32_t i = 0; i < link.count; i++)
        paper[i] = Sets_root(paper, i);

    bool mixed = false;
    for (int32_t file = 0; file < fileCount; file++)
        mixed |= files[file]->vendor != files[0]->vendor;
    if (mixed)
        report->people = Crosswalk_join(works, paper, link.count, records);
    g_autoptr(Matcher) matcher = Matcher_new(works, paper, link.count);
    link.matcher = matcher;
    if (Parallel_for(count, 16, matchWorks, &link, progress))
        addWorks(&link, records, report);
    for (int32_t i = 0; i < link.count; i++)
        g_free(bibliographies[i].papers);
    return Progress_check(progress, error);
}
