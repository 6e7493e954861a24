#include "tui/orders.h"

#include "tui/changes.h"
#include "tui/files.h"
#include "tui/keys.h"
#include "tui/navigation.h"
#include "tui/prompt.h"

typedef struct {
    const char *name;
    const char *usage;
    const char *meaning;
    bool (*run)(Explorer *explorer, const char *argument);
} Order;

/* Two marked authors stand for themselves; the selected one joins in only where one is missing. */
static Page *viewChain(Scope *scope, const Request *request, GError **error) {
    Request ends = *request;
    if (ends.markedCount >= 2) {
        ends.author = -1;
        ends.marked += ends.markedCount - 2;
        ends.markedCount = 2;
    }
    return View_path(scope, &ends, error);
}

static bool openTogether(Explorer *explorer, View view) {
    if (explorer->markedCount == 0 ||
        (explorer->markedCount == 1 && explorer->marked[0] == explorer->here.selected))
        Explorer_say(explorer, "Mark an author with Space, then find and mark another.");
    else
        Navigation_openPage(explorer, view, NO_REF);
    return true;
}

static bool compare(Explorer *explorer, const char *argument G_GNUC_UNUSED) {
    return openTogether(explorer, View_compare);
}

static bool chain(Explorer *explorer, const char *argument G_GNUC_UNUSED) {
    return openTogether(explorer, viewChain);
}

static bool papers(Explorer *explorer, const char *argument G_GNUC_UNUSED) {
    if (explorer->here.selected >= 0)
        Navigation_follow(explorer, Ref_to(REF_PAPERS, explorer->here.selected));
    return true;
}

static bool help(Explorer *explorer, const char *argument G_GNUC_UNUSED) {
    if (explorer->here.pane == PANE_PAGE && explorer->here.view == Keys_help)
        Navigation_back(explorer);
    else
        Navigation_openPage(explorer, Keys_help, NO_REF);
    return true;
}

static bool confirmQuit(Explorer *explorer, const char *answer) {
    explorer->quitting = Answer_isYes(answer);
    if (!explorer->quitting)
        Explorer_say(explorer, ":save keeps the study.");
    return true;
}

static bool quit(Explorer *explorer, const char *argument) {
    static const Question question = {.label = "The study has unsaved changes. Quit anyway? (y/n) ",
                                      .accept = confirmQuit,
                                      .singleKey = true};
    explorer->quitting = !explorer->unsaved || *argument == '!';
    if (!explorer->quitting)
        Prompt_open(explorer, &question, "");
    return true;
}

/* Any start of a name will do, and the first that fits is taken. */
static const Order ORDERS[] = {
    {"set", ":set KEY=VALUE",
     "change a parameter; without a value, show it; without a key, show all", Changes_set},
    {"save", ":save [FILE]", "save the study", Files_saveStudy},
    {"split", ":split K",
     "divide the community into K; 1 keeps it whole, and auto follows the rules", Changes_split},
    {"rename", ":rename LABEL",
     "name the sub-area, vertex or community; no label takes the name off", Changes_rename},
    {"compare", ":compare", "compare the selected and the marked authors", compare},
    {"path", ":path",
     "find a chain of coauthors between the last two marked, or the selected and the marked",
     chain},
    {"papers", ":papers", "list the selected author's papers", papers},
    {"export", ":export [FILE]", "export this view", Files_export},
    {"write", ":write [FILE]", "the same as :save", Files_saveStudy},
    {"help", ":help", "show this help", help},
    {"quit", ":quit[!]", "quit; with ! even if the study has unsaved changes", quit},
};

static const Order *findOrder(const char *line) {
    const size_t length = strcspn(line, " !");
    for (size_t i = 0; length > 0 && i < G_N_ELEMENTS(ORDERS); i++)
        if (strncmp(line, ORDERS[i].name, length) == 0)
            return &ORDERS[i];
    return NULL;
}

bool Orders_run(Explorer *explorer, const char *line) {
    const Order *order = findOrder(line);
    const char *argument = line + strcspn(line, " !");
    if (!order && *line)
        Explorer_say(explorer, "There is no command '%s'; ? lists them.", line);
    return !order || order->run(explorer, argument + strspn(argument, " "));
}

/* The keys that start with what follows "set ", with a space between them. */
static char *matchingKeys(const char *line) {
    GString *list = g_string_new(NULL);
    for (Key key = 0; g_str_has_prefix(line, "set ") && key < KEY_COUNT; key++)
        if (g_str_has_prefix(Key_name(key), line + strlen("set ")))
            g_string_append_printf(list, "%s%s", list->len ? " " : "", Key_name(key));
    return g_string_free(list, list->len == 0);
}

static void explain(Explorer *explorer) {
    const char *line = explorer->answer->str;
    const Order *order = findOrder(line);
    g_autofree char *keys = matchingKeys(line);
    Prompt_remark(explorer, keys    ? keys
                            : order ? order->meaning
                            : *line ? NULL
                                    : "set, save, split, rename, compare, path, export, quit");
}

static void complete(Explorer *explorer) {
    GString *line = explorer->answer;
    const Order *order = findOrder(line->str);
    g_autofree char *keys = matchingKeys(line->str);
    if (order && !strchr(line->str, ' '))
        g_string_printf(line, "%s ", order->name);
    if (!keys)
        return;
    int shared = (int)strcspn(keys, " ");
    for (const char *other = strchr(keys, ' '); other; other = strchr(other + 1, ' '))
        while (strncmp(keys, other + 1, (size_t)shared) != 0)
            shared--;
    g_string_printf(line, "set %.*s%s", shared, keys, strchr(keys, ' ') ? "" : "=");
}

void Orders_ask(Explorer *explorer) {
    static const Question question = {
        .label = ":", .accept = Orders_run, .change = explain, .complete = complete};
    Prompt_open(explorer, &question, "");
}

void Orders_describe(Page *page) {
    for (size_t i = 0; i < G_N_ELEMENTS(ORDERS); i++)
        Page_field(page, ORDERS[i].usage, NO_REF, "%s", ORDERS[i].meaning);
}
