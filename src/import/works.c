#include "import/works.h"

#include "base/memory.h"
#include "base/text.h"
#include "import/cell.h"

#include "import/vendor.h"

Works *Works_new(const Vendor *vendor) {
    Works *works = Memory_new(Works, 1);
    *works = (Works){.vendor = vendor,
                     .person = Person_new(),
                     .fullyNamed = Person_new(),
                     .titleKey = g_string_new(NULL)};
    return works;
}

void Works_free(Works *works) {
    if (!works)
        return;
    Arena_release(&works->storage);
    g_free(works->items);
    g_free(works->bylines);
    Person_release(&works->person);
    Person_release(&works->fullyNamed);
    g_string_free(works->titleKey, true);
    g_free(works);
}

static const char *keep(Works *works, Span cell) {
    return Span_keep(&works->storage, Cell_text(cell));
}

static const char *keepString(Works *works, const GString *string) {
    return Span_keep(&works->storage, (Span){string->str, string->len});
}

static Span keepTitleKey(Works *works, Span title) {
    const char *bracket = g_str_has_suffix(title.text, "]") ? strstr(title.text, " [") : NULL;
    Text_appendSquashed(g_string_truncate(works->titleKey, 0), title.text,
                        bracket ? (size_t)(bracket - title.text) : title.length);
    return Span_of(keepString(works, works->titleKey));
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
        .titleKey = keepTitleKey(works, Cell_text(cells[WORK_TITLE])),
        .references = keep(works, cells[WORK_REFERENCES]),
        .year = Cell_year(sheet, cells[WORK_YEAR]),
    };

    works->vendor->addAuthors(works, cells);
    Work *work = &works->items[works->count - 1];
    const size_t bytes = sizeof(Byline) * (size_t)work->authorCount;
    work->authors =
        bytes ? memcpy(Arena_allocate(&works->storage, bytes), works->bylines, bytes) : NULL;
    if (!isPaper(work))
        Sheet_fail(sheet, "the row has too little of an id, title, author, source and DOI, so it "
                          "is no paper; if it is a total or a note, remove it");
}

void Works_addAuthor(Works *works, const char *id, const char *name, const char *fullName) {
    Person *person = &works->person;
    char digits[IDS_MAX_DIGITS + 1];
    const bool named = Person_parse(person, name, works->vendor->familyFirst);
    const bool hasId = strpbrk(id, "0123456789");
    const bool fullyNamed =
        fullName && Person_parse(&works->fullyNamed, fullName, works->vendor->familyFirst);
    /* A placeholder is nobody, whatever id the vendor gave it. */
    if (!named && (!hasId || (*name && !fullyNamed && person->key->len > 2)))
        return;
    if (Ids_plainDigits(id, digits))
        id = digits;
    Work *work = &works->items[works->count - 1];
    if (work->authorCount == 0)
        work->firstFamily = keepString(works, person->family);
    Memory_reserve(works->bylines, works->bylineCapacity, work->authorCount + 1);
    works->bylines[work->authorCount++] =
        (Byline){Span_keep(&works->storage, Span_of(hasId ? id : person->key->str)),
                 keepString(works, (fullyNamed ? &works->fullyNamed : person)->display), !hasId};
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
    char *end = separator[1] ? strstr(item, separator) : strchr(item, *separator);
    *list = end ? end + strlen(separator) : NULL;
    const Span text = Span_trimmed(item, end ? end : item + strlen(item));
    item += text.text - item;
    item[text.length] = '\0';
    return item;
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
    for (const char *at = *text; (at = strstr(at, "10.")); at++) {
        if (at > *text && g_ascii_isdigit(at[-1]))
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
