/* The program's GError domain. A message is a sentence for the user, without the full stop. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ERROR_FAILED,      /* bad input, or output that could not be written */
    ERROR_USAGE,       /* a wrong call */
    ERROR_UNSUPPORTED, /* the data cannot support this analysis */
    ERROR_CANCELLED,
    ERROR_PENDING, /* the result is still being computed */
} ErrorCode;

void Error_set(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool Error_is(const GError *error, ErrorCode code);

/* For `return Error_false(error, code, format, ...)` and its twin for pointers. */
#define Error_false(...) (Error_set(__VA_ARGS__), false)
#define Error_null(...) (Error_set(__VA_ARGS__), NULL)
