/* Turns the works of overlapping exports into the records of one corpus. */
#pragma once

#include "import/crosswalk.h"

typedef struct {
    int64_t duplicates;
    int64_t references;
    int64_t matched;
    int64_t authorshipsById;
    int64_t authorshipsByName;
    int64_t unreferenced; /* papers that list no references */
    CrosswalkReport people;
} ExportReport;

/* False if cancelled. */
bool Exports_link(Works *const *files, int32_t fileCount, Records *records, ExportReport *report,
                  Progress *progress, GError **error);
