#include "cli/report.h"

#include "analysis/networks.h"
#include "analysis/tree.h"
#include "cli/commands.h"
#include "cli/messages.h"

#include <errno.h>

/* Beyond this, running analyses side by side adds more to the peak of memory than it saves in time.
 */
enum { SIDE_BY_SIDE_PAPERS = 2000000 };

/* Each file is what a command writes; its ending gives the format. LEADER stands for the author
 * with the most coauthors, and NODE for each node of the tree that is split. */
static const struct {
    const char *file;
    const char *command;
} FILES[] = {
    {"study.ini", "study"},
    {"info.csv", "info"},
    {"journals.csv", "journals"},
    {"map.csv", "map"},
    {"map.svg", "map"},
    {"map-all.csv", "map --all"},
    {"areas.csv", "areas"},
    {"areas-members.csv", "areas --members"},
    {"scree-map.csv", "scree map"},
    {"scree-map.svg", "scree map"},
    {"blocks-map.svg", "scree map --blocks"},
    {"trajectories.csv", "trajectory --all"},
    {"trajectories.svg", "trajectory --all"},
    {"diversity-drift.csv", "diversity --by drift"},
    {"diversity-drift.svg", "diversity --by drift"},
    {"tree.csv", "tree"},
    {"tree.svg", "tree"},
    {"tree-members.csv", "tree --members"},
    {"tree-against-newman.csv", "tree --against newman"},
    {"scree-tree-NODE.csv", "scree tree NODE"},
    {"scree-tree-NODE.svg", "scree tree NODE"},
    {"blocks-tree-NODE.svg", "scree tree NODE --blocks"},
    {"sankey.csv", "sankey"},
    {"sankey.svg", "sankey"},
    {"sankey-members.csv", "sankey --members"},
    {"diversity-coauthor.csv", "diversity --by coauthor"},
    {"diversity-coauthor.svg", "diversity --by coauthor"},
    {"diversity-coauthor-sizes.svg", "diversity --by coauthor --plot sizes"},
    {"diversity-citer.csv", "diversity --by citer"},
    {"diversity-citer.svg", "diversity --by citer"},
    {"diversity-citee.csv", "diversity --by citee"},
    {"diversity-citee.svg", "diversity --by citee"},
    {"diversity-citer-citee.svg", "diversity --by citer --plot citer-citee"},
    {"ego-coauthor.csv", "ego LEADER"},
    {"ego-coauthor.svg", "ego LEADER"},
    {"topics.csv", "topics"},
    {"topics.svg", "topics"},
    {"topics-interests.csv", "topics --interests"},
    {"topics-communities.svg", "topics --interests"},
    {"network-coauthor.csv", "network coauthor"},
    {"network-citee.csv", "network citee"},
};

typedef struct {
    const Session *session;
    const Options *options;
    const char *leader;
    GHashTable *reasons; /* those already told */
} Report;

static char *withNode(const char *pattern, const char *node) {
    GString *text = g_string_new(pattern);
    g_string_replace(text, "NODE", node, 1);
    return g_string_free(text, false);
}

static bool parseCommand(const Report *report, const char *line, const char *path, Options *options,
                         GError **error) {
    g_autofree char *whole = g_strconcat("coterie ", line, NULL);
    g_auto(GStrv) words = g_strsplit(whole, " ", 0);
    if (!Options_parse(options, words, error))
        return false;
    options->format = Format_ofPath(path);
    if (g_strcmp0(options->words[1], "LEADER") == 0) {
        g_free(options->words[1]);
        options->words[1] =
            g_strdup(report->options->marks ? report->options->marks[0] : report->leader);
    } else if (options->format == FORMAT_SVG && report->options->marks) {
        options->marks = g_strdupv(report->options->marks);
    }
    return true;
}

static bool writeFile(const Report *report, size_t index, const char *node, GError **error) {
    g_autofree char *file = withNode(FILES[index].file, node);
    g_autofree char *line = withNode(FILES[index].command, node);
    g_autofree char *path = g_build_filename(report->options->output, file, NULL);
    g_auto(Options) options = {0};
    const Command *command =
        parseCommand(report, line, path, &options, error) ? Command_find(&options, error) : NULL;
    if (!command)
        return false;
    g_auto(Call) call = {.options = &options,
                         .session = report->session,
                         .scope = Scope_new(report->session->engine)};
    g_autoptr(GError) fault = NULL;
    g_autoptr(Page) page = Command_build(command, &call, &fault);
    if (page && (options.format != FORMAT_SVG || Page_firstFigure(page)))
        return Export_write(
            &(Export){page, options.format, -1, GLYPHS_BRAILLE, 0, report->session->title}, path,
            error);
    if (!page && !Error_is(fault, ERROR_UNSUPPORTED)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }
    if (fault &&
        g_hash_table_add(report->reasons, g_strdup_printf("%s%s", command->name, fault->message)))
        Messages_warn("left out %s: %s", file, fault->message);
    return true;
}

static char *findLeader(Scope *scope) {
    const Graph *ties = Networks_allCoauthors(scope, NULL);
    int32_t leader = 0;
    for (int32_t author = 0; ties && author < ties->size; author++)
        leader = Graph_degree(ties, author) > Graph_degree(ties, leader) ? author : leader;
    return g_strconcat("id:", Scope_corpus(scope)->authorId[leader], NULL);
}

/* Nothing is written unless all of it may be. */
static bool prepareFolder(const Session *session, const char *folder, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *path = g_build_filename(folder, FILES[i].file, NULL);
        if (!Session_mayWrite(session, path, false, error))
            return false;
    }
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           Error_false(error, ERROR_FAILED, "cannot make the folder %s: %s", folder,
                       g_strerror(errno));
}

bool Report_write(const Session *session, const Options *options, GError **error) {
    if (!prepareFolder(session, options->output, error))
        return false;
    g_autoptr(Scope) scope = Scope_new(session->engine);
    if (Scope_corpus(scope)->paperCount < SIDE_BY_SIDE_PAPERS)
        View_prepare(scope, NEEDS_ALL);
    const Tree *tree = Tree_get(scope, NULL);
    g_autofree char *leader = findLeader(scope);
    g_autoptr(GHashTable) reasons = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Report report = {session, options, leader, reasons};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        const int32_t nodes = tree && strstr(FILES[i].file, "NODE") ? tree->count : 1;
        for (int32_t node = 0; node < nodes; node++)
            if ((node == 0 || tree->nodes[node]->childCount > 0) &&
                !writeFile(&report, i, node ? tree->nodes[node]->name : "C", error))
                return false;
    }
    return true;
}
