#include "analysis/tree.h"
#include "tui/navigation.h"
#include "tui/panes.h"

enum { NODES, DETAIL };

static bool unfold(Explorer *explorer, const char *name) {
    for (guint i = 0; explorer->folded->pdata[i]; i++) {
        if (strcmp(explorer->folded->pdata[i], name) == 0) {
            g_ptr_array_remove_index(explorer->folded, i);
            return true;
        }
    }
    return false;
}

static bool home(Explorer *explorer, Scope *scope) {
    g_autoptr(GError) reason = NULL;
    const TreeNode *node = Tree_nodeOf(scope, explorer->here.selected, &reason);
    if (!node) {
        if (Tree_get(scope, NULL) && !Scope_isIncomplete(scope))
            Explorer_say(explorer, "%s is not in the tree: %s.",
                         Explorer_corpus(explorer)->authorName[explorer->here.selected],
                         reason->message);
        return false;
    }
    for (const TreeNode *above = node->parent; above; above = above->parent)
        unfold(explorer, above->name);
    Pane_seek(explorer, NODES, Ref_to(REF_NODE, node->index));
    return true;
}

/* Folds a node that has children, and lists the members of a leaf. */
static bool open(Explorer *explorer, Scope *scope, Ref ref) {
    const Tree *tree = ref.kind == REF_NODE ? Tree_get(scope, NULL) : NULL;
    if (!tree)
        return false;
    const TreeNode *node = tree->nodes[ref.id];
    if (node->childCount == 0)
        Navigation_follow(explorer, Ref_to(REF_MEMBERS, ref.id));
    else if (!unfold(explorer, node->name))
        g_ptr_array_insert(explorer->folded, 0, g_strdup(node->name));
    return true;
}

static const Definition GLOSSARY[] = {
    {"Size",
     "Its authors. Some of a parent's may be in no child, where they have no ties to the rest."},
    {"p-value", "Of the SgnQ test. A small one says that the community holds further groups."},
    {"Label", "The study's name for it, or else the family names of its most central members."},
    {"Scree plot", "The largest eigenvalues. A gap after the Kth speaks for K groups."},
    {"Ties", "The table of who writes with whom, sorted by child. A good split leaves dense blocks "
             "on the diagonal and little else."},
    {"Modularity",
     "The share of ties that stay within leaves, less what chance would give. 1 is the most."},
    {0},
};

const Pane TREE_PANE = {
    .tab = "Tree",
    .title = "communities",
    .purpose = "Those who write together, split again and again until each community is small or "
               "uniform. Enter folds a branch or lists a leaf's members; d divides a community "
               "again, r renames it, and m shows it on the map.",
    .glossary = GLOSSARY,
    .file = "tree.csv",
    .regions = {[NODES] = {.view = View_tree},
                [DETAIL] = {.view = View_node, .figures = true, .follows = true}},
    .side = 36,
    .growth = 30,
    .home = home,
    .open = open,
};
