#include "import/facts.h"

#include "base/array.h"
#include "base/text.h"
#include "import/cell.h"

/* Above these shares, what was left out may well change the results. */
static const double WORRYING_SKIPPED = 0.5;
static const double WORRYING_UNDATED = 0.1;
enum { MOST_STRAY_IDS = 3 };

static void clearFact(void *item) {
    ImportFact *fact = item;
    g_free(fact->key);
    g_free(fact->value);
}

G_GNUC_PRINTF(4, 5)
static void add(GArray *facts, const char *key, bool warning, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const ImportFact fact = {g_strdup(key), g_strdup_vprintf(format, arguments), warning};
    va_end(arguments);
    g_array_append_val(facts, fact);
}

/* Nothing for a count of 0. The value begins with the plain number, for scripts. */
static void addCount(GArray *facts, const char *key, int64_t count, bool warning,
                     const char *what) {
    if (count > 0)
        add(facts, key, warning, "%" G_GINT64_FORMAT " %s", count, what);
}

/* Returns the number of vendors. */
static guint describeFiles(GArray *facts, const GArray *inputs, Family family) {
    g_autoptr(GPtrArray) vendors = g_ptr_array_new();
    g_autoptr(GString) layout = g_string_new(NULL);
    bool madstat = false;
    for (guint i = 0; i < inputs->len; i++) {
        const Input *input = &g_array_index(inputs, Input, i);
        g_autofree char *name = g_path_get_basename(input->path);
        madstat |= g_ascii_strncasecmp(name, "AuPapMat", strlen("AuPapMat")) == 0;
        if (input->vendor && !g_ptr_array_find(vendors, input->vendor, NULL)) {
            g_string_append_printf(layout, "%s%s", vendors->len ? ", " : "", input->vendor->name);
            g_ptr_array_add(vendors, (void *)input->vendor);
        }
    }
    if (family != FAMILY_EXPORTS)
        g_string_assign(layout, family == FAMILY_EDGES ? "edge list"
                                : madstat              ? "MADStat tables"
                                                       : "general tables");
    add(facts, "layout", false, "%s", layout->str);
    for (guint i = 0; i < inputs->len; i++) {
        const Input *input = &g_array_index(inputs, Input, i);
        g_autofree char *key = g_strdup_printf("file_%u", i + 1);
        g_autofree char *path = Text_printable(input->path);
        add(facts, key, false, "%s: %s, %s", path, Input_kind(input),
            Text_counted(input->rows, "row"));
    }
    return vendors->len;
}

static void describeExports(GArray *facts, const ExportReport *report, guint vendors) {
    const bool both = report->authorshipsById > 0 && report->authorshipsByName > 0;
    if (both)
        add(facts, "authors_identified_by", false,
            "the vendor's id, and normalised name for %s without one",
            Text_counted(report->authorshipsByName, "authorship"));
    else
        add(facts, "authors_identified_by", false, "%s",
            report->authorshipsById ? "the vendor's id" : "normalised name");
    if (vendors > 1)
        add(facts, "mixed_vendors", false, "%s joined across vendors, by shared papers and names",
            Text_counted(report->people.joined, "author"));
    addCount(facts, "ambiguous_authors", report->people.ambiguous, true,
             "of one vendor's authors fit several of another's, and stay apart; an aliases table "
             "merges those that you know");
    addCount(facts, "duplicate_papers", report->duplicates, false, "repeated and merged");
    addCount(facts, "papers_without_references", report->unreferenced, false, "with an empty list");
    if (report->references > 0)
        add(facts, "references_matched", false, "%.1f%% (%s of %s) are to papers in the data",
            100.0 * (double)report->matched / (double)report->references,
            Text_count(report->matched), Text_count(report->references));
}

/* An id that is "Total", or one of a few words among whole numbers, or NULL. */
static const char *findStrayId(const char *const *ids, int32_t count) {
    char digits[IDS_MAX_DIGITS + 1];
    const char *stray = NULL;
    int32_t words = 0;
    for (int32_t i = 0; i < count; i++) {
        if (Cell_isTotal(Span_of(ids[i])))
            return ids[i];
        if (words <= MOST_STRAY_IDS && !Ids_plainDigits(ids[i], digits) && words++ == 0)
            stray = ids[i];
    }
    return words <= MOST_STRAY_IDS && 2 * words < count ? stray : NULL;
}

static void stopAtId(Sheet *sheet, const Span *cells, void *id) {
    if (strcmp(cells[0].text, id) == 0 || strcmp(cells[1].text, id) == 0)
        Sheet_fail(sheet, "if this row is a total or a note, remove it");
}

