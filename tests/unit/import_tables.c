/* The table reader and the layouts of tables. */
#include "base/error.h"
#include "base/parallel.h"
#include "import_fixture.h"

#include <unistd.h>
#include <zlib.h>

#define HEADER "author_id,paper_id,year,title\n"
#define CLEAN HEADER "1,12,2001,Café\n2,100000,2002,Tea\n"
#define EXPECTED "12|2001||Café|1=1;|\n100000|2002||Tea|2=2;|\n"

static Folder *withAuthorship(const char *text) {
    Folder *folder = Folder_new();
    Folder_write(folder, "authorship.csv", text);
    return folder;
}

static void testForms(void) {
    static const char *const forms[] = {
        CLEAN,
        "\ufeff" CLEAN,
        "author_id;paper_id;year;title\r\n1;12;2001;Café\r\n2;100000;2002;Tea",
        "author_id\tpaper_id\tyear\ttitle\r1\t12\t2001\tCafé\r2\t100000\t2002\tTea\r",
        "sep=,\nMy \"data\n\n" HEADER "\n,,,\n1,12,2001,Café\n \n2,100000,2002,Tea\n\n",
        "author_id,paper_id,year,title,\n1,12,2001,Café,\n2,100000,2002,Tea\n",
        ",author_id,paper_id,year,title\n0,1,12.0,2001.0,Café,\n1,2.0,1e+05,2002.0,Tea,\n",
        "\"author\" ,\"paper\",year,title\n\"1\",1,12,2001,Café\n\"2\",2,1e+05,2002,Tea\n",
        " TITLE , Year,Paper ID,Author ID\n\" Tea \", 2002 ,100000,2\nCafe\u0301,2001,12,1\u00a0\n",
        HEADER "１,１２,２００１,Café\n2,１０００００,2002,Tea\n",
        CLEAN "1,12,2001,Café\n1,12,NA,\n",
        CLEAN "1,12,#N/A,NULL\n2,100000,nan,<NA>\n",
        HEADER "1,12,2001,Café\n\ufeff" HEADER "2,100000,2002,Tea\n",
        "作者 author,author,paper,year,title\nx,1,12,2001,Café\ny,2,100000,2002,Tea\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(Folder) folder = withAuthorship(forms[i]);
        Folder_assertReads(folder, EXPECTED);
    }
}

