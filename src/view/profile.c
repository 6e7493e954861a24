/* One author from every side. Each part shows its value, or the reason why there is none, and adds
 * the same columns to the record either way. */
#include "analysis/lookup.h"
#include "analysis/networks.h"
#include "base/memory.h"
#include "base/order.h"
#include "graph/sgnq.h"
#include "view/parts.h"

enum { TOP = 5, JOURNALS_NAMED = 3, SPARK_BINS = 24, MOST_NAMESAKES = 8, TRACK_ROWS = 12 };

typedef struct {
    Page *page;
    Scope *scope;
    const Corpus *corpus;
    int32_t author;
} Profile;

static const char *journalList(const Profile *p) {
    g_autofree int32_t *papers = Memory_new0(int32_t, p->corpus->journalCount);
    int32_t distinct = 0;
    GRAPH_EACH (paper, p->corpus->papersOf, p->author)
        if (p->corpus->journal[paper] >= 0)
            distinct += papers[p->corpus->journal[paper]]++ == 0;
    g_autofree int32_t *order = Order_fallingCounts(papers, p->corpus->journalCount);
    g_autoptr(GString) list = g_string_new(NULL);
    for (int32_t i = 0; i < MIN(distinct, JOURNALS_NAMED); i++)
        g_string_append_printf(list, "%s%s %d", i ? ", " : "", p->corpus->journalName[order[i]],
                               papers[order[i]]);
    if (distinct > JOURNALS_NAMED)
        g_string_append_printf(list, ", %d more", distinct - JOURNALS_NAMED);
    return distinct ? Page_keep(p->page, "%s", list->str) : NULL;
}

static void addOutput(const Profile *p) {
    Page *page = p->page;
    const Ref papers = Ref_to(REF_PAPERS, p->author);
    const int32_t count = Graph_degree(p->corpus->papersOf, p->author);
    const Years years = Corpus_activeYears(p->corpus, p->author);
    const bool dated = years.first != CORPUS_NO_YEAR;
    Page_number(page, "papers", "Papers", CELL_COUNT, count);
    Page_number(page, "first_year", "First paper", CELL_LABEL, Year_number(years.first));
    Page_number(page, "last_year", "Last paper", CELL_LABEL, Year_number(years.last));
    Page_field(page, "Papers", papers, "%s%s%s", Text_count(count), dated ? " in " : "",
               dated ? Years_text(years) : "");
    const char *journals = journalList(p);
    Page_text(page, "journals", NULL, journals);
    if (journals)
        Page_field(page, "Journals", papers, "%s", journals);
}

static void addYearly(const Profile *p, const Graph *citers) {
    const Corpus *corpus = p->corpus;
    Years years = Corpus_activeYears(corpus, p->author);
    if (years.first == CORPUS_NO_YEAR)
        return;
    GRAPH_EACH (paper, corpus->papersOf, p->author)
        GRAPH_EACH (citing, citers, paper)
            Years_include(&years, corpus->year[citing]);
    const int32_t span = years.last - years.first + 1;
    g_autofree int32_t *written = Memory_new0(int32_t, span);
    g_autofree int32_t *cited = Memory_new0(int32_t, span);
    bool everCited = false;
    GRAPH_EACH (paper, corpus->papersOf, p->author) {
        if (corpus->year[paper] != CORPUS_NO_YEAR)
            written[corpus->year[paper] - years.first]++;
        GRAPH_EACH (citing, citers, paper)
            if (citing != paper && corpus->year[citing] != CORPUS_NO_YEAR)
                everCited = ++cited[corpus->year[citing] - years.first];
    }
    for (int32_t i = 0; i <= everCited && span > 1; i++)
        Page_field(p->page, i ? "Cited" : "Published", Ref_to(REF_PAPERS, p->author), "%d %s %d",
                   years.first, Page_sparkline(p->page, i ? cited : written, span, SPARK_BINS),
                   years.last);
    Table *table = Page_table(p->page, "by_year",
                              COLUMNS(COLUMN("year", NULL, LABEL), COLUMN("papers", NULL, COUNT),
                                      COLUMN("citations", NULL, COUNT)));
    for (int32_t i = 0; i < span; i++) {
        if (!written[i] && !cited[i])
            continue;
        Table_row(table, NO_REF);
        Table_number(table, years.first + i);
        Table_number(table, written[i]);
        Table_number(table, cited[i]);
    }
}

