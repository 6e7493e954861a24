#include "import/vendor.h"

#include "base/memory.h"

void Matches_add(Matches *matches, int32_t paper) {
    matches->total++;
    if (paper < 0)
        return;
    Memory_reserve(matches->papers, matches->capacity, matches->count + 1);
    matches->papers[matches->count++] = paper;
}

void Matches_addIds(Matches *matches, char *list, const char *separator) {
    for (const char *id; (id = Works_nextItem(&list, separator));)
        if (*id)
            Matches_add(matches, Matcher_find(matches->matcher, &(Reference){.id = id}));
}
