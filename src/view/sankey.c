/* Migration between the communities of successive periods. */
#include "base/memory.h"
#include "base/order.h"
#include "view/parts.h"

const char *Parts_migration(Page *page, Scope *scope, int32_t author, GError **error) {
    const Sankey *sankey = Sankey_get(scope, error);
    if (!sankey)
        return NULL;
    const int32_t followed = Authors_find(sankey->followed, sankey->followedCount, author);
    if (followed < 0)
        return Error_null(error, ERROR_UNSUPPORTED,
                          "not in the main coauthor network of two successive periods");
    g_autoptr(GString) path = g_string_new(NULL);
    for (const Period *period = sankey->periods; period < sankey->periods + sankey->count; period++)
        g_string_append_printf(
            path, "%s%s", path->len ? " > " : "",
            Parts_communityLabel(page, scope, period, period->communityOf[followed]));
    return Page_keep(page, "%s", path->str);
}

Page *View_sankey(Scope *scope, const Request *request, GError **error) {
    const Sankey *sankey = Sankey_get(scope, error);
    if (!sankey)
        return NULL;
    Page *page = Page_new();
    if (request->parts & PART_FIGURE)
        Parts_sankeyFigure(page, scope, request, sankey);
    Table *table =
        Page_mainTable(page, COLUMNS(COLUMN("period", "P.", LABEL), COLUMN("from", "From", TEXT),
                                     COLUMN("to", "To", TEXT), COLUMN("authors", "Size", COUNT)));
    for (int32_t i = 0; i + 1 < sankey->count; i++) {
        const Period *period = &sankey->periods[i];
        const int32_t columns = period[1].k + 1;
        g_autofree int32_t *flows = Sankey_flows(sankey, i);
        for (int32_t cell = 0; cell < (period->k + 1) * columns; cell++) {
            if (flows[cell] == 0)
                continue;
            Table_row(table, (Ref){REF_FLOW, i, cell / columns, cell % columns});
            Table_number(table, i + 1);
            Table_text(table, Parts_communityLabel(page, scope, period, cell / columns));
            Table_text(table, Parts_communityLabel(page, scope, period + 1, cell % columns));
            Table_number(table, flows[cell]);
        }
    }

    return page;
}

Page *View_sankeyMembers(Scope *scope, const Request *request G_GNUC_UNUSED, GError **error) {
    const Sankey *sankey = Sankey_get(scope, error);
    if (!sankey)
        return NULL;
    Page *page = Page_new();
    Table *table = Page_mainTable(page, COLUMNS(AUTHOR_COLUMNS, COLUMN("period", "Period", LABEL),
                                                COLUMN("community", NULL, TEXT),
                                                COLUMN(NULL, "Community", TEXT)));
    for (int32_t i = 0; i < sankey->followedCount; i++) {
        for (int32_t p = 0; p < sankey->count; p++) {
            const Period *period = &sankey->periods[p];
            const char *label = Parts_communityLabel(page, scope, period, period->communityOf[i]);
            Table_authorRow(table, Scope_corpus(scope), sankey->followed[i]);
            Table_number(table, p + 1);
            Table_text(table, period->communityOf[i] == period->k ? NULL : label);
            Table_text(table, label);
        }
    }
    return page;
}

static void addEnd(Page *page, Scope *scope, const Sankey *sankey, const Period *period,
                   int32_t community, const char *label) {
    int32_t index = community;
    for (const Period *earlier = sankey->periods; earlier < period; earlier++)
        index += earlier->k;
    const char *const *keywords =
        community < period->k ? Keywords_get(scope, OF_PERIODS, NULL) : NULL;
    Page_field(page, label, NO_REF, "%s in %s%s%s",
               Parts_communityLabel(page, scope, period, community), Years_text(period->years),
               keywords ? ": " : "", keywords ? keywords[index] : "");
}

Page *View_flow(Scope *scope, const Request *request, GError **error) {
    const Ref flow = request->subject;
    const Sankey *sankey = Sankey_get(scope, error);
    if (!sankey)
        return NULL;
    if (flow.id + 1 >= sankey->count || flow.other > sankey->periods[flow.id].k ||
        flow.detail > sankey->periods[flow.id + 1].k)
        return Error_null(error, ERROR_FAILED, "this is no flow of the present study");
    const Period *period = &sankey->periods[flow.id];
    g_autofree int32_t *ties = Memory_new(int32_t, sankey->followedCount);
    g_autofree int32_t *movers = Memory_new(int32_t, sankey->followedCount);
    int32_t count = 0;
    for (int32_t i = 0; i < sankey->followedCount; i++) {
        ties[i] = period[0].degree[i] + period[1].degree[i];
        if (period[0].communityOf[i] == flow.other && period[1].communityOf[i] == flow.detail)
            movers[count++] = i;
    }
    Order_byFallingCount(movers, count, ties);
    Page *page = Page_new();
    Page_heading(page, "%s moved, the best connected first", Text_counted(count, "author"));
    addEnd(page, scope, sankey, period, flow.other, "From");
    addEnd(page, scope, sankey, period + 1, flow.detail, "To");
    Table *table = Page_mainTable(
        page, COLUMNS(AUTHOR_COLUMNS, COLUMN("coauthors_before", "Coauthors before", COUNT),
                      COLUMN("coauthors_after", "After", COUNT)));
    for (int32_t i = 0; i < count; i++) {
        Table_authorRow(table, Scope_corpus(scope), sankey->followed[movers[i]]);
        Table_number(table, period[0].degree[movers[i]]);
        Table_number(table, period[1].degree[movers[i]]);
    }
    return page;
}
