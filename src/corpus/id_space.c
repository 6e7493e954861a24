#include "corpus/id_space.h"

#include "base/memory.h"
#include "base/order.h"
#include "base/text.h"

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

static bool allWhole(const IdList *const *lists, int32_t count) {
    char digits[IDS_MAX_DIGITS + 1];
    for (int32_t i = 0; i < count; i++)
        for (int32_t text = 0; text < IdList_textCount(lists[i]); text++)
            if (!Ids_plainDigits(StringSet_get(lists[i]->texts, text), digits))
                return false;
    return true;
}

/* The ids that the space keeps as texts. Those that turn out to be values go to `respelled`. */
static void collectTexts(IdSpace *space, const IdList *list, IdList *respelled) {
    char digits[IDS_MAX_DIGITS + 1];
    for (int32_t i = 0; i < IdList_textCount(list); i++) {
        const char *text = StringSet_get(list->texts, i);
        if (space->numeric && Ids_plainDigits(text, digits))
            text = digits;
        const size_t length = strlen(text);
        if (space->numeric && length <= IDS_VALUE_DIGITS)
            IdList_add(respelled, text, length);
        else
            StringSet_add(space->texts, text, length);
    }
    for (int64_t at = 0; !space->numeric && at < list->count; at++)
        if (IdList_value(list, at) >= 0)
            StringSet_add(space->texts, digits, Text_writeInteger(digits, IdList_value(list, at)));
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
            if (IdList_value(&list, at) >= 0)
                seen[IdList_value(&list, at) - least] = true;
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
            if (IdList_value(lists[i], at) >= 0)
                keys[keyCount++] = (double)IdList_value(lists[i], at);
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
        IdList_includeValues(lists[i], &least, &most);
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
    const int64_t value = Ids_value(digits, strlen(digits));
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
    g_autofree int32_t *numberOfText = Memory_new0(int32_t, IdList_textCount(list));
    for (int32_t i = 0; i < IdList_textCount(list); i++)
        numberOfText[i] = findText(space, StringSet_get(list->texts, i));
    int32_t *numbers = IdList_numbers(list);
    for (int64_t at = 0; at < list->count; at++) {
        const int64_t value = IdList_value(list, at);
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
