#include "base/error.h"

static GQuark domain(void) {
    return g_quark_from_static_string("coterie");
}

void Error_set(GError **error, ErrorCode code, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(domain(), (int)code, format, arguments));
    va_end(arguments);
}

bool Error_is(const GError *error, ErrorCode code) {
    return g_error_matches(error, domain(), (int)code);
}
