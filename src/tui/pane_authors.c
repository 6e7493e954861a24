#include "tui/navigation.h"
#include "tui/panes.h"

enum { LIST, PROFILE };

/* The profile is of whoever the cursor is on in the list. */
static void adjust(Explorer *explorer, int32_t region, View *view G_GNUC_UNUSED, Request *request) {
    if (region == LIST) {
        request->query = explorer->query;
        request->author = -1; /* so that the long list outlasts a selection or a mark */
        request->markedCount = 0;
        return;
    }
    if (explorer->contents[LIST].page)
        request->author = Ref_author(request->cursor);
    if (request->author != explorer->contents[PROFILE].author &&
        Explorer_pane(explorer)->focus == LIST)
        Explorer_pane(explorer)->regions[PROFILE] = (Position){0};
}

static bool home(Explorer *explorer, Scope *scope G_GNUC_UNUSED) {
    Explorer_pane(explorer)->regions[LIST].filter[0] = '\0';
    Explorer_pane(explorer)->regions[PROFILE] = (Position){0};
    Pane_seek(explorer, LIST, Ref_to(REF_AUTHOR, explorer->here.selected));
    return true;
}

static bool open(Explorer *explorer, Scope *scope G_GNUC_UNUSED, Ref ref) {
    PaneState *state = Explorer_pane(explorer);
    if (state->focus != LIST || ref.kind != REF_AUTHOR)
        return false;
    Navigation_select(explorer, ref.id);
    state->shownFor = ref.id;
    state->focus = PROFILE;
    return true;
}

static const Definition GLOSSARY[] = {
    {"Citations", "From papers of this corpus, of any age. Without self leaves out those from a "
                  "paper that shares an author with the cited one."},
    {"h-index", "The largest h for which h papers have h citations each."},
    {"Standing", "The share of peers with fewer citations. Peers are in the same sub-area, and "
                 "began to publish within five years of the author."},
    {"Sub-area, Mix", "Where those who cite the author place them; see pane 2. A projected author "
                      "is placed from all years, not the map's own."},
    {"Drift", "How far the author moved on the map from first to last, and at most; see pane 3."},
    {"Community", "The path down the tree of those who write together; see pane 4."},
    {"SgnQ", "How clearly a circle falls into separate groups. Near 0 it is one group; rank 1 is "
             "the most diverse. See pane 5."},
    {"Citers, Citees", "Authors who cite, or are cited by, this one within citations.max_age "
                       "years. The top lists count citations of any age."},
    {"Topics",
     "By how many percentage points the author writes more on a topic than the field does."},
    {0},
};

const Pane AUTHORS_PANE = {
    .tab = "Authors",
    .title = "authors",
    .purpose = "The list starts with the most cited, and beside it is the profile of whoever the "
               "cursor is on. Enter selects them for all panes, and moves into the profile, where "
               "every line opens in turn. @ is the selected author, and * a marked one.",
    .glossary = GLOSSARY,
    .file = "profile.txt",
    .regions =
        {[LIST] = {.view = View_search},
         [PROFILE] = {.view = View_profile, .figures = true, .follows = true, .columns = true}},
    .exported = PROFILE,
    .side = -26,
    .growth = 14,
    .adjust = adjust,
    .home = home,
    .open = open,
};
