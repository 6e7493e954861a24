#include "cli/commands.h"

#include "analysis/keywords.h"
#include "analysis/tree.h"
#include "base/text.h"

enum { MANY = INT32_MAX };

static const char *const NETWORKS[] = {[NETWORK_COAUTHOR] = "coauthor",
                                       [NETWORK_CITEE] = "citee",
                                       [NETWORK_CITATION] = "citation",
                                       NULL};
static const char *const PLOTS[] = {
    [PLOT_P_VALUES] = "p-values", [PLOT_SIZES] = "sizes", [PLOT_CITER_CITEE] = "citer-citee", NULL};

/* The place of the word among the choices; the first if it is NULL, and -1 if it is none of them.
 */
static int32_t choose(const char *what, const char *word, const char *const *choices,
                      GError **error) {
    for (int32_t i = 0; choices[i]; i++)
        if (!word || strcmp(word, choices[i]) == 0)
            return i;
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    Error_set(error, ERROR_USAGE, "%s is one of %s; not '%s'", what, list, word);
    return -1;
}

static int32_t chooseMeasure(const Options *options, int32_t count, GError **error) {
    const char *names[MEASURES + 1] = {NULL};
    for (int32_t i = 0; i < count; i++)
        names[i] = Measure_name((Measure)i);
    return choose("--by", options->by, names, error);
}

static bool readAxes(const char *text, int32_t axes[2], GError **error) {
    g_auto(GStrv) parts = g_strsplit(text ? text : "1,1", ",", 0);
    if (g_strv_length(parts) != 2 || !Setting_readInteger(parts[0], 1, MAP_MAX_K - 1, &axes[0]) ||
        !Setting_readInteger(parts[1], 1, MAP_MAX_K - 1, &axes[1]) || (text && axes[0] == axes[1]))
        return Error_false(error, ERROR_USAGE,
                           "--axes needs two different axes, such as 1,3, not '%s'", text);
    axes[0]--;
    axes[1]--;
    return true;
}

static bool addAuthors(Call *call, char **names, GError **error) {
    for (; names && *names; names++) {
        const int32_t author = View_resolve(call->scope, *names, &call->choices, error);
        if (author < 0)
            return false;
        g_array_append_val(call->authors, author);
    }
    return true;
}

/* The words of one name need no quotes. */
static bool takeAuthor(Call *call, GError **error) {
    return addAuthors(call, (char *[]){call->query, NULL}, error);
}

static bool takeAuthors(Call *call, GError **error) {
    return addAuthors(call, call->arguments, error);
}

static bool prepareInfo(Call *call, GError **error G_GNUC_UNUSED) {
    call->request.query = call->session->title;
    return true;
}

static bool prepareSearch(Call *call, GError **error G_GNUC_UNUSED) {
    call->request.query = call->query;
    call->request.all = call->options->format == FORMAT_TEXT;
    return true;
}

static bool prepareAreas(Call *call, GError **error G_GNUC_UNUSED) {
    call->view = call->options->members ? View_areaMembers : View_areas;
    return true;
}

static bool checkTrajectory(const Options *options, GError **error) {
    return (options->words[1] != NULL) != (options->all != 0) ||
           Error_false(error, ERROR_USAGE, "trajectory takes either names or --all");
}

static bool checkTree(const Options *options, GError **error) {
    return !(options->members && options->against) ||
           Error_false(error, ERROR_USAGE, "tree takes either --members or --against");
}

static bool prepareTree(Call *call, GError **error G_GNUC_UNUSED) {
    call->view = call->options->members   ? View_treeMembers
                 : call->options->against ? View_crossing
                                          : View_tree;
    call->request.query = call->options->against;
    return true;
}

static bool prepareSankey(Call *call, GError **error G_GNUC_UNUSED) {
    call->view = call->options->members ? View_sankeyMembers : View_sankey;
    return true;
}

static bool checkDiversity(const Options *options, GError **error) {
    return chooseMeasure(options, MEASURES, error) >= 0 &&
           choose("--plot", options->plot, PLOTS, error) >= 0;
}

