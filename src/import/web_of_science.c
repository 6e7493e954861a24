/* Web of Science, tab-delimited. A reference is "Lee A, 2005, J NAME, V16, P645, DOI 10.1000/x". */
#include "import/vendor.h"

/* V16, P645 or pD525, but not a journal such as PAIN or P2P SYST. */
static bool isTagged(const char *field, char tag) {
    return g_ascii_toupper(*field) == tag && strpbrk(field, "0123456789") && !strchr(field, ' ');
}

static void matchReferences(Bibliography *listed, char *references) {
    for (const char *text; (text = Works_nextItem(&references, "; "));) {
        Mention reference = {.text = text};
        g_autofree char **fields = Works_split(text, ',');
        for (char **field = fields; *field; field++) {
            if (!reference.year && strlen(*field) == 4 && strspn(*field, "0123456789") == 4)
                reference.year = (int32_t)g_ascii_strtoll(*field, NULL, 10);
            else if (reference.year && isTagged(*field, 'V'))
                reference.volume = *field + 1;
            else if (reference.year && isTagged(*field, 'P'))
                reference.page = *field + 1;
            else if (g_str_has_prefix(*field, "ARTN "))
                reference.page = *field + strlen("ARTN ");
        }
        if (*text)
            Bibliography_add(listed, Matcher_find(listed->matcher, &reference));
    }
}

const Vendor Vendor_webOfScience = {
    "Web of Science",
    "export from Web of Science again with the record content \"Full Record and Cited References\"",
    {{"UT|UT (Unique WOS ID)|PT", "AU|TI|Article Title"}, COLUMN_BIT(0) | COLUMN_BIT(1), false},
    {{[WORK_ID] = "UT|UT (Unique WOS ID)",
      [WORK_TITLE] = "TI|Article Title",
      [WORK_YEAR] = "PY|Publication Year",
      [WORK_NAMES] = "AU|Authors",
      [WORK_FULL_NAMES] = "AF|Author Full Names",
      [WORK_JOURNAL] = "SO|Source Title",
      [WORK_DOI] = "DI|DOI",
      [WORK_ABSTRACT] = "AB|Abstract",
      [WORK_KEYWORDS] = "DE|Author Keywords",
      [WORK_VOLUME] = "VL|Volume",
      [WORK_PAGE] = "BP|Start Page",
      [WORK_ARTICLE] = "AR|Article Number",
      [WORK_REFERENCES] = "CR|Cited References"},
     WORK_REQUIRED,
     true},
    true,
    Works_addListedAuthors,
    matchReferences,
};
