/* Text, and numbers as text. */
#include "base/text.h"
#include "base/random.h"
#include "render/canvas.h"
#include "render/export.h"

#include <math.h>

static void testFolding(void) {
    static const char *const cases[][2] = {
        {"O'Hagan, J.-P.", "ohagan j p"}, {"  H\u00e4rdle ", "hardle"},
        {"Ha\u0308rdle", "hardle"},       {"Łódź Ørsted Weiß", "lodz orsted weiss"},
        {"İnan D\u2019Arc", "inan darc"}, {"\ufb01eld\u00a0\uff212", "field a2"},
        {"ΖΩΉ 山川", "ζωη 山川"},         {"?!", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *folded = Text_fold(cases[i][0]);
        g_assert_cmpstr(folded, ==, cases[i][1]);
    }
}

static void testWidth(void) {
    g_assert_cmpint(Glyphs_measure(GLYPHS_BRAILLE, ""), ==, 0);
    g_assert_cmpint(Glyphs_measure(GLYPHS_BRAILLE, "H\u00e4rdle"), ==, 6);
    g_assert_cmpint(Glyphs_measure(GLYPHS_BRAILLE, "Ha\u0308rdle"), ==, 6);
    g_assert_cmpint(Glyphs_measure(GLYPHS_BRAILLE, "山川 \u28ff\u200b"), ==, 6);
}

static void testPrintable(void) {
    g_autofree char *text = Text_printable("a\033[2J\tb\xc2\x9b\nc\xff");
    g_assert_cmpstr(text, ==, "a [2J b \nc\ufffd");
    g_assert_true(Text_isControl(0x202e));
}

static int32_t slowDistance(const char *left, const char *right) {
    if (!*left || !*right)
        return (int32_t)(strlen(left) + strlen(right));
    const int32_t replaced = slowDistance(left + 1, right + 1) + (*left != *right);
    const int32_t deleted = slowDistance(left + 1, right) + 1;
    const int32_t inserted = slowDistance(left, right + 1) + 1;
    const int32_t swapped = left[0] == right[1] && left[1] == right[0]
                                ? slowDistance(left + 2, right + 2) + 1
                                : replaced;
    return MIN(MIN(replaced, swapped), MIN(deleted, inserted));
}

static void testDistance(void) {
    Random random = Random_seeded(1, 0);
    for (int32_t round = 0; round < 3000; round++) {
        char words[2][8] = {{0}};
        for (int32_t side = 0; side < 2; side++)
            for (int32_t i = Random_below(&random, 7); i-- > 0;)
                words[side][i] = (char)('a' + Random_below(&random, 3));
        const int32_t distance = slowDistance(words[0], words[1]);
        for (int32_t limit = 0; limit < 7; limit++)
            g_assert_cmpint(Text_distance(words[0], words[1], limit), ==, MIN(distance, limit + 1));
    }
    g_autofree char *longer = g_strnfill(500, 'a');
    g_assert_cmpint(Text_distance(longer, longer + 300, 2), ==, 0);
}

static void testCounts(void) {
    g_assert_cmpstr(Text_count(999), ==, "999");
    g_assert_cmpstr(Text_count(-100000), ==, "-100,000");
    g_assert_cmpstr(Text_count(INT64_MIN), ==, "-9,223,372,036,854,775,808");
    g_assert_cmpstr(Text_counted(1, "paper"), ==, "1 paper");
    g_assert_cmpstr(Text_counted(1000, "paper"), ==, "1,000 papers");
}

/* True if the text is printf's. If not, the value must lie halfway between the two. */
static bool checkNumber(double value) {
    g_autoptr(GString) text = g_string_new(NULL);
    Export_appendNumber(text, value);
    g_autofree char *expected = g_strdup_printf(
        value == floor(value) && fabs(value) < 1e15 ? "%.0f" : "%.12g", value + 0.0);
    if (strcmp(text->str, expected) == 0)
        return true;
    const double middle = (g_ascii_strtod(text->str, NULL) + g_ascii_strtod(expected, NULL)) / 2;
    g_assert_cmpfloat_with_epsilon(middle / value, 1, 1e-15);
    return false;
}

static void testNumbers(void) {
    static const double edges[] = {0,    -0.0,   0.1,   -0.5,  1e-4,           0.99999999999999,
                                   1e15, 5e-324, 1e308, 100.5, 999999999.9999, 123456789012345};
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        g_assert_true(checkNumber(edges[i]));
    Random random = Random_seeded(2, 0);
    int32_t halfway = 0;
    for (int32_t i = 0; i < 100000; i++)
        halfway += !checkNumber((Random_unit(&random) - 0.5) * pow(10, i % 26 - 8));
    g_assert_cmpint(halfway, <, 20);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/folding", testFolding);
    g_test_add_func("/text/width", testWidth);
    g_test_add_func("/text/printable", testPrintable);
    g_test_add_func("/text/distance", testDistance);
    g_test_add_func("/text/counts", testCounts);
    g_test_add_func("/text/numbers", testNumbers);
    return g_test_run();
}
