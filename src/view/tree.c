/* The community tree: its nodes, its members and its figure. */
#include "graph/sgnq.h"
#include "view/parts.h"

enum { LEADING = 6, SMALL_ROWS = 9, BLOCK_ROWS = 16 };

static bool isFolded(const Request *request, const TreeNode *node) {
    return node->childCount > 0 && request->folded && g_strv_contains(request->folded, node->name);
}

static bool isLastChild(const TreeNode *node) {
    return node->last == node->parent->last;
}

static const char *withGuides(Table *table, const Request *request, const TreeNode *node) {
    g_autoptr(GString) line = g_string_new(node->name);
    for (const TreeNode *at = node; at->parent; at = at->parent)
        g_string_prepend(line, at == node ? (isLastChild(at) ? "└ " : "├ ")
                                          : (isLastChild(at) ? "  " : "│ "));
    return Table_keep(table, "%s%s", line->str, isFolded(request, node) ? " +" : "");
}

static void addNodes(Page *page, Scope *scope, const Request *request, const Tree *tree,
                     const char *const *keywords) {
    Table *table = Page_mainTable(
        page, COLUMNS(COLUMN("node", NULL, TEXT), COLUMN("parent", NULL, TEXT),
                      COLUMN(NULL, "Node", TEXT), COLUMN("size", "Size", COUNT),
                      MINOR("p_value", "p-value", P_VALUE), COLUMN("label", "Label", TEXT),
                      MINOR("keywords", "Keywords", TEXT), COLUMN("statistic", NULL, REAL),
                      COLUMN("children", NULL, COUNT), COLUMN("named_after", NULL, TEXT)));
    for (int32_t i = 0; i < tree->count; i++) {
        const TreeNode *node = tree->nodes[i];
        Table_row(table, Ref_to(REF_NODE, i));
        Table_text(table, node->name);
        Table_text(table, node->parent ? node->parent->name : NULL);
        Table_text(table, withGuides(table, request, node));
        Table_number(table, node->group.size);
        Table_number(table, SgnQ_pValue(node->statistic));
        Table_text(table, Parts_nodeLabel(scope, node));
        Table_text(table, keywords ? keywords[i] : NULL);
        Table_number(table, node->statistic);
        Table_number(table, node->childCount);
        Table_text(table, node->group.namedAfter);
        if (isFolded(request, node) && !(request->parts & PART_DATA))
            i = node->last;
    }
}

/* One line for each node, indented by its depth. */
static void addFigure(Page *page, Scope *scope, const Tree *tree, const char *title,
                      const char *const *keywords) {
    enum { INDENTS = 36 };
    Figure *figure = Page_figure(page, title, tree->count + 3);
    int32_t branch = -1;
    for (int32_t i = 0; i < tree->count; i++) {
        const TreeNode *node = tree->nodes[i];
        const double x = node->depth;
        branch += node->depth == 1;
        if (node->parent) {
            Figure_line(figure,
                        (Line){x - 1, -node->parent->index, x - 1, -i, STROKE_SOLID, INK_FAINT});
            Figure_line(figure, (Line){x - 1, -i, x, -i, STROKE_SOLID, INK_FAINT});
        }
        Figure_point(figure, (Point){x, -i, node->childCount ? MARK_WEAK : MARK_KNOT,
                                     Ink_ofGroup(branch), Ref_to(REF_NODE, i)});
        const char *text = Page_keep(page, "%s %s (%s, p %s)", node->name,
                                     Parts_nodeLabel(scope, node), Text_count(node->group.size),
                                     Number_text(SgnQ_pValue(node->statistic), CELL_P_VALUE));
        Figure_label(figure, x, -i, text, LABEL_AFTER, node->childCount ? INK_STRONG : INK_PLAIN);
        if (keywords && node->parent)
            Figure_label(figure, INDENTS, -i, Parts_firstTerms(page, keywords[i]), LABEL_BEFORE,
                         INK_FAINT);
        Figure_include(figure, MAX(INDENTS, 3 * x), -i);
    }
    Figure_include(figure, 0, 0);
    Figure_pad(figure, 0.01, 0.6 / tree->count);
    Figure_explain(figure, LEGEND_MARK, MARK_WEAK, INK_PLAIN,
                   "split community (authors, SgnQ p-value)");
    Figure_explain(figure, LEGEND_MARK, MARK_KNOT, INK_PLAIN, "leaf");
}

