#include "analysis/study_file.h"

#include "base/error.h"

#include <errno.h>
#include <ini.h>
#include <inttypes.h>

enum { LARGEST_FILE = 1 << 20, MOST_TAGS = 2000 };

/* The keys of one tag's section. They are applied last, as a stamp depends on all the settings. */
typedef struct {
    Tag tag;
    bool stamped;
    int32_t header; /* its line */
} Draft;

typedef struct {
    const char *rest;
    char *line;
    int32_t lineNumber;
    int32_t header;
    Study *study;
    GArray *drafts;
    GError *error;
} Reader;

static void clearDraft(void *data) {
    const Draft *draft = data;
    g_free(draft->tag.name);
    g_free(draft->tag.anchor);
    g_free(draft->tag.label);
}

/* Keeps the whole line, since inih's buffer is too short for a list of windows. Indentation is
 * dropped, which inih would take for the continuation of a value; to inih, though not to GLib, a
 * vertical tab is a space too. */
static char *nextLine(char *buffer, int size, void *context) {
    Reader *reader = context;
    if (!*reader->rest || reader->error)
        return NULL;
    const size_t length = strcspn(reader->rest, "\r\n");
    g_free(reader->line);
    reader->line = g_strstrip(g_strdelimit(g_strndup(reader->rest, length), "\v", ' '));
    reader->rest += length;
    reader->rest += *reader->rest == '\r';
    reader->rest += *reader->rest == '\n';
    reader->lineNumber++;
    if (*reader->line == '[')
        reader->header = reader->lineNumber;
    g_strlcpy(buffer, reader->line, (size_t)size - 2);
    return buffer;
}

/* What follows the key, without a comment. Free text is taken whole: it may hold ; and #. */
static char *valueOf(const char *line, const char *key) {
    char *value = g_strdup(line + strcspn(line, "=:") + 1);
    static const char *const freeText[] = {"label", "anchor", "title", "journals", NULL};
    const bool verbatim = g_strv_contains(freeText, key);
    for (char *at = value; !verbatim && *at; at++)
        if ((at[1] == ';' || at[1] == '#') && g_ascii_isspace(*at))
            at[1] = '\0';
    return g_strstrip(value);
}

static bool readHex(const char *key, const char *value, uint64_t most, uint64_t *number,
                    GError **error) {
    guint64 parsed = 0;
    if (!g_ascii_string_to_unsigned(value, 16, 0, most, &parsed, NULL))
        return Error_false(error, ERROR_FAILED,
                           "'%s' is not what coterie wrote for '%s'; delete the line", value, key);
    *number = parsed;
    return true;
}

static bool readTagKey(Reader *reader, TagKind kind, const char *name, const char *key,
                       const char *value) {
    GArray *drafts = reader->drafts;
    if (drafts->len >= MOST_TAGS)
        return Error_false(&reader->error, ERROR_FAILED, "a study may have %d sections", MOST_TAGS);
    const Draft *last = drafts->len ? &g_array_index(drafts, Draft, drafts->len - 1) : NULL;
    if (!last || last->header != reader->header || strcmp(last->tag.name, name) != 0) {
        const Draft draft = {{.kind = kind, .name = g_strdup(name)}, false, reader->header};
        g_array_append_vals(drafts, &draft, 1);
    }
    Draft *draft = &g_array_index(drafts, Draft, drafts->len - 1);
    if (strcmp(key, "for") != 0)
        return Tag_set(&draft->tag, key, value, &reader->error);
    uint64_t stamp = 0;
    draft->stamped = readHex(key, value, UINT32_MAX, &stamp, &reader->error);
    draft->tag.stamp = (uint32_t)stamp;
    return draft->stamped;
}

static bool readSetting(Reader *reader, const char *name, const char *value) {
    Study *study = reader->study;
    int32_t format;
    if (strcmp(name, "study.format") == 0)
        return Setting_readInteger(value, 1, STUDY_FORMAT, &format) ||
               Error_false(&reader->error, ERROR_FAILED,
                           "format %s needs a later release of coterie", value);
    if (strcmp(name, "study.data") == 0)
        return readHex("data", value, UINT64_MAX, &study->data, &reader->error);
    if (strcmp(name, "study.title") != 0)
        return Study_set(study, name, value, &reader->error);
    g_free(study->title);
    study->title = g_strdup(value);
    return true;
}

static int readKey(void *context, const char *section, const char *rawKey,
                   const char *shortValue G_GNUC_UNUSED) {
    Reader *reader = context;
    g_autofree char *key = g_ascii_strdown(rawKey, -1);
    const char *dot = strrchr(key, '.');
    g_autofree char *value = valueOf(reader->line, dot ? dot + 1 : key);
    g_autofree char *group = g_strstrip(g_ascii_strdown(section, -1));
    g_autofree char *name = g_strconcat(group, *group ? "." : "", key, NULL);
    TagKind kind;
    g_autofree char *tag = Tag_ownerOf(name, &kind);
    return tag ? readTagKey(reader, kind, tag, strrchr(name, '.') + 1, value)
               : readSetting(reader, name, value);
}

