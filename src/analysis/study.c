#include "analysis/study.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/random.h"
#include "base/text.h"

#include <pthread.h>

enum { LONGEST_LABEL = 120, LONGEST_NAME = 400 };

#define MAP_INPUTS                                                                                 \
    (INPUT_KEY(KEY_MAX_AUTHORS) | INPUT_KEY(KEY_MAX_AGE) | INPUT_KEY(KEY_SELF) |                   \
     INPUT_KEY(KEY_MAP_YEARS) | INPUT_KEY(KEY_MIN_STRENGTH) | INPUT_KEY(KEY_MIN_WEIGHT) |          \
     INPUT_KEY(KEY_MAP_K) | INPUT_KEY(KEY_OUTLIERS) | INPUT_KEY(KEY_CLUSTERS))

/* An axis's anchor claims nothing, so it keeps the map the same way up under any parameters. */
static const struct {
    const char *pattern;
    Inputs inputs;
} KINDS[TAG_KINDS] = {
    [TAG_AXIS] = {"^axis [1-9][0-9]?$", 0},
    [TAG_VERTEX] = {"^vertex [1-9][0-9]?$", MAP_INPUTS},
    [TAG_AREA] = {"^area [1-9][0-9]{0,2}$", MAP_INPUTS},
    [TAG_NODE] = {"^node C([1-9][0-9]*(-[1-9][0-9]*)*)?$",
                  INPUT_KEY(KEY_MAX_AUTHORS) | INPUT_KEY(KEY_TREE_PAPERS) |
                      INPUT_KEY(KEY_TREE_SIZE) | INPUT_KEY(KEY_ALPHA) | INPUT_KEY(KEY_TREE_K)},
    [TAG_PERIOD] = {"^period [1-9][0-9]{0,2} community [1-9][0-9]?$",
                    INPUT_KEY(KEY_MAX_AUTHORS) | INPUT_KEY(KEY_PERIODS) | INPUT_KEY(KEY_JOURNALS) |
                        INPUT_KEY(KEY_SANKEY_K)},
};

static GRegex *patterns[TAG_KINDS];

static void compilePatterns(void) {
    for (TagKind kind = 0; kind < TAG_KINDS; kind++)
        patterns[kind] = g_regex_new(KINDS[kind].pattern, G_REGEX_RAW, 0, NULL);
}

static void freeTag(void *data) {
    Tag *tag = data;
    g_free(tag->name);
    g_free(tag->anchor);
    g_free(tag->label);
    g_free(tag);
}

static void replaceSetting(Study *study, Key key, Setting *setting) {
    Setting_free(study->settings[key]);
    study->settings[key] =
        setting || !Key_default(key) ? setting : Setting_parse(key, Key_default(key), NULL);
}

Study *Study_new(const char *name, uint64_t data) {
    Study *study = g_atomic_rc_box_new0(Study);
    study->name = g_strdup(name);
    study->data = data;
    study->tags = g_ptr_array_new_with_free_func(freeTag);
    for (Key key = 0; key < KEY_COUNT; key++)
        replaceSetting(study, key, NULL);
    return study;
}

Study *Study_copy(const Study *study) {
    Study *copy = Study_new(study->name, study->data);
    copy->title = g_strdup(study->title);
    for (Key key = 0; key < KEY_COUNT; key++)
        if (study->settings[key])
            replaceSetting(copy, key, Setting_parse(key, study->settings[key]->text, NULL));
    for (guint i = 0; i < study->tags->len; i++) {
        const Tag *tag = study->tags->pdata[i];
        Tag *twin = Study_openTag(copy, tag->kind, tag->name, tag->stamp);
        twin->anchor = g_strdup(tag->anchor);
        twin->label = g_strdup(tag->label);
        twin->k = tag->k;
    }
    return copy;
}

Study *Study_ref(Study *study) {
    return g_atomic_rc_box_acquire(study);
}

static void clearStudy(void *data) {
    Study *study = data;
    for (Key key = 0; key < KEY_COUNT; key++)
        Setting_free(study->settings[key]);
    g_ptr_array_unref(study->tags);
    g_free(study->name);
    g_free(study->title);
}

void Study_unref(Study *study) {
    g_atomic_rc_box_release_full(study, clearStudy);
}

char *Tag_ownerOf(const char *key, TagKind *kind) {
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *at = key, *dot = strrchr(key, '.'); dot && at < dot; at++) {
        const char letter = (char)(*at == '.' || *at == '\t' ? ' ' : g_ascii_tolower(*at));
        if (letter != ' ' || (name->len && name->str[name->len - 1] != ' '))
            g_string_append_c(name, letter);
    }
    g_string_replace(name, "node c", "node C", 1);
    g_strchomp(name->str);
    static pthread_once_t compiled = PTHREAD_ONCE_INIT;
    pthread_once(&compiled, compilePatterns);
    for (*kind = 0; *kind < TAG_KINDS; ++*kind)
        if (name->len <= LONGEST_NAME && g_regex_match(patterns[*kind], name->str, 0, NULL))
            return g_strdup(name->str);
    return NULL;
}

static Tag *findTag(const Study *study, const char *name, uint32_t stamp) {
    for (guint i = 0; i < study->tags->len; i++) {
        Tag *tag = study->tags->pdata[i];
        if (tag->stamp == stamp && strcmp(tag->name, name) == 0)
            return tag;
    }
    return NULL;
}

/* Study files store stamps. Keys at their default are left out, so that adding one keeps them
 * valid. A node also depends on the k of each of its ancestors. */
