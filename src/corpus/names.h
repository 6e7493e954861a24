/* People's names, as they are matched and shortened. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { NAME_BYTES = 63 };

/* A folded name with its words run together, so that "Xiao-li" and "Xiaoli" look the same. In the
 * masks, bit i stands for byte i. */
typedef struct {
    const char *letters;
    uint64_t breaks;  /* where a word starts, and the end */
    uint64_t numbers; /* words of digits, which tell namesakes apart and may be left out */
    uint32_t alphabet;
    int32_t length;
} NameKey;

/* `letters` receives the text, and has room for NAME_BYTES + 1. `scratch` is overwritten. */
NameKey NameKey_of(const char *name, char *letters, GString *scratch);

/* How far a name is from a query. Costs add up over the query's words. */
enum {
    NAME_PARTIAL = 1, /* the name has words that the query leaves out */
    NAME_PREFIX = 2,
    NAME_ABBREVIATED = 5, /* the name has only the initial of a word of the query */
    NAME_TYPO = 6,
    NAME_NO_MATCH = 63,
};

typedef enum {
    NAME_LITERAL, /* the same words in any order */
    NAME_STRICT,  /* also initials, prefixes and fewer words */
    NAME_LOOSE,   /* also typos */
} NameRigour;

int32_t NameKey_cost(const NameKey *name, const NameKey *query, NameRigour rigour);

/* "Hall" from "Peter Hall", "Hall, Peter", "Hall PG" or "Peter 2 Hall Jr.". Release with g_free. */
char *Name_family(const char *name);
