/* Rows as they were read: in any order, with repeats, and naming everything by its id. Each reader
 * fills records of its own, so several can work side by side. */
#pragma once

#include "base/span.h"
#include "corpus/ids.h"

/* Lists that are filled in step stand next to each other. */
typedef enum {
    LIST_WRITER,
    LIST_WRITTEN,
    LIST_CITING,
    LIST_CITED,
    LIST_ALIAS,
    LIST_SAME_AS,
    LIST_SOURCE,
    LIST_TARGET,
    LIST_NAMED,
    LIST_DESCRIBED,
    LIST_COUNT
} ListKind;

typedef enum { TEXT_TITLE, TEXT_ABSTRACT, TEXT_KEYWORDS, TEXT_DOI, TEXT_COUNT } TextKind;

/* Empty spans for what is unknown. */
typedef struct {
    int16_t year;
    Span journal;
    Span texts[TEXT_COUNT];
} PaperDetails;

typedef struct {
    IdList lists[LIST_COUNT];

    double *weight; /* beside LIST_SOURCE */
    int64_t weightCapacity;
    const char **name; /* beside LIST_NAMED */
    int64_t nameCapacity;

    /* Beside LIST_DESCRIBED. An array of texts is NULL while it would hold none. */
    int16_t *year;
    int32_t *journal; /* a number in `journals`, or -1 */
    const char **texts[TEXT_COUNT];
    int64_t detailCapacity;
    StringSet *journals;

    Arena storage; /* of the texts, which the corpus takes over */
} Records;

Records *Records_new(void);
void Records_free(Records *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Records, Records_free)

/* Has each list make room for so many rows when it is first used, which saves moving it later. */
void Records_expect(Records *records, int64_t rows);

/* Adds to the list `first` and to the one after it. */
static inline void Records_addPair(Records *records, ListKind first, Span left, Span right) {
    IdList_add(&records->lists[first], left.text, left.length);
    IdList_add(&records->lists[first + 1], right.text, right.length);
}

void Records_addEdge(Records *records, Span source, Span target, double weight);
void Records_addName(Records *records, Span author, Span name);
void Records_addNumberedName(Records *records, int64_t author, Span name);
void Records_addPaper(Records *records, Span paper, const PaperDetails *details);

/* Releases the rows of Records_addPaper, but not their texts. */
void Records_dropPapers(Records *records);

/* Of two versions of a text, either of which may be NULL, the one to keep: the longer, else the
 * first by bytes. */
const char *Records_fuller(const char *left, const char *right);