static void addCitations(const Profile *p) {
    GError *reason = NULL;
    const Citations *citations = Lookup_citations(p->scope, &reason);
    const Graph *citers = citations ? Lookup_citers(p->scope, &reason) : NULL;
    const int32_t total = citers ? citations->ofAuthor[p->author] : 0;
    const int32_t others = citers ? Citations_withoutSelf(p->corpus, citers, p->author) : 0;
    const int32_t h = citers ? Citations_hIndex(citations, p->corpus, p->author) : 0;
    Page_number(p->page, "citations", "Citations", CELL_COUNT, total);
    Page_number(p->page, "citations_without_self", "  without self", CELL_COUNT, others);
    Page_number(p->page, "h_index", "h-index", CELL_COUNT, h);
    if (citers && Networks_needCitations(p->scope, &reason))
        Page_field(p->page, "Citations", ((Ref){REF_CIRCLE, p->author, 0, BY_CITER}),
                   "%s (%s without self), h-index %d", Text_count(total), Text_count(others), h);
    else
        Page_reason(p->page, "Citations", &reason);
    if (citers)
        addYearly(p, citers);
}

static void addNamesakes(const Profile *p) {
    const NameIndex *index = Lookup_names(p->scope, NULL);
    g_auto(Matches) namesakes = index ? NameIndex_namesakes(index, p->author) : (Matches){0};
    Page_number(p->page, "namesake_count", NULL, CELL_COUNT, MAX(namesakes.count - 1, 0));
    if (namesakes.count < 2)
        return;
    Page_field(p->page, "Namesakes", NO_REF, "%s %s this name%s",
               Text_counted(namesakes.count - 1, "other author"),
               namesakes.count == 2 ? "has" : "have",
               namesakes.count > MOST_NAMESAKES ? "; the most cited:" : ":");
    Parts_authors(p->page, p->scope, "namesakes", namesakes.authors,
                  MIN(namesakes.count, MOST_NAMESAKES), true, NULL);
}

static void addSubjects(const Profile *p) {
    GError *reason = NULL;
    g_autofree char *keywords = Keywords_ofAuthor(p->scope, p->author, &reason);
    Page_text(p->page, "keywords", NULL, keywords ? Page_keep(p->page, "%s", keywords) : NULL);
    if (keywords)
        Page_field(p->page, "Writes on", Ref_to(REF_PAPERS, p->author), "%s", keywords);
    else
        Page_reason(p->page, "Writes on", &reason);
}

static void addStanding(const Profile *p) {
    GError *reason = NULL;
    Standing standing;
    const bool known = Standing_of(p->scope, p->author, &standing, &reason);
    const char *group = NULL;
    if (known) {
        const char *area = standing.area < 0
                               ? "the whole field"
                               : Parts_mapLabel(p->page, p->scope, Map_get(p->scope, NULL),
                                                OF_AREAS, standing.area);
        group =
            Page_keep(p->page, "authors of %s who began in %s", area, Years_text(standing.began));
        Page_field(p->page, "Standing",
                   standing.area < 0 ? Ref_to(REF_PAPERS, p->author)
                                     : Ref_to(REF_AREA, standing.area),
                   "citation percentile %.0f among the %s %s", floor(standing.percentile),
                   Text_count(standing.peers), group);
    } else {
        Page_reason(p->page, "Standing", &reason);
    }
    Page_number(p->page, "peer_percentile", NULL, CELL_REAL, known ? standing.percentile : NAN);
    Page_number(p->page, NULL, "Peer percentile", CELL_COUNT,
                known ? floor(standing.percentile) : NAN);
    Page_number(p->page, "peers", "  peers", CELL_COUNT, known ? (double)standing.peers : NAN);
    Page_text(p->page, "peer_group", NULL, group);
}