/* Ancestors come before their descendants, whose stamps depend on them. */
static int compareDrafts(const void *left, const void *right) {
    const Tag *a = left;
    const Tag *b = right;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strverscmp(a->name, b->name);
}

static void applyDrafts(Study *study, GArray *drafts) {
    g_array_sort(drafts, compareDrafts);
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = &g_array_index(drafts, Draft, i);
        const Tag *from = &draft->tag;
        Tag *tag = Study_openTag(study, from->kind, from->name,
                                 draft->stamped ? from->stamp
                                                : Study_stamp(study, from->kind, from->name));
        if (from->anchor)
            Tag_set(tag, "anchor", from->anchor, NULL);
        if (from->label)
            Tag_set(tag, "label", from->label, NULL);
        tag->k = from->k ? from->k : tag->k;
    }
}

Study *Study_parse(const char *text, size_t length, const char *path, uint64_t data,
                   uint64_t *writtenFor, GError **error) {
    const char *invalid;
    if (!g_utf8_validate_len(text, length, &invalid)) {
        int32_t line = 1;
        for (const char *at = text; at < invalid; at++)
            line += *at == '\n';
        return Error_null(error, ERROR_FAILED,
                          "%s:%d: this is not UTF-8 text; save the study as UTF-8", path, line);
    }
    g_autofree char *copy = g_strndup(text, length);
    g_autoptr(Study) study = Study_new(path, data);
    g_autoptr(GArray) drafts = g_array_new(false, false, sizeof(Draft));
    g_array_set_clear_func(drafts, clearDraft);
    Reader reader = {.rest = copy + (g_str_has_prefix(copy, "\xef\xbb\xbf") ? 3 : 0),
                     .study = study,
                     .drafts = drafts};
    const int faulty = ini_parse_stream(nextLine, &reader, readKey, &reader);
    g_free(reader.line);
    g_autoptr(GError) cause = reader.error;
    if (faulty)
        return Error_null(error, ERROR_FAILED, "%s:%d: %s", path, faulty,
                          cause && faulty == reader.lineNumber
                              ? cause->message
                              : "expected [section] or key = value");
    applyDrafts(study, drafts);
    *writtenFor = study->data;
    study->data = data;
    return g_steal_pointer(&study);
}

Study *Study_read(const char *path, uint64_t data, uint64_t *writtenFor, GError **error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return Error_null(error, ERROR_FAILED, "%s: %s", path, g_strerror(errno));
    g_autofree char *text = g_malloc(LARGEST_FILE + 1);
    const size_t length = fread(text, 1, LARGEST_FILE + 1, file);
    const int fault = ferror(file) ? errno : 0;
    fclose(file);
    if (fault || length > LARGEST_FILE)
        return Error_null(error, ERROR_FAILED, "%s: %s", path,
                          fault ? g_strerror(fault) : "a study may have 1 MB");
    return Study_parse(text, length, path, data, writtenFor, error);
}

static void appendTag(GString *out, const Tag *tag) {
    g_string_append_printf(out, "\n[%s]\n", tag->name);
    if (tag->label)
        g_string_append_printf(out, "label = %s\n", tag->label);
    if (tag->anchor)
        g_string_append_printf(out, "anchor = %s\n", tag->anchor);
    if (tag->k)
        g_string_append_printf(out, "k = %d\n", tag->k);
    g_string_append_printf(out, "for = %08" PRIx32 "\n", tag->stamp);
}

static void appendTags(GString *out, const Study *study, bool holding, const char *comment) {
    for (guint i = 0; i < study->tags->len; i++) {
        if (Study_holds(study, study->tags->pdata[i]) != holding)
            continue;
        g_string_append(out, comment);
        comment = "";
        appendTag(out, study->tags->pdata[i]);
    }
}

char *Study_format(const Study *study, bool dormant) {
    GString *out = g_string_new("# A study for coterie; see coterie-data(5).\n\n[study]\n");
    g_string_append_printf(out, "format = %d\n", STUDY_FORMAT);
    if (study->title)
        g_string_append_printf(out, "title = %s\n", study->title);
    g_string_append_printf(out, "data = %016" PRIx64 "\n", study->data);
    for (Key key = 0; key < KEY_COUNT; key++) {
        const char *name = Key_name(key);
        const int section = (int)strcspn(name, ".");
        if (key > 0 && strncmp(name, Key_name(key - 1), (size_t)section + 1) != 0)
            g_string_append_printf(out, "\n[%.*s]\n", section, name);
        g_string_append_printf(out, "# %s\n%s = %s\n", Key_meaning(key), name + section + 1,
                               study->settings[key] ? study->settings[key]->text : "auto");
    }
    appendTags(
        out, study, true,
        "\n# A section below holds only for the data and parameters that its 'for' line stands\n"
        "# for. Delete that line to make it hold for the parameters above.\n");
    if (dormant)
        appendTags(out, study, false, "\n# These were written for other parameters or data.\n");
    return g_string_free(out, false);
}
