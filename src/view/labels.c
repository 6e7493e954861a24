/* What groups are called. */
#include "corpus/names.h"
#include "view/parts.h"

enum { LABEL_BYTES = 26 };

const char *Parts_firstTerms(Page *page, const char *list) {
    const char *end = strchrnul(list, ',');
    while (*end && strchrnul(end + 1, ',') - list <= LABEL_BYTES)
        end = strchrnul(end + 1, ',');
    return Page_keep(page, "%.*s", (int)(end - list), list);
}

const char *Parts_mapLabel(Page *page, Scope *scope, const Map *map, GroupFamily family,
                           int32_t index) {
    const Group *group = family == OF_AREAS ? &map->areas[index] : &map->vertices[index];
    const char *label = Group_label(group, scope);
    const char *const *keywords =
        label || !Scope_corpus(scope)->title ? NULL : Keywords_get(scope, family, NULL);
    if (!keywords || !*keywords[index])
        return label ? label : group->namedAfter;
    return Parts_firstTerms(page, keywords[index]);
}

const char *Parts_areaName(Page *page, Scope *scope, const Map *map, int32_t area) {
    return area < 0 ? "beyond the sub-areas"
                    : Page_keep(page, "%d %s", area + 1,
                                Parts_mapLabel(page, scope, map, OF_AREAS, area));
}

const char *Parts_nodeLabel(Scope *scope, const TreeNode *node) {
    const char *label = Group_label(&node->group, scope);
    return label ? label : node->group.namedAfter;
}

const char *Parts_communityLabel(Page *page, Scope *scope, const Period *period,
                                 int32_t community) {
    if (community == period->k)
        return "outside";
    const Group *group = &period->communities[community];
    const char *label = Group_label(group, scope);
    g_autofree char *leader = Name_family(Scope_corpus(scope)->authorName[group->members[0]]);
    return label ? label : Page_keep(page, "%d %s", community + 1, leader);
}

const Group *Parts_group(Scope *scope, Ref ref, GError **error) {
    const Tree *tree =
        ref.kind == REF_NODE || ref.kind == REF_MEMBERS ? Tree_get(scope, error) : NULL;
    const Map *map = ref.kind == REF_AREA || ref.kind == REF_VERTEX ? Map_get(scope, error) : NULL;
    const Sankey *sankey = ref.kind == REF_FLOW ? Sankey_get(scope, error) : NULL;
    if (tree && ref.id < tree->count)
        return &tree->nodes[ref.id]->group;
    if (map && ref.id < (ref.kind == REF_AREA ? map->areaCount : map->k))
        return ref.kind == REF_AREA ? &map->areas[ref.id] : &map->vertices[ref.id];
    if (sankey && ref.id < sankey->count && ref.other < sankey->periods[ref.id].k)
        return &sankey->periods[ref.id].communities[ref.other];
    if (error && !*error)
        Error_set(error, ERROR_FAILED,
                  "this is no vertex, sub-area or community of the present study");
    return NULL;
}

void Parts_keywordField(Page *page, Scope *scope, GroupFamily family, int32_t index) {
    GError *reason = NULL;
    const char *const *keywords = Keywords_get(scope, family, &reason);
    if (keywords)
        Page_field(page, "Keywords", NO_REF, "%s", keywords[index]);
    else
        Page_reason(page, "Keywords", &reason);
}
