/* A network as GraphML. Nodes are numbered, since an author's id may be any text. */
#include "base/memory.h"
#include "render/export.h"

static void appendEdge(GString *out, const void *context, int32_t row) {
    const Table *table = context;
    g_string_append(out, "    <edge source=\"n");
    Export_appendNumber(out, table->refs[row].id);
    g_string_append(out, "\" target=\"n");
    Export_appendNumber(out, table->refs[row].other);
    g_string_append(out, "\"><data key=\"weight\">");
    Export_appendNumber(out, Table_cell(table, row, 2).number);
    g_string_append(out, "</data></edge>\n");
}

void Export_graphml(FILE *stream, const Export *export) {
    const Page *page = export->page;
    const int32_t rows = Export_rows(export, page->main);
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
            "  <key id=\"author_id\" for=\"node\" attr.name=\"author_id\" attr.type=\"string\"/>\n"
            "  <key id=\"name\" for=\"node\" attr.name=\"name\" attr.type=\"string\"/>\n"
            "  <key id=\"weight\" for=\"edge\" attr.name=\"weight\" attr.type=\"double\"/>\n"
            "  <graph edgedefault=\"%sdirected\">\n",
            page->directed ? "" : "un");
    int32_t range = 0;
    for (const Ref *edge = page->main->refs; edge && edge < page->main->refs + rows; edge++)
        range = MAX(range, 1 + MAX(edge->id, edge->other));
    g_autofree bool *used = Memory_new0(bool, range);
    for (int32_t row = 0; page->main->refs && row < rows; row++)
        used[page->main->refs[row].id] = used[page->main->refs[row].other] = true;
    for (int32_t node = 0; node < range; node++) {
        if (!used[node])
            continue;
        g_autofree char *id = Export_escapeXml(page->nodeIds[node]);
        g_autofree char *name = Export_escapeXml(page->nodeNames[node]);
        fprintf(stream,
                "    <node id=\"n%d\"><data key=\"author_id\">%s</data><data "
                "key=\"name\">%s</data></node>\n",
                node, id, name);
    }
    Export_eachRow(stream, rows, appendEdge, page->main);
    fputs("  </graph>\n</graphml>\n", stream);
}
