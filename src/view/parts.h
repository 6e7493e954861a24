/* Pieces that several views share. */
#pragma once

#include "analysis/keywords.h"
#include "analysis/places.h"
#include "analysis/sankey.h"
#include "analysis/tree.h"
#include "base/text.h"
#include "corpus/counts.h"
#include "graph/product.h"
#include "view/view.h"

#include <math.h>

#define AUTHOR_COLUMNS COLUMN("author_id", NULL, TEXT), COLUMN("name", "Name", TEXT)

/* A year as the number of a cell. */
static inline double Year_number(int32_t year) {
    return year == CORPUS_NO_YEAR ? NAN : (double)year;
}

/* Starts a row that refers to the author, and fills the AUTHOR_COLUMNS. */
void Table_authorRow(Table *table, const Corpus *corpus, int32_t author);
void Table_author(Table *table, const Corpus *corpus, int32_t author);

/* Authors with what tells namesakes apart. `detailed` adds their ids and closest coauthors. */
Table *Parts_authors(Page *page, Scope *scope, const char *key, const int32_t *authors,
                     int32_t count, bool detailed, GError **error);

Table *Parts_papers(Page *page, Scope *scope, const char *key, const int32_t *papers, int32_t count,
                    GError **error);

/* Counts joint papers, or citations of any age, by the other author. `seen` is left ranked. */
bool Parts_tallyCircle(Scope *scope, int32_t author, Measure circle, Tally *tally, GError **error);

/* The first `most` of the author's coauthors, citers or citees, by joint papers or citations. */
Table *Parts_circle(Page *page, Scope *scope, const char *key, int32_t author, Measure circle,
                    int32_t most, GError **error);

/* The papers of both authors. Release with g_free. */
int32_t *Parts_jointPapers(const Corpus *corpus, int32_t author, int32_t other, int32_t *count);

/* A title, or what stands in for one. */
const char *Parts_paperTitle(Page *page, const Corpus *corpus, int32_t paper);

/* The first terms of a list such as "kernel, density, bandwidth": as many as make a short label. */
const char *Parts_firstTerms(Page *page, const char *list);

/* The study's label, or else the first keywords. */
const char *Parts_mapLabel(Page *page, Scope *scope, const Map *map, GroupFamily family,
                           int32_t index);

/* The same after the sub-area's number. -1 gives the words for an outlier. */
const char *Parts_areaName(Page *page, Scope *scope, const Map *map, int32_t area);

/* The study's label, or else the names of leading members. */
const char *Parts_nodeLabel(Scope *scope, const TreeNode *node);
const char *Parts_communityLabel(Page *page, Scope *scope, const Period *period, int32_t community);

/* The group that a reference to a vertex, sub-area or node stands for. */
const Group *Parts_group(Scope *scope, Ref ref, GError **error);

typedef struct {
    int32_t papers;
    double citations;
    double growth;
    const char *trend;
} GroupOutput;

GroupOutput Parts_groupOutput(Page *page, const Corpus *corpus, const Citations *citations,
                              const Group *group);

/* The fields of a group's keywords and of the topics that it leans to. */
void Parts_keywordField(Page *page, Scope *scope, GroupFamily family, int32_t index);
void Parts_interestField(Page *page, Scope *scope, const int32_t *authors, int32_t count);

/* The columns r3... for the axes past x and y, and cells for a position on all of them. */
void Parts_extraAxisColumns(Table *table, int32_t dimensions);
void Parts_shareColumns(Table *table, int32_t k);
void Table_plane(Table *table, const double *position, int32_t dimensions);
void Table_extraAxes(Table *table, const double *position, int32_t dimensions);

/* Marks and names the author in a figure if the request points at, selects or marks them. */
void Parts_pointOut(Figure *figure, const Corpus *corpus, const Request *request, int32_t author,
                    double x, double y);

/* The authors whom Parts_pointOut would mark, the most important first. Release with g_free. */
int32_t *Request_pointedOut(const Request *request, int32_t *count);

/* The author's drift in words, or the reason why there is none. */
const char *Parts_drift(Page *page, Scope *scope, int32_t author, GError **error);

/* The author's community in each period, or the reason why they are not followed. */
const char *Parts_migration(Page *page, Scope *scope, int32_t author, GError **error);

/* The fields of an author's sub-area and mix of areas, with their values in the record. */
void Parts_placeFields(Page *page, Scope *scope, int32_t author, bool bars);
void Parts_areaList(Page *page, Scope *scope, const Map *map);
void Parts_nearest(Page *page, Scope *scope, int32_t author, int32_t most);

/* Figures that are also parts of other pages. */
bool Parts_trajectoryFigure(Page *page, Scope *scope, const Request *request, int32_t rows,
                            GError **error);
bool Parts_screeFigure(Page *page, Scope *scope, int32_t node, int32_t rows, GError **error);
bool Parts_blockFigure(Page *page, Scope *scope, int32_t node, int32_t rows, GError **error);
bool Parts_diversityFigure(Page *page, Scope *scope, const Request *request, const Table *ranking,
                           GError **error);
void Parts_sankeyFigure(Page *page, Scope *scope, const Request *request, const Sankey *sankey);
