#include "tui/changes.h"

#include "analysis/parameters.h"
#include "analysis/study_file.h"
#include "analysis/topics.h"
#include "tui/navigation.h"
#include "tui/panes.h"
#include "tui/prompt.h"
#include "view/parts.h"

/* The kinds of reference whose analysis the engine has dropped, as a bit for each. */
static uint32_t outdatedKinds(Engine *engine) {
    Engine_pause(engine, true); /* so that asking starts no work */
    g_autoptr(Scope) scope = Scope_new(engine);
    const uint32_t kinds = (Map_get(scope, NULL) ? 0 : 1U << REF_AREA | 1U << REF_VERTEX) |
                           (Tree_get(scope, NULL) ? 0 : 1U << REF_NODE | 1U << REF_MEMBERS) |
                           (Sankey_get(scope, NULL) ? 0 : 1U << REF_FLOW) |
                           (Topics_get(scope, NULL) ? 0 : 1U << REF_TOPIC);
    Engine_pause(engine, false);
    return kinds;
}

/* Takes over the changed study, unless the change failed. A new name `keepsNumbers`. */
static void adopt(Explorer *explorer, Study *study, bool keepsNumbers, GError **error) {
    if (*error) {
        Study_unref(study);
        Explorer_complain(explorer, error);
        return;
    }
    Engine *engine = explorer->session->engine;
    const Inputs changes = Study_changes(Engine_study(engine), study);
    g_autofree char *before = Study_format(Engine_study(engine), true);
    g_autofree char *after = Study_format(study, true);
    explorer->unsaved |= strcmp(before, after) != 0;
    Engine_setStudy(engine, study);
    if (changes && !keepsNumbers)
        Navigation_forget(explorer, outdatedKinds(engine));
    explorer->recomputing = true;
    Panes_release(explorer);
}

static bool showSetting(Explorer *explorer, const char *name) {
    GError *error = NULL;
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    Key key;
    const Setting *setting =
        Key_find(name, &key, &error) ? Parameter_get(scope, key, &error) : NULL;
    if (setting)
        Explorer_say(explorer, "%s = %s (%s)", name, setting->text, Key_meaning(key));
    Explorer_complain(explorer, &error);
    return !Scope_isIncomplete(scope);
}

bool Changes_set(Explorer *explorer, const char *argument) {
    if (!*argument) {
        Navigation_openPage(explorer, View_study, NO_REF);
        return true;
    }
    if (!strpbrk(argument, "= "))
        return showSetting(explorer, argument);
    g_autofree char *assignment = g_strdup(argument);
    if (!strchr(assignment, '='))
        *strchr(assignment, ' ') = '=';
    GError *error = NULL;
    Study *study = Study_copy(Engine_study(explorer->session->engine));
    if (Study_assign(study, assignment, &error))
        Explorer_say(explorer, "Set %s. :save keeps the study.", assignment);
    adopt(explorer, study, false, &error);
    return true;
}

Ref Changes_group(Explorer *explorer) {
    const PaneState *state = Explorer_pane(explorer);
    const Ref candidates[] = {state->regions[state->focus].ref, state->regions[0].ref,
                              state->subject};
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++) {
        const RefKind kind = candidates[i].kind;
        if (kind == REF_AREA || kind == REF_VERTEX || kind == REF_NODE || kind == REF_MEMBERS ||
            kind == REF_FLOW)
            return candidates[i];
    }
    return NO_REF;
}

/* NULL once the user has been told where the cursor should be. */
static const Group *groupAtHand(Explorer *explorer, Scope *scope, bool ofTree) {
    const Ref ref = Changes_group(explorer);
    const bool suits = !ofTree || ref.kind == REF_NODE || ref.kind == REF_MEMBERS;
    const Group *group = suits ? Parts_group(scope, ref, NULL) : NULL;
    if (!group && !Scope_isIncomplete(scope))
        Explorer_say(explorer, "Put the cursor on %s first.",
                     ofTree ? "a community of the tree" : "a sub-area, a vertex or a community");
    return group;
}

bool Changes_rename(Explorer *explorer, const char *label) {
    if (Panes_awaited(explorer, 0))
        return false;
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    const Group *group = groupAtHand(explorer, scope, false);
    if (!group)
        return !Scope_isIncomplete(scope);
    GError *error = NULL;
    Study *study = Study_copy(Engine_study(explorer->session->engine));
    if (Group_rename(group, Scope_corpus(scope), study, label, &error))
        Explorer_say(explorer, "Renamed %s. :save keeps the study.", group->tag);
    adopt(explorer, study, true, &error);
    return true;
}

bool Changes_split(Explorer *explorer, const char *k) {
    if (Panes_awaited(explorer, 0))
        return false;
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    const Group *group = groupAtHand(explorer, scope, true);
    if (!group)
        return !Scope_isIncomplete(scope);
    int32_t number = 0;
    if (Setting_readInteger(k, 1, INT32_MAX, &number) &&
        number > Tree_get(scope, NULL)->nodes[Changes_group(explorer).id]->giantSize) {
        Explorer_say(explorer, "This community has too few authors for that.");
        return true;
    }
    GError *error = NULL;
    Study *study = Study_copy(Engine_study(explorer->session->engine));
    g_autofree char *key = g_strconcat(group->tag, ".k", NULL);
    const char *label = Group_label(group, scope);
    if (Group_rename(group, Scope_corpus(scope), study, label ? label : "", &error) &&
        Study_set(study, key, k, &error))
        Explorer_say(explorer, "Set K of %s to %s. :save keeps the study.", group->tag, k);
    adopt(explorer, study, false, &error);
    return true;
}

void Changes_askName(Explorer *explorer) {
    static const Question question = {.label = "New name: ", .accept = Changes_rename};
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    const Group *group = groupAtHand(explorer, scope, false);
    if (!group)
        return;
    g_autofree char *remark = g_strdup_printf("for %s; none takes the name off", group->tag);
    Prompt_open(explorer, &question, "");
    Prompt_remark(explorer, remark);
}

void Changes_askSplit(Explorer *explorer) {
    static const Question question = {.label = "Divide into: ", .accept = Changes_split};
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    if (!groupAtHand(explorer, scope, true))
        return;
    Prompt_open(explorer, &question, "");
    Prompt_remark(explorer, "a number; 1 keeps it whole, auto follows the rules");
}
