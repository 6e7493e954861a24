#include "base/text.h"

int32_t Text_charWidth(gunichar character) {
    if (character < 0x300)
        return 1;
    if (g_unichar_iszerowidth(character))
        return 0;
    return g_unichar_iswide(character) ? 2 : 1;
}

bool Text_isControl(gunichar character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xfffe ||
           character == 0xffff;
}

char *Text_printable(const char *bytes) {
    g_autofree char *valid = g_utf8_make_valid(bytes, -1);
    GString *printable = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(printable,
                                character != '\n' && Text_isControl(character) ? ' ' : character);
    }
    return g_string_free(printable, false);
}

static bool isApostrophe(gunichar character) {
    return character == 0xb4 || character == 0x2018 || character == 0x2019 || character == 0x2bc;
}

/* A letter without marks. Those that do not decompose, such as ł and ß, are transliterated. */
static void appendLetter(GString *folded, gunichar letter) {
    letter = g_unichar_tolower(letter);
    if (letter == U'ø') /* typed as o, though transliterated as oe */
        letter = 'o';
    if (letter >= 0x80 && g_unichar_get_script(letter) == G_UNICODE_SCRIPT_LATIN) {
        char bytes[8] = {0};
        g_unichar_to_utf8(letter, bytes);
        g_autofree char *ascii = g_str_to_ascii(bytes, "C");
        if (g_ascii_islower(ascii[0])) {
            g_string_append(folded, ascii);
            return;
        }
    }
    g_string_append_unichar(folded, letter);
}

/* Where folding has come to. */
typedef struct {
    GString *out;
    bool spaces;
    bool begun;  /* a word has been written */
    bool parted; /* and has ended */
} Folding;

/* Takes the ASCII that the text starts with, and returns what follows. There is no branch on where
 * a word ends, which the processor could not predict. */
static const char *foldAscii(Folding *folding, const char *text, size_t most) {
    GString *string = folding->out;
    const size_t length = string->len;
    if (length + most + 2 > string->allocated_len)
        g_string_set_size(string, length + most + 1);
    char *out = string->str + length;
    const uint32_t spaces = folding->spaces;
    uint32_t begun = folding->begun;
    uint32_t parted = folding->parted;
    for (const char *end = text + most; text < end && (uint8_t)*text < 0x80; text++) {
        const uint32_t kept = g_ascii_isalnum(*text);
        const uint32_t apostrophe = (*text == '\'') | (*text == '`');
        *out = ' ';
        out += parted & kept & spaces;
        *out = (char)(*text | 0x20); /* digits have this bit already */
        out += kept;
        begun |= kept;
        parted = (parted | (begun & ~apostrophe)) & ~kept;
    }
    *out = '\0';
    string->len = (size_t)(out - string->str);
    folding->begun = begun;
    folding->parted = parted;
    return text;
}

static void foldCharacter(Folding *folding, gunichar character) {
    if (isApostrophe(character) || g_unichar_ismark(character))
        return;
    if (!g_unichar_isalnum(character)) {
        folding->parted = folding->begun;
        return;
    }
    if (folding->parted && folding->spaces)
        g_string_append_c(folding->out, ' ');
    folding->parted = false;
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    const size_t count = g_unichar_fully_decompose(character, true, parts, G_N_ELEMENTS(parts));
    for (size_t i = 0; i < count; i++) {
        if (g_unichar_isalnum(parts[i])) {
            appendLetter(folding->out, parts[i]);
            folding->begun = true;
        }
    }
}

static void fold(GString *out, const char *text, size_t length, bool spaces) {
    Folding folding = {out, spaces, false, false};
    const char *const end = text + length;
    for (; (text = foldAscii(&folding, text, (size_t)(end - text))) < end;
         text = g_utf8_next_char(text))
        foldCharacter(&folding, g_utf8_get_char(text));
}

void Text_appendFolded(GString *folded, const char *text, size_t length) {
    fold(folded, text, length, true);
}

void Text_appendSquashed(GString *squashed, const char *text, size_t length) {
    fold(squashed, text, length, false);
}

char *Text_fold(const char *text) {
    GString *folded = g_string_new(NULL);
    Text_appendFolded(folded, text, strlen(text));
    return g_string_free(folded, false);
}

int32_t Text_distance(const char *left, const char *right, int32_t limit) {
    enum { LONGEST = 63 };
    const int32_t rows = (int32_t)strnlen(left, LONGEST);
    const int32_t columns = (int32_t)strnlen(right, LONGEST);
    if (abs(rows - columns) > limit)
        return limit + 1;
    uint8_t cost[3][LONGEST + 1];
    for (int32_t j = 0; j <= columns; j++)
        cost[0][j] = (uint8_t)j;
    for (int32_t i = 1; i <= rows; i++) {
        uint8_t *now = cost[i % 3];
        const uint8_t *above = cost[(i + 2) % 3];
        int32_t least = now[0] = (uint8_t)i;
        for (int32_t j = 1; j <= columns; j++) {
            int32_t best = MIN(above[j], now[j - 1]) + 1;
            best = MIN(best, above[j - 1] + (left[i - 1] != right[j - 1]));
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
                best = MIN(best, cost[(i + 1) % 3][j - 2] + 1);
            now[j] = (uint8_t)best;
            least = MIN(least, best);
        }
        if (least > limit)
            return limit + 1;
    }
    return MIN(cost[rows % 3][columns], limit + 1);
}

int32_t Text_writeInteger(char *buffer, int64_t value) {
    char digits[20];
    int32_t count = 0;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do
        digits[count++] = (char)('0' + rest % 10);
    while (rest /= 10);
    int32_t length = 0;
    if (value < 0)
        buffer[length++] = '-';
    while (count > 0)
        buffer[length++] = digits[--count];
    buffer[length] = '\0';
    return length;
}

const char *Text_writeCount(char *buffer, int64_t value) {
    char plain[21];
    const int32_t length = Text_writeInteger(plain, value);
    char *out = buffer;
    for (int32_t i = 0; i < length; i++) {
        if (i > 0 && plain[i - 1] != '-' && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = plain[i];
    }
    *out = '\0';
    return buffer;
}

const char *Text_writeCounted(char *buffer, size_t size, int64_t value, const char *noun) {
    g_snprintf(buffer, size, "%s %s%s", Text_count(value), noun, value == 1 ? "" : "s");
    return buffer;
}