uint32_t Study_stamp(const Study *study, TagKind kind, const char *name) {
    uint64_t hash = study->data;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Setting *setting = study->settings[key];
        if ((KINDS[kind].inputs & INPUT_KEY(key)) && setting &&
            g_strcmp0(setting->text, Key_default(key)) != 0)
            hash += Random_hashText(Random_hashText(0, Key_name(key)), setting->text);
    }
    const size_t root = strlen("node C");
    for (size_t end = root; kind == TAG_NODE && name[end]; end++) {
        if (end > root && name[end] != '-')
            continue;
        g_autofree char *ancestor = g_strndup(name, end);
        const Tag *tag = findTag(study, ancestor, (uint32_t)hash);
        if (tag && tag->k)
            hash = Random_hashText(hash + (uint64_t)tag->k, ancestor);
    }
    return (uint32_t)hash;
}

bool Study_holds(const Study *study, const Tag *tag) {
    return tag->stamp == Study_stamp(study, tag->kind, tag->name);
}

const Tag *Study_tag(const Study *study, const char *name) {
    for (guint i = 0; i < study->tags->len; i++) {
        const Tag *tag = study->tags->pdata[i];
        if (strcmp(tag->name, name) == 0 && Study_holds(study, tag))
            return tag;
    }
    return NULL;
}

/* A longer name may be a descendant's, whose stamp depends on its ancestors' new ones. */
void Study_restamp(Study *copy, const Study *original) {
    g_autofree double *lengths = Memory_new(double, copy->tags->len);
    for (guint i = 0; i < copy->tags->len; i++)
        lengths[i] = (double)strlen(((Tag *)copy->tags->pdata[i])->name);
    g_autofree int32_t *order = Order_rising(lengths, (int32_t)copy->tags->len);
    for (guint i = 0; i < copy->tags->len; i++) {
        Tag *tag = copy->tags->pdata[order[i]];
        if (Study_holds(original, original->tags->pdata[order[i]]))
            tag->stamp = Study_stamp(copy, tag->kind, tag->name);
    }
}

Tag *Study_openTag(Study *study, TagKind kind, const char *name, uint32_t stamp) {
    Tag *tag = findTag(study, name, stamp);
    if (!tag) {
        tag = Memory_new(Tag, 1);
        *tag = (Tag){.kind = kind, .name = g_strdup(name), .stamp = stamp};
        g_ptr_array_add(study->tags, tag);
    }
    return tag;
}

bool Tag_set(Tag *tag, const char *key, const char *value, GError **error) {
    const bool label = strcmp(key, "label") == 0;
    if (label && g_utf8_strlen(value, -1) > LONGEST_LABEL)
        return Error_false(error, ERROR_USAGE, "a label may have %d characters", LONGEST_LABEL);
    if (label || strcmp(key, "anchor") == 0) {
        char **field = label ? &tag->label : &tag->anchor;
        g_free(*field);
        *field = g_strstrip(g_strdelimit(Text_printable(value), "\n", ' '));
        if (!**field)
            g_clear_pointer(field, g_free);
        return true;
    }
    if (strcmp(key, "k") != 0 || tag->kind != TAG_NODE)
        return Error_false(
            error, ERROR_USAGE, "unknown key '%s' in [%s]; the nearest is '%s'", key, tag->name,
            tag->kind == TAG_NODE && strlen(key) < 3                           ? "k"
            : Text_distance(key, "anchor", 9) < Text_distance(key, "label", 9) ? "anchor"
                                                                               : "label");
    tag->k = 0;
    return strcmp(value, "auto") == 0 || Setting_readInteger(value, 1, SPLIT_MAX_K, &tag->k) ||
           Error_false(error, ERROR_USAGE, "k must be a whole number from 1 to %d, not '%s'",
                       SPLIT_MAX_K, value);
}

bool Study_set(Study *study, const char *name, const char *value, GError **error) {

    TagKind kind;
    g_autofree char *tagName = Tag_ownerOf(name, &kind);
    if (tagName)
        return Tag_set(Study_openTag(study, kind, tagName, Study_stamp(study, kind, tagName)),
                       strrchr(name, '.') + 1, value, error);
    Key key;
    if (!Key_find(name, &key, error))
        return false;
    const bool derived = g_ascii_strcasecmp(value, "auto") == 0;
    Setting *setting = derived ? NULL : Setting_parse(key, value, error);
    if (derived || setting)
        replaceSetting(study, key, setting);
    return derived || setting;
}

bool Study_assign(Study *study, const char *assignment, GError **error) {
    g_auto(GStrv) sides = g_strsplit(assignment, "=", 2);
    if (!sides[0] || !sides[1])
        return Error_false(error, ERROR_USAGE, "'%s' is not SECTION.KEY=VALUE, such as map.k=4",
                           assignment);
    g_autofree char *name = g_ascii_strdown(g_strstrip(sides[0]), -1);
    return Study_set(study, name, g_strstrip(sides[1]), error);
}

static uint64_t hashTags(const Study *study, TagKind kind) {
    uint64_t sum = 0;
    for (guint i = 0; i < study->tags->len; i++) {
        const Tag *tag = study->tags->pdata[i];
        if (tag->kind == kind && (tag->anchor || tag->k) && Study_holds(study, tag))
            sum += Random_hashText(Random_hashText((uint64_t)tag->k, tag->name),
                                   tag->anchor ? tag->anchor : "");
    }
    return sum;
}

Inputs Study_changes(const Study *before, const Study *after) {
    Inputs changes = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Setting *old = before->settings[key];
        const Setting *new = after->settings[key];
        if (g_strcmp0(old ? old->text : NULL, new ? new->text : NULL) != 0)
            changes |= INPUT_KEY(key);
    }
    for (TagKind kind = 0; kind < TAG_KINDS; kind++)
        if (hashTags(before, kind) != hashTags(after, kind))
            changes |= INPUT_TAGS(kind);
    return changes;
}
