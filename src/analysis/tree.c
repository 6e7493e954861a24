#include "analysis/tree.h"

#include "analysis/networks.h"
#include "analysis/parameters.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "base/text.h"
#include "graph/centrality.h"
#include "graph/modularity.h"
#include "graph/score.h"
#include "graph/sgnq.h"

#include <math.h>

enum { OWN_CHILD_SIZE = 50, DEEPEST = 60 };

typedef struct {
    Scope *scope;
    const Study *study;
    int32_t minSize;
    double alpha;
    int32_t rootK; /* 0 to choose it */
    uint64_t seed;
    pthread_mutex_t lock; /* guards the scope and the error */
    GError *error;
} Growth;

typedef struct {
    Growth *growth;
    const TreeNode *parent;
    const Subgraph *network; /* the parent's */
    const int32_t *schedule;
} Siblings;

static void freeNode(TreeNode *node) {
    for (int32_t i = 0; i < node->childCount; i++)
        freeNode(node->children[i]);
    Group_release(&node->group);
    g_free(node->children);
    g_free(node);
}

static void freeTree(void *data) {
    Tree *tree = data;
    freeNode(tree->nodes[0]);
    g_free(tree->nodes);
    g_free(tree->nodeOf);
    g_free(tree);
}

static TreeNode *newNode(Group group, TreeNode *parent) {
    TreeNode *node = Memory_new(TreeNode, 1);
    *node = (TreeNode){.group = group,
                       .name = group.tag + strlen("node "),
                       .parent = parent,
                       .depth = parent ? parent->depth + 1 : 0,
                       .k = 1};
    return node;
}

Subgraph TreeNode_network(const TreeNode *node, const Subgraph *network) {
    const int32_t size = node->group.size;
    int32_t *authors = g_memdup2(node->group.members, sizeof(int32_t) * size);
    Order_sort(authors, size);
    g_autofree int32_t *places = Memory_new(int32_t, size);
    for (int32_t i = 0; i < size; i++)
        places[i] = Authors_find(network->nodes, network->graph->size, authors[i]);
    return (Subgraph){Graph_induced(network->graph, places, size), authors};
}

/* After the two members with the highest betweenness and the one with the highest closeness. */
static void nameLeaf(const Growth *growth, TreeNode *node, const Subgraph *network) {
    const int32_t size = network->graph->size;
    g_autofree double *scores = Memory_new(double, 2 * (int64_t)size);
    Graph_centrality(network->graph, scores, scores + size, Scope_progress(growth->scope));
    for (int32_t i = 0; i < 2 * size; i++)
        scores[i] = Order_rounded(scores[i]);
    g_autofree int32_t *between = Order_falling(scores, size);
    g_autofree int32_t *close = Order_falling(scores + size, size);
    int32_t authors[3];
    int32_t count = 0;
    for (; count < MIN(size, 2); count++)
        authors[count] = network->nodes[between[count]];
    for (int32_t i = 0; i < size && count == 2; i++)
        if (close[i] != between[0] && close[i] != between[1])
            authors[count++] = network->nodes[close[i]];
    Group_nameAfter(&node->group, Scope_corpus(growth->scope), authors, count);
}

/* A k in the node's own section decides; otherwise the rules on size and p-value do. */
static NodeFate decide(const Growth *growth, const TreeNode *node, int32_t *k) {
    const Tag *tag = Group_tag(&node->group, growth->study);
    const bool given = tag && tag->k;
    *k = given ? tag->k : node->parent ? 0 : growth->rootK;
    if (node->giantSize < 2 || (!given && node->giantSize <= growth->minSize))
        return NODE_SMALL;
    if (!given && !(SgnQ_pValue(node->statistic) <= growth->alpha))
        return NODE_UNIFORM;
    return *k == 1 || node->depth >= DEEPEST ? NODE_KEPT_WHOLE : NODE_SPLIT;
}

