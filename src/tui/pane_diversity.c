#include "tui/panes.h"

enum { RANKING, PLOT };

static void step(Explorer *explorer, Scope *scope G_GNUC_UNUSED, int32_t by) {
    PaneState *state = Explorer_pane(explorer);
    state->measure = (Measure)Pane_cycle((int32_t)state->measure, by, MEASURES);
    if (state->measure == BY_DRIFT || state->measure == (by > 0 ? BY_COAUTHOR : BY_CITEE))
        state->regions[RANKING] = (Position){0}; /* drift has other columns to filter and sort by */
    state->regions[RANKING].line = state->regions[RANKING].top = 0;
    state->regions[RANKING].ref = NO_REF;
    state->regions[PLOT] = (Position){0};
}

static bool home(Explorer *explorer, Scope *scope) {
    const int32_t author = explorer->here.selected;
    const Ranking *ranking = Ranking_get(scope, Explorer_pane(explorer)->measure, NULL);
    if (ranking && ranking->rank[author])
        Pane_seek(explorer, RANKING, Ref_to(REF_AUTHOR, author));
    else if (ranking)
        Explorer_say(explorer, "%s is not in this ranking; the profile says why.",
                     Explorer_corpus(explorer)->authorName[author]);
    return ranking;
}

static const Definition GLOSSARY[] = {
    {"Size", "The author's coauthors, citers or citees."},
    {"SgnQ", "The statistic of a test on the ties among them. Near 0 they are one group, and the "
             "larger it is, the more diverse they are. It grows with size too."},
    {"p-value", "The chance of so large a statistic if they were one group."},
    {"Rank", "Among those with enough papers and a large enough circle. Ties share a rank."},
    {"Start-end", "The distance on the map from the first strong knot to the last."},
    {"Farthest", "The greatest distance from the first strong knot to any other."},
    {0},
};

const Pane DIVERSITY_PANE = {
    .tab = "Diversity",
    .title = "diversity",
    .purpose = "Whose circles fall most clearly into separate groups. [ and ] step through the "
               "rankings by coauthors, citers, citees and drift; v shows another plot; f filters, "
               "as in size>50 area=3 community=C1.",
    .glossary = GLOSSARY,
    .steps = "kind",
    .file = "diversity.csv",
    .regions =
        {[RANKING] = {.view = View_diversity}, [PLOT] = {.view = View_diversity, .plot = true}},
    .stacked = true,
    .linked = true,
    .step = step,
    .home = home,
};
