/* The databases whose exports coterie reads. A new one is a file and a line in inputs.c. */
#pragma once

#include "import/matcher.h"

/* What became of one work's references. */
typedef struct {
    const Matcher *matcher;
    int32_t total;
    int32_t count;
    int32_t *papers;
    int64_t capacity;
} Bibliography;

/* Counts a reference, whose paper is -1 if it matched none. */
void Bibliography_add(Bibliography *listed, int32_t paper);

/* For a list of ids. */
void Bibliography_addIds(Bibliography *listed, char *list, const char *separator);

struct Vendor {
    const char *name;
    const char *advice; /* how to export references */
    Schema signature;   /* columns that only this vendor's files have */
    Schema schema;      /* by the WORK_ columns */
    bool familyFirst;   /* as for Person_parse */
    void (*addAuthors)(Works *works, const Span *cells);
    void (*matchReferences)(Bibliography *listed, char *references); /* may overwrite them */
};

enum { WORK_REQUIRED = COLUMN_BIT(WORK_NAMES) };

extern const Vendor Vendor_scopus;
extern const Vendor Vendor_webOfScience;
extern const Vendor Vendor_openAlex;
extern const Vendor Vendor_lens;
extern const Vendor Vendor_dimensions;
