/* The records of database exports, before duplicates are merged and references matched. */
#pragma once

#include "import/person.h"
#include "import/sheet.h"

typedef struct Vendor Vendor;

typedef struct {
    const char *id;   /* the vendor's, or else the normalised name */
    const char *name; /* or NULL */
    bool byName;
} Byline;

/* A text is NULL where the record has none. */
typedef struct {
    const Vendor *vendor;
    const char *id;
    const char *texts[TEXT_COUNT];
    const char *journal;
    const char *volume;
    const char *page;
    const char *firstFamily; /* as in Person */
    Span
        titleKey; /* the title squashed, and without the translation that Scopus adds in brackets */
    const char *references;
    int16_t year;
    int32_t authorCount;
    const Byline *authors;
} Work;

/* One file's works. */
typedef struct {
    const Vendor *vendor;
    Arena storage;
    Work *items;
    int64_t count;
    int64_t capacity;
    /* For the work that is being read. */
    Byline *bylines;
    int64_t bylineCapacity;
    Person person;
    Person fullyNamed;
    GString *titleKey;
} Works;

/* The columns of every vendor's schema. */
enum {
    WORK_ID,
    WORK_TITLE,
    WORK_YEAR,
    WORK_NAMES,
    WORK_FULL_NAMES,
    WORK_AUTHOR_IDS,
    WORK_JOURNAL,
    WORK_DOI,
    WORK_ABSTRACT,
    WORK_KEYWORDS,
    WORK_VOLUME,
    WORK_PAGE,
    WORK_ARTICLE,
    WORK_REFERENCES,
};

Works *Works_new(const Vendor *vendor);
void Works_free(Works *works);

/* A RowReader whose context is the Works. */
void Works_readRow(Sheet *sheet, const Span *cells, void *context);

/* Adds an author to the last work, unless both the id and the name are empty or placeholders. The
 * name identifies an author without an id; `fullName`, which may be NULL, is only shown. */
void Works_addAuthor(Works *works, const char *id, const char *name, const char *fullName);

/* Adds authors from lists in step. `ids` and `fullNames` may be empty. */
void Works_addAuthors(Works *works, char **ids, char **names, char **fullNames);

/* The Vendor.addAuthors of those who part authors by ';'. */
void Works_addListedAuthors(Works *works, const Span *cells);

/* The trimmed parts of a list, up to a NULL, in one block to release with g_free. */
char **Works_split(const char *list, char separator);

/* Cuts the next item off a list, in place, and trims it. NULL after the last. */
char *Works_nextItem(char **list, const char *separator);

/* The next DOI at or after `*text`, which moves past it, in lower case; or NULL. */
char *Works_nextDoi(const char **text);
