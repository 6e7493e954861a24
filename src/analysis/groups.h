/* Numbers and names for the groups of authors that an analysis finds. */
#pragma once

#include "analysis/engine.h"

typedef struct {
    char *tag;        /* its section of the study, such as "area 12" */
    bool misplaced;   /* that section's anchor is not in the group, so the section does not apply */
    int32_t anchor;   /* a central member, to tie a new label to */
    int32_t *members; /* authors, the best connected first */
    int32_t size;
    char *namedAfter; /* the family names of leading members */
} Group;

void Group_release(Group *group);

/* The group that an author is in, or -1. */
typedef int32_t (*GroupOf)(const void *context, int32_t author);

/* Gives `count` groups the tags PREFIX1, PREFIX2 and so on. The group that holds a tag's anchor
 * takes that number, and the others take the rest in their present order. Sets number[g] to the
 * place in `groups` that group g moves to. */
void Groups_number(Scope *scope, TagKind kind, const char *prefix, GroupOf groupOf,
                   const void *context, int32_t count, int32_t *number, Group *groups);

/* The same for the nodes of a network that are labelled with their groups (-1 for none), and the
 * labels are renumbered. Fills in the members, their first as the anchor, and the name. */
void Groups_fromLabels(Scope *scope, TagKind kind, const char *prefix, const Graph *network,
                       const int32_t *authors, int32_t *label, int32_t count, Group *groups);

/* Sets `namedAfter` from up to three authors. */
void Group_nameAfter(Group *group, const Corpus *corpus, const int32_t *authors, int32_t count);

/* The full names of its first three members. Release with g_free. */
char *Group_leaders(const Group *group, const Corpus *corpus, const char *separator);

/* The section of the study that applies to the group, or NULL. */
const Tag *Group_tag(const Group *group, const Study *study);

/* The label that the study gives it, or NULL. */
const char *Group_label(const Group *group, Scope *scope);

/* Gives it a label in the study, anchored so that its number stays. */
bool Group_rename(const Group *group, const Corpus *corpus, Study *study, const char *label,
                  GError **error);

/* The place of an author in a sorted list, or -1. */
int32_t Authors_find(const int32_t *authors, int32_t count, int32_t author);
