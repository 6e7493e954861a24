#include "import/vendor.h"

#include "base/memory.h"

void Bibliography_add(Bibliography *listed, int32_t paper) {
    listed->total++;
    if (paper < 0)
        return;
    Memory_reserve(listed->papers, listed->capacity, listed->count + 1);
    listed->papers[listed->count++] = paper;
}

void Bibliography_addIds(Bibliography *listed, char *list, const char *separator) {
    for (const char *id; (id = Works_nextItem(&list, separator));)
        if (*id)
            Bibliography_add(listed, Matcher_find(listed->matcher, &(Mention){.id = id}));
}