static void testFaults(void) {
    static const char *const faults[][2] = {
        {"", "*:1: the file is empty*"},
        {HEADER, "*no rows*"},
        {"author_id,year\n1,2\n", "*:1: *no column \"paper_id\""},
        {"author_id,paper_id,paper_id\n1,2,3\n", "*:1: *two columns*"},
        {CLEAN "3,4", "*:4: *cut short*"},
        {CLEAN "3,4,2003,\"Op", "*:4: *never closes*"},
        {CLEAN "3,4,2003,\"Weird\" Al\n5,6,2004,x\n", "*:4: a stray quote*"},
        {CLEAN "3,4,2003,\"One\n5,6,2004,Two\n7,8,2005,Three\"\n", "*:4: *line 6*"},
        {CLEAN "3,4,2003,One, two\n", "*:4: more fields*"},
        {CLEAN "3,4,2003,\"a\r\nb\"\r\n5,6,soon,x\r\n", "*:6: the year \"soon\"*"},
        {"author,paper\na,p\nb,q\nc,TOTAL\n", "*:4: the paper's id is \"TOTAL\"*"},
        {CLEAN "Grand Total,12,,\n", "*:4: the author's id is \"Grand Total\"*"},
        {CLEAN ",4,2003,x\n", "*:4: the author's id is missing*"},
        {CLEAN "3,#N/A,2003,x\n", "*:4: the paper's id is missing*"},
        {CLEAN "3,4,2003,Caf\xe9\n", "*:4: *--encoding UTF-16*Windows-1252"},
        {"PK\3\4", "*:1: *.xlsx*"},
        {"RDX3\nX\n", "*:1: *R data*"},
        {"FN Clarivate Analytics\nVR 1.0\n", "*:1: *tagged Web of Science*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(Folder) folder = withAuthorship(faults[i][0]);
        Folder_assertFails(folder, faults[i][1]);
    }
}

static void testLongFields(void) {
    g_autoptr(GString) title = g_string_new("5\" ");
    while (title->len < 900000) /* so that blocks end inside characters */
        g_string_append(title, "€");
    g_autofree char *text = g_strconcat(HEADER "1,1,9999,", title->str, NULL);
    g_autofree char *expected = g_strconcat("1|9999||", title->str, "|1=1;|\n", NULL);
    g_autoptr(Folder) folder = withAuthorship(text);
    Folder_assertReads(folder, expected);

    g_autofree char *endless = g_strnfill(17 << 20, 'x');
    memcpy(endless, HEADER, sizeof HEADER - 1);
    Folder_write(folder, "authorship.csv", endless);
    Folder_assertFails(folder, "*:2: a field is longer*");
}

enum { MANY_ROWS = 120000 };

/* Enough rows to be read in pieces, with the row's number for each $. */
static GString *repeatRow(const char *header, const char *row) {
    GString *text = g_string_new(header);
    for (int32_t i = 0; i < MANY_ROWS; i++)
        for (const char *at = row; *at; at++)
            if (*at == '$')
                g_string_append_printf(text, "%d", i);
            else
                g_string_append_c(text, *at);
    return text;
}

static void testPieces(void) {
    static const char *const forms[][3] = {
        {"\ufeffTitle\r\n" HEADER, "$, $ ,2001,Tea\r\n", "$|2001||Tea|$=$;|\n"},
        {HEADER, "$,$,2001,Thé à l'été\r", "$|2001||Thé à l'été|$=$;|\n"},
        {HEADER, "$,$,2001,\"Tea\n1,2,3,x\nand\nmore\"\n",
         "$|2001||Tea\n1,2,3,x\nand\nmore|$=$;|\n"},
        {"author\tpaper\ttitle\n", "$\t$\t$\tA title of some length\n",
         "$|0||A title of some length|$=$;|\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GString) text = repeatRow(forms[i][0], forms[i][1]);
        g_autoptr(GString) expected = repeatRow("", forms[i][2]);
        g_autoptr(Folder) folder = withAuthorship(text->str);
        for (int32_t threads = 5; threads > 0; threads -= 2) {
            Parallel_setThreads(threads);
            Folder_assertReads(folder, expected->str);
        }
    }
}

/* The second half would do as a table with row names, but not after the first. */
static void testFaultInPiece(void) {
    g_autoptr(GString) first = repeatRow("author\tpaper\n", "$\t$00\n");
    g_autoptr(GString) text = repeatRow(first->str, "1\t$\t$\n");
    g_autoptr(Folder) folder = withAuthorship(text->str);
    for (int32_t threads = 4; threads > 0; threads--) {
        Parallel_setThreads(threads);
        Folder_assertFails(folder, "*:120002: more fields*");
    }
}

static void testGzipAndEncoding(void) {
    g_autoptr(Folder) folder = Folder_new();
    gsize length;
    g_autofree char *wide = g_convert(CLEAN, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
    const char *path = Folder_file(folder, "AUTHORSHIP.TSV.gz");
    gzFile file = gzopen(path, "wb");
    gzwrite(file, wide, (unsigned)length);
    gzclose(file);
    Folder_assertFails(folder, "*:1: *--encoding*");
    folder->encoding = "Nonesuch";
    Folder_assertFails(folder, "--encoding Nonesuch is not known*");
    folder->encoding = "UTF-16";
    Folder_assertReads(folder, EXPECTED);
    g_assert_cmpint(truncate(path, 60), ==, 0);
    Folder_assertFails(folder, "*gzip*cut short*");
}

static void testIds(void) {
    g_autoptr(Folder) folder =
        withAuthorship("author,paper\n007,4e+09\n7,4000000000\n7.0,123456789012345678901\n7,9\n");
    Folder_assertReads(folder, "9|0|||7=7;|\n4000000000|0|||007=007;7=7;|\n"
                               "123456789012345678901|0|||7.0=7.0;|\n");
}

static void testStrayIds(void) {
    static const char *const cases[][2] = {
        {CLEAN "(2 rows),12,,\n", "\"(2 rows)\"*authorship.csv:4: *"},
        {"author,paper\na,p\nb,q\n3,r\n", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Folder) folder = withAuthorship(cases[i][0]);
        g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
        const ImportFact *fact = Fixture_fact(dataset, "stray_id");
        if (cases[i][1])
            g_assert_true(fact && fact->warning &&
                          g_pattern_match_simple(cases[i][1], fact->value));
        else
            g_assert_null(fact);
    }
}

static void testMadstat(void) {
    g_autoptr(Folder) folder = Folder_new();
    const char *expected = "1|2001|J||1=Ann Test,;|\n2|2002|K||2=Bo Mock;|1;\n";
    Folder_write(folder, "AuPapMat.csv", "idxAu,idxPap,year,journal\n2,2,2002,K\n1,1,2001,J\n");
    Folder_write(folder, "PapPapMat.csv", "FromPap,ToPap,SelfCite\n2,1,0\n2,1,0\n2,NA,0\n");
    Folder_write(folder, "author_name.txt", "Ann Test,\nBo Mock\n");
    Folder_assertReads(folder, expected);
    g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
    g_assert_true(g_str_has_prefix(Fixture_fact(dataset, "skipped_citations")->value, "1 "));
    g_assert_true(g_str_has_prefix(Fixture_fact(dataset, "duplicate_citations")->value, "1 "));
    Folder_write(folder, "author_name.txt", "\"x\"\n\"Ann Test,\"\n\n\"Bo Mock\"\n");
    Folder_assertReads(folder, expected);
    static const char *const saved[] = {
        "Name\nAnn Test,\nBo Mock\n",
        "\"\",\"x\"\n\"1\",\"Ann Test,\"\n\"2\",\"Bo Mock\"\n",
        ",0\n0,\"Ann Test,\"\n1,Bo Mock\n",
        "idxAu;name\n2;Bo Mock\n1;Ann Test,\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(saved); i++) {
        Folder_write(folder, "author_name.txt", saved[i]);
        Folder_assertReads(folder, expected);
    }
    Folder_write(folder, "author_name.txt", "");
    Folder_assertFails(folder, "*author_name.txt:1: the file is empty*");
    Folder_write(folder, "author_name.txt", "Ann Test\n\nBo Mock\nCy Dummy\n");
    Folder_assertFails(folder, "*author_name.txt:2: *");
    Folder_write(folder, "author_name.txt", "Our people\nAnn Test\nBo Mock\n");
    Folder_assertFails(folder, "*author_name.txt:1: *3 names for 2 authors; remove any title*");
    Folder_write(folder, "AuPapMat.csv", "idxAu,idxPap,year,journal\n2,2,2002,K\n");
    Folder_write(folder, "author_name.txt", "Ann Test\nBo Mock\nCy Dummy\n");
    Folder_assertReads(folder, "2|2002|K||2=Bo Mock;|\n");
}

static void testConflicts(void) {
    static const char *const orders[] = {HEADER "1,1,2002,Long\n1,1,2001,Abc\n",
                                         HEADER "1,1,2001,Abc\n1,1,2002,Long\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(Folder) folder = withAuthorship(orders[i]);
        Folder_assertReads(folder, "1|2001||Long|1=1;|\n");
        g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
        g_assert_true(Fixture_fact(dataset, "conflicting_papers")->warning);
    }
}

static void testAliases(void) {
    g_autoptr(Folder) folder = withAuthorship("author,paper\n1,1\n2,1\n3,2\n4,3\n5,3\n");
    Folder_write(folder, "aliases.csv", "author_id,same_as\n1,2\n2,3\n5,4\n4,5\n");
    Folder_assertReads(folder, "1|0|||3=3;|\n2|0|||3=3;|\n3|0|||4=4;|\n");
    g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
    g_assert_cmpint(Corpus_findAuthor(dataset->corpus, "5.0"), ==, 1);
    g_assert_cmpint(Corpus_findAuthor(dataset->corpus, "6"), ==, -1);
}

static void testEdges(void) {
    g_autoptr(Folder) folder = Folder_new();
    const char *path =
        Folder_write(folder, "edges.csv", "Source,Target,Weight\nb,a,1.5\na,b,2\nc,c,1\n");
    Folder_write(folder, "network.csv", "source,target,weight\na,b,3.5\n");
    Folder_assertReads(folder, "a:b=3.5\nb:a=3.5\n");
    g_autoptr(Dataset) twice =
        Import_load((const char *[]){path, folder->path, NULL}, NULL, NULL, NULL);
    g_assert_cmpfloat(twice->corpus->edges->weight[0], ==, 3.5);
    Folder_write(folder, "authors.csv", "id,name\na,Ann Test\n");
    g_autoptr(Dataset) named = Folder_load(folder, NULL);
    g_assert_cmpstr(named->corpus->authorName[0], ==, "Ann Test");
    Folder_write(folder, "edges.csv", "source,target,weight\na,b,nan\n");
    Folder_assertFails(folder, "*:2: the weight*");
    Folder_write(folder, "edgelist.csv", "source,target,weight\na,b,3.5\n");
    Folder_assertFails(folder, "*several edge lists*");
}

static void testResultsInFolder(void) {
    g_autoptr(Folder) folder = withAuthorship(CLEAN);
    const char *const paths[] = {folder->path, NULL};
    g_assert_false(
        Import_wouldRead(paths, Folder_write(folder, "edges.csv", "source,target\n1,2\n")));
    g_assert_false(
        Import_wouldRead(paths, Folder_write(folder, "map.csv", "author_id,name\n1,x\n")));
    Folder_assertReads(folder, EXPECTED);
    g_assert_true(Import_wouldRead(paths, Folder_file(folder, "Papers.tsv.gz")));
    g_assert_true(Import_wouldRead(paths, Folder_file(folder, "papers.xlsx")));
    const char *hard = Folder_file(folder, "hard");
    const char *soft = Folder_file(folder, "soft");
    g_assert_cmpint(link(Folder_file(folder, "authorship.csv"), hard), ==, 0);
    g_assert_cmpint(symlink("authors.csv", soft), ==, 0);
    g_assert_true(Import_wouldRead(paths, hard));
    g_assert_true(Import_wouldRead(paths, soft));
}

static void testPartition(void) {
    g_autoptr(Folder) folder = withAuthorship(CLEAN "3,12,,\n");
    g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
    const char *path = Folder_write(folder, "groups.csv", "author_id,label\n1,z\n3.0,a\n9,q\n");
    g_auto(GStrv) labels = NULL;
    g_autofree int32_t *label = Import_partition(dataset->corpus, path, NULL, &labels, NULL);
    const int32_t expected[] = {1, -1, 0};
    g_assert_true(g_strv_equal((const char *const *)labels, (const char *[]){"a", "z", NULL}));
    g_assert_cmpmem(label, sizeof expected, expected, sizeof expected);

    path = Folder_write(folder, "groups.csv", "author_id,label\n1,7\n2,NaN\n3,7.0\n");
    g_auto(GStrv) numbers = NULL;
    g_free(Import_partition(dataset->corpus, path, NULL, &numbers, NULL));
    g_assert_true(g_strv_equal((const char *const *)numbers, (const char *[]){"7", NULL}));
}

static void testCancel(void) {
    g_autoptr(Folder) folder = withAuthorship(CLEAN);
    g_autoptr(GError) error = NULL;
    Progress progress = {.cancelled = true};
    g_assert_null(Import_load((const char *[]){folder->path, NULL}, NULL, &progress, &error));
    g_assert_true(Error_is(error, ERROR_CANCELLED));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import/forms", testForms);
    g_test_add_func("/import/faults", testFaults);
    g_test_add_func("/import/long-fields", testLongFields);
    g_test_add_func("/import/pieces", testPieces);
    g_test_add_func("/import/fault-in-piece", testFaultInPiece);
    g_test_add_func("/import/gzip-and-encoding", testGzipAndEncoding);
    g_test_add_func("/import/ids", testIds);
    g_test_add_func("/import/stray-ids", testStrayIds);
    g_test_add_func("/import/madstat", testMadstat);
    g_test_add_func("/import/conflicts", testConflicts);
    g_test_add_func("/import/aliases", testAliases);
    g_test_add_func("/import/edges", testEdges);
    g_test_add_func("/import/results-in-folder", testResultsInFolder);
    g_test_add_func("/import/partition", testPartition);
    g_test_add_func("/import/cancel", testCancel);
    return g_test_run();
}
