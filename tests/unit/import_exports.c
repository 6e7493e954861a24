/* Each vendor's export, and overlapping ones. */
#include "import_fixture.h"

#define SCOPUS "Authors,Author(s) ID,Title,Year,Volume,Page start,DOI,References,EID\n"

static void assertExport(const char *text, const char *expected) {
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "export.txt", text);
    Folder_write(folder, "network.csv", "source,target,weight\n1,2,3\n");
    Folder_assertReads(folder, expected);
}

static void testScopus(void) {
    static const char *const references[] = {
        "Test, A., Mock, B., Tests; and more (2001) J, 9, pp. 1-2; Stub, D., (1999) Book",
        "Stub, D., (1999) Book; Test, A., Mock, B., (2001) J, 3 (2), pp. 10-12",
        "Stub D., Book; Test A., Mock B., TESTS; AND MORE, J, (2001)",
        "Stub D.; Fake E., Book, (1999); Test A.; Mock B., J, 3, 2, pp. 10-12, (2001)",
        "Test A., Another title, https://doi.org/10.1/A, (2000)",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(references); i++) {
        g_autofree char *text = g_strconcat(
            SCOPUS "\"Test A., Mock B.\",1;2;,Tests; and more,2001,3,10,10.1/a,,e1\n"
                   "[No author name available],[No author id available],Note,2002,,,,\"",
            references[i], "\",e2\n", NULL);
        assertExport(text, "e1|2001||Tests; and more|1=A. Test;2=B. Mock;|\ne2|2002||Note||e1;\n");
    }
}

static void testNearMisses(void) {
    assertExport(SCOPUS "Test A.,1,Testing,2001,3,10,10.1/a,,e1\n"
                        "Mock B.,2,Note,2002,,,,\"Stub D., Other, Testing, 3, pp. 10-12, (2001); "
                        "Test A., Testing, (1999); Test A., Testing, 10.1/b, (2001)\",e2\n",
                 "e1|2001||Testing|1=A. Test;|\ne2|2002||Note|2=B. Mock;|\n");
}

static void testRecurringTitle(void) {
    enum { YEARS = 40, EDITORS = 20 };
    g_autoptr(GString) text = g_string_new(SCOPUS);
    g_autoptr(GString) references = g_string_new(NULL);
    for (int32_t i = 0; i < YEARS * EDITORS; i++) {
        const char letter = (char)('a' + i % EDITORS);
        const int32_t year = 1960 + i / EDITORS;
        g_string_append_printf(text, "Test%c A.,%d,Editorial,%d,,,,,e%d\n", letter, letter, year,
                               i);
        g_string_append_printf(references, "Test%c A., Editorial, J, (%d); ", letter, year);
    }
    g_string_append_printf(text, "Mock B.,2,Note,2002,,,,\"%s\",n\n", references->str);
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "export.csv", text->str);
    g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
    g_assert_cmpint(Graph_entries(dataset->corpus->references), ==, (int64_t)YEARS * EDITORS);
}

static void testWebOfScience(void) {
    assertExport("PT\tAU\tTI\tPY\tVL\tBP\tCR\tUT\nJ\tTEST AB\t\"On\" tests\t2001\t3\tD10\t\tw1\t\n"
                 "J\tTest, A.B.; [Anonymous]\tB\t2002\t\t\tTest AB, 2001, P2P J, V3, pD10\tw2\t\n",
                 "w1|2001||\"On\" tests|ab test=A.B. Test;|\nw2|2002||B|ab test=A.B. Test;|w1;\n");
}

static void testOpenAlex(void) {
    assertExport(
        "id,display_name,publication_year,referenced_works,authorships.author.id,"
        "authorships.author.display_name\n"
        "o/W1,A,2001,o/W9|o/W2,|o/A2,Ann Test|Bo Mock\no/W2,B,2000,,o/A2|,Bo Mock|Cy Dummy\n",
        "o/W1|2001||A|ann test=Ann Test;o/A2=Bo Mock;|o/W2;\n"
        "o/W2|2000||B|cy dummy=Cy Dummy;o/A2=Bo Mock;|\n");
}