static void addDrift(const Profile *p) {
    GError *reason = NULL;
    const char *words = Parts_drift(p->page, p->scope, p->author, &reason);
    const Track *track = words ? Trajectories_get(p->scope, NULL)->tracks[p->author] : NULL;
    Page_number(p->page, "se_distance", "Drift", CELL_REAL, track ? track->endDistance : NAN);
    Page_number(p->page, "max_distance", "  at most", CELL_REAL, track ? track->maxDistance : NAN);
    Page_text(p->page, "drift", NULL, words);
    if (words)
        Page_field(p->page, "Drift", NO_REF, "%s", words);
    else
        Page_reason(p->page, "Drift", &reason);
    Page_link(p->page, Ref_to(REF_TRACK, p->author));
}

static void addCommunity(const Profile *p) {
    GError *reason = NULL;
    const TreeNode *deepest = Tree_nodeOf(p->scope, p->author, &reason);
    Page_text(p->page, "community", "Community", deepest ? deepest->name : NULL);
    Page_text(p->page, "community_label", NULL,
              deepest ? Parts_nodeLabel(p->scope, deepest) : NULL);
    if (!deepest) {
        Page_reason(p->page, "Community", &reason);
        return;
    }
    g_autoptr(GString) path = g_string_new(NULL);
    for (const TreeNode *node = deepest; node && (node->parent || node == deepest);
         node = node->parent) {
        const char *label =
            node == deepest ? Parts_nodeLabel(p->scope, node) : Group_label(&node->group, p->scope);
        g_string_prepend(path, Page_keep(p->page, "%s%s%s%s", node->name, label ? " " : "",
                                         label ? label : "", node == deepest ? "" : " > "));
    }
    Page_field(p->page, "Community", Ref_to(REF_NODE, deepest->index), "%s", path->str);
}

static void addMigration(const Profile *p) {
    GError *reason = NULL;
    const char *path = Parts_migration(p->page, p->scope, p->author, &reason);
    Page_text(p->page, "migration", NULL, path);
    if (path)
        Page_field(p->page, "Migration", Ref_to(REF_MIGRATION, p->author), "%s", path);
    else
        Page_reason(p->page, "Migration", &reason);
}

static const char *describeRank(const Profile *p, const Ranking *ranking, Measure circle) {
    if (ranking->rank[p->author])
        return Page_keep(p->page, "diversity rank %s of %s", Text_count(ranking->rank[p->author]),
                         Text_count(ranking->ranked));
    const bool fewPapers = Graph_degree(p->corpus->papersOf, p->author) < ranking->minPapers;
    return Page_keep(p->page, "not ranked with under %d %ss",
                     fewPapers ? ranking->minPapers : ranking->minSize,
                     fewPapers ? "paper" : Measure_name(circle));
}

static void addCircle(const Profile *p, Measure circle) {
    static const char *const labels[CIRCLES] = {"Coauthors", "Citers", "Citees"};
    Page *page = p->page;
    const char *name = Measure_name(circle);
    GError *reason = NULL;
    const Ranking *ranking = Ranking_get(p->scope, circle, &reason);
    const Diversity *diversity = ranking ? Diversity_get(p->scope, circle, &reason) : NULL;
    const double statistic = diversity ? diversity->statistic[p->author] : NAN;
    const int32_t size = diversity ? Diversity_size(diversity, p->author) : 0;
    Page_number(page, Page_keep(page, "%ss", name), labels[circle], CELL_COUNT,
                diversity || circle == BY_COAUTHOR ? (double)size : NAN);
    Page_number(page, Page_keep(page, "%s_statistic", name), NULL, CELL_REAL, statistic);
    Page_number(page, Page_keep(page, "%s_p_value", name), NULL, CELL_P_VALUE,
                SgnQ_pValue(statistic));
    Page_number(page, Page_keep(page, "%s_rank", name), "  diversity rank", CELL_COUNT,
                diversity && ranking->rank[p->author] ? (double)ranking->rank[p->author] : NAN);
    if (diversity && isnan(statistic))
        Diversity_explain(diversity, circle, p->author, &reason);
    if (reason || !diversity)
        Page_reason(page, labels[circle], &reason);
    else
        Page_field(page, labels[circle], NO_REF, "%s; %s (SgnQ %s)", Text_count(size),
                   describeRank(p, ranking, circle), Number_text(statistic, CELL_REAL));
    if (size > 0)
        Page_link(page, (Ref){ranking->rank[p->author] ? REF_RANK : REF_EGO, p->author, 0, circle});
}