/* Rows keep no line numbers, so the files are read again. NULL for a pipe, which cannot be. */
static GError *locateId(const GArray *inputs, const char *encoding, const char *id) {
    GError *found = NULL;
    ARRAY_EACH (Input, input, inputs) {
        g_autoptr(Sheet) sheet = !found && input->bytes > 0 && input->layout->schema
                                     ? Sheet_open(input->path, encoding, NULL)
                                     : NULL;
        if (sheet)
            Sheet_read(sheet, input->layout->schema, stopAtId, (void *)id, NULL, &found);
    }
    return found;
}

static void describeStrayId(GArray *facts, const Corpus *corpus, const GArray *inputs,
                            const LoadReport *report) {
    const char *id = corpus->numericIds ? NULL : findStrayId(corpus->authorId, corpus->authorCount);
    if (!id && !report->build.numericPapers)
        id = findStrayId(corpus->paperId, corpus->paperCount);
    if (!id)
        return;
    g_autoptr(GError) place = locateId(inputs, report->encoding, id);
    g_autofree char *text = g_strdup_printf("\"%s\" is unlike the other ids%s%s", id,
                                            place ? "; " : "", place ? place->message : "");
    g_autofree char *printable = Text_printable(text);
    add(facts, "stray_id", true, "%s", printable);
}

static void describeTables(GArray *facts, const Corpus *corpus, const GArray *inputs,
                           const LoadReport *load) {
    const BuildReport *report = &load->build;
    const int64_t cited = report->unknownCitations + Graph_entries(corpus->references);
    add(facts, "authors_identified_by", false, "id");
    describeStrayId(facts, corpus, inputs, load);
    addCount(facts, "duplicate_authorships", report->repeatedAuthorships, false,
             "repeated and merged");
    addCount(facts, "duplicate_citations", report->repeatedCitations, false, "repeated and merged");
    addCount(facts, "skipped_citations", report->unknownCitations,
             (double)report->unknownCitations > WORRYING_SKIPPED * (double)cited,
             "skipped: citations from or to an unknown paper");
    addCount(facts, "self_loops", report->selfLoops, false, "edges from a node to itself dropped");
    addCount(facts, "conflicting_papers", report->conflictingPapers, true,
             "papers have rows that disagree; the earliest year and the longest text are kept");
    addCount(facts, "conflicting_names", report->conflictingNames, true,
             "authors have several names; the longest is kept");
    addCount(facts, "unused_names", report->unusedNames, false, "names of nobody with a paper");
    addCount(facts, "surplus_names", load->surplusNames, true,
             "more names than authors in author_name; check that line 1 is author 1");
}

static void describeGaps(GArray *facts, const Corpus *corpus, const BuildReport *report) {
    int32_t undated = 0;
    int32_t authorless = 0;
    for (int32_t paper = 0; paper < corpus->paperCount; paper++) {
        undated += corpus->year[paper] == CORPUS_NO_YEAR;
        authorless += Graph_degree(corpus->authorsOf, paper) == 0;
    }
    addCount(facts, "undated_papers", undated,
             undated < corpus->paperCount && undated > WORRYING_UNDATED * corpus->paperCount,
             "without a year, left out of dated analyses");
    addCount(facts, "papers_without_authors", authorless, false, "with no author named");
    addCount(facts, "unnamed_authors", report->unnamedAuthors, false,
             "without a name, shown by their id");
    addCount(facts, "merged_authors", report->mergedAuthors, false, "merged into others");
    addCount(facts, "unknown_aliases", report->unknownAliases, true,
             "ids in aliases are no author's");
}

static const char *adviseOnCitations(const GArray *inputs, const LoadReport *report) {
    if (report->exports.references > 0)
        return "none of the references is to a paper in the data; export more of the field";
    if (report->build.unknownCitations > 0)
        return "no citation joins two known papers; use the same paper ids in every table";
    for (guint i = 0; i < inputs->len; i++)
        if (g_array_index(inputs, Input, i).vendor)
            return g_array_index(inputs, Input, i).vendor->advice;
    return "add citations.csv, with the columns citing and cited, to the data folder";
}

void Facts_describe(Dataset *dataset, const GArray *inputs, const LoadReport *report) {
    GArray *facts = dataset->facts = g_array_new(false, false, sizeof(ImportFact));
    g_array_set_clear_func(facts, clearFact);
    const guint vendors = describeFiles(facts, inputs, report->family);
    if (report->family == FAMILY_EXPORTS)
        describeExports(facts, &report->exports, vendors);
    else
        describeTables(facts, dataset->corpus, inputs, report);
    describeGaps(facts, dataset->corpus, &report->build);
    if (Graph_entries(dataset->corpus->references) == 0 && report->family != FAMILY_EDGES)
        dataset->citationAdvice = adviseOnCitations(inputs, report);
}
