/* The study in force. */
#include "analysis/parameters.h"
#include "analysis/study_file.h"
#include "view/parts.h"

Page *View_study(Scope *scope, const Request *request G_GNUC_UNUSED, GError **error) {
    g_autoptr(Study) study = Parameters_resolve(scope, error);
    if (!study)
        return NULL;
    Page *page = Page_new();
    g_autofree char *text = Study_format(study, false);
    page->verbatim = Page_keep(page, "%s", text);
    Page_heading(page, "The study in force: %s", Scope_study(scope, 0)->name);
    Table *table = Page_mainTable(
        page, COLUMNS(COLUMN("key", "Key", TEXT), COLUMN("value", "Value", TEXT),
                      COLUMN("source", "From", TEXT), MINOR("meaning", "Meaning", TEXT)));
    for (Key key = 0; key < KEY_COUNT; key++) {
        Table_row(table, NO_REF);
        Table_text(table, Key_name(key));
        Table_text(table, study->settings[key] ? Table_keep(table, "%s", study->settings[key]->text)
                                               : NULL);
        Table_text(table, Scope_study(scope, 0)->settings[key] ? "study" : "data");
        Table_text(table, Key_meaning(key));
    }
    return page;
}
