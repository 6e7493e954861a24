/* The community tree of the coauthor network. */
#pragma once

#include "analysis/groups.h"
#include "graph/components.h"

typedef enum { NODE_SPLIT, NODE_SMALL, NODE_UNIFORM, NODE_KEPT_WHOLE } NodeFate;

typedef struct TreeNode {
    Group group;
    const char *name; /* "C1-1" */
    struct TreeNode *parent;
    struct TreeNode **children;
    int32_t childCount;
    int32_t index; /* in the tree's list */
    int32_t last;  /* the index of its last descendant, or its own */
    int32_t depth;
    int32_t giantSize;
    int32_t k;        /* that SCORE used; 1 for a leaf */
    double statistic; /* SgnQ on all its members; may be NaN */
    NodeFate fate;
} TreeNode;

typedef struct {
    const Subgraph *network;
    int32_t minPapers;
    int32_t count;
    int32_t leafCount;
    TreeNode **nodes;  /* each before its descendants; the root is first */
    int32_t *nodeOf;   /* by author: the deepest node that holds them, or -1 */
    double modularity; /* of the deepest nodes */
} Tree;

/* The joint papers that make one of the tree's edges: 0 for no threshold, -1 on an error. */
int32_t Tree_minPapers(Scope *scope, GError **error);

const Subgraph *Tree_network(Scope *scope, GError **error);
const Tree *Tree_get(Scope *scope, GError **error);

const TreeNode *Tree_find(const Tree *tree, const char *name, GError **error);

/* The author's deepest node, or the reason why there is none. */
const TreeNode *Tree_nodeOf(Scope *scope, int32_t author, GError **error);

static inline bool TreeNode_holds(const TreeNode *node, const Tree *tree, int32_t author) {
    return tree->nodeOf[author] >= node->index && tree->nodeOf[author] <= node->last;
}

/* The network among a node's members. */
Subgraph TreeNode_network(const TreeNode *node, const Subgraph *network);
