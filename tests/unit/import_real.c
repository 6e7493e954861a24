/* Real data, from the folder that COTERIE_TEST_DATA names. */
#include "base/parallel.h"
#include "import_fixture.h"

static Dataset *loadReal(const char *name, const char *encoding) {
    const char *root = g_getenv("COTERIE_TEST_DATA");
    if (!root || !*root) {
        g_test_skip("COTERIE_TEST_DATA is not set");
        return NULL;
    }
    g_autofree char *path = g_build_filename(root, name, NULL);
    g_autoptr(GError) error = NULL;
    Dataset *dataset = Import_load((const char *[]){path, NULL}, encoding, NULL, &error);
    g_assert_no_error(error);
    return dataset;
}

static void testCounts(void) {
    static const struct {
        const char *name;
        const char *encoding;
        int32_t papers;
        int32_t authors;
    } cases[] = {
        {"madstat", NULL, 83331, 47311},
        {"vis", NULL, 3750, 6991},
        {"exports/scopus-old.csv", NULL, 200, 519},
        {"exports/scopus-2023.csv", NULL, 200, 608},
        {"exports/scopus-2026.csv", NULL, 8, 38},
        {"exports/wos-utf8.txt", NULL, 50, 242},
        {"exports/wos-utf16.txt", "UTF-16", 50, 242},
        {"exports/lens.csv", NULL, 1000, 7098},
        {"exports/openalex-no-references.csv", NULL, 8, 20},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Dataset) dataset = loadReal(cases[i].name, cases[i].encoding);
        if (!dataset)
            return;
        g_assert_cmpint(dataset->corpus->paperCount, ==, cases[i].papers);
        g_assert_cmpint(dataset->corpus->authorCount, ==, cases[i].authors);
        for (guint fact = 0; fact < dataset->facts->len; fact++)
            g_assert_false(g_array_index(dataset->facts, ImportFact, fact).warning);
    }
}

/* In the templates, $ and a letter stand for a field of the paper; see appendField. */
typedef struct {
    const char *name;
    const char *header;
    const char *row;
    const char *author;
    const char *betweenAuthors;
    const char *reference;
    const char *betweenReferences;
} Form;

#define SCOPUS                                                                                     \
    "EID,Authors,Title,Year,Volume,Page start,DOI,References\n",                                   \
        "$n,\"$a\",\"$t\",$y,$v,$p,$d,\"$r\"\n"

static const Form forms[] = {
    {"scopus-old", SCOPUS, "$f, $i.", ", ", "$a, $t ($y) Trans. Vis., $v (1), pp. $p-9", "; "},
    {"scopus-untitled", SCOPUS, "$f, $i.", ", ", "$a, ($y) Trans. Vis., $v (1), pp. $p-9", "; "},
    {"scopus-2023", SCOPUS, "$f $i.", ", ", "$a, $t, Trans. Vis., ($y)", "; "},
    {"scopus-2026", SCOPUS, "$f $i.", "; ", "$a, $t, Trans. Vis., $v, 1, pp. $p-9, ($y)", "; "},
    {"web-of-science", "UT\tAU\tTI\tPY\tVL\tBP\tDI\tCR\n", "$n\t$a\t$t\t$y\t$v\t$p\t$d\t$r\n",
     "$f, $i", "; ", "$f $i, $y, TRANS VIS, V$v, P$p", "; "},
    {"openalex", "id,authorships.author.display_name,title,publication_year,referenced_works\n",
     "https://openalex.org/W$n,\"$a\",\"$t\",$y,$r\n", "$i $f", "|", "https://openalex.org/W$n",
     "|"},
    {"lens", "Lens ID,Author/s,Title,Publication Year,References\n", "$n,\"$a\",\"$t\",$y,$r\n",
     "$i $f", "; ", "$n", "; "},
    {"dimensions", "Publication ID,Authors,Title,PubYear,Cited references\n",
     "pub.$n,\"$a\",\"$t\",$y,\"$r\"\n", "$f, $i", "; ", "[$a]|[]|Trans Vis|$y|$v|1|$p|$d|pub.$n|0",
     ";"},
};

