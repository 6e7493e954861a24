/* The tree against another partition. */
#include "analysis/crossing.h"
#include "view/parts.h"

enum { WIDEST_CROSSING = 16 };

static void listCells(Page *page, Scope *scope, const Tree *tree, const Crossing *crossing,
                      char **labels) {
    Table *table = Page_mainTable(
        page,
        COLUMNS(COLUMN("node", "Leaf", TEXT), COLUMN("label", "Label", TEXT),
                COLUMN("other", "Other", TEXT), COLUMN("authors", "Authors", COUNT),
                COLUMN("ari", NULL, REAL), COLUMN("nmi", NULL, REAL),
                COLUMN("tree_modularity", NULL, REAL), COLUMN("other_modularity", NULL, REAL)));
    for (int32_t cell = 0; cell < tree->count * crossing->columns; cell++) {
        const TreeNode *leaf = tree->nodes[cell / crossing->columns];
        if (!crossing->counts[cell])
            continue;
        Table_row(table, Ref_to(REF_NODE, leaf->index));
        Table_text(table, leaf->name);
        Table_text(table, Parts_nodeLabel(scope, leaf));
        Table_text(table, Table_keep(table, "%s", labels[cell % crossing->columns]));
        Table_number(table, crossing->counts[cell]);
        Table_number(table, crossing->agreement.adjustedRand);
        Table_number(table, crossing->agreement.mutualInformation);
        Table_number(table, crossing->treeModularity);
        Table_number(table, crossing->otherModularity);
    }
}

static void crossCells(Page *page, Scope *scope, const Tree *tree, const Crossing *crossing,
                       char **labels) {
    Table *table =
        Page_mainTable(page, COLUMNS(COLUMN("node", "Leaf", TEXT), COLUMN("label", "Label", TEXT)));
    for (int32_t column = 0; column < crossing->columns; column++)
        Table_addColumn(table,
                        (Column)COLUMN(NULL, Table_keep(table, "%s", labels[column]), COUNT));
    for (int32_t i = 0; i < tree->count; i++) {
        if (tree->nodes[i]->childCount > 0)
            continue;
        Table_row(table, Ref_to(REF_NODE, i));
        Table_text(table, tree->nodes[i]->name);
        Table_text(table, Parts_nodeLabel(scope, tree->nodes[i]));
        for (int32_t column = 0; column < crossing->columns; column++)
            Table_number(table, crossing->counts[i * crossing->columns + column]);
    }
}

Page *View_crossing(Scope *scope, const Request *request, GError **error) {
    const bool newman = strcmp(request->query, "newman") == 0;
    g_auto(GStrv) labels = NULL;
    g_autofree int32_t *labelOf = newman ? NULL
                                         : Import_partition(Scope_corpus(scope), request->query,
                                                            request->encoding, &labels, error);
    const Labelling fromFile = {labelOf, labels};
    const Labelling *other = newman ? Newman_get(scope, error) : labelOf ? &fromFile : NULL;
    const Tree *tree = other ? Tree_get(scope, error) : NULL;
    Crossing crossing;
    if (!tree || !Crossing_make(tree, other, &crossing, error))
        return NULL;
    Page *page = Page_new();
    Page_heading(page, "The tree's leaves against %s, over %s",
                 newman ? "Newman's method" : request->query,
                 Text_counted(crossing.authors, "author"));
    Page_field(page, "ARI", NO_REF, "%.4f", crossing.agreement.adjustedRand);
    Page_field(page, "NMI", NO_REF, "%.4f", crossing.agreement.mutualInformation);
    Page_field(page, "Modularity", NO_REF, "%.4f for the tree, %.4f for the other",
               crossing.treeModularity, crossing.otherModularity);
    ((request->parts & PART_DATA) || crossing.columns > WIDEST_CROSSING ? listCells : crossCells)(
        page, scope, tree, &crossing, other->labels);
    g_free(crossing.counts);
    return page;
}