static bool prepareDiversity(Call *call, GError **error G_GNUC_UNUSED) {
    call->request.variant = choose("--plot", call->options->plot, PLOTS, NULL);
    return true;
}

static bool checkEgo(const Options *options, GError **error) {
    return chooseMeasure(options, CIRCLES, error) >= 0;
}

static bool checkScree(const Options *options, GError **error) {
    const int32_t subject =
        choose("the subject", options->words[1], (const char *[]){"map", "tree", NULL}, error);
    return subject > 0 ||
           (subject == 0 &&
            (!options->words[2] || Error_false(error, ERROR_USAGE, "only the tree has nodes")));
}

static bool prepareScree(Call *call, GError **error) {
    call->view = call->options->blocks ? View_blocks : View_scree;
    if (strcmp(call->arguments[0], "map") == 0)
        return true;
    const Tree *tree = call->arguments[1] ? Tree_get(call->scope, error) : NULL;
    const TreeNode *node = tree ? Tree_find(tree, call->arguments[1], error) : NULL;
    call->request.subject = Ref_to(REF_NODE, node ? node->index : 0);
    return node || !call->arguments[1];
}

static bool checkTopics(const Options *options, GError **error) {
    return options->interests || !options->all ||
           Error_false(error, ERROR_USAGE, "topics takes --all only with --interests");
}

static bool prepareTopics(Call *call, GError **error G_GNUC_UNUSED) {
    call->view = call->options->interests ? View_interests : View_topics;
    call->request.variant = OF_NODES;
    return true;
}

static bool checkNetwork(const Options *options, GError **error) {
    return choose("the network", options->words[1], NETWORKS, error) >= 0;
}

static bool prepareNetwork(Call *call, GError **error G_GNUC_UNUSED) {
    call->request.variant = choose("the network", call->arguments[0], NETWORKS, NULL);
    return true;
}

static bool checkReport(const Options *options, GError **error) {
    return (options->output && !options->formatGiven) ||
           Error_false(error, ERROR_USAGE, "report needs -o FOLDER, and takes no format");
}

static const Command COMMANDS[] = {
    {"info", "", "what was read, and what the data allows", 0, 0, 0, false, View_info, prepareInfo,
     NULL},
    {"search", "QUERY", "find authors by name", 1, MANY, TAKES_ROWS, true, View_search,
     prepareSearch, NULL},
    {"author", "WHO", "one author's profile", 1, MANY, 0, false, View_profile, takeAuthor, NULL},
    {"papers", "WHO", "an author's papers, most cited first", 1, MANY, TAKES_ROWS, true,
     View_papers, takeAuthor, NULL},
    {"compare", "WHO...", "profiles side by side", 1, MANY, 0, false, View_compare, takeAuthors,
     NULL},
    {"path", "WHO WHO", "a shortest chain of coauthors", 2, 2, 0, false, View_path, takeAuthors,
     NULL},
    {"map", "[--all]", "the research map", 0, 0, TAKES_ALL | TAKES_AXES | TAKES_MARK | TAKES_ROWS,
     false, View_map, NULL, NULL},
    {"areas", "[--members]", "the map's vertices and sub-areas", 0, 0,
     TAKES_MEMBERS | TAKES_ALL | TAKES_ROWS, false, View_areas, prepareAreas, NULL},
    {"trajectory", "WHO...|--all", "how authors moved on the map", 0, MANY,
     TAKES_ALL | TAKES_AXES | TAKES_ROWS, false, View_trajectory, takeAuthors, checkTrajectory},
    {"tree", "[--members]", "the tree of coauthor communities", 0, 0,
     TAKES_MEMBERS | TAKES_AGAINST | TAKES_ROWS, false, View_tree, prepareTree, checkTree},
    {"sankey", "[--members]", "migration between communities", 0, 0,
     TAKES_MEMBERS | TAKES_MARK | TAKES_ROWS, false, View_sankey, prepareSankey, NULL},
    {"diversity", "[--by KIND]", "rankings by diversity or by drift", 0, 0,
     TAKES_BY | TAKES_PLOT | TAKES_ALL | TAKES_MARK | TAKES_ROWS, true, View_diversity,
     prepareDiversity, checkDiversity},
    {"ego", "WHO [--by KIND]", "an author's coauthors, citers or citees", 1, MANY,
     TAKES_BY | TAKES_MARK | TAKES_ROWS, true, View_ego, takeAuthor, checkEgo},
    {"scree", "map|tree [NODE]", "eigenvalues, to choose K by", 1, 2, TAKES_BLOCKS, false,
     View_scree, prepareScree, checkScree},
    {"topics", "[--interests]", "the topics, and who leans to which", 0, 0,
     TAKES_INTERESTS | TAKES_ALL | TAKES_ROWS, false, View_topics, prepareTopics, checkTopics},
    {"journals", "", "papers, authors and citations of each journal", 0, 0, TAKES_ROWS, false,
     View_journals, NULL, NULL},
    {"network", "KIND", "the coauthor, citee or citation network's edges", 1, 1,
     TAKES_ALL | TAKES_ROWS, true, View_network, prepareNetwork, checkNetwork},
    {"study", "", "the parameters in force, as a study file", 0, 0, 0, false, View_study, NULL,
     NULL},
    {"report", "-o FOLDER", "every table, every figure and the study", 0, 0, TAKES_MARK, false,
     NULL, NULL, checkReport},
};

