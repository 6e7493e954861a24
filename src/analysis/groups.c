#include "analysis/groups.h"

#include "base/memory.h"
#include "base/order.h"
#include "corpus/names.h"

enum { NAMES_IN_LABEL = 3 };

typedef struct {
    const int32_t *authors;
    const int32_t *label;
    int32_t count;
} Labelled;

void Group_release(Group *group) {
    g_free(group->tag);
    g_free(group->members);
    g_free(group->namedAfter);
}

int32_t Authors_find(const int32_t *authors, int32_t count, int32_t author) {
    const Graph row = {1, 0, (int64_t[]){0, count}, (int32_t *)authors, NULL};
    return (int32_t)Graph_find(&row, 0, author);
}

void Groups_number(Scope *scope, TagKind kind, const char *prefix, GroupOf groupOf,
                   const void *context, int32_t count, int32_t *number, Group *groups) {
    const Study *study = Scope_study(scope, INPUT_TAGS(kind));
    g_autofree bool *taken = Memory_new0(bool, count);
    for (int32_t i = 0; i < count; i++)
        number[i] = -1;
    for (int32_t place = 0; place < count; place++) {
        groups[place] = (Group){.tag = g_strdup_printf("%s%d", prefix, place + 1)};
        const Tag *tag = Study_tag(study, groups[place].tag);
        if (!tag || !tag->anchor)
            continue;
        const int32_t author = Corpus_findAuthor(Scope_corpus(scope), tag->anchor);
        const int32_t group = author < 0 ? -1 : groupOf(context, author);
        taken[place] = group >= 0 && number[group] < 0;
        groups[place].misplaced = !taken[place];
        if (taken[place])
            number[group] = place;
    }
    for (int32_t group = 0, place = 0; group < count; group++) {
        if (number[group] >= 0)
            continue;
        while (taken[place])
            place++;
        number[group] = place++;
    }
}

static int32_t labelOf(const void *context, int32_t author) {
    const Labelled *nodes = context;
    const int32_t node = Authors_find(nodes->authors, nodes->count, author);
    return node < 0 ? -1 : nodes->label[node];
}

void Groups_fromLabels(Scope *scope, TagKind kind, const char *prefix, const Graph *network,
                       const int32_t *authors, int32_t *label, int32_t count, Group *groups) {
    const Labelled nodes = {authors, label, network->size};
    g_autofree int32_t *number = Memory_new(int32_t, count);
    Groups_number(scope, kind, prefix, labelOf, &nodes, count, number, groups);
    for (int32_t node = 0; node < network->size; node++)
        label[node] = label[node] < 0 ? -1 : number[label[node]];
    g_autoptr(Graph) members = Graph_fromLabels(count, label, network->size);
    g_autofree int32_t *degrees = Graph_degrees(network);
    for (int32_t i = 0; i < count; i++) {
        Group *group = &groups[i];
        group->size = Graph_degree(members, i);
        group->members = Graph_copyRow(members, i);
        Order_byFallingCount(group->members, group->size, degrees);
        for (int32_t j = 0; j < group->size; j++)
            group->members[j] = authors[group->members[j]];
        group->anchor = group->members[0];
        Group_nameAfter(group, Scope_corpus(scope), group->members, group->size);
    }
}

void Group_nameAfter(Group *group, const Corpus *corpus, const int32_t *authors, int32_t count) {
    GString *name = g_string_new(NULL);
    for (int32_t i = 0; i < MIN(count, NAMES_IN_LABEL); i++) {
        g_autofree char *family = Name_family(corpus->authorName[authors[i]]);
        g_string_append_printf(name, "%s%s", i ? "-" : "", family);
    }
    g_free(group->namedAfter);
    group->namedAfter = g_string_free(name, false);
}

char *Group_leaders(const Group *group, const Corpus *corpus, const char *separator) {
    const char *names[NAMES_IN_LABEL + 1] = {NULL};
    for (int32_t i = 0; i < MIN(group->size, NAMES_IN_LABEL); i++)
        names[i] = corpus->authorName[group->members[i]];
    return g_strjoinv(separator, (char **)names);
}

const Tag *Group_tag(const Group *group, const Study *study) {
    return group->misplaced ? NULL : Study_tag(study, group->tag);
}

const char *Group_label(const Group *group, Scope *scope) {
    const Tag *tag = Group_tag(group, Scope_study(scope, 0));
    return tag ? tag->label : NULL;
}

bool Group_rename(const Group *group, const Corpus *corpus, Study *study, const char *label,
                  GError **error) {
    const Tag *tag = Group_tag(group, study);
    g_autofree char *anchorKey = g_strconcat(group->tag, ".anchor", NULL);
    g_autofree char *labelKey = g_strconcat(group->tag, ".label", NULL);
    return ((tag && tag->anchor) ||
            Study_set(study, anchorKey, corpus->authorId[group->anchor], error)) &&
           Study_set(study, labelKey, label, error);
}
