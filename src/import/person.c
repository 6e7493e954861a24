#include "import/person.h"

#include "base/text.h"

void Person_clear(Person *person) {
    g_free(person->display);
    g_free(person->key);
    g_free(person->family);
    *person = (Person){0};
}

void Person_appendSquashed(GString *squashed, const char *text) {
    size_t kept = squashed->len;
    Text_appendFolded(squashed, text);
    for (size_t at = kept; at < squashed->len; at++)
        if (squashed->str[at] != ' ')
            squashed->str[kept++] = squashed->str[at];
    g_string_truncate(squashed, kept);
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
static void joinInitials(char *key) {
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
    *out = '\0';
}

bool Person_parse(Person *person, const char *name, bool familyFirst) {
    Person_clear(person);
    const char *cut = strchr(name, ',');
    if (!cut && familyFirst)
        cut = findInitials(name);
    g_autofree char *family = NULL;
    if (cut) {
        family = g_strstrip(g_strndup(name, (size_t)(cut - name)));
        g_autofree char *given = g_strstrip(g_strdup(cut + (*cut != '\0')));
        person->display = g_strstrip(g_strjoin(" ", given, family, NULL));
    } else {
        const char *space = strrchr(name, ' ');
        family = g_strdup(space ? space : name);
        person->display = g_strdup(name);
    }
    person->key = Text_fold(person->display);
    joinInitials(person->key);
    GString *squashed = g_string_new(NULL);
    Person_appendSquashed(squashed, family);
    person->family = g_string_free(squashed, false);
    return !isPlaceholder(person->key);
}