const Command *Command_find(const Options *options, GError **error) {
    const char *name = options->words[0];
    const Command *command = COMMANDS;
    for (size_t i = 1; i < G_N_ELEMENTS(COMMANDS); i++)
        if (Text_distance(name, COMMANDS[i].name, 63) < Text_distance(name, command->name, 63))
            command = &COMMANDS[i];
    if (strcmp(name, command->name) != 0)
        return Error_null(error, ERROR_USAGE, "unknown command '%s'; the nearest is '%s'", name,
                          command->name);
    const int32_t count = (int32_t)g_strv_length(options->words) - 1;
    if (count < command->fewest || count > command->most)
        return Error_null(error, ERROR_USAGE, "usage: coterie %s %s%s", name, command->usage,
                          count > 0 && strstr(command->usage, "WHO") ? " (put each name in quotes)"
                                                                     : "");
    if (options->given & ~command->takes)
        return Error_null(error, ERROR_USAGE, "%s does not take --%s", name,
                          Options_nameOf(options->given & ~command->takes));
    return readAxes(options->axes, (int32_t[2]){0}, error) &&
                   (!command->check || command->check(options, error))
               ? command
               : NULL;
}

Page *Command_build(const Command *command, Call *call, GError **error) {
    const Options *options = call->options;
    call->arguments = options->words + 1;
    call->query = g_strjoinv(" ", call->arguments);
    call->authors = g_array_new(false, false, sizeof(int32_t));
    call->view = command->view;
    Request *request = &call->request;
    *request = (Request){.parts = Format_parts(options->format),
                         .measure = (Measure)chooseMeasure(options, MEASURES, NULL),
                         .all = options->all,
                         .filter = options->filter,
                         .sort = options->sort,
                         .encoding = options->session.encoding};
    readAxes(options->axes, request->axes, NULL);
    if ((command->prepare && !command->prepare(call, error)) ||
        !addAuthors(call, options->marks, error))
        return NULL;
    request->marked = (const int32_t *)(void *)call->authors->data;
    request->markedCount = (int32_t)call->authors->len;
    request->author = request->markedCount ? request->marked[0] : -1;
    return View_build(call->view, call->scope, request, error);
}

void Call_release(Call *call) {
    g_clear_pointer(&call->authors, g_array_unref);
    g_free(call->query);
    Page_free(call->choices);
    g_clear_pointer(&call->scope, Scope_free);
}

void Commands_describe(GString *out) {
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autofree char *form = g_strdup_printf("%s %s", COMMANDS[i].name, COMMANDS[i].usage);
        g_string_append_printf(out, "  %-25s%s\n", form, COMMANDS[i].summary);
    }
}
