/* Scopus CSV. Its three generations write a reference as
 *   Lee, A., Roy, B., Title (2005) Journal, 16 (3), pp. 645-678
 *   Lee A., Roy B., Title, Journal, 16, 3, pp. 645-678, (2005)
 *   Lee A.; Roy B., Title, Journal, 16, 3, pp. 645-678, (2005)
 * and all put "; " between two references. */
#include "import/person.h"
#include "import/vendor.h"

enum { LONGEST_NAME = 60, MOST_YEARS = 3 };

/* The oldest files part authors by commas, which some also put inside a name. */
static char **splitNames(const char *list) {
    if (strchr(list, ';'))
        return Works_split(list, ';');
    g_autofree char **parts = Works_split(list, ',');
    g_autoptr(GString) names = g_string_new(NULL);
    for (char **part = parts; *part; part++) {
        if (part > parts)
            g_string_append_c(names, Person_isFragment(*part) ? ' ' : ';');
        g_string_append(names, *part);
    }
    return Works_split(names->str, ';');
}

static void addAuthors(Works *works, const Span *cells) {
    g_autofree char **ids = Works_split(cells[WORK_AUTHOR_IDS].text, ';');
    g_autofree char **names = splitNames(cells[WORK_NAMES].text);
    g_autofree char **fullNames = Works_split(cells[WORK_FULL_NAMES].text, ';');
    const guint idCount = g_strv_length(ids);
    for (guint i = 0; fullNames[i]; i++) { /* each is "Family, Given (id)" */
        char *bracket = strrchr(fullNames[i], '(');
        if (!bracket || !g_ascii_isdigit(bracket[1]))
            continue;
        /* A spreadsheet rounds an id that stands alone in its cell, but never this copy. */
        if (idCount == 1 && !fullNames[1]) {
            ids[0] = bracket + 1;
            ids[0][strcspn(ids[0], ")")] = '\0';
        }
        *bracket = '\0';
    }
    Works_addAuthors(works, ids, names, fullNames);
}

/* The next year in round brackets at or after `*text`, which moves past it; or 0. */
static int32_t nextYear(const char **text) {
    for (const char *at = *text; (at = strchr(at, '(')); at++) {
        if (strspn(at + 1, "0123456789") == 4 && at[5] == ')') {
            *text = at + 5;
            return (int32_t)g_ascii_strtoll(at + 1, NULL, 10);
        }
    }
    return 0;
}

static int32_t findPaper(const Matcher *matcher, const char *text) {
    Mention reference = {.text = text, .titled = true};
    g_autofree char **fields = Works_split(text, ',');
    for (int32_t i = 0; fields[i] && !reference.page; i++) {
        if (!g_str_has_prefix(fields[i], "pp. ") && !g_str_has_prefix(fields[i], "p. "))
            continue;
        char *page = strchr(fields[i], ' ') + 1;
        page[strcspn(page, "-. ")] = '\0';
        reference.page = page;
        for (int32_t j = i - 1; j >= MAX(0, i - 2); j--) { /* the issue, if any, then the volume */
            const size_t digits = strspn(fields[j], "0123456789");
            if (digits == 0 || (fields[j][digits] == ' ' && fields[j][digits + 1] != '('))
                break;
            fields[j][strcspn(fields[j], " ")] = '\0';
            reference.volume = fields[j];
        }
    }
    int32_t paper = -1;
    for (int32_t tries = 0; paper < 0 && tries < MOST_YEARS; tries++) { /* a title may hold one */
        reference.year = nextYear(&text);
        if (reference.year || tries == 0)
            paper = Matcher_find(matcher, &reference);
    }
    return paper;
}

static bool isLoneName(const char *piece) {
    return strlen(piece) <= LONGEST_NAME && !strpbrk(piece, ",(:/0123456789");
}

static void matchReferences(Bibliography *listed, char *references) {
    g_autoptr(GString) text = g_string_new(NULL);
    size_t start = 0; /* what lies before had no year: a reference, or half of this one's title */
    for (const char *piece; (piece = Works_nextItem(&references, "; "));) {
        if (!*piece)
            continue;
        g_string_append(g_string_append(text, piece), "; ");
        if (isLoneName(piece) && references)
            continue;
        int32_t paper = findPaper(listed->matcher, text->str + start);
        const bool dated = nextYear(&piece) != 0;
        if (paper < 0 && dated && start > 0) {
            paper = findPaper(listed->matcher, text->str);
            listed->total -= paper >= 0;
        }
        Bibliography_add(listed, paper);
        g_string_erase(text, 0, dated || paper >= 0 ? -1 : (gssize)start);
        start = text->len;
    }
}

const Vendor Vendor_scopus = {
    "Scopus",
    "export from Scopus again with \"Include references\" ticked",
    {{"EID|Author(s) ID|Cited by", "Source title|Authors"}, COLUMN_BIT(0) | COLUMN_BIT(1), false},
    {{[WORK_ID] = "EID",
      [WORK_TITLE] = "Title|Titles",
      [WORK_YEAR] = "Year",
      [WORK_NAMES] = "Authors",
      [WORK_FULL_NAMES] = "Author full names",
      [WORK_AUTHOR_IDS] = "Author(s) ID|Author Ids",
      [WORK_JOURNAL] = "Source title",
      [WORK_DOI] = "DOI",
      [WORK_ABSTRACT] = "Abstract",
      [WORK_KEYWORDS] = "Author Keywords",
      [WORK_VOLUME] = "Volume",
      [WORK_PAGE] = "Page start",
      [WORK_ARTICLE] = "Art. No.",
      [WORK_REFERENCES] = "References"},
     WORK_REQUIRED | COLUMN_BIT(WORK_TITLE),
     false},
    true,
    addAuthors,
    matchReferences,
};