static Clustering *splitGiant(Growth *growth, const TreeNode *node, const Graph *giant, int32_t k) {
    GError *error = NULL;
    Clustering *split =
        k <= giant->size
            ? (k ? Graph_score : Graph_bestScore)(giant, k ? k : SCORE_MOST_CHOSEN, growth->seed,
                                                  Scope_progress(growth->scope), &error)
            : Error_null(&error, ERROR_UNSUPPORTED, "%s joins %s, too few for %d communities",
                         node->name, Text_counted(giant->size, "author"), k);
    if (error) {
        pthread_mutex_lock(&growth->lock);
        if (growth->error && strcmp(growth->error->message, error->message) < 0) {
            g_error_free(error); /* the same one is kept whichever thread came first */
        } else {
            g_clear_error(&growth->error);
            growth->error = error;
        }
        pthread_mutex_unlock(&growth->lock);
    }
    return split;
}

static void addChildren(Growth *growth, TreeNode *node, const Subgraph *network,
                        const Graph *components, const Clustering *split) {
    g_autofree int32_t *label = Memory_filled(network->graph->size, -1);
    for (int32_t i = 0; i < node->giantSize; i++)
        label[Graph_row(components, 0)[i]] = split->label[i];
    int32_t count = node->k = split->clusters;
    for (int32_t part = 1;
         part < components->size && Graph_degree(components, part) >= OWN_CHILD_SIZE;
         part++, count++)
        GRAPH_EACH (member, components, part)
            label[member] = count;
    g_autofree char *prefix = g_strconcat(node->group.tag, node->parent ? "-" : "", NULL);
    g_autofree Group *groups = Memory_new(Group, count);
    pthread_mutex_lock(&growth->lock);
    Groups_fromLabels(growth->scope, TAG_NODE, prefix, network->graph, network->nodes, label, count,
                      groups);
    pthread_mutex_unlock(&growth->lock);
    node->children = Memory_new(TreeNode *, count);
    for (; node->childCount < count; node->childCount++)
        node->children[node->childCount] = newNode(groups[node->childCount], node);
}

static void growChild(void *context, int64_t index, int64_t end, int32_t worker);

static void grow(Growth *growth, TreeNode *node, const Subgraph *network) {
    g_autoptr(Graph) components = Graph_components(network->graph);
    node->giantSize = Graph_degree(components, 0);
    node->statistic = SgnQ_statistic(network->graph);
    int32_t k;
    node->fate = decide(growth, node, &k);
    if (node->fate == NODE_SPLIT) {
        g_autoptr(Graph) giant =
            Graph_induced(network->graph, Graph_row(components, 0), node->giantSize);
        g_autoptr(Clustering) split = splitGiant(growth, node, giant, k);
        if (split && split->clusters > 1)
            addChildren(growth, node, network, components, split);
        else
            node->fate = NODE_UNIFORM;
    }
    if (node->fate != NODE_SPLIT) {
        nameLeaf(growth, node, network);
        Progress_advance(Scope_progress(growth->scope), node->group.size);
        return;
    }
    g_autofree int32_t *sizes = Memory_new(int32_t, node->childCount);
    for (int32_t i = 0; i < node->childCount; i++)
        sizes[i] = node->children[i]->group.size;
    g_autofree int32_t *largestFirst = Order_fallingCounts(sizes, node->childCount);
    Siblings siblings = {growth, node, network, largestFirst};
    Parallel_for(node->childCount, 1, growChild, &siblings, NULL);
}

static void growChild(void *context, int64_t index, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    const Siblings *siblings = context;
    if (!Progress_check(Scope_progress(siblings->growth->scope), NULL))
        return;
    TreeNode *child = siblings->parent->children[siblings->schedule[index]];
    g_auto(Subgraph) network = TreeNode_network(child, siblings->network);
    grow(siblings->growth, child, &network);
}

static void enlist(Tree *tree, GPtrArray *list, TreeNode *node) {
    node->index = (int32_t)list->len;
    g_ptr_array_add(list, node);
    tree->leafCount += node->childCount == 0;
    for (int32_t i = 0; i < node->group.size; i++)
        tree->nodeOf[node->group.members[i]] = node->index;
    for (int32_t i = 0; i < node->childCount; i++)
        enlist(tree, list, node->children[i]);
    node->last = (int32_t)list->len - 1;
}

int32_t Tree_minPapers(Scope *scope, GError **error) {
    const Setting *papers = Parameter_get(scope, KEY_TREE_PAPERS, error);
    return papers ? (int32_t)fmax(0, papers->number) : -1;
}