typedef struct {
    GString *text;
    const Form *form;
    const Corpus *corpus;
} Writer;

static void expand(const Writer *writer, const char *template, int32_t paper, int32_t author);

static void appendField(const Writer *writer, char field, int32_t paper, int32_t author) {
    const Corpus *corpus = writer->corpus;
    const Form *form = writer->form;
    GString *text = writer->text;
    const char *name = corpus->authorName[author];
    const char *between = "";
    if (field == 'a') {
        GRAPH_EACH (each, corpus->authorsOf, paper) {
            g_string_append(text, between);
            expand(writer, form->author, paper, each);
            between = form->betweenAuthors;
        }
    } else if (field == 'r') {
        GRAPH_EACH (cited, corpus->references, paper) {
            g_string_append(text, between);
            expand(writer, form->reference, cited, -1);
            between = form->betweenReferences;
        }
    } else if (field == 't') {
        for (const char *at = Corpus_text(corpus->title, paper); at && *at; at++)
            g_string_append_len(text, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    } else if (field == 'f') {
        g_string_append(text, strrchr(name, ' ') ? strrchr(name, ' ') + 1 : name);
    } else if (field == 'i') {
        g_string_append_unichar(text, g_unichar_toupper(g_utf8_get_char(name)));
    } else if (field == 'd') {
        g_string_append(text, corpus->paperId[paper]);
    } else if (field == 'y' || field == 'v') {
        g_string_append_printf(text, "%d", corpus->year[paper] - (field == 'v' ? 1980 : 0));
    } else { /* pages recur, as in proceedings; ids keep the papers in order */
        g_string_append_printf(text, "%d", field == 'p' ? 1 + paper % 100 * 8 : 100000 + paper);
    }
}

static void expand(const Writer *writer, const char *template, int32_t paper, int32_t author) {
    const Graph *authorsOf = writer->corpus->authorsOf;
    if (author < 0)
        author = Graph_degree(authorsOf, paper) ? Graph_row(authorsOf, paper)[0] : 0;
    for (const char *at = template; *at; at++) {
        if (*at == '$')
            appendField(writer, *++at, paper, author);
        else
            g_string_append_c(writer->text, *at);
    }
}

static void testRoundTrip(const void *data) {
    const Form *form = data;
    g_autoptr(Dataset) original = loadReal("vis", NULL);
    if (!original)
        return;
    const Corpus *vis = original->corpus;
    g_autoptr(GString) text = g_string_new(form->header);
    for (int32_t paper = 0; paper < vis->paperCount; paper++)
        expand(&(Writer){text, form, vis}, form->row, paper, -1);
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "export.txt", text->str);
    g_autoptr(GError) error = NULL;
    g_autoptr(Dataset) copy = Folder_load(folder, &error);
    g_assert_no_error(error);
    g_assert_cmpint(copy->corpus->paperCount, ==, vis->paperCount);
    double right = 0;
    for (int32_t paper = 0; paper < vis->paperCount; paper++)
        GRAPH_EACH (cited, copy->corpus->references, paper)
            right += Graph_has(vis->references, paper, cited);
    const double precision = right / (double)Graph_entries(copy->corpus->references);
    const double recall = right / (double)Graph_entries(vis->references);
    g_test_message("precision %.4f, recall %.4f", precision, recall);
    g_assert_cmpfloat(precision, >=, 0.99);
    g_assert_cmpfloat(recall, >=, 0.98);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    Parallel_setThreads(0);
    g_test_add_func("/import/real/counts", testCounts);
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *name = g_strconcat("/import/real/round-trip/", forms[i].name, NULL);
        g_test_add_data_func(name, &forms[i], testRoundTrip);
    }
    return g_test_run();
}
