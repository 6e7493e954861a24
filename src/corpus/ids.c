#include "corpus/ids.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/text.h"

#include <stdlib.h>

enum { TEXT = -1, VALUE_DIGITS = 15 /* so that a double holds a value exactly */ };

/* Values come first, then texts. A numeric space has texts only for numbers too long to be values,
 * and any other space has no values. */
struct IdSpace {
    bool numeric;
    int32_t valueCount;
    int64_t least;
    int64_t most;
    int64_t *values;      /* sorted; NULL, like the buckets, if they have no gaps */
    int32_t shift;        /* value v lies in bucket (v - least) >> shift */
    int32_t *bucketStart; /* places in `values` */
    StringSet *texts;
    int32_t *textRank;
};

bool Ids_plainDigits(const char *text, char *digits) {
    static const char decimal[] = "0123456789";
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

/* The value of a short run of plain digits, or -1. */
static inline int64_t valueOf(const char *text, size_t length) {
    if (length == 0 || length > VALUE_DIGITS || (text[0] == '0' && length > 1))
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
    const int64_t value = valueOf(text, length);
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

/* Negative for a text. */
static inline int64_t valueAt(const IdList *list, int64_t at) {
    return (list->high ? list->high[at] * (INT64_C(1) << 32) : 0) + list->low[at];
}

static int32_t textCount(const IdList *list) {
    return list->texts ? StringSet_count(list->texts) : 0;
}

/* Widens least..most to hold the list's values. */
static void includeValues(const IdList *list, int64_t *least, int64_t *most) {
    uint64_t lowest = (uint64_t)*least; /* unsigned, so that no text is the lowest */
    int64_t highest = *most;
    for (int64_t at = 0; at < list->count; at++) {
        lowest = MIN(lowest, (uint64_t)valueAt(list, at));
        highest = MAX(highest, valueAt(list, at));
    }
    *least = (int64_t)lowest;
    *most = highest;
}

int64_t IdList_largest(const IdList *list) {
    char digits[IDS_MAX_DIGITS + 1];
    int64_t largest = -1;
    includeValues(list, &(int64_t){INT64_MAX}, &largest);
    for (int32_t i = 0; i < textCount(list); i++)
        if (Ids_plainDigits(StringSet_get(list->texts, i), digits))
            largest = MAX(largest, valueOf(digits, strlen(digits)));
    return largest;
}

static bool allWhole(const IdList *const *lists, int32_t count) {
    char digits[IDS_MAX_DIGITS + 1];
    for (int32_t i = 0; i < count; i++)
        for (int32_t text = 0; text < textCount(lists[i]); text++)
            if (!Ids_plainDigits(StringSet_get(lists[i]->texts, text), digits))
                return false;
    return true;
}

/* The ids that the space keeps as texts. Those that turn out to be values go to `respelled`. */
static void collectTexts(IdSpace *space, const IdList *list, IdList *respelled) {
    char digits[IDS_MAX_DIGITS + 1];
    for (int32_t i = 0; i < textCount(list); i++) {
        const char *text = StringSet_get(list->texts, i);
        if (space->numeric && Ids_plainDigits(text, digits))
            text = digits;
        const size_t length = strlen(text);
        if (space->numeric && length <= VALUE_DIGITS)
            IdList_add(respelled, text, length);
        else
            StringSet_add(space->texts, text, length);
    }
    for (int64_t at = 0; !space->numeric && at < list->count; at++)
        if (valueAt(list, at) >= 0)
            StringSet_add(space->texts, digits, Text_writeInteger(digits, valueAt(list, at)));
}

static void rankTexts(IdSpace *space) {
    const int32_t count = StringSet_count(space->texts);
    g_autofree int32_t *order = StringSet_sorted(space->texts);
    space->textRank = Memory_new(int32_t, count);
    if (space->numeric) { /* a shorter number is a smaller one */
        for (int32_t i = 0; i < count; i++)
            space->textRank[i] = -(int32_t)strlen(StringSet_get(space->texts, i));
        Order_byFallingCount(order, count, space->textRank);
    }
    for (int32_t i = 0; i < count; i++)
        space->textRank[order[i]] = space->valueCount + i;
}

/* Values that lie close together are sorted by marking them. */
static void markValues(IdSpace *space, const IdList *const *lists, int32_t count, int64_t least,
                       int64_t range) {
    g_autofree bool *seen = Memory_new0(bool, range);
    for (int32_t i = 0; i < count; i++) {
        const IdList list = *lists[i];
        for (int64_t at = 0; at < list.count; at++)
            if (valueAt(&list, at) >= 0)
                seen[valueAt(&list, at) - least] = true;
    }
    if (!memchr(seen, false, (size_t)range)) {
        space->valueCount = (int32_t)range;
        return;
    }
    for (int64_t offset = 0; offset < range; offset++)
        if (seen[offset])
            space->values[space->valueCount++] = least + offset;
}

static void sortValues(IdSpace *space, const IdList *const *lists, int32_t count, int64_t total) {
    g_autofree double *keys = Memory_new0(double, total);
    int32_t keyCount = 0;
    for (int32_t i = 0; i < count; i++)
        for (int64_t at = 0; at < lists[i]->count; at++)
            if (valueAt(lists[i], at) >= 0)
                keys[keyCount++] = (double)valueAt(lists[i], at);
    g_autofree int32_t *order = Order_rising(keys, keyCount);
    for (int32_t i = 0; i < keyCount; i++)
        if (i == 0 || keys[order[i]] > keys[order[i - 1]])
            space->values[space->valueCount++] = (int64_t)keys[order[i]];
}

static void collectValues(IdSpace *space, const IdList *const *lists, int32_t count) {
    int64_t least = INT64_MAX;
    int64_t most = -1;
    int64_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        total += lists[i]->count;
        includeValues(lists[i], &least, &most);
    }
    if (most < 0)
        return;
    const int64_t range = most - least + 1;
    space->values = Memory_new0(int64_t, MIN(total, range));
    if (range <= 16 * total)
        markValues(space, lists, count, least, range);
    else
        sortValues(space, lists, count, total);
    space->least = least;
    space->most = most;
    if (space->valueCount == range) {
        g_clear_pointer(&space->values, g_free);
        return;
    }

    while (range >> space->shift > 2 * (int64_t)space->valueCount)
        space->shift++;
    const int64_t buckets = ((range - 1) >> space->shift) + 1;
    space->bucketStart = Memory_new0(int32_t, buckets + 1);
    for (int32_t i = 0; i < space->valueCount; i++)
        space->bucketStart[((space->values[i] - least) >> space->shift) + 1]++;
    for (int64_t bucket = 0; bucket < buckets; bucket++)
        space->bucketStart[bucket + 1] += space->bucketStart[bucket];
}

IdSpace *IdSpace_new(const IdList *const *lists, int32_t count) {
    IdSpace *space = Memory_new0(IdSpace, 1);
    space->numeric = allWhole(lists, count);
    space->texts = StringSet_new();
    IdList respelled = {0};
    g_autofree const IdList **all = Memory_new(const IdList *, count + 1);
    for (int32_t i = 0; i < count; i++) {
        collectTexts(space, lists[i], &respelled);
        all[i] = lists[i];
    }
    all[count] = &respelled;
    if (space->numeric)
        collectValues(space, all, count + 1);
    IdList_clear(&respelled);
    rankTexts(space);
    return space;
}

void IdSpace_free(IdSpace *space) {
    if (!space)
        return;
    g_free(space->values);
    g_free(space->bucketStart);
    StringSet_free(space->texts);
    g_free(space->textRank);
    g_free(space);
}

int32_t IdSpace_count(const IdSpace *space) {
    return space->valueCount + StringSet_count(space->texts);
}

bool IdSpace_isNumeric(const IdSpace *space) {
    return space->numeric;
}

const char **IdSpace_texts(const IdSpace *space, Arena *storage) {
    const char **texts = Memory_new(const char *, IdSpace_count(space));
    char digits[IDS_MAX_DIGITS + 1];
    char *block = Arena_allocate(storage, (size_t)space->valueCount *
                                              (size_t)(Text_writeInteger(digits, space->most) + 1));
    for (int32_t i = 0; i < space->valueCount; i++) {
        texts[i] = block;
        block += Text_writeInteger(block, space->values ? space->values[i] : space->least + i) + 1;
    }
    for (int32_t i = 0; i < StringSet_count(space->texts); i++) {
        const char *text = StringSet_get(space->texts, i);
        texts[space->textRank[i]] = Arena_text(storage, text, strlen(text));
    }
    return texts;
}

static int32_t findSpelling(const IdSpace *space, const char *text) {
    const int32_t number = StringSet_find(space->texts, text, strlen(text));
    return number < 0 ? -1 : space->textRank[number];
}

static inline int32_t findValue(const IdSpace *space, int64_t value) {
    if (space->valueCount == 0 || value < space->least || value > space->most)
        return -1;
    if (!space->bucketStart)
        return (int32_t)(value - space->least);
    const int32_t *bucket = space->bucketStart + ((value - space->least) >> space->shift);
    int32_t low = bucket[0];
    int32_t high = bucket[1];
    if (space->shift == 0)
        return low < high ? low : -1;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (space->values[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return space->values[low] == value ? low : -1;
}

static int32_t findText(const IdSpace *space, const char *text) {
    char digits[IDS_MAX_DIGITS + 1];
    if (!space->numeric)
        return findSpelling(space, text);
    if (!Ids_plainDigits(text, digits))
        return -1;
    const int64_t value = valueOf(digits, strlen(digits));
    return value < 0 ? findSpelling(space, digits) : findValue(space, value);
}

/* The usual case of row numbers as ids, in a loop that vectorises. */
static bool resolveByOffset(const IdSpace *space, IdList *list) {
    if (list->high || space->valueCount == 0 || space->bucketStart || space->most > UINT32_MAX)
        return false;
    const uint32_t first = (uint32_t)space->least;
    const uint32_t count = (uint32_t)space->valueCount;
    uint32_t *const low = list->low;
    for (int64_t at = 0; at < list->count; at++)
        low[at] = low[at] - first < count ? low[at] - first : UINT32_MAX;
    return true;
}

void IdSpace_resolve(const IdSpace *space, IdList *list) {
    if (resolveByOffset(space, list))
        return;
    g_autofree int32_t *numberOfText = Memory_new0(int32_t, textCount(list));
    for (int32_t i = 0; i < textCount(list); i++)
        numberOfText[i] = findText(space, StringSet_get(list->texts, i));
    int32_t *numbers = IdList_numbers(list);
    for (int64_t at = 0; at < list->count; at++) {
        const int64_t value = valueAt(list, at);
        if (value < 0) {
            numbers[at] = numberOfText[list->low[at]];
        } else if (space->numeric) {
            numbers[at] = findValue(space, value);
        } else {
            char digits[IDS_MAX_DIGITS + 1];
            Text_writeInteger(digits, value);
            numbers[at] = findSpelling(space, digits);
        }
    }
    g_clear_pointer(&list->high, g_free);
    g_clear_pointer(&list->texts, StringSet_free);
}
