#include "fuzz.h"

#include "../unit/import_fixture.h"

static void checkText(const char *text) {
    g_assert_true(!text || g_utf8_validate(text, -1, NULL));
}

static void checkCorpus(const Corpus *corpus) {
    for (int32_t author = 0; author < corpus->authorCount; author++) {
        checkText(corpus->authorName[author]);
        checkText(corpus->authorId[author]);
        g_assert_cmpint(Corpus_findAuthor(corpus, corpus->authorId[author]), ==, author);
        g_assert_true(corpus->edges || Graph_degree(corpus->papersOf, author) > 0);
    }
    for (int32_t paper = 0; paper < corpus->paperCount; paper++) {
        checkText(corpus->paperId[paper]);
        checkText(Corpus_text(corpus->title, paper));
        checkText(Corpus_text(corpus->doi, paper));
        g_assert_true(corpus->year[paper] >= 0 && corpus->year[paper] <= CORPUS_LAST_YEAR);
        g_assert_cmpint(corpus->journal[paper], <, corpus->journalCount);
    }
}

bool Fuzz_import(const char *name, const uint8_t *data, size_t size) {
    static const char *const companions[] = {"papers.csv", "citations.csv", "aliases.csv",
                                             "author_name.txt", NULL};
    g_autoptr(Folder) folder = Folder_new();
    if (g_strv_contains(companions, name))
        Folder_write(folder, "authorship.csv", "author_id,paper_id\n1,1\n2,1\n3,2\n");
    Folder_writeBytes(folder, name, (const char *)data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Dataset) dataset = Folder_load(folder, &error);
    if (dataset)
        checkCorpus(dataset->corpus);
    else
        g_assert_true(g_str_has_prefix(error->message, folder->path));
    return dataset;
}
