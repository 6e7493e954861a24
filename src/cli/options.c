#include "cli/options.h"

#include <langinfo.h>

/* The values that are checked and converted after parsing. */
typedef struct {
    Options *options;
    char *format;
    char *limit;
    char *threads;
    char *seed;
    gboolean ascii;
} Raw;

typedef struct {
    GOptionEntry entry;
    uint32_t flag;
} Spec;

enum { SPECS = 26 };

/* Strings are taken as file names, which GOption passes on whatever the locale. */
static void listOptions(Raw *raw, Spec specs[SPECS]) {
    Options *o = raw->options;
    const GOptionArg text = G_OPTION_ARG_FILENAME;
    const GOptionArg texts = G_OPTION_ARG_FILENAME_ARRAY;
    const GOptionArg none = G_OPTION_ARG_NONE;
    const Spec all[SPECS] = {
        {{"data", 'd', 0, texts, &o->session.data, "a folder or a file; repeatable", "PATH"}, 0},
        {{"encoding", 0, 0, text, &o->session.encoding, "of the data, where it is not UTF-8",
          "NAME"},
         0},
        {{"study", 0, 0, text, &o->session.study, "the parameters: auto, madstat or a file",
          "NAME|FILE"},
         0},
        {{"set", 0, 0, texts, &o->session.assignments, "change one parameter; repeatable",
          "KEY=VALUE"},
         0},
        {{"seed", 0, 0, text, &raw->seed, "start the k-means searches elsewhere", "N"}, 0},
        {{"format", 'f', 0, text, &raw->format, "text, csv, json, svg or graphml", "FORMAT"}, 0},
        {{"output", 'o', 0, text, &o->output, "write to a file; its ending sets the format",
          "PATH"},
         0},
        {{"limit", 0, 0, text, &raw->limit, "write at most this many rows", "N"}, 0},
        {{"filter", 0, 0, text, &o->filter, "keep the rows that match, as in 'size>50 area=3'",
          "TERMS"},
         TAKES_ROWS},
        {{"sort", 0, 0, text, &o->sort, "sort the rows; --sort=-size for falling order", "COLUMN"},
         TAKES_ROWS},
        {{"all", 0, 0, none, &o->all, "everyone, not only those shown by default", NULL},
         TAKES_ALL},
        {{"members", 0, 0, none, &o->members, "list authors rather than groups", NULL},
         TAKES_MEMBERS},
        {{"by", 0, 0, text, &o->by, "coauthor, citer, citee or, for diversity, drift", "KIND"},
         TAKES_BY},
        {{"against", 0, 0, text, &o->against, "cross the tree with Newman's method or a file",
          "newman|FILE"},
         TAKES_AGAINST},
        {{"axes", 0, 0, text, &o->axes, "the two axes to draw, where map.k is above 3", "1,3"},
         TAKES_AXES},
        {{"plot", 0, 0, text, &o->plot, "for diversity: p-values, sizes or citer-citee", "KIND"},
         TAKES_PLOT},
        {{"mark", 0, 0, texts, &o->marks, "point out an author in the figure; repeatable", "WHO"},
         TAKES_MARK},
        {{"interests", 0, 0, none, &o->interests, "for topics: a row for each area and community",
          NULL},
         TAKES_INTERESTS},
        {{"blocks", 0, 0, none, &o->blocks, "for scree: the block plot instead", NULL},
         TAKES_BLOCKS},
        {{"threads", 0, 0, text, &raw->threads, "default: the processors at hand, at most 8", "N"},
         0},
        {{"ascii", 0, 0, none, &raw->ascii, "draw and write text in plain ASCII", NULL}, 0},
        {{"help", 'h', 0, none, &o->help, "show this help", NULL}, 0},
        {{"version", 0, 0, none, &o->version, "show the version", NULL}, 0},
        {{G_OPTION_REMAINING, 0, 0, texts, &o->words, NULL, NULL}, 0},
    };
    memcpy(specs, all, sizeof all);
}

static void releaseRaw(Raw *raw) {
    g_free(raw->format);
    g_free(raw->limit);
    g_free(raw->threads);
    g_free(raw->seed);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Raw, releaseRaw)

static bool readCount(const char *name, const char *text, int32_t least, int32_t *value,
                      GError **error) {
    return !text || Setting_readInteger(text, least, INT32_MAX, value) ||
           Error_false(error, ERROR_USAGE, "--%s needs a whole number from %d up, not '%s'", name,
                       least, text);
}

