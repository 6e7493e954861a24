/* What `coterie info` says about a load. */
#pragma once

#include "corpus/builder.h"
#include "import/exports.h"
#include "import/import.h"
#include "import/inputs.h"

typedef struct {
    Family family;
    const char *encoding;
    BuildReport build;
    ExportReport exports;
    int64_t surplusNames; /* a list's names past the last author, if as few as a title's lines */
} LoadReport;

/* Fills in the facts and the advice of a dataset that has its corpus. */
void Facts_describe(Dataset *dataset, const GArray *inputs, const LoadReport *report);
