/* What a row, a point or a field refers to, so that an interface can follow it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    REF_NONE,
    REF_AUTHOR,
    REF_TIE, /* the author `id`, as a coauthor, citer or citee (`detail`) of `other` */
    REF_PAPER,
    REF_AREA,
    REF_VERTEX,
    REF_NODE,
    REF_MEMBERS, /* of the node `id` */
    REF_FLOW,    /* from community `other` of period `id` to community `detail` of the next */
    REF_JOURNAL,
    REF_TOPIC,
    /* Sides of the author `id`. For the last three, `detail` is the measure. */
    REF_PAPERS,
    REF_PLACE,
    REF_TRACK,
    REF_MIGRATION,
    REF_RANK,
    REF_EGO,
    REF_CIRCLE,
} RefKind;

typedef struct {
    RefKind kind;
    int32_t id;
    int32_t other;
    int32_t detail;
} Ref;

#define NO_REF ((Ref){REF_NONE, 0, 0, 0})

static inline Ref Ref_to(RefKind kind, int32_t id) {
    return (Ref){kind, id, 0, 0};
}

static inline bool Ref_equal(Ref left, Ref right) {
    return left.kind == right.kind && left.id == right.id && left.other == right.other &&
           left.detail == right.detail;
}

/* The person that it stands for, or -1. */
static inline int32_t Ref_author(Ref ref) {
    return ref.kind == REF_AUTHOR || ref.kind == REF_TIE ? ref.id : -1;
}
