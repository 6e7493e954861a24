/* What the parts of the builder share. Each part fills in fields of its own. */
#pragma once

#include "corpus/builder.h"
#include "corpus/id_space.h"

typedef enum { SPACE_AUTHORS, SPACE_PAPERS, SPACE_COUNT } SpaceKind;

typedef struct {
    Records *const *records;
    int32_t count;
    IdSpace *spaces[SPACE_COUNT];
    Corpus *corpus;
    Arena *paperStorage; /* apart from the corpus's, which the authors add to meanwhile */
    BuildReport *report;
} Build;

/* The resolved lists of one kind from all the records, end to end. */
typedef struct {
    int32_t *items;
    int64_t count;
} IdColumn;

IdColumn Build_takeColumn(const Build *build, ListKind kind);

static inline void IdColumn_clear(IdColumn *column) {
    g_free(column->items);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(IdColumn, IdColumn_clear)

static inline int32_t Build_countSet(const bool *flags, int32_t count) {
    int32_t set = 0;
    for (int32_t i = 0; i < count; i++)
        set += flags[i];
    return set;
}

static inline void Build_mergeText(const char **held, const char *text, bool *conflict) {
    if (!*held) {
        *held = text;
    } else if (text && strcmp(*held, text) != 0) {
        *conflict = true;
        *held = Records_fuller(*held, text);
    }
}

void Build_authors(const Build *build);
void Build_papers(const Build *build);
