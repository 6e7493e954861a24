/* OpenAlex CSV: ids are addresses, and lists are parted by '|'. */
#include "import/vendor.h"

static void addAuthors(Works *works, const Span *cells) {
    g_autofree char **ids = Works_split(cells[WORK_AUTHOR_IDS].text, '|');
    g_autofree char **names = Works_split(cells[WORK_NAMES].text, '|');
    for (char **id = ids; *id; id++)
        if (g_str_has_suffix(*id, "A9999999999")) /* shared by all who have no id yet */
            **id = '\0';
    Works_addAuthors(works, ids, names, (char *[]){NULL});
}

static void matchReferences(Bibliography *listed, char *references) {
    Bibliography_addIds(listed, references, "|");
}

const Vendor Vendor_openAlex = {
    "OpenAlex",
    "export from OpenAlex again with the column referenced_works among those chosen",
    {{"authorships.author.display_name|authorships.author.id|referenced_works|"
      "primary_location.source.display_name"},
     COLUMN_BIT(0),
     false},
    {{[WORK_ID] = "id",
      [WORK_TITLE] = "title|display_name",
      [WORK_YEAR] = "publication_year|publication_date",
      [WORK_NAMES] = "authorships.author.display_name|authorships.raw_author_name",
      [WORK_AUTHOR_IDS] = "authorships.author.id",
      [WORK_JOURNAL] = "primary_location.source.display_name",
      [WORK_DOI] = "doi",
      [WORK_ABSTRACT] = "abstract",
      [WORK_KEYWORDS] = "keywords.display_name",
      [WORK_VOLUME] = "biblio.volume",
      [WORK_PAGE] = "biblio.first_page",
      [WORK_REFERENCES] = "referenced_works"},
     WORK_REQUIRED | COLUMN_BIT(WORK_ID),
     false},
    false,
    addAuthors,
    matchReferences,
};
