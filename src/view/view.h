/* The views. Each turns results into a page, for a command, a pane and an export alike. */
#pragma once

#include "analysis/diversity.h"
#include "view/page.h"

/* The parts of a page that are wanted. A view may leave out the work for the others. */
enum {
    PART_FIGURE = 1,
    PART_TEXT = 2, /* what people read */
    PART_DATA = 4, /* the whole main table, or the record */
};

typedef enum { NETWORK_COAUTHOR, NETWORK_CITEE, NETWORK_CITATION } NetworkKind;
typedef enum { PLOT_P_VALUES, PLOT_SIZES, PLOT_CITER_CITEE, DIVERSITY_PLOTS } DiversityPlot;

typedef struct {
    uint32_t parts;
    int32_t author;        /* the selected one, or -1 */
    const int32_t *marked; /* further authors to compare or plot */
    int32_t markedCount;
    Ref subject; /* what the page is about, where that is not the author */
    Ref cursor;  /* what to point out in a figure */
    Measure measure;
    int32_t variant; /* a NetworkKind or DiversityPlot; of a trajectory, the window to point out,
                        from 1 */
    int32_t axes[2]; /* of the map, from 0; both 0 for the first two */
    bool all;
    const char *query;
    const char *filter;
    const char *sort;          /* a column, after a minus for falling order */
    const char *const *folded; /* names of tree nodes, NULL-terminated; may be NULL */
    const char *encoding;      /* of a file that `query` names */
} Request;

typedef Page *(*View)(Scope *scope, const Request *request, GError **error);

/* Builds the page, and filters and sorts its main table. */
Page *View_build(View view, Scope *scope, const Request *request, GError **error);

/* Keeps the rows that meet every term of the filter: "size>50", "area=3", "community=C1", or a word
 * to be found in any text. */
bool View_filter(Scope *scope, Table *table, const char *filter, GError **error);

/* The selected author and then the marked ones, each once. Release with g_free. */
int32_t *Request_authors(const Request *request, int32_t *count);

/* The one author whom a name or "id:7" means. Otherwise -1, with the candidates in `choices`. */
int32_t View_resolve(Scope *scope, const char *who, Page **choices, GError **error);

/* In the order in which they are started: the longest first. */
enum {
    NEEDS_RANKINGS = 1 << 0,
    NEEDS_TOPICS = 1 << 1,
    NEEDS_PLACES = 1 << 2,
    NEEDS_TRAJECTORIES = 1 << 3,
    NEEDS_MAP = 1 << 4,
    NEEDS_TREE = 1 << 5,
    NEEDS_TERMS = 1 << 6,
    NEEDS_SANKEY = 1 << 7,
    NEEDS_ALL = (1 << 8) - 1,
};

/* Computes these analyses side by side, ahead of a page that would ask for one after another. */
void View_prepare(Scope *scope, uint32_t needs);

Page *View_search(Scope *scope, const Request *request, GError **error);
Page *View_profile(Scope *scope, const Request *request, GError **error);
Page *View_compare(Scope *scope, const Request *request, GError **error);
Page *View_path(Scope *scope, const Request *request, GError **error);
Page *View_circle(Scope *scope, const Request *request, GError **error);

/* The papers behind the subject: an author, a tie or a journal. */
Page *View_papers(Scope *scope, const Request *request, GError **error);
Page *View_paper(Scope *scope, const Request *request, GError **error);

Page *View_map(Scope *scope, const Request *request, GError **error);
Page *View_place(Scope *scope, const Request *request, GError **error);
Page *View_areas(Scope *scope, const Request *request, GError **error);
Page *View_areaMembers(Scope *scope, const Request *request, GError **error);

/* A vertex, a sub-area or a node of the tree, with all its members. */
Page *View_group(Scope *scope, const Request *request, GError **error);

Page *View_trajectory(Scope *scope, const Request *request, GError **error);
Page *View_tree(Scope *scope, const Request *request, GError **error);
Page *View_treeMembers(Scope *scope, const Request *request, GError **error);
Page *View_node(Scope *scope, const Request *request, GError **error);

/* The tree against "newman" or the file that `query` names. */
Page *View_crossing(Scope *scope, const Request *request, GError **error);

/* Of the node that is the subject, or else of the map. */
Page *View_scree(Scope *scope, const Request *request, GError **error);
Page *View_blocks(Scope *scope, const Request *request, GError **error);

Page *View_diversity(Scope *scope, const Request *request, GError **error);
Page *View_ego(Scope *scope, const Request *request, GError **error);
Page *View_sankey(Scope *scope, const Request *request, GError **error);
Page *View_sankeyMembers(Scope *scope, const Request *request, GError **error);
Page *View_flow(Scope *scope, const Request *request, GError **error);
Page *View_topics(Scope *scope, const Request *request, GError **error);
Page *View_topic(Scope *scope, const Request *request, GError **error);

/* The centred interests of the groups of a GroupFamily, given as the variant. */
Page *View_interests(Scope *scope, const Request *request, GError **error);

Page *View_journals(Scope *scope, const Request *request, GError **error);
Page *View_network(Scope *scope, const Request *request, GError **error);
Page *View_info(Scope *scope, const Request *request, GError **error);
Page *View_study(Scope *scope, const Request *request, GError **error);
