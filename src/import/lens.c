/* Lens CSV: authors have no ids, and references are Lens IDs. */
#include "import/vendor.h"

/* Lens writes "null" for a missing given name, and "null null" for a group. */
static void addAuthors(Works *works, const Span *cells) {
    g_autofree char **names = Works_split(cells[WORK_NAMES].text, ';');
    for (char **name = names; *name; name++)
        Works_addAuthor(works, "", *name + (g_str_has_prefix(*name, "null ") ? strlen("null ") : 0),
                        NULL);
}

static void matchReferences(Bibliography *listed, char *references) {
    Bibliography_addIds(listed, references, ";");
}

const Vendor Vendor_lens = {
    "Lens",
    "export from Lens again with the field \"References\" ticked",
    {{"Lens ID"}, COLUMN_BIT(0), false},
    {{[WORK_ID] = "Lens ID",
      [WORK_TITLE] = "Title",
      [WORK_YEAR] = "Publication Year|Date Published",
      [WORK_NAMES] = "Author/s",
      [WORK_JOURNAL] = "Source Title",
      [WORK_DOI] = "DOI",
      [WORK_ABSTRACT] = "Abstract",
      [WORK_KEYWORDS] = "Keywords",
      [WORK_VOLUME] = "Volume",
      [WORK_PAGE] = "Start Page",
      [WORK_REFERENCES] = "References"},
     WORK_REQUIRED,
     false},
    false,
    addAuthors,
    matchReferences,
};
