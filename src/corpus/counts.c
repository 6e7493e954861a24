#include "corpus/counts.h"

#include "base/memory.h"
#include "base/order.h"

Citations *Citations_count(const Corpus *corpus) {
    Citations *citations = Memory_new(Citations, 1);
    citations->ofPaper = Memory_new0(int32_t, corpus->paperCount);
    citations->ofAuthor = Memory_new0(int32_t, corpus->authorCount);
    for (int32_t paper = 0; paper < corpus->paperCount; paper++)
        GRAPH_EACH (cited, corpus->references, paper)
            citations->ofPaper[cited] += cited != paper;
    for (int32_t author = 0; author < corpus->authorCount; author++)
        GRAPH_EACH (paper, corpus->papersOf, author)
            citations->ofAuthor[author] += citations->ofPaper[paper];
    g_autofree int32_t *output = Graph_degrees(corpus->edges ? corpus->edges : corpus->papersOf);
    citations->mostCited = Order_fallingCounts(output, corpus->authorCount);
    Order_byFallingCount(citations->mostCited, corpus->authorCount, citations->ofAuthor);
    return citations;
}

void Citations_free(Citations *citations) {
    g_free(citations->ofPaper);
    g_free(citations->ofAuthor);
    g_free(citations->mostCited);
    g_free(citations);
}

Years Corpus_activeYears(const Corpus *corpus, int32_t author) {
    return Corpus_yearsOf(corpus, Graph_row(corpus->papersOf, author),
                          Graph_degree(corpus->papersOf, author));
}

int32_t *Citations_papersOf(const Citations *citations, const Corpus *corpus, int32_t author) {
    int32_t *papers = Graph_copyRow(corpus->papersOf, author);
    Order_byFallingCount(papers, Graph_degree(corpus->papersOf, author), citations->ofPaper);
    return papers;
}

int32_t Citations_hIndex(const Citations *citations, const Corpus *corpus, int32_t author) {
    g_autofree int32_t *papers = Citations_papersOf(citations, corpus, author);
    int32_t h = 0;
    while (h < Graph_degree(corpus->papersOf, author) && citations->ofPaper[papers[h]] > h)
        h++;
    return h;
}

int32_t Citations_withoutSelf(const Corpus *corpus, const Graph *citers, int32_t author) {
    int32_t count = 0;
    GRAPH_EACH (paper, corpus->papersOf, author)
        GRAPH_EACH (citing, citers, paper)
            count += !Corpus_shareAuthor(corpus, citing, paper);
    return count;
}
