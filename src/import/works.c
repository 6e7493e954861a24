#include "import/works.h"

#include "base/memory.h"
#include "import/cell.h"
#include "import/person.h"
#include "import/vendor.h"

Works *Works_new(const Vendor *vendor) {
    Works *works = Memory_new0(Works, 1);
    works->vendor = vendor;
    works->store = Records_new();
    return works;
}

void Works_free(Works *works) {
    if (!works)
        return;
    for (int64_t i = 0; i < works->count; i++)
        g_free(works->items[i].authors);
    g_free(works->items);
    Records_free(works->store);
    g_free(works);
}

static const char *keep(Works *works, Span cell) {
    return Records_keep(works->store, Cell_text(cell));
}

/* A volume or first page in the form in which references are matched. */
static const char *keepLocator(Works *works, Span cell) {
    char digits[IDS_MAX_DIGITS + 1];
    return keep(works, Cell_plainNumber(cell, digits));
}

/* A total or a note fills one cell with words, and perhaps some with sums. Every vendor's ids hold
 * digits. */
static bool isPaper(const Work *work) {
    const bool identified = work->id && strpbrk(work->id, "0123456789");
    const int signs = identified + (identified && work->year) + (work->texts[TEXT_TITLE] != NULL) +
                      (work->authorCount > 0) + (work->journal != NULL);
    return signs >= 2 || work->texts[TEXT_DOI];
}

void Works_readRow(Sheet *sheet, const Span *cells, void *context) {
    Works *works = context;
    const char *doiCell = cells[WORK_DOI].text;
    g_autofree char *doi = Works_nextDoi(&doiCell);
    const int32_t page = Cell_isMissing(cells[WORK_PAGE]) ? WORK_ARTICLE : WORK_PAGE;
    Memory_reserve(works->items, works->capacity, works->count + 1);
    works->items[works->count++] = (Work){
        .vendor = works->vendor,
        .id = keep(works, cells[WORK_ID]),
        .texts = {keep(works, cells[WORK_TITLE]),
                  g_str_has_prefix(cells[WORK_ABSTRACT].text, "[No abstract")
                      ? NULL
                      : keep(works, cells[WORK_ABSTRACT]),
                  keep(works, cells[WORK_KEYWORDS]), keep(works, Span_of(doi))},
        .journal = keep(works, cells[WORK_JOURNAL]),
        .volume = keepLocator(works, cells[WORK_VOLUME]),
        .page = keepLocator(works, cells[page]),
        .references = keep(works, cells[WORK_REFERENCES]),
        .year = Cell_year(sheet, cells[WORK_YEAR]),
    };
    works->authorCapacity = 0;
    works->vendor->addAuthors(works, cells);
    const Work *work = &works->items[works->count - 1];
    if (!isPaper(work))
        Sheet_fail(sheet, "the row has too little of an id, title, author, source and DOI, so it "
                          "is no paper; if it is a total or a note, remove it");
}

void Works_addAuthor(Works *works, const char *id, const char *name, const char *fullName) {
    g_auto(Person) person = {0};
    g_auto(Person) full = {0};
    char digits[IDS_MAX_DIGITS + 1];
    const bool named = Person_parse(&person, name, works->vendor->familyFirst);
    const bool hasId = strpbrk(id, "0123456789");
    const bool fullyNamed = fullName && Person_parse(&full, fullName, works->vendor->familyFirst);
    /* A placeholder is nobody, whatever id the vendor gave it. */
    if (!named && (!hasId || (*name && !fullyNamed && strlen(person.key) > 2)))
        return;
    if (Ids_plainDigits(id, digits))
        id = digits;
    Work *work = &works->items[works->count - 1];
    if (work->authorCount == 0)
        work->firstFamily = Records_keep(works->store, Span_of(person.family));
    Memory_reserve(work->authors, works->authorCapacity, work->authorCount + 1);
    work->authors[work->authorCount++] = (Byline){
        Records_keep(works->store, Span_of(hasId ? id : person.key)),
        Records_keep(works->store, Span_of(fullyNamed ? full.display : person.display)), !hasId};
}

/* Empty items at the end come from a trailing separator. */
static guint filledLength(char **items) {
    guint count = g_strv_length(items);
    while (count > 0 && !*items[count - 1])
        count--;
    return count;
}

void Works_addAuthors(Works *works, char **ids, char **names, char **fullNames) {
    const guint nameCount = filledLength(names);
    const guint idCount = filledLength(ids);
    const guint idPlaces = g_strv_length(ids);
    /* Where the lists are out of step, a name could go to the wrong id, so only the ids count. */
    const bool inStep = idCount == 0 || (idCount <= nameCount && nameCount <= idPlaces);
    const guint count = inStep ? nameCount : idCount;
    const bool full = filledLength(fullNames) == count;
    for (guint i = 0; i < count; i++)
        Works_addAuthor(works, i < idCount ? ids[i] : "", inStep ? names[i] : "",
                        full ? fullNames[i] : NULL);
}

void Works_addListedAuthors(Works *works, const Span *cells) {
    g_autofree char **names = Works_split(cells[WORK_NAMES].text, ';');
    g_autofree char **fullNames = Works_split(cells[WORK_FULL_NAMES].text, ';');
    Works_addAuthors(works, (char *[]){NULL}, names, fullNames);
}

char *Works_nextItem(char **list, const char *separator) {
    char *item = *list;
    if (!item)
        return NULL;
    const size_t length = strlen(separator);
    char *end = item;
    while (*end && (*end != *separator || strncmp(end, separator, length) != 0))
        end++;
    *list = *end ? end + length : NULL;
    *end = '\0';
    return g_strstrip(item);
}

char **Works_split(const char *list, char separator) {
    size_t slots = 2;
    for (const char *at = list; (at = strchr(at, separator)); at++)
        slots++;
    const size_t bytes = strlen(list) + 1;
    char **parts = Memory_allocate(slots * sizeof *parts + bytes, 1, false);
    char *rest = *list ? memcpy(parts + slots, list, bytes) : NULL;
    for (char **part = parts; (*part = Works_nextItem(&rest, (char[]){separator, '\0'}));)
        part++;
    return parts;
}

char *Works_nextDoi(const char **text) {
    for (const char *at = *text; *at; at++) {
        if (at[0] != '1' || at[1] != '0' || at[2] != '.' || (at > *text && g_ascii_isdigit(at[-1])))
            continue;
        const char *slash = at + 3 + strspn(at + 3, "0123456789.");
        if (*slash != '/' || slash == at + 3) {
            at = slash - 1;
            continue;
        }
        const char *end = slash + strcspn(slash, " \t\n|");
        *text = end;
        while (strchr(".,;]", end[-1]))
            end--;
        return g_ascii_strdown(at, end - at);
    }
    return NULL;
}
