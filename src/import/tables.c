/* The general and the MADStat tables, aliases, and the edge list. */

#include "import/cell.h"
#include "import/layout.h"

#define AUTHOR_ID "author_id|idxAu|au_id|author"
#define PAPER_ID "paper_id|idxPap|publication_id|article_id|work_id|paper|publication|article|work"
#define LIST_HEADERS "name|names|author|authors|author_name|author_names|x|V1|0"
#define DETAILS                                                                                    \
    [YEAR] = "year|publication_year|pub_year|date",                                                \
    [JOURNAL] = "journal|venue|journal_name|source_title|conference|source",                       \
    [TITLE] = "title|paper_title", [ABSTRACT] = "abstract",                                        \
    [KEYWORDS] = "keywords|author_keywords|keyword", [DOI] = "doi"

enum { FIRST, SECOND, THIRD, YEAR, JOURNAL, TITLE, ABSTRACT, KEYWORDS, DOI };
enum { PAIR = COLUMN_BIT(FIRST) | COLUMN_BIT(SECOND) };

/* The id of an author or a paper that the row brings into the corpus. */
static inline Span definedId(Sheet *sheet, Span cell, const char *what) {
    if (Cell_isTotal(cell))
        Sheet_fail(sheet, "the %s is \"%s\", as in a row of sums; remove the row, or change the id",
                   what, cell.text);
    return Cell_id(sheet, cell, what);
}

static void describePaper(Sheet *sheet, Span paper, const Span *cells, Records *records) {
    const PaperDetails details = {Cell_year(sheet, cells[YEAR]),
                                  Cell_text(cells[JOURNAL]),
                                  {Cell_text(cells[TITLE]), Cell_text(cells[ABSTRACT]),
                                   Cell_text(cells[KEYWORDS]), Cell_text(cells[DOI])}};
    Records_addPaper(records, paper, &details);
}

static const Schema authorship = {
    {AUTHOR_ID, (PAPER_ID "|doi"), "name|author_name|full_name|author", DETAILS}, PAIR, false};

static void readAuthorship(Sheet *sheet, const Span *cells, void *records) {
    const Span author = definedId(sheet, cells[FIRST], "author's id");
    const Span paper = definedId(sheet, cells[SECOND], "paper's id");
    Records_addPair(records, LIST_WRITER, author, paper);
    if (!Cell_isMissing(cells[THIRD]))
        Records_addName(records, author, cells[THIRD]);
    size_t described = 0;
    for (int32_t column = YEAR; column <= DOI; column++)
        described += cells[column].length;
    if (described > 0)
        describePaper(sheet, paper, cells, records);
}

static const Schema citations = {
    {"citing|FromPap|citing_id|citing_paper|citing_paper_id|from|from_id|from_paper|source|paper_"
     "id",
     "cited|ToPap|cited_id|cited_paper|cited_paper_id|to|to_id|to_paper|target|reference_id"},
    PAIR,
    false};

/* An end that is missing is no paper's id, so the citation is skipped like any other such. */
static void readCitation(Sheet *sheet G_GNUC_UNUSED, const Span *cells, void *records) {
    Records_addPair(records, LIST_CITING, cells[FIRST], cells[SECOND]);
}

static const Schema aliases = {{AUTHOR_ID "|alias|id", "same_as"}, PAIR, false};

static void readAlias(Sheet *sheet, const Span *cells, void *records) {
    if (!Cell_isMissing(cells[SECOND]))
        Records_addPair(records, LIST_ALIAS, Cell_id(sheet, cells[FIRST], "author's id"),
                        cells[SECOND]);
}

static const Schema edges = {{"source|from", "target|to", "weight"}, PAIR, false};

static void readEdge(Sheet *sheet, const Span *cells, void *records) {
    const Span source = Cell_id(sheet, cells[FIRST], "source");
    const Span target = Cell_id(sheet, cells[SECOND], "target");
    Records_addEdge(records, source, target,
                    Sheet_has(sheet, THIRD) ? Cell_weight(sheet, cells[THIRD]) : 1);
}

static const Schema papers = {{(PAPER_ID "|id|doi"), DETAILS}, COLUMN_BIT(FIRST), false};

static void readPaper(Sheet *sheet, const Span *cells, void *records) {
    describePaper(sheet, definedId(sheet, cells[FIRST], "paper's id"), cells, records);
}

static const Schema authors = {
    {"author_id|idxAu|au_id|id|author", "name|author_name|full_name|display_name|label|author"},
    PAIR,
    false};

static void readAuthor(Sheet *sheet, const Span *cells, void *records) {
    const Span author = Cell_id(sheet, cells[FIRST], "author's id");
    if (!Cell_isMissing(cells[SECOND]))
        Records_addName(records, author, cells[SECOND]);
}

static void readListedName(Sheet *sheet, const Span *cells, void *records) {
    if (Sheet_rows(sheet) > 1 || !Header_isAmong(cells[FIRST], LIST_HEADERS))
        Records_addNumberedName(records, Sheet_line(sheet), Cell_text(cells[FIRST]));
}

/* The list after a trip through R or pandas, whose index column has no header. */
static const Schema indexedNames = {{"", LIST_HEADERS}, PAIR, false};

static void readIndexedName(Sheet *sheet, const Span *cells, void *records) {
    Records_addNumberedName(records, Sheet_rows(sheet), Cell_text(cells[SECOND]));
}

const Layout Layout_tables[TABLE_COUNT] = {
    {"authorship", "authorship|authorships|AuPapMat", FAMILY_TABLES, &authorship, readAuthorship},
    {"citations", "citations|PapPapMat", FAMILY_TABLES, &citations, readCitation},
    {"aliases", "aliases", FAMILY_ANY, &aliases, readAlias},
    {"edge list", "edges|edgelist|edge_list", FAMILY_EDGES, &edges, readEdge},
    {"papers", "papers", FAMILY_TABLES, &papers, readPaper},
    {"authors", "authors", FAMILY_TABLES, &authors, readAuthor},
    {"names", "author_name|author_names", FAMILY_TABLES, NULL, readListedName},
    {"names", "", FAMILY_TABLES, &indexedNames, readIndexedName},
};

bool Layout_belongs(const Layout *layout, Family family) {
    return layout && (layout->family == family || layout->family == FAMILY_ANY ||
                      (family == FAMILY_EDGES && layout == &Layout_tables[TABLE_AUTHORS]));
}
