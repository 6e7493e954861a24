#include "corpus/corpus.h"

#include "corpus/ids.h"

void Corpus_free(Corpus *corpus) {
    if (!corpus)
        return;
    g_free(corpus->authorId);
    g_free(corpus->authorName);
    g_free(corpus->paperId);
    g_free(corpus->year);
    g_free(corpus->journal);
    g_free(corpus->title);
    g_free(corpus->abstract);
    g_free(corpus->keywords);
    g_free(corpus->doi);
    g_free(corpus->journalName);
    Graph_free(corpus->authorsOf);
    Graph_free(corpus->papersOf);
    Graph_free(corpus->references);
    Graph_free(corpus->edges);
    g_free(corpus->knownId);
    g_free(corpus->authorOfKnownId);
    Arena_release(&corpus->storage);
    g_free(corpus);
}

int32_t Corpus_findAuthor(const Corpus *corpus, const char *id) {
    char digits[IDS_MAX_DIGITS + 1];
    if (corpus->numericIds && Ids_plainDigits(id, digits))
        id = digits;
    int32_t low = 0;
    int32_t high = corpus->knownIdCount;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        const int order = Ids_compare(corpus->knownId[middle], id, corpus->numericIds);
        if (order == 0)
            return corpus->authorOfKnownId[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return -1;
}

Years Corpus_yearsOf(const Corpus *corpus, const int32_t *papers, int32_t count) {
    Years years = {CORPUS_NO_YEAR, CORPUS_NO_YEAR};
    for (int32_t i = 0; i < count; i++)
        Years_include(&years, corpus->year[papers[i]]);
    return years;
}