static void addTopPapers(const Profile *p) {
    const Citations *citations = Lookup_citations(p->scope, NULL);
    const int32_t count = MIN(TOP, Graph_degree(p->corpus->papersOf, p->author));
    if (!citations || count == 0)
        return;
    g_autofree int32_t *papers = Citations_papersOf(citations, p->corpus, p->author);
    Page_heading(p->page, "Most cited papers");
    Page_link(p->page, Ref_to(REF_PAPERS, p->author));
    Parts_papers(p->page, p->scope, "top_papers", papers, count, NULL);
}

static void addTopTies(const Profile *p, Measure circle) {
    g_autoptr(GError) reason = NULL;
    Page_heading(p->page, "Top %ss", Measure_name(circle));
    Page_link(p->page, (Ref){REF_CIRCLE, p->author, 0, circle});
    if (!Parts_circle(p->page, p->scope, Page_keep(p->page, "top_%ss", Measure_name(circle)),
                      p->author, circle, TOP, &reason))
        Page_aside(p->page, "%s", reason->message);
}

/* The reasons go into the record too, so that a null is never left unexplained. */
static void listReasons(Page *page) {
    Table *table = Page_table(page, "missing",
                              COLUMNS(COLUMN("part", NULL, TEXT), COLUMN("reason", NULL, TEXT)));
    ARRAY_EACH (Block, block, page->blocks) {
        if (block->kind == BLOCK_FIELD && block->ink == INK_FAINT) {
            Table_row(table, NO_REF);
            Table_text(table, block->label);
            Table_text(table, block->text);
        }
    }
}

Page *View_profile(Scope *scope, const Request *request, GError **error) {
    if (request->author < 0)
        return Error_null(error, ERROR_UNSUPPORTED, "no author is selected");
    View_prepare(scope, NEEDS_ALL);
    const Profile p = {Page_new(), scope, Scope_corpus(scope), request->author};
    Page_text(p.page, "author_id", "Id", p.corpus->authorId[p.author]);
    Page_text(p.page, "name", NULL, p.corpus->authorName[p.author]);
    Page_heading(p.page, "%s  (id:%s)", p.corpus->authorName[p.author],
                 p.corpus->authorId[p.author]);
    addOutput(&p);
    addCitations(&p);
    addNamesakes(&p);
    addSubjects(&p);
    addStanding(&p);
    Parts_placeFields(p.page, scope, p.author, false);
    addDrift(&p);
    addCommunity(&p);
    addMigration(&p);
    for (Measure circle = 0; circle < CIRCLES; circle++)
        addCircle(&p, circle);
    Parts_interestField(p.page, scope, &p.author, 1);
    addTopPapers(&p);
    for (Measure circle = 0; circle < CIRCLES; circle++)
        addTopTies(&p, circle);
    Parts_nearest(p.page, scope, p.author, TOP);
    if (request->parts & PART_FIGURE)
        Parts_trajectoryFigure(p.page, scope, &(Request){.author = p.author}, TRACK_ROWS, NULL);
    listReasons(p.page);
    return p.page;
}