static void testLens(void) {
    assertExport("Lens ID,Title,Publication Year,Author/s,References\n"
                 "1-X,A,2001,Ann Test,2-X; 9-X\n2-X,B,,ANN TÉST,\n",
                 "1-X|2001||A|ann test=ANN TÉST;|2-X;\n2-X|0||B|ann test=ANN TÉST;|\n");
    assertExport("Lens ID,Title,Author/s\n1-X,A,null null; null Mock; Cy Null\n",
                 "1-X|0||A|cy null=Cy Null;mock=Mock;|\n");
}

static void testDimensions(void) {
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "a.csv",
                 "About the data\nPublication ID,DOI,Title,PubYear,Source title,Authors\n"
                 "pub.1,,A,2001,J,\"Test, Ann; Mock, Bo\"\n");
    Folder_assertReads(folder, "pub.1|2001|J|A|ann test=Ann Test;bo mock=Bo Mock;|\n");
    g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
    g_assert_nonnull(strstr(dataset->citationAdvice, "bibliometric mapping"));
    static const char *const totals[] = {"Total,,4003,", ",Total,4003,", ",,4003,Total", "2,,,"};
    for (size_t i = 0; i < G_N_ELEMENTS(totals); i++) {
        g_autofree char *text =
            g_strconcat("Publication ID,Title,PubYear,Authors\npub.1,A,2001,Test\npub.2,,2002,\n",
                        totals[i], NULL);
        Folder_write(folder, "a.csv", text);
        Folder_assertFails(folder, "*a.csv:4: *no paper*");
    }
}

static void testEditedByHand(void) {
    assertExport(SCOPUS "Test\u00a0A.,1,Alpha,2001,,,,,e1\n", "e1|2001||Alpha|1=A. Test;|\n");
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "a.csv", SCOPUS "Test A.,1,Alpha,2001,,,,,e1\nTotal,,,,,,,,\n");
    Folder_assertFails(folder, "*a.csv:3: *no paper*");
}

static void testJoinedFiles(void) {
    assertExport(
        "PT\tAU\tTI\tBP\tUT\nJ\tTest, A\tA\t\tw1\n\ufeffPT\tAU\tTI\tBP\tUT\nJ\tTest, A\tB\t\tw2\n",
        "w1|0||A|a test=A Test;|\nw2|0||B|a test=A Test;|\n");
}

static void testSameTitleWithoutIds(void) {
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "a.csv",
                 SCOPUS "Test A.,1,Editorial,2002,3,1,,,\nTest A.,1,Editorial,2002,3,1,,,\nTest "
                        "A.,1,Editorial,2002,3,97,,,\nTest A.,1,Editorial,2002,3,97,,,\n");
    g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
    g_assert_cmpint(dataset->corpus->paperCount, ==, 2);
}

/* Two chapters carry the book's DOI, and another vendor has one of them. */
static void testSharedDoi(void) {
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "a.csv",
                 SCOPUS "Test A.,1,Alpha,2001,,,10.1/a,,e1\nMock B.,2,Beta,2001,,,10.1/a,,e2\n");
    Folder_write(folder, "b.txt", "AU\tTI\tPY\tDI\tUT\nMock, B\tBeta\t2001\t10.1/a\tw1\n");
    Folder_assertReads(folder, "e1|2001||Alpha|1=A. Test;|\ne2|2001||Beta|2=B. Mock;|\n");
}

