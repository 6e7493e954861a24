/* Invented titles of papers and journals. None holds a quote, but a paper's may hold a comma. */
#pragma once

#include "base/random.h"
#include "subjects.h"

#include <glib.h>

void Titles_appendPaper(GString *text, Random *random, const SubArea *subArea);

/* Appends one of `journals` journals, at most 36, that suits a paper with this mix of areas. */
void Titles_appendJournal(GString *text, Random *random, const double *mix, int32_t journals);
