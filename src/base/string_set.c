#include "base/string_set.h"

#include "base/arena.h"
#include "base/memory.h"
#include "base/order.h"

/* Its text follows it, so that checking a slot reads one more place in memory. */
typedef struct {
    uint32_t length;
    char text[];
} Member;

typedef struct {
    const Member *member; /* NULL in an empty slot */
    uint32_t hash;
    int32_t number;
} Slot;

/* Open addressing, since GHashTable takes neither a length nor a failed allocation. */
struct StringSet {
    Arena members;
    const char **texts;
    int64_t capacity;
    int32_t count;
    Slot *slots;
    size_t mask;
};

StringSet *StringSet_new(void) {
    StringSet *set = Memory_new0(StringSet, 1);

    set->mask = 255;
    set->slots = Memory_new0(Slot, set->mask + 1);
    return set;
}

void StringSet_free(StringSet *set) {
    if (!set)
        return;
    Arena_release(&set->members);
    g_free(set->texts);

    g_free(set->slots);
    g_free(set);
}

/* Up to 8 bytes as a number that tells apart any two texts of that length, without a loop. */
static inline uint64_t shortWord(const char *text, size_t length) {
    if (length < sizeof(uint32_t))
        return length == 0
                   ? 0
                   : (uint64_t)(uint8_t)text[0] << 16 | (uint64_t)(uint8_t)text[length / 2] << 8 |
                         (uint8_t)text[length - 1];
    uint32_t head;
    uint32_t tail;
    memcpy(&head, text, sizeof head);
    memcpy(&tail, text + length - sizeof tail, sizeof tail);
    return (uint64_t)head << 32 | tail;
}

static inline uint32_t hashBytes(const char *text, size_t length) {
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = length * odd;
    for (; length > 8; text += 8, length -= 8) {
        uint64_t word;
        memcpy(&word, text, sizeof word);
        hash = (hash ^ word) * odd;
        hash ^= hash >> 32;
    }
    hash = (hash ^ shortWord(text, length)) * odd;
    return (uint32_t)((hash ^ hash >> 32) * odd >> 32);
}

uint32_t StringSet_hash(const char *text, size_t length) {
    return hashBytes(text, length);
}

static inline Slot *findSlot(const StringSet *set, const char *text, size_t length, uint32_t hash) {
    for (size_t at = hash & set->mask;; at = (at + 1) & set->mask) {
        Slot *slot = &set->slots[at];
        const Member *held = slot->member;
        if (!held || (slot->hash == hash && held->length == length &&
                      (length <= 8 ? shortWord(held->text, length) == shortWord(text, length)
                                   : memcmp(held->text, text, length) == 0)))
            return slot;
    }
}

static void doubleSlots(StringSet *set) {
    const size_t mask = set->mask * 2 + 1;
    Slot *slots = Memory_new0(Slot, mask + 1);
    for (size_t i = 0; i <= set->mask; i++) {
        if (!set->slots[i].member)
            continue;
        size_t at = set->slots[i].hash & mask;
        while (slots[at].member)
            at = (at + 1) & mask;
        slots[at] = set->slots[i];
    }
    g_free(set->slots);
    set->slots = slots;
    set->mask = mask;
}

int32_t StringSet_add(StringSet *set, const char *text, size_t length) {
    const uint32_t hash = hashBytes(text, length);
    Slot *slot = findSlot(set, text, length, hash);
    if (slot->member)
        return slot->number;
    Member *member = Arena_allocate(&set->members, sizeof *member + length + 1);
    member->length = (uint32_t)length;
    member->text[length] = '\0';
    Memory_reserve(set->texts, set->capacity, set->count + 1);
    set->texts[set->count] = memcpy(member->text, text, length);
    *slot = (Slot){member, hash, set->count++};
    if ((size_t)set->count * 3 > set->mask * 2)
        doubleSlots(set);
    return set->count - 1;
}

int32_t StringSet_find(const StringSet *set, const char *text, size_t length) {
    const Slot *slot = findSlot(set, text, length, hashBytes(text, length));
    return slot->member ? slot->number : -1;
}

int32_t *StringSet_sorted(const StringSet *set) {
    return Order_texts(set->texts, set->count);
}

int32_t StringSet_count(const StringSet *set) {
    return set->count;
}

const char *StringSet_get(const StringSet *set, int32_t number) {
    return set->texts[number];
}
