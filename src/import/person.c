#include "import/person.h"

#include "base/span.h"
#include "base/text.h"

Person Person_new(void) {
    return (Person){g_string_new(NULL), g_string_new(NULL), g_string_new(NULL)};
}

void Person_release(Person *person) {
    g_string_free(person->display, true);
    g_string_free(person->key, true);
    g_string_free(person->family, true);
}

static bool isPlaceholder(const char *key) {
    static const char *const placeholders[] = {"",
                                               "no author name available",
                                               "no author id available",
                                               "anonymous",
                                               "anon",
                                               "unknown",
                                               "unknown author",
                                               "no authors listed",
                                               "no author",
                                               "et al",
                                               "na",
                                               "no authorship indicated",
                                               "none",
                                               "null",
                                               NULL};
    return g_strv_contains(placeholders, key);
}

/* Capitals only, and at most `most` in a row. */
static bool isInitials(const char *text, const char *end, int most) {
    int run = 0;
    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        run = g_unichar_isalnum(character) ? run + 1 : 0;
        if (run > most || (run > 0 && !g_unichar_isupper(character)))
            return false;
    }
    return text < end;
}

bool Person_isFragment(const char *text) {
    static const char *const suffixes[] = {"Jr.", "Jr", "Sr.", "Sr", NULL};
    const char *end = text + strlen(text);
    return g_strv_contains(suffixes, text) || isInitials(text, end, strchr(text, ' ') ? 1 : 4);
}

/* The space before the initials that end a name, or the name's end. */
static const char *findInitials(const char *name) {
    const char *cut = name + strlen(name);
    int most = 5;
    for (const char *at = cut; at > name; at--) {
        if (*at != ' ')
            continue;
        if (!isInitials(at + 1, cut, most))
            break;
        cut = at;
        most = 1;
    }
    return cut;
}

/* Drops the spaces between initials, so that "g m wu" becomes "gm wu". */
static void joinInitials(GString *folded) {
    char *const key = folded->str;
    char *out = key;
    bool afterInitial = false;
    for (const char *word = key; *word;) {
        const size_t length = strcspn(word, " ");
        const bool initial = g_utf8_next_char(word) == word + length;
        const char *next = word + length + (word[length] == ' ');
        if (out > key && !(initial && afterInitial))
            *out++ = ' ';
        memmove(out, word, length);
        out += length;
        afterInitial = initial;
        word = next;
    }
    g_string_truncate(folded, (size_t)(out - key));
}

bool Person_parse(Person *person, const char *name, bool familyFirst) {
    const char *const end = name + strlen(name);
    const char *cut = strchr(name, ',');
    if (!cut && familyFirst)
        cut = findInitials(name);
    const char *space = strrchr(name, ' ');
    const Span family = cut ? Span_trimmed(name, cut) : Span_trimmed(space ? space : name, end);
    GString *display = g_string_assign(person->display, cut ? "" : name);
    if (cut) {
        const Span given = Span_trimmed(cut + (cut < end), end);
        g_string_append_len(display, given.text, (gssize)given.length);
        if (given.length > 0 && family.length > 0)
            g_string_append_c(display, ' ');
        g_string_append_len(display, family.text, (gssize)family.length);
    }
    Text_appendFolded(g_string_truncate(person->key, 0), display->str, display->len);
    joinInitials(person->key);
    Text_appendSquashed(g_string_truncate(person->family, 0), family.text, family.length);
    return !isPlaceholder(person->key->str);
}
