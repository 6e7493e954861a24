#include "corpus/networks.h"

#include "base/memory.h"
#include "base/parallel.h"

enum { PAPERS_PER_PIECE = 4096 };

/* What the test of a citation needs of a paper, close together. */
typedef struct {
    uint64_t signature; /* a bit for each author, so that papers with no bit in common share none */
    int32_t year;
    int32_t authors; /* 0 if there are too many */
} Summary;

typedef struct {
    const Corpus *corpus;
    Freshness rule;
    Summary *summaries;
    bool *fresh; /* by citation */
    Graph *cited;
} CitedAuthors;

Graph *Corpus_filterRows(const Corpus *corpus, const Graph *relation, PaperFilter filter) {
    g_autofree int32_t *rows = Memory_new(int32_t, corpus->paperCount);
    for (int32_t paper = 0; paper < corpus->paperCount; paper++) {
        const int32_t journal = corpus->journal[paper];
        const bool kept = Years_hold(filter.years, corpus->year[paper]) &&
                          (!filter.journals || (journal >= 0 && filter.journals[journal])) &&
                          Graph_degree(corpus->authorsOf, paper) <= filter.maxAuthors;
        rows[paper] = kept ? paper : -1;
    }
    return Graph_select(relation, rows, corpus->paperCount, NULL, relation->columns);
}

bool Corpus_shareAuthor(const Corpus *corpus, int32_t paper, int32_t other) {
    const Graph *authors = corpus->authorsOf;
    int64_t left = authors->start[paper];
    int64_t right = authors->start[other];
    while (left < authors->start[paper + 1] && right < authors->start[other + 1]) {
        const int32_t a = authors->target[left];
        const int32_t b = authors->target[right];
        if (a == b)
            return true;
        left += a < b;
        right += b < a;
    }
    return false;
}

static void summarise(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const CitedAuthors job = *(const CitedAuthors *)context;
    for (int32_t paper = (int32_t)begin; paper < end; paper++) {
        const int32_t authors = Graph_degree(job.corpus->authorsOf, paper);
        Summary summary = {0, job.corpus->year[paper],
                           authors <= job.rule.maxAuthors ? authors : 0};
        GRAPH_EACH (author, job.corpus->authorsOf, paper)
            summary.signature |= UINT64_C(1) << author % 64;
        job.summaries[paper] = summary;
    }
}

static void countRows(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const CitedAuthors job = *(const CitedAuthors *)context;
    const Graph *references = job.corpus->references;
    const int64_t last = references->start[end];
    const bool anyAge = job.rule.maxAge == INT32_MAX;
    for (int32_t paper = (int32_t)begin; paper < end; paper++) {
        const Summary citing = job.summaries[paper];
        int64_t count = 0;
        for (int64_t at = references->start[paper]; at < references->start[paper + 1]; at++) {
            const int32_t other = references->target[at];
            __builtin_prefetch(&job.summaries[references->target[MIN(at + 16, last - 1)]]);
            Graph_prefetch(job.corpus->authorsOf, references->target, at, last, 1);
            const Summary cited = job.summaries[other];
            const int32_t age = citing.year - cited.year;
            bool fresh = (anyAge | ((cited.year != CORPUS_NO_YEAR) & (age >= 0) &
                                    (age <= job.rule.maxAge))) &
                         (other != paper) & (cited.authors > 0);
            if (fresh & !job.rule.self & ((citing.signature & cited.signature) != 0))
                fresh = !Corpus_shareAuthor(job.corpus, paper, other);
            job.fresh[at] = fresh;
            count += (int64_t)fresh * cited.authors;
        }
        job.cited->start[paper + 1] = count;
    }
}

static void fillRows(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    const CitedAuthors job = *(const CitedAuthors *)context;
    const Graph *references = job.corpus->references;
    int32_t *out = job.cited->target + job.cited->start[begin];
    for (int64_t at = references->start[begin]; at < references->start[end]; at++) {
        Graph_prefetch(job.corpus->authorsOf, references->target, at, references->start[end], 1);
        if (job.fresh[at])
            GRAPH_EACH (author, job.corpus->authorsOf, references->target[at])
                *out++ = author;
    }
}

Graph *Corpus_citedAuthors(const Corpus *corpus, Freshness rule) {
    g_autofree bool *fresh = Memory_new(bool, Graph_entries(corpus->references));
    Graph *cited = Graph_new(corpus->paperCount, corpus->authorCount, 0);
    g_autofree Summary *summaries = Memory_new(Summary, corpus->paperCount);
    CitedAuthors job = {corpus, rule, summaries, fresh, cited};
    Parallel_for(corpus->paperCount, PAPERS_PER_PIECE, summarise, &job, NULL);
    Parallel_for(corpus->paperCount, PAPERS_PER_PIECE, countRows, &job, NULL);
    for (int32_t paper = 0; paper < corpus->paperCount; paper++)
        cited->start[paper + 1] += cited->start[paper];
    cited->target = Memory_resize(cited->target, (size_t)Graph_entries(cited), sizeof(int32_t));
    Parallel_for(corpus->paperCount, PAPERS_PER_PIECE, fillRows, &job, NULL);
    return cited;
}

Graph *Corpus_listedEdges(const Corpus *corpus, double least, bool weighted) {
    const Graph *edges = corpus->edges;
    Graph *kept = Graph_new(edges->size, edges->size, Graph_entries(edges));
    kept->weight = weighted ? Memory_new(double, Graph_entries(edges)) : NULL;
    int64_t count = 0;
    for (int32_t node = 0; node < edges->size; node++) {
        for (int64_t at = edges->start[node]; at < edges->start[node + 1]; at++) {
            kept->target[count] = edges->target[at];
            if (weighted)
                kept->weight[count] = edges->weight[at];
            count += edges->weight[at] >= least;
        }
        kept->start[node + 1] = count;
    }
    return kept;
}
