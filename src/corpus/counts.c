#include "corpus/counts.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/random.h"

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

/* Sums of hashes, so that only the authors' ids matter, and no numbering. */
uint64_t Corpus_fingerprint(const Corpus *corpus) {
    g_autofree uint64_t *authors = Memory_new0(uint64_t, corpus->authorCount);
    g_autofree uint64_t *journals = Memory_new0(uint64_t, corpus->journalCount + 1);
    g_autofree uint64_t *papers = Memory_new0(uint64_t, corpus->paperCount);
    for (int32_t author = 0; author < corpus->authorCount; author++)
        authors[author] = Random_hashText(0, corpus->authorId[author]);
    for (int32_t journal = 0; journal < corpus->journalCount; journal++)
        journals[journal + 1] = Random_hashText(1, corpus->journalName[journal]);
    uint64_t sum = 0;
    for (int32_t paper = 0; paper < corpus->paperCount; paper++) {
        uint64_t hash = journals[corpus->journal[paper] + 1] + (uint64_t)corpus->year[paper];
        GRAPH_EACH (author, corpus->authorsOf, paper)
            hash += authors[author];
        papers[paper] = Random_mix(hash);
        sum += Graph_degree(corpus->authorsOf, paper) ? papers[paper] : 0;
    }
    for (int32_t paper = 0; paper < corpus->paperCount; paper++) {
        uint64_t cited = 0;
        GRAPH_EACH (other, corpus->references, paper)
            cited += papers[other];
        sum += cited * (Random_mix(papers[paper]) | 1);
    }
    const Graph *edges = corpus->edges;
    for (int32_t node = 0; edges && node < edges->size; node++)
        for (int64_t at = edges->start[node]; at < edges->start[node + 1]; at++)
            sum += Random_mix(3 * authors[node] + authors[edges->target[at]] +
                              (uint64_t)CLAMP(edges->weight[at] * 1024, 0, 1e18));
    return sum;
}
