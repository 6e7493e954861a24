/* The study's keys and their values. */
#pragma once

#include "corpus/years.h"

typedef enum {
    KEY_SEED,
    KEY_MAX_AUTHORS,
    KEY_MAX_AGE,
    KEY_SELF,
    KEY_MAP_YEARS,
    KEY_MIN_STRENGTH,
    KEY_MIN_WEIGHT,
    KEY_MAP_K,
    KEY_OUTLIERS,
    KEY_CLUSTERS,
    KEY_WINDOWS,
    KEY_MIN_SUPPORT,
    KEY_TREE_PAPERS,
    KEY_TREE_SIZE,
    KEY_ALPHA,
    KEY_TREE_K,
    KEY_DIVERSITY_PAPERS,
    KEY_DIVERSITY_SIZE,
    KEY_PERIODS,
    KEY_JOURNALS,
    KEY_SANKEY_K,
    KEY_TOPICS_K,
    KEY_COUNT
} Key;

enum { MAP_MAX_K = 8, SPLIT_MAX_K = 20, SETTING_MAX_ITEMS = 500 };

typedef struct {
    char *text;    /* in one canonical spelling */
    double number; /* a single number; 1 or 0 for yes or no */
    int32_t count; /* of the items of a list */
    Years *spans;  /* years; a list of whole numbers has each in `first` */
    char **names;  /* NULL for "all" */
} Setting;

/* Such as "map.years". */
const char *Key_name(Key key);
const char *Key_meaning(Key key);

/* What holds when the study is silent, or NULL if the value is then derived from the data. */
const char *Key_default(Key key);

/* The key of this name. Otherwise an error that names the nearest one. */
bool Key_find(const char *name, Key *key, GError **error);

Setting *Setting_parse(Key key, const char *text, GError **error);
void Setting_free(Setting *setting);

/* Reads a whole number in the range, with nothing else but spaces around it. */
bool Setting_readInteger(const char *text, int32_t least, int32_t most, int32_t *value);
