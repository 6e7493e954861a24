#include "tui/narrowing.h"

#include "tui/navigation.h"
#include "tui/panes.h"
#include "tui/prompt.h"

static void restart(Position *position) {
    position->line = position->top = 0;
    position->ref = NO_REF;
    position->name = 0;
}

static void changeQuery(Explorer *explorer) {
    g_strlcpy(explorer->query, explorer->answer->str, sizeof explorer->query);
    Prompt_remark(explorer,
                  *explorer->query ? NULL : "a name, or part of one; arrows choose, Enter selects");
    restart(Explorer_position(explorer));
}

static void cancelFind(Explorer *explorer) {
    explorer->query[0] = '\0';
    Navigation_back(explorer);
}

/* Returns to the pane that the search began in. */
static bool acceptFind(Explorer *explorer, const char *answer) {
    if (Panes_awaited(explorer, 0))
        return false;
    const Ref found = explorer->contents[0].page ? Explorer_position(explorer)->ref : NO_REF;
    cancelFind(explorer);
    if (found.kind != REF_AUTHOR) {
        Explorer_say(explorer, "No name is like '%s'.", answer);
    } else if (explorer->here.pane == PANE_AUTHORS || explorer->here.pane >= PANE_FIELD) {
        Navigation_follow(explorer, found);
    } else {
        Navigation_select(explorer, found.id);
        Explorer_pane(explorer)->shownFor = -1;
    }
    return true;
}

/* The search borrows the first pane, so each match can be previewed. */
void Narrowing_find(Explorer *explorer) {
    static const Question question = {
        .label = "/", .accept = acceptFind, .change = changeQuery, .cancel = cancelFind};
    Navigation_remember(explorer);
    explorer->here.pane = PANE_AUTHORS;
    *Explorer_pane(explorer) = (PaneState){.shownFor = explorer->here.selected};
    Prompt_open(explorer, &question, "");
}

/* The region that has rows to filter and sort, or -1. One whose filter is faulty has no page. */
static int32_t rowRegion(Explorer *explorer) {
    const int32_t region = Panes_regionWith(explorer, false);
    const Page *page = region < 0 ? NULL : explorer->contents[region].page;
    if (region >= 0 && (!page || page->main))
        return region;
    Explorer_say(explorer, "There is no list here to filter or sort.");
    return -1;
}

static void changeFilter(Explorer *explorer) {
    Position *position = &Explorer_pane(explorer)->regions[Panes_regionWith(explorer, false)];
    while (explorer->answer->len >= sizeof position->filter)
        g_string_truncate(explorer->answer,
                          (size_t)(g_utf8_prev_char(explorer->answer->str + explorer->answer->len) -
                                   explorer->answer->str));
    g_strlcpy(position->filter, explorer->answer->str, sizeof position->filter);
    Prompt_remark(explorer, *position->filter
                                ? NULL
                                : "words, or terms such as papers>10 area=3 community=C1");
    restart(position);
}

static bool acceptFilter(Explorer *explorer G_GNUC_UNUSED, const char *answer G_GNUC_UNUSED) {
    return true;
}

static void cancelFilter(Explorer *explorer) {
    Navigation_back(explorer);
}

void Narrowing_filter(Explorer *explorer) {
    static const Question question = {.label = "Filter: ",
                                      .accept = acceptFilter,
                                      .change = changeFilter,
                                      .cancel = cancelFilter};
    const int32_t region = rowRegion(explorer);
    if (region < 0)
        return;
    Navigation_remember(explorer);
    Prompt_open(explorer, &question, Explorer_pane(explorer)->regions[region].filter);
}

void Narrowing_sort(Explorer *explorer, bool reverse) {
    const int32_t region = rowRegion(explorer);
    if (region < 0 || !explorer->contents[region].page)
        return;
    const Table *table = explorer->contents[region].page->main;
    Position *position = &Explorer_pane(explorer)->regions[region];
    const bool falling = *position->sort == '-';
    int32_t column = *position->sort ? Table_findColumn(table, position->sort + falling) : -1;
    if (!reverse || column < 0)
        do
            column++;
        while (column < table->width &&
               !(table->columns[column].title && table->columns[column].key));
    restart(position);
    if (column == table->width) {
        position->sort[0] = '\0';
        Explorer_say(explorer, "In the usual order.");
        return;
    }
    const CellType type = table->columns[column].type;
    const bool down = reverse ? !falling : type != CELL_TEXT && type != CELL_P_VALUE;
    g_snprintf(position->sort, sizeof position->sort, "%s%s", down ? "-" : "",
               table->columns[column].key);
    Explorer_say(explorer, "Sorted by %s, %s. S reverses.", table->columns[column].title,
                 down ? "falling" : "rising");
}
