#include "tui/panes.h"

enum { PLOT, MEMBERS };

static bool home(Explorer *explorer, Scope *scope G_GNUC_UNUSED) {
    memset(Explorer_pane(explorer)->regions, 0, sizeof Explorer_pane(explorer)->regions);
    return true;
}

static void step(Explorer *explorer, Scope *scope, int32_t by) {
    PaneState *state = Explorer_pane(explorer);
    state->measure = (Measure)Pane_cycle((int32_t)state->measure, by, CIRCLES);
    home(explorer, scope);
}

static const Definition GLOSSARY[] = {
    {"Groups", "Members who hang together without the author. A large mixed group is split further "
               "by SCORE. Each is named after its best connected members, who sit at its centre."},
    {"SgnQ", "How clearly the members fall into groups; the p-value is the chance of that if they "
             "were one."},
    {"Own p", "The p-value of the member's own network of this kind. A dash means that it is too "
              "small to test."},
    {"Ties", "With other members."},
    {0},
};

const Pane EGO_PANE = {
    .tab = "Ego",
    .title = "ego networks",
    .purpose =
        "The selected author, at the centre, with their coauthors, citers or citees in groups. [ "
        "and ] change the kind. Enter walks on to a member's own network, and Esc walks back.",
    .glossary = GLOSSARY,
    .steps = "kind",
    .file = "ego.svg",
    .regions = {[PLOT] = {.view = View_ego, .plot = true}, [MEMBERS] = {.view = View_ego}},
    .exported = MEMBERS,
    .focus = MEMBERS,
    .linked = true,
    .side = 29,
    .growth = 22,
    .step = step,
    .home = home,
};