static void testOverlap(void) {
    static const char *const files[] = {
        SCOPUS "Test A.,1,Alpha,2001,,,10.1/a,,e1\nTest A.,1,Editorial,2002,,,,,e2\n"
               "Test A.,1,Editorial,2002,,,,,e3\nTest A.,1,Beta,2003,,,10.1/b,,e4\n",
        SCOPUS "Test A.,1,Alpha,2001,,,,,e1\n",
        "AU\tTI\tPY\tDI\tUT\nTest, A\tALPHA!\t2001\t10.1/A\tw1\nTest, A\tBeta\t2003\t10.1/c\tw2\n",
    };
    for (size_t turn = 0; turn < G_N_ELEMENTS(files); turn++) {
        g_autoptr(Folder) folder = Folder_new();
        Folder_write(folder, "a.txt", files[turn]);
        Folder_write(folder, "b.txt", files[(turn + 1) % 3]);
        Folder_write(folder, "c.txt", files[(turn + 2) % 3]);
        Folder_write(folder, "aliases.csv", "author_id,same_as\na test,1\n");
        Folder_assertReads(folder, "e1|2001||ALPHA!|1=A. Test;|\ne2|2002||Editorial|1=A. Test;|\n"
                                   "e3|2002||Editorial|1=A. Test;|\ne4|2003||Beta|1=A. Test;|\n"
                                   "w2|2003||Beta|1=A. Test;|\n");
    }
}

/* A. Test is found by a shared paper, C. Third by name, and B. Twin is two people in Scopus. */
static void testAuthorsAcrossVendors(void) {
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "a.csv",
                 SCOPUS "Test A.B.; Twin B.,1; 2,Alpha,2001,,,10.1/a,,e1\n"
                        "Twin B.; Third C.,3; 4,Beta,2002,,,10.1/b,,e2\n");
    Folder_write(folder, "b.txt",
                 "AU\tTI\tPY\tDI\tUT\nTest, A; Twin, B\tAlpha\t2001\t10.1/a\tw1\n"
                 "Test, A; Third, C; Twin, B; Other, D\tGamma\t2003\t\tw2\n"
                 "Twin, B; Other, D\tBeta\t2002\t10.1/b\tw3\n");
    Folder_assertReads(folder,
                       "e1|2001||Alpha|1=A.B. Test;2=B. Twin;|\n"
                       "e2|2002||Beta|3=B. Twin;4=C. Third;|\n"
                       "w2|2003||Gamma|1=A.B. Test;4=C. Third;b twin=B Twin;d other=D Other;|\n");
    g_autoptr(Dataset) dataset = Folder_load(folder, NULL);
    g_assert_true(g_str_has_prefix(Fixture_fact(dataset, "mixed_vendors")->value, "2 authors"));
    g_assert_true(g_str_has_prefix(Fixture_fact(dataset, "ambiguous_authors")->value, "1 "));
    g_assert_cmpint(Corpus_findAuthor(dataset->corpus, "a test"), ==,
                    Corpus_findAuthor(dataset->corpus, "1"));
}

static void testIdsAcrossVendors(void) {
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "a.csv", SCOPUS "Test A.; Twin B.; Twin B.,1; 2; 3,Alpha,2001,,,,,e1\n");
    Folder_write(folder, "b.csv",
                 "id,title,authorships.author.id,authorships.author.display_name\n"
                 "W1,Beta,A1|A2,A. Test|B. Twin\n");
    Folder_assertReads(folder, "W1|0||Beta|A1=A. Test;A2=B. Twin;|\n"
                               "e1|2001||Alpha|2=B. Twin;3=B. Twin;A1=A. Test;|\n");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import/scopus", testScopus);
    g_test_add_func("/import/near-misses", testNearMisses);
    g_test_add_func("/import/recurring-title", testRecurringTitle);
    g_test_add_func("/import/web-of-science", testWebOfScience);
    g_test_add_func("/import/openalex", testOpenAlex);
    g_test_add_func("/import/lens", testLens);
    g_test_add_func("/import/dimensions", testDimensions);
    g_test_add_func("/import/edited-by-hand", testEditedByHand);
    g_test_add_func("/import/joined-files", testJoinedFiles);
    g_test_add_func("/import/same-title-without-ids", testSameTitleWithoutIds);
    g_test_add_func("/import/shared-doi", testSharedDoi);
    g_test_add_func("/import/overlap", testOverlap);
    g_test_add_func("/import/authors-across-vendors", testAuthorsAcrossVendors);
    g_test_add_func("/import/ids-across-vendors", testIdsAcrossVendors);
    return g_test_run();
}
