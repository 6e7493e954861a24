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
} Matches;

/* Counts a reference, whose paper is -1 if it matched none. */
void Matches_add(Matches *matches, int32_t paper);

/* For a list of ids. */
void Matches_addIds(Matches *matches, char *list, const char *separator);

struct Vendor {
    const char *name;
    const char *advice; /* how to export references */
    Schema signature;   /* columns that only this vendor's files have */
    Schema schema;      /* by the WORK_ columns */
    bool familyFirst;   /* as for Person_parse */
    void (*addAuthors)(Works *works, const Span *cells);
    void (*matchReferences)(Matches *matches, char *references); /* may overwrite them */
};

enum { WORK_REQUIRED = COLUMN(WORK_NAMES) };

extern const Vendor Vendor_scopus;
extern const Vendor Vendor_webOfScience;
extern const Vendor Vendor_openAlex;
extern const Vendor Vendor_lens;
extern const Vendor Vendor_dimensions;
