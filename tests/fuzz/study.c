/* Whatever study is read must be written in a form that reads back as the same study. */
#include "analysis/study_file.h"
#include "fuzz.h"

enum { DATA = 7 };

bool Fuzz_study(const uint8_t *data, size_t size) {
    uint64_t writtenFor;
    g_autoptr(GError) error = NULL;
    g_autoptr(Study) study = Study_parse((const char *)data, size, "x", DATA, &writtenFor, &error);
    if (!study) {
        g_assert_true(g_str_has_prefix(error->message, "x:") && g_ascii_isdigit(error->message[2]));
        return false;
    }
    g_autofree char *text = Study_format(study, true);
    g_autoptr(Study) again = Study_parse(text, strlen(text), "x", DATA, &writtenFor, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(writtenFor, ==, DATA);
    g_assert_cmpuint(Study_changes(study, again), ==, 0);
    g_autoptr(Study) copy = Study_copy(again);
    g_autofree char *second = Study_format(copy, true);
    g_assert_cmpstr(second, ==, text);
    return true;
}
