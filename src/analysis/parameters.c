#include "analysis/parameters.h"

#include "analysis/auto.h"

#include <math.h>

static void *derive(Scope *scope, int64_t key, GError **error) {
    g_autofree char *text = Auto_derive(scope, (Key)key, error);
    return text ? Setting_parse((Key)key, text, error) : NULL;
}

const Setting *Parameter_get(Scope *scope, Key key, GError **error) {
    static const Analysis derivation = {"choosing parameters", derive, (GDestroyNotify)Setting_free,
                                        false};
    const Setting *given = Scope_study(scope, INPUT_KEY(key))->settings[key];
    return given ? given : Scope_get(scope, &derivation, key, error);
}

double Parameter_number(Scope *scope, Key key) {
    return Scope_study(scope, INPUT_KEY(key))->settings[key]->number;
}

int32_t Parameter_whole(Scope *scope, Key key) {
    return (int32_t)Parameter_number(scope, key);
}

int32_t Setting_threshold(const Setting *setting) {
    return (int32_t)fmax(1, ceil(setting->number));
}

Study *Parameters_resolve(Scope *scope, GError **error) {
    const Study *study = Scope_study(scope, 0);
    g_autoptr(Study) resolved = Study_copy(study);
    for (Key key = 0; key < KEY_COUNT; key++) {
        g_autoptr(GError) reason = NULL;
        const Setting *setting = Parameter_get(scope, key, &reason);
        if (setting) {
            Study_set(resolved, Key_name(key), setting->text, NULL);
        } else if (!Error_is(reason, ERROR_UNSUPPORTED)) {
            g_propagate_error(error, g_steal_pointer(&reason));
            return NULL;
        }
    }
    Study_restamp(resolved, study);
    return g_steal_pointer(&resolved);
}
