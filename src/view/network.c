/* A network as a list of edges. */
#include "analysis/networks.h"
#include "view/parts.h"

/* In sorted rows, with weights. */
static bool chooseNetwork(Scope *scope, const Request *request, Subgraph *network, GError **error) {
    if (request->variant == NETWORK_CITEE) {
        const Subgraph *citee = Networks_citee(scope, true, error);
        if (citee)
            *network = (Subgraph){Graph_transpose(citee->graph),
                                  g_memdup2(citee->nodes, sizeof(int32_t) * citee->graph->size)};
        return citee;
    }
    const bool citation = request->variant == NETWORK_CITATION;
    const int32_t papers = citation ? -1 : Tree_minPapers(scope, error);
    const Graph *whole = citation      ? Networks_citations(scope, true, error)
                         : papers >= 0 ? Networks_coauthors(scope, papers, true, error)
                                       : NULL;
    if (!whole)
        return false;
    g_autoptr(Graph) reversed = Graph_transpose(whole);
    *network = citation || request->all ? (Subgraph){Graph_transpose(reversed), NULL}
                                        : Graph_giant(whole, NULL);
    return true;
}

Page *View_network(Scope *scope, const Request *request, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    g_auto(Subgraph) network = {0};
    if (!chooseNetwork(scope, request, &network, error))
        return NULL;
    const Graph *graph = network.graph;
    Page *page = Page_new();
    page->nodeIds = corpus->authorId;
    page->nodeNames = corpus->authorName;
    page->directed = request->variant == NETWORK_CITATION;
    Page_heading(page, "%s among %s",
                 Text_counted(Graph_entries(graph) / (page->directed ? 1 : 2),
                              page->directed ? "arc" : "edge"),
                 Text_counted(graph->size, "author"));
    Table *table = Page_mainTable(
        page, COLUMNS(COLUMN("source", NULL, TEXT), COLUMN("target", NULL, TEXT),
                      {"weight", "Weight", corpus->edges ? CELL_REAL : CELL_COUNT, false},
                      COLUMN(NULL, "Source", TEXT), COLUMN(NULL, "Target", TEXT)));
    Table_expect(table, Graph_entries(graph) / (page->directed ? 1 : 2));
    for (int32_t node = 0; node < graph->size; node++) {
        for (int64_t at = graph->start[node]; at < graph->start[node + 1]; at++) {
            const int32_t source = network.nodes ? network.nodes[node] : node;
            const int32_t target =
                network.nodes ? network.nodes[graph->target[at]] : graph->target[at];
            if (!page->directed && target < source)
                continue;
            Table_row(table, (Ref){REF_AUTHOR, source, target, 0});
            Table_text(table, corpus->authorId[source]);
            Table_text(table, corpus->authorId[target]);
            Table_number(table, graph->weight[at]);
            Table_text(table, corpus->authorName[source]);
            Table_text(table, corpus->authorName[target]);
        }
    }
    return page;
}
