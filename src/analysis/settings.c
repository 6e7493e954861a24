#include "analysis/settings.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "numeric/kmeans.h"

#include <math.h>

typedef enum { WHOLE, REAL, SWITCH, SPAN, SPANS, WHOLES, NAMES } Type;

typedef struct {
    const char *name;
    Type type;
    double least;
    double most;
    const char *fallback;
    const char *word; /* stands for no limit */
    double wordValue;
    const char *meaning;
} KeySpec;

static const KeySpec KEYS[KEY_COUNT] = {
    [KEY_SEED] = {"study.seed", WHOLE, 0, UINT32_MAX, "1", NULL, 0, "starts the k-means searches"},
    [KEY_MAX_AUTHORS] = {"papers.max_authors", WHOLE, 1, INT32_MAX, "50", NULL, 0,
                         "a paper with more authors makes no ties"},
    [KEY_MAX_AGE] = {"citations.max_age", WHOLE, 0, CORPUS_LAST_YEAR, "9", "any", INT32_MAX,
                     "years by which a cited paper may be the older"},
    [KEY_SELF] = {"citations.self", SWITCH, 0, 1, "no", NULL, 0,
                  "whether citations between papers that share an author count"},
    [KEY_MAP_YEARS] = {"map.years", SPAN, 0, 0, NULL, "all", 0,
                       "the years of the citing papers that the map is drawn from"},
    [KEY_MIN_STRENGTH] = {"map.min_strength", REAL, 0, 1e15, NULL, "none", -INFINITY,
                          "a reference author's co-citation weights add up to more than this"},
    [KEY_MIN_WEIGHT] = {"map.min_weight", REAL, 0, 1e9, NULL, "none", -INFINITY,
                        "co-citations that make an edge"},
    [KEY_MAP_K] = {"map.k", WHOLE, 2, MAP_MAX_K, "3", NULL, 0,
                   "primary areas, the vertices of the map"},
    [KEY_OUTLIERS] = {"map.outliers", REAL, 0, 0.5, "0.03", NULL, 0,
                      "the share of authors, farthest out, that get no sub-area"},
    [KEY_CLUSTERS] = {"map.clusters", WHOLE, 2, KMEANS_MAX_CLUSTERS, NULL, NULL, 0, "sub-areas"},
    [KEY_WINDOWS] = {"trajectory.windows", SPANS, 0, 0, NULL, NULL, 0, "the years of each knot"},
    [KEY_MIN_SUPPORT] = {"trajectory.min_support", WHOLE, 1, INT32_MAX, "10", NULL, 0,
                         "edges that a knot needs to count towards drift"},
    [KEY_TREE_PAPERS] = {"tree.min_papers", WHOLE, 1, 1e9, NULL, "none", -INFINITY,
                         "joint papers that make an edge"},
    [KEY_TREE_SIZE] = {"tree.min_size", WHOLE, 0, INT32_MAX, NULL, NULL, 0,
                       "a community this small is not split"},
    [KEY_ALPHA] = {"tree.alpha", REAL, 0, 1, "0.001", NULL, 0,
                   "a community with a larger SgnQ p-value is not split"},
    [KEY_TREE_K] = {"tree.k", WHOLE, 1, SPLIT_MAX_K, NULL, NULL, 0,
                    "communities of the first layer"},
    [KEY_DIVERSITY_PAPERS] = {"diversity.min_papers", WHOLE, 0, INT32_MAX, NULL, NULL, 0,
                              "papers that an author needs to be ranked"},
    [KEY_DIVERSITY_SIZE] = {"diversity.min_size", WHOLE, 0, INT32_MAX, "10", NULL, 0,
                            "coauthors, citers or citees that an author needs to be ranked"},
    [KEY_PERIODS] = {"sankey.periods", SPANS, 0, 0, NULL, NULL, 0,
                     "the years of each column of the diagram"},
    [KEY_JOURNALS] = {"sankey.journals", NAMES, 0, 0, NULL, "all", 0,
                      "the journals whose papers count"},
    [KEY_SANKEY_K] = {"sankey.k", WHOLES, 1, SPLIT_MAX_K, NULL, NULL, 0,
                      "communities in each period"},
    [KEY_TOPICS_K] = {"topics.k", WHOLE, 2, 30, NULL, NULL, 0, "topics"},
};

const char *Key_name(Key key) {
    return KEYS[key].name;
}

const char *Key_meaning(Key key) {
    return KEYS[key].meaning;
}

const char *Key_default(Key key) {
    return KEYS[key].fallback;
}

bool Key_find(const char *name, Key *key, GError **error) {
    for (*key = 0; *key < KEY_COUNT; ++*key)
        if (strcmp(name, KEYS[*key].name) == 0)
            return true;
    const char *dot = strrchr(name, '.');
    int32_t least = INT32_MAX;
    for (Key other = 0; other < KEY_COUNT; other++) {
        const char *known = KEYS[other].name;
        /* A key given under the wrong section, or none, is nearer than most misspellings. */
        const int32_t distance =
            MIN(2 * Text_distance(name, known, 63),
                3 + 3 * Text_distance(dot ? dot + 1 : name, strchr(known, '.') + 1, 63));
        if (distance < least) {
            least = distance;
            *key = other;
        }
    }
    return Error_false(error, ERROR_USAGE, "unknown key '%s'; the nearest is '%s'", name,
                       KEYS[*key].name);
}

