#include "analysis/sankey.h"
#include "tui/panes.h"

enum { PLOT, FLOWS };

static bool home(Explorer *explorer, Scope *scope) {
    const Sankey *sankey = Sankey_get(scope, NULL);
    if (!sankey)
        return false;
    const int32_t author = explorer->here.selected;
    const int32_t followed = Authors_find(sankey->followed, sankey->followedCount, author);
    if (followed < 0)
        Explorer_say(explorer, "%s is not in the main network of two successive periods.",
                     Explorer_corpus(explorer)->authorName[author]);
    else
        Pane_seek(explorer, FLOWS,
                  (Ref){REF_FLOW, 0, sankey->periods[0].communityOf[followed],
                        sankey->periods[1].communityOf[followed]});
    return true;
}

/* Goes to the first flow out of another period. */
static void step(Explorer *explorer, Scope *scope, int32_t by) {
    const Sankey *sankey = Sankey_get(scope, NULL);
    const Page *page = explorer->contents[FLOWS].page;
    if (!sankey || !page || !page->main || sankey->count < 2)
        return;
    const int32_t period =
        Pane_cycle(Explorer_pane(explorer)->regions[FLOWS].ref.id, by, sankey->count - 1);
    for (int32_t row = page->main->rows - 1; row >= 0; row--)
        if (page->main->refs[row].id == period)
            Pane_seek(explorer, FLOWS, page->main->refs[row]);
}

static const Definition GLOSSARY[] = {
    {"Authors", "Only those in the main coauthor network of two successive periods are followed."},
    {"outside", "Not in that period's main network: not yet publishing, no longer, or without "
                "coauthors in it."},
    {0},
};

const Pane FLOWS_PANE = {
    .tab = "Flows",
    .title = "migration",
    .purpose = "Each column is a period's coauthor communities, and each band the authors who went "
               "from one to the next. The band under the cursor is solid, and Enter lists who is "
               "in it. @ follows the selected author.",
    .glossary = GLOSSARY,
    .steps = "period",
    .file = "sankey.svg",
    .regions = {[PLOT] = {.view = View_sankey, .plot = true}, [FLOWS] = {.view = View_sankey}},
    .exported = FLOWS,
    .focus = FLOWS,
    .side = 24,
    .growth = 25,
    .stepsOnPage = true,
    .step = step,
    .home = home,
};