Page *View_tree(Scope *scope, const Request *request, GError **error) {
    View_prepare(scope, NEEDS_TREE | NEEDS_TERMS);
    const Tree *tree = Tree_get(scope, error);
    if (!tree)
        return NULL;
    const char *const *keywords = Keywords_get(scope, OF_NODES, NULL);
    Page *page = Page_new();
    const char *title =
        Page_keep(page, "%s in %d %s", Text_counted(tree->nodes[0]->group.size, "author"),
                  tree->leafCount, tree->leafCount == 1 ? "leaf" : "leaves");
    if (request->parts == PART_FIGURE) {
        addFigure(page, scope, tree, Page_keep(page, "Community tree: %s", title), keywords);
        return page;
    }
    Page_heading(page, "%s", title);
    addNodes(page, scope, request, tree, keywords);
    Page_aside(page, "Modularity %.3f; a tie is %s or more.", tree->modularity,
               Scope_corpus(scope)->edges ? Page_keep(page, "a weight of %d", tree->minPapers)
                                          : Text_counted(tree->minPapers, "joint paper"));
    return page;
}

Page *View_treeMembers(Scope *scope, const Request *request G_GNUC_UNUSED, GError **error) {
    const Tree *tree = Tree_get(scope, error);
    if (!tree)
        return NULL;
    Page *page = Page_new();
    Table *table = Page_mainTable(page, COLUMNS(AUTHOR_COLUMNS, COLUMN("node", "Node", TEXT)));
    for (int32_t i = 0; i < tree->network->graph->size; i++) {
        const int32_t author = tree->network->nodes[i];
        Table_authorRow(table, Scope_corpus(scope), author);
        Table_text(table, tree->nodes[tree->nodeOf[author]]->name);
    }
    return page;
}

static const char *describeFate(Page *page, const TreeNode *node) {
    switch (node->fate) {
    case NODE_SMALL:
        return Page_keep(page, "no: its largest connected part has only %s",
                         Text_counted(node->giantSize, "author"));
    case NODE_UNIFORM:
        return "no: the test finds no groups in it";
    case NODE_KEPT_WHOLE:
        return "no: the study keeps it whole";
    default:
        return Page_keep(page, "by SCORE with K=%d%s", node->k,
                         node->childCount > node->k ? ", and by component" : "");
    }
}

Page *View_node(Scope *scope, const Request *request, GError **error) {
    const Ref subject = request->cursor.kind == REF_NODE ? request->cursor : Ref_to(REF_NODE, 0);
    if (!Parts_group(scope, subject, error))
        return NULL;
    const TreeNode *node = Tree_get(scope, NULL)->nodes[subject.id];
    Page *page = Page_new();
    Page_heading(page, "%s %s", node->name, Parts_nodeLabel(scope, node));
    Page_field(page, "Members", Ref_to(REF_MEMBERS, subject.id), "%s",
               Text_count(node->group.size));
    Page_field(page, "p-value", NO_REF, "%s",
               isnan(node->statistic) ? "too few ties to test"
                                      : Number_text(SgnQ_pValue(node->statistic), CELL_P_VALUE));
    Page_field(page, "Split", NO_REF, "%s", describeFate(page, node));
    Parts_keywordField(page, scope, OF_NODES, subject.id);
    Parts_authors(page, scope, NULL, node->group.members, MIN(node->group.size, LEADING), false,
                  NULL);
    Parts_screeFigure(page, scope, subject.id, SMALL_ROWS, NULL);
    Parts_blockFigure(page, scope, subject.id, BLOCK_ROWS, NULL);
    Parts_interestField(page, scope, node->group.members, node->group.size);
    return page;
}