bool Setting_readInteger(const char *text, int32_t least, int32_t most, int32_t *value) {
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    gint64 number = 0;
    const bool valid = g_ascii_string_to_signed(trimmed, 10, least, most, &number, NULL);
    *value = (int32_t)number;
    return valid;
}

static bool readNumber(const KeySpec *spec, const char *text, Setting *setting) {
    char *end;
    const double number = g_ascii_strtod(text, &end) + 0.0;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    setting->text = g_strdup(g_ascii_formatd(digits, sizeof digits, "%.15g", number));
    setting->number = g_ascii_strtod(digits, NULL);
    return end != text && !*end && number >= spec->least && number <= spec->most &&
           (spec->type == REAL || number == floor(number));
}

static bool readSwitch(const char *text, Setting *setting) {
    static const char *const yes[] = {"yes", "true", "on", "1", "keep", "include", NULL};
    static const char *const no[] = {"no", "false", "off", "0", "drop", "exclude", NULL};
    g_autofree char *word = g_ascii_strdown(text, -1);
    setting->number = g_strv_contains(yes, word);
    setting->text = g_strdup(setting->number > 0 ? "yes" : "no");
    return setting->number > 0 || g_strv_contains(no, word);
}

static bool readSpan(const char *text, Years *span) {
    g_auto(GStrv) ends = g_strsplit(text, strstr(text, "–") ? "–" : "-", 2);
    return ends[0] && Setting_readInteger(ends[0], 1, CORPUS_LAST_YEAR, &span->first) &&
           Setting_readInteger(ends[ends[1] != NULL], span->first, CORPUS_LAST_YEAR, &span->last);
}

static bool readList(const KeySpec *spec, const char *text, Setting *setting) {
    g_auto(GStrv) items = g_strsplit(text, ",", 0);
    setting->count = (int32_t)g_strv_length(items);
    setting->spans = Memory_new0(Years, setting->count);
    for (int32_t i = 0; i < setting->count; i++) {
        Years *span = &setting->spans[i];
        if (!*g_strstrip(items[i]))
            return false;
        if (spec->type == NAMES)
            continue;
        if (spec->type == WHOLES ? !Setting_readInteger(items[i], (int32_t)spec->least,
                                                        (int32_t)spec->most, &span->first)
                                 : !readSpan(items[i], span))
            return false;
        g_free(items[i]);
        items[i] = g_strdup_printf(spec->type == WHOLES ? "%d" : "%d-%d", span->first, span->last);
    }
    setting->text = g_strjoinv(", ", items);
    setting->names = g_steal_pointer(&items);
    return setting->count >= 1 && setting->count <= (spec->type == SPAN ? 1 : SETTING_MAX_ITEMS);
}

static char *describeType(const KeySpec *spec) {
    switch (spec->type) {
    case SWITCH:
        return g_strdup("yes or no");
    case SPAN:
        return g_strdup("years such as 1991-2000");
    case SPANS:
        return g_strdup_printf("up to %d spans of years, such as 1991-2000, 1992-2001",
                               SETTING_MAX_ITEMS);
    case NAMES:
        return g_strdup("names with commas between them");
    default:
        return g_strdup_printf(spec->most >= 1e9 ? "%s from %g up" : "%s from %g to %g",
                               spec->type == REAL    ? "a number"
                               : spec->type == WHOLE ? "a whole number"
                                                     : "a list of whole numbers",
                               spec->least, spec->most);
    }
}

Setting *Setting_parse(Key key, const char *text, GError **error) {
    const KeySpec *spec = &KEYS[key];
    Setting *setting = Memory_new0(Setting, 1);
    if (spec->word && g_ascii_strcasecmp(text, spec->word) == 0) {
        *setting = (Setting){g_strdup(spec->word), spec->wordValue, 1, Memory_new(Years, 1), NULL};
        setting->spans[0] = YEARS_ALL;
        return setting;
    }
    const bool single = spec->type == WHOLE || spec->type == REAL;
    if (single                 ? readNumber(spec, text, setting)
        : spec->type == SWITCH ? readSwitch(text, setting)
                               : readList(spec, text, setting))
        return setting;
    Setting_free(setting);
    g_autofree char *type = describeType(spec);
    return Error_null(error, ERROR_USAGE, "%s must be %s%s%s, not '%s'", spec->name, type,
                      spec->word ? ", or " : "", spec->word ? spec->word : "", text);
}

void Setting_free(Setting *setting) {
    if (!setting)
        return;
    g_free(setting->text);
    g_free(setting->spans);
    g_strfreev(setting->names);
    g_free(setting);
}
