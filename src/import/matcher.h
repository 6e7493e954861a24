/* Finds the paper that a reference means: by id or DOI, else by title and year, else by first
 * author, year, volume and page. A reference that fits two papers equally matches neither. */
#pragma once

#include "import/works.h"

/* NULL or 0 for what is unknown. */
typedef struct {
    const char *id;
    const char *text; /* the whole reference, beginning with its first author's family name */
    bool titled;      /* the text may hold a title */
    int32_t year;
    const char *volume;
    const char *page;
} Mention;

typedef struct Matcher Matcher;

/* `paper` gives each work's paper. Both arrays must outlive the matcher. */
Matcher *Matcher_new(const Work *const *works, const int32_t *paper, int32_t count);
void Matcher_free(Matcher *matcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Matcher, Matcher_free)

/* The paper, or -1. Any thread may call it. */
int32_t Matcher_find(const Matcher *matcher, const Mention *reference);
