#include "corpus/fingerprint.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "base/random.h"

enum { PAPERS_PER_PIECE = 4096 };

typedef struct {
    const Corpus *corpus;
    const uint64_t *authors;
    const uint64_t *journals;
    uint64_t *papers;
    _Atomic uint64_t sum;
} Hashes;

static void hashPapers(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    Hashes *hashes = context;
    const Corpus *corpus = hashes->corpus;
    uint64_t sum = 0;
    for (int32_t paper = (int32_t)begin; paper < end; paper++) {
        uint64_t hash =
            hashes->journals[corpus->journal[paper] + 1] + (uint64_t)corpus->year[paper];
        GRAPH_EACH (author, corpus->authorsOf, paper)
            hash += hashes->authors[author];
        hashes->papers[paper] = Random_mix(hash);
        sum += Graph_degree(corpus->authorsOf, paper) ? hashes->papers[paper] : 0;
    }
    hashes->sum += sum;
}

static void hashCitations(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    Hashes *hashes = context;
    uint64_t sum = 0;
    for (int32_t paper = (int32_t)begin; paper < end; paper++) {
        uint64_t cited = 0;
        GRAPH_EACH (other, hashes->corpus->references, paper)
            cited += hashes->papers[other];
        sum += cited * (Random_mix(hashes->papers[paper]) | 1);
    }
    hashes->sum += sum;
}

/* Sums of hashes, so that only the authors' ids matter, and no numbering. */
uint64_t Corpus_fingerprint(const Corpus *corpus) {
    g_autofree uint64_t *authors = Memory_new0(uint64_t, corpus->authorCount);
    g_autofree uint64_t *journals = Memory_new0(uint64_t, corpus->journalCount + 1);
    g_autofree uint64_t *papers = Memory_new(uint64_t, corpus->paperCount);
    for (int32_t author = 0; author < corpus->authorCount; author++)
        authors[author] = Random_hashText(0, corpus->authorId[author]);
    for (int32_t journal = 0; journal < corpus->journalCount; journal++)
        journals[journal + 1] = Random_hashText(1, corpus->journalName[journal]);
    Hashes hashes = {corpus, authors, journals, papers, 0};
    Parallel_for(corpus->paperCount, PAPERS_PER_PIECE, hashPapers, &hashes, NULL);
    Parallel_for(corpus->paperCount, PAPERS_PER_PIECE, hashCitations, &hashes, NULL);
    uint64_t sum = hashes.sum;
    const Graph *edges = corpus->edges;
    for (int32_t node = 0; edges && node < edges->size; node++)
        for (int64_t at = edges->start[node]; at < edges->start[node + 1]; at++)
            sum += Random_mix(3 * authors[node] + authors[edges->target[at]] +
                              (uint64_t)CLAMP(edges->weight[at] * 1024, 0, 1e18));
    return sum;
}
