#include "analysis/trajectories.h"
#include "tui/panes.h"

static void step(Explorer *explorer, Scope *scope, int32_t by) {
    const Trajectories *trajectories = Trajectories_get(scope, NULL);
    PaneState *state = Explorer_pane(explorer);
    if (trajectories) /* 0 points out no window */
        state->variant = Pane_cycle(state->variant, by, trajectories->windowCount + 1);
}

static const Definition GLOSSARY[] = {
    {"Knot", "The author's place from the citations made in one window. The first, middle and last "
             "carry the window's number."},
    {"Edges",
     "With how many authors of the map they were cited together then. A knot with fewer than "
     "trajectory.min_support is weak: one edge can throw it anywhere, so it counts for nothing."},
    {"Drift", "The distance from the first strong knot to the last, and the greatest from the "
              "first to any. Both large means a lasting move; only the second, a passing one."},
    {0},
};

const Pane PATHS_PANE = {
    .tab = "Paths",
    .title = "trajectories",
    .purpose = "How the selected and the marked authors moved over the map. [ and ] step through "
               "the windows of years.",
    .glossary = GLOSSARY,
    .steps = "window",
    .file = "trajectories.svg",
    .regions = {{.view = View_trajectory, .plot = true}, {.view = View_trajectory}},
    .side = 30,
    .growth = 22,
    .stepsOnPage = true,
    .step = step,
};