const Subgraph *Tree_network(Scope *scope, GError **error) {
    const int32_t papers = Tree_minPapers(scope, error);
    return papers >= 0 ? Networks_coauthorGiant(scope, papers, error) : NULL;
}

static TreeNode *newRoot(const Corpus *corpus, const Subgraph *network) {
    g_autofree int32_t *degrees = Graph_degrees(network->graph);
    Group group = {.tag = g_strdup("node C"),
                   .size = network->graph->size,
                   .members = Order_fallingCounts(degrees, network->graph->size)};
    for (int32_t i = 0; i < group.size; i++)
        group.members[i] = network->nodes[group.members[i]];
    group.anchor = group.members[0];
    Group_nameAfter(&group, corpus, group.members, group.size);
    return newNode(group, NULL);
}

static void *computeTree(Scope *scope, int64_t unused G_GNUC_UNUSED, GError **error) {
    const Subgraph *network = Tree_network(scope, error);
    const Setting *minSize = network ? Parameter_get(scope, KEY_TREE_SIZE, error) : NULL;
    if (!minSize)
        return NULL;
    const Study *study = Scope_study(scope, INPUT_KEY(KEY_TREE_K) | INPUT_TAGS(TAG_NODE));
    const Setting *rootK = study->settings[KEY_TREE_K];
    Growth growth = {scope,
                     study,
                     (int32_t)minSize->number,
                     Parameter_number(scope, KEY_ALPHA),
                     rootK ? (int32_t)rootK->number : 0,
                     (uint64_t)Parameter_number(scope, KEY_SEED),
                     PTHREAD_MUTEX_INITIALIZER,
                     NULL};
    TreeNode *root = newRoot(Scope_corpus(scope), network);
    Progress_begin(Scope_progress(scope), NULL, root->group.size);
    grow(&growth, root, network);
    if (growth.error) {
        freeNode(root);
        g_propagate_error(error, growth.error);
        return NULL;
    }
    Tree *tree = Memory_new(Tree, 1);
    *tree = (Tree){.network = network,
                   .minPapers = Tree_minPapers(scope, NULL),
                   .nodeOf = Memory_filled(Scope_corpus(scope)->authorCount, -1)};
    GPtrArray *list = g_ptr_array_new();
    enlist(tree, list, root);
    tree->count = (int32_t)list->len;
    tree->nodes = (TreeNode **)g_ptr_array_free(list, false);
    g_autofree int32_t *label = Memory_new(int32_t, network->graph->size);
    for (int32_t node = 0; node < network->graph->size; node++)
        label[node] = tree->nodeOf[network->nodes[node]];
    tree->modularity = Graph_modularity(network->graph, label, tree->count);
    return tree;
}

const Tree *Tree_get(Scope *scope, GError **error) {
    static const Analysis analysis = {"growing the community tree", computeTree, freeTree, false};
    return Scope_get(scope, &analysis, 0, error);
}

const TreeNode *Tree_find(const Tree *tree, const char *name, GError **error) {
    for (int32_t i = 0; i < tree->count; i++)
        if (g_ascii_strcasecmp(tree->nodes[i]->name, name) == 0)
            return tree->nodes[i];
    return Error_null(error, ERROR_FAILED,
                      "the tree has no node '%s'; its nodes are named like C and %s", name,
                      tree->nodes[tree->count - 1]->name);
}

const TreeNode *Tree_nodeOf(Scope *scope, int32_t author, GError **error) {
    const Tree *tree = Tree_get(scope, error);
    if (!tree)
        return NULL;
    if (tree->nodeOf[author] >= 0)
        return tree->nodes[tree->nodeOf[author]];
    const Graph *ties = Networks_coauthors(scope, tree->minPapers, false, error);
    if (!ties)
        return NULL;
    if (Graph_degree(ties, author) > 0)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "no chain of coauthors with %s each leads to the main network",
                          Text_counted(MAX(tree->minPapers, 1), "joint paper"));
    return tree->minPapers > 1 ? Error_null(error, ERROR_UNSUPPORTED,
                                            "no coauthor with %d joint papers", tree->minPapers)
                               : Error_null(error, ERROR_UNSUPPORTED, "no coauthor");
}
