#include "corpus/ids.h"

#include "base/memory.h"

enum { TEXT = -1 };

/* As an East Asian keyboard types them, in three bytes each. */
static bool isFullWidthNumber(const char *text) {
    enum { LONGEST = 3 * IDS_MAX_DIGITS };
    return strcmp(text, "\uff10") >= 0 && strcmp(text, "\uff1a") < 0 && strlen(text) <= LONGEST;
}

bool Ids_plainDigits(const char *text, char *digits) {
    static const char decimal[] = "0123456789";
    if (isFullWidthNumber(text)) {
        g_autofree char *narrow = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
        return narrow && Ids_plainDigits(narrow, digits);
    }
    const size_t whole = strspn(text, decimal);
    if (whole == 0 || whole > IDS_MAX_DIGITS || (text[0] == '0' && whole > 1))
        return false;
    const char *fraction = text + whole + (text[whole] == '.');
    const size_t places = strspn(fraction, decimal);
    const char *rest = fraction + places;
    size_t exponent = 0;
    if (text[0] != '0' && (*rest == 'e' || *rest == 'E')) {
        rest += 1 + (rest[1] == '+');
        if (!g_ascii_isdigit(*rest))
            return false;
        for (; g_ascii_isdigit(*rest) && exponent <= IDS_MAX_DIGITS; rest++)
            exponent = exponent * 10 + (size_t)(*rest - '0');
    }
    const size_t moved = MIN(places, exponent);
    if (*rest || whole + exponent > IDS_MAX_DIGITS ||
        strspn(fraction + moved, "0") < places - moved)
        return false;
    memset(digits, '0', whole + exponent);
    memcpy(digits, text, whole);
    memcpy(digits + whole, fraction, moved);
    digits[whole + exponent] = '\0';
    return true;
}

int Ids_compare(const char *left, const char *right, bool numeric) {
    if (numeric && strlen(left) != strlen(right))
        return strlen(left) < strlen(right) ? -1 : 1;
    return strcmp(left, right);
}

int64_t Ids_value(const char *text, size_t length) {
    if (length == 0 || length > IDS_VALUE_DIGITS || (text[0] == '0' && length > 1))
        return -1;
    int64_t value = 0;
    for (size_t i = 0; i < length; i++) {
        const uint8_t digit = (uint8_t)(text[i] - '0');
        if (digit > 9)
            return -1;
        value = value * 10 + digit;
    }
    return value;
}

/* The same for 4 to 8 bytes, all at once: a loop of varying length is often mispredicted. */
static inline int64_t shortValueOf(const char *text, size_t length) {
    const uint32_t zeros = 0x30303030;
    uint32_t head;
    uint32_t tail;
    memcpy(&head, text, sizeof head);
    memcpy(&tail, text + length - sizeof tail, sizeof tail);
    uint64_t digits = (uint64_t)(GUINT32_FROM_LE(head) ^ zeros) << 8 * (8 - length) |
                      (uint64_t)(GUINT32_FROM_LE(tail) ^ zeros) << 32;
    if (text[0] == '0' || (digits | (digits + 0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0)
        return -1;
    digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
    digits = (digits * 100 + (digits >> 16)) & 0x0000ffff0000ffff;
    return (uint32_t)(digits * 10000 + (digits >> 32));
}

static void append(IdList *list, int32_t high, uint32_t low) {
    if (list->count == list->capacity) {
        Memory_reserve(list->low, list->capacity, IdList_room(list));
        if (list->high)
            list->high = Memory_resize(list->high, (size_t)list->capacity, sizeof *list->high);
    }
    if (high && !list->high)
        list->high = Memory_new0(int32_t, list->capacity);
    if (list->high)
        list->high[list->count] = high;
    list->low[list->count++] = low;
}

void IdList_addValue(IdList *list, int64_t value) {
    append(list, (int32_t)(value >> 32), (uint32_t)value);
}

void IdList_repeat(IdList *list, int64_t entry) {
    append(list, list->high ? list->high[entry] : 0, list->low[entry]);
}

static G_GNUC_NO_INLINE void addAnyId(IdList *list, const char *text, size_t length) {
    const int64_t value = Ids_value(text, length);
    if (value >= 0) {
        IdList_addValue(list, value);
        return;
    }
    if (!list->texts)
        list->texts = StringSet_new();
    append(list, TEXT, (uint32_t)StringSet_add(list->texts, text, length));
}

void IdList_add(IdList *list, const char *text, size_t length) {
    const int64_t value = length >= 4 && length <= 8 ? shortValueOf(text, length) : -1;
    if (value >= 0 && list->count < list->capacity && !list->high)
        list->low[list->count++] = (uint32_t)value;
    else
        addAnyId(list, text, length);
}

void IdList_clear(IdList *list) {
    g_free(list->low);
    g_free(list->high);
    StringSet_free(list->texts);
    *list = (IdList){0};
}

void IdList_includeValues(const IdList *list, int64_t *least, int64_t *most) {
    uint64_t lowest = (uint64_t)*least; /* unsigned, so that no text is the lowest */
    int64_t highest = *most;
    for (int64_t at = 0; at < list->count; at++) {
        lowest = MIN(lowest, (uint64_t)IdList_value(list, at));
        highest = MAX(highest, IdList_value(list, at));
    }
    *least = (int64_t)lowest;
    *most = highest;
}

int64_t IdList_largest(const IdList *list) {
    char digits[IDS_MAX_DIGITS + 1];
    int64_t largest = -1;
    IdList_includeValues(list, &(int64_t){INT64_MAX}, &largest);
    for (int32_t i = 0; i < IdList_textCount(list); i++)
        if (Ids_plainDigits(StringSet_get(list->texts, i), digits))
            largest = MAX(largest, Ids_value(digits, strlen(digits)));
    return largest;
}
