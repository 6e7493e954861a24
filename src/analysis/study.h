/* The study: every parameter, and the names given to what the analyses find. */
#pragma once

#include "analysis/settings.h"

typedef enum { TAG_AXIS, TAG_VERTEX, TAG_AREA, TAG_NODE, TAG_PERIOD, TAG_KINDS } TagKind;

/* A section such as [area 12]. It holds only while its stamp, a hash of the data and of the
 * parameters that it was written for, is the current one. Until then it lies dormant. */
typedef struct {
    TagKind kind;
    char *name;   /* "area 12", "node C1-1", "period 2 community 1" */
    char *anchor; /* an author id, or NULL */
    char *label;  /* or NULL */
    int32_t k;    /* of a node; 0 if not given */
    uint32_t stamp;
} Tag;

/* Reference-counted. One that an engine holds is not changed: change a copy. */
typedef struct {
    char *name;
    char *title;                  /* of the data that it was written for, or NULL */
    uint64_t data;                /* the fingerprint of the data at hand */
    Setting *settings[KEY_COUNT]; /* NULL where derived from the data */
    GPtrArray *tags;
} Study;

/* What a result depends on: a bit for each key, then one for each kind of tag. */
typedef uint64_t Inputs;
#define INPUT_KEY(key) ((Inputs)1 << (key))
#define INPUT_TAGS(kind) INPUT_KEY(KEY_COUNT + (kind))

Study *Study_new(const char *name, uint64_t data);
Study *Study_copy(const Study *study);
Study *Study_ref(Study *study);
void Study_unref(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, Study_unref)

/* Sets "map.k" or "area 3.label". The value "auto" takes a setting back. */
bool Study_set(Study *study, const char *name, const char *value, GError **error);

/* The same from "NAME=VALUE". */
bool Study_assign(Study *study, const char *assignment, GError **error);

/* The canonical name of the tag that a key such as "area 3.label" belongs to, or NULL. */
char *Tag_ownerOf(const char *key, TagKind *kind);

/* The tag of this name that holds now, or NULL. */
const Tag *Study_tag(const Study *study, const char *name);
bool Study_holds(const Study *study, const Tag *tag);

/* The stamp that a tag of this name would get now. */
uint32_t Study_stamp(const Study *study, TagKind kind, const char *name);

/* In a copy of `original` whose settings mean the same, makes the same tags hold. */
void Study_restamp(Study *copy, const Study *original);

/* Finds the tag with this name and stamp, or adds it. */
Tag *Study_openTag(Study *study, TagKind kind, const char *name, uint32_t stamp);
bool Tag_set(Tag *tag, const char *key, const char *value, GError **error);

/* What differs between two studies, leaving out the labels, on which no result depends. */
Inputs Study_changes(const Study *before, const Study *after);
