/* The rankings by diversity and by drift. */
#include "graph/sgnq.h"
#include "view/parts.h"

static void addRows(Table *table, Scope *scope, const Ranking *ranking, Measure measure,
                    bool everyone) {
    const Corpus *corpus = Scope_corpus(scope);
    const Trajectories *trajectories = measure == BY_DRIFT ? Trajectories_get(scope, NULL) : NULL;
    const Diversity *diversity = measure == BY_DRIFT ? NULL : Diversity_get(scope, measure, NULL);
    Table_expect(table, everyone ? ranking->count : ranking->ranked);
    for (int32_t i = 0; i < ranking->count; i++) {
        const int32_t author = ranking->order[i];
        const double rank = ranking->rank[author] ? (double)ranking->rank[author] : NAN;
        if (!everyone && isnan(rank))
            continue;
        Table_row(table, Ref_to(REF_AUTHOR, author));
        Table_number(table, rank);
        Table_author(table, corpus, author);
        if (trajectories) {
            Table_number(table, trajectories->tracks[author]->strong);
            Table_number(table, trajectories->tracks[author]->endDistance);
            Table_number(table, trajectories->tracks[author]->maxDistance);
        } else if (diversity) {
            Table_number(table, Diversity_size(diversity, author));
            Table_number(table, diversity->statistic[author]);
            Table_number(table, SgnQ_pValue(diversity->statistic[author]));
        }
        Table_number(table, Graph_degree(corpus->papersOf, author));
        Table_number(table, rank);
    }
}

static Table *newRankingTable(Measure measure) {
    Table *table = Table_new(COLUMNS(COLUMN(NULL, "Rank", COUNT), AUTHOR_COLUMNS));
    Table_addColumns(table, measure == BY_DRIFT ? COLUMNS(COLUMN("knots", "Knots", COUNT),
                                                          COLUMN("se_distance", "Start-end", REAL),
                                                          COLUMN("max_distance", "Farthest", REAL))
                                                : COLUMNS(COLUMN("size", "Size", COUNT),
                                                          COLUMN("statistic", "SgnQ", REAL),
                                                          COLUMN("p_value", "p-value", P_VALUE)));
    Table_addColumns(table, COLUMNS(MINOR("papers", "Papers", COUNT), COLUMN("rank", NULL, COUNT)));
    return table;
}

static void addHeading(Page *page, const Ranking *ranking, Measure measure) {
    const char *name = Measure_name(measure);
    if (measure == BY_DRIFT)
        Page_heading(page, "Drift: %s with two strong knots or more",
                     Text_counted(ranking->ranked, "author"));
    else if (ranking->minPapers > 0)
        Page_heading(page, "%c%s diversity: %s with at least %s and %s", g_ascii_toupper(*name),
                     name + 1, Text_counted(ranking->ranked, "author"),
                     Text_counted(ranking->minPapers, "paper"),
                     Text_counted(ranking->minSize, name));
    else
        Page_heading(page, "%c%s diversity: %s with at least %s", g_ascii_toupper(*name), name + 1,
                     Text_counted(ranking->ranked, "author"), Text_counted(ranking->minSize, name));
    if (ranking->ranked == 0 && ranking->count > 0)
        Page_aside(page,
                   "Lower diversity.min_papers or diversity.min_size to rank the %s for whom the "
                   "test is defined.",
                   Text_counted(ranking->count, "author"));
}

Page *View_diversity(Scope *scope, const Request *request, GError **error) {
    const Measure measure = request->measure;
    const Ranking *ranking = Ranking_get(scope, measure, error);
    if (!ranking || !(measure == BY_DRIFT ? (const void *)Trajectories_get(scope, error)
                                          : Diversity_get(scope, measure, error)))
        return NULL;
    g_autoptr(Table) table = newRankingTable(measure);
    addRows(table, scope, ranking, measure, request->all || (request->parts & PART_DATA));
    g_autoptr(Page) page = Page_new();
    if (table->rows == 0 && request->parts == PART_FIGURE)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "no author is ranked, so there is nothing to plot");
    if ((request->parts & PART_FIGURE) && table->rows > 0 &&
        !(View_filter(scope, table, request->filter, error) &&
          Parts_diversityFigure(page, scope, request, table, error)))
        return NULL;
    if (request->parts != PART_FIGURE) {
        addHeading(page, ranking, measure);
        page->main = g_steal_pointer(&table);
        Page_add(page, (Block){.kind = BLOCK_TABLE, .table = page->main});
    }
    return g_steal_pointer(&page);
}
