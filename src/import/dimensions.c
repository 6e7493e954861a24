/* Dimensions CSV. A reference is fields parted by '|', among them a DOI and an id such as pub.123.
 * References are parted by ';', as are the authors inside a reference's square brackets. */
#include "import/vendor.h"

static void matchOne(Bibliography *listed, const char *text) {
    const char *start = strstr(text, "pub.");
    while (start && !g_ascii_isdigit(start[strlen("pub.")]))
        start = strstr(start + 1, "pub.");
    g_autofree char *id = start ? g_strndup(start, strcspn(start, "|], ")) : NULL;
    if (*text)
        Bibliography_add(listed, Matcher_find(listed->matcher, &(Mention){.id = id, .text = text}));
}

static void matchReferences(Bibliography *listed, char *references) {
    bool bracketed = false;
    const char *start = references;
    for (char *at = references; *at; at++) {
        if (*at == '[' || *at == ']') {
            bracketed = *at == '[';
        } else if (*at == ';' && !bracketed && !(at[1] == '2' && at[2] == '-')) { /* in old DOIs */
            *at = '\0';
            matchOne(listed, start);
            start = at + 1;
        }
    }
    matchOne(listed, start);
}

const Vendor Vendor_dimensions = {
    "Dimensions",
    "export from Dimensions again with \"Export for bibliometric mapping\"",
    {{"Publication ID", "PubYear", "Authors|Source title"},
     COLUMN_BIT(0) | COLUMN_BIT(1) | COLUMN_BIT(2),
     false},
    {{[WORK_ID] = "Publication ID",
      [WORK_TITLE] = "Title",
      [WORK_YEAR] = "PubYear",
      [WORK_NAMES] = "Authors",
      [WORK_JOURNAL] = "Source title|Source title/Anthology title",
      [WORK_DOI] = "DOI",
      [WORK_ABSTRACT] = "Abstract",
      [WORK_KEYWORDS] = "MeSH terms",
      [WORK_VOLUME] = "Volume",
      [WORK_PAGE] = "Pagination",
      [WORK_REFERENCES] = "Cited references|References"},
     WORK_REQUIRED,
     false},
    false,
    Works_addListedAuthors,
    matchReferences,
};