static bool areText(char *const *texts, size_t count, GError **error) {
    for (size_t i = 0; i < count; i++)
        if (texts[i] && !g_utf8_validate(texts[i], -1, NULL))
            return Error_false(error, ERROR_USAGE, "'%s' is not UTF-8 text", texts[i]);
    return true;
}

static bool areAllText(const Options *options, GError **error) {
    char **const lists[] = {options->words, options->marks, options->session.assignments};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        if (lists[i] && !areText(lists[i], g_strv_length(lists[i]), error))
            return false;
    return areText((char *[]){options->filter, options->sort}, 2, error);
}

static bool convert(const Raw *raw, GError **error) {
    Options *options = raw->options;
    options->glyphs =
        raw->ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0 ? GLYPHS_ASCII : GLYPHS_BRAILLE;
    options->format = raw->format       ? Format_named(raw->format)
                      : options->output ? Format_ofPath(options->output)
                                        : FORMAT_TEXT;
    options->formatGiven = raw->format;
    if (options->format == FORMATS)
        return Error_false(error, ERROR_USAGE,
                           "the format is text, csv, json, svg or graphml, not '%s'", raw->format);

    if (raw->seed) {
        char **list = options->session.assignments;
        const guint count = list ? g_strv_length(list) : 0;
        list = options->session.assignments = g_renew(char *, list, count + 2);
        list[count] = g_strdup_printf("%s=%s", Key_name(KEY_SEED), raw->seed);
        list[count + 1] = NULL;
    }
    return readCount("limit", raw->limit, 0, &options->limit, error) &&
           readCount("threads", raw->threads, 1, &options->threads, error) &&
           areAllText(options, error) && Session_checkOptions(&options->session, error);
}

bool Options_parse(Options *options, char **arguments, GError **error) {
    *options = (Options){.limit = -1};
    g_auto(Raw) raw = {.options = options};
    Spec specs[SPECS];
    listOptions(&raw, specs);
    GOptionEntry entries[SPECS];
    for (int32_t i = 0; i < SPECS; i++)
        entries[i] = specs[i].entry;
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, false);
    g_option_context_add_main_entries(context, entries, NULL);
    g_auto(GStrv) copy = g_strdupv(arguments);
    g_autoptr(GError) fault = NULL;
    if (!g_option_context_parse_strv(context, &copy, &fault))
        return Error_false(error, ERROR_USAGE, "%s", fault->message);
    if (!options->words)
        options->words = g_new0(char *, 1);
    for (const Spec *spec = specs; spec->entry.long_name; spec++)
        if (spec->entry.arg == G_OPTION_ARG_NONE ? *(gboolean *)spec->entry.arg_data
                                                 : *(void **)spec->entry.arg_data != NULL)
            options->given |= spec->flag;
    return convert(&raw, error);
}

void Options_release(Options *options) {
    char **const lists[] = {options->session.data, options->session.assignments, options->words,
                            options->marks};
    char *const texts[] = {options->session.encoding,
                           options->session.study,
                           options->output,
                           options->by,
                           options->against,
                           options->axes,
                           options->plot,
                           options->filter,
                           options->sort};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_strfreev(lists[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

const char *Options_nameOf(uint32_t flags) {
    Spec specs[SPECS];
    listOptions(&(Raw){.options = &(Options){.limit = 0}}, specs);
    const Spec *spec = specs;
    while (spec->entry.long_name && !(spec->flag & flags))
        spec++;
    return flags == TAKES_ROWS ? "filter or --sort" : spec->entry.long_name;
}

void Options_describe(GString *out) {
    Spec specs[SPECS];
    listOptions(&(Raw){.options = &(Options){.limit = 0}}, specs);
    for (const Spec *spec = specs; spec->entry.description; spec++) {
        const GOptionEntry *entry = &spec->entry;
        g_autofree char *shortForm =
            entry->short_name ? g_strdup_printf("-%c, ", entry->short_name) : g_strdup("");
        g_autofree char *form =
            g_strdup_printf("%s--%s %s", shortForm, entry->long_name,
                            entry->arg_description ? entry->arg_description : "");
        g_string_append_printf(out, "  %-23s%s\n", form, entry->description);
    }
}
