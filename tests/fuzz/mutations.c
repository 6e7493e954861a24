/* A quick, seeded stand-in for libFuzzer, for any compiler. */
#include "base/random.h"
#include "fuzz.h"

#include <glib.h>

enum { ROUNDS = 400, MOST_CHANGES = 4 };

static void mutate(GString *text, Random *random) {
    static const char *const tokens[] = {"\"",    ",", "; ", "\t", "\n",     "\r",    "|",
                                         "[",     "(", "NA", " ",  "\u0301", "1e+05", "\xff",
                                         "10.1/", "=", "-",  "]",  "\n\v"};
    const int32_t at = Random_below(random, (int32_t)text->len);
    const int32_t length = Random_below(random, MIN(12, (int32_t)text->len - at));
    if (Random_below(random, 2))
        g_string_erase(text, at, length);
    else
        g_string_insert(text, at, tokens[Random_below(random, G_N_ELEMENTS(tokens))]);
}

static void testSeed(const void *name) {
    g_autofree char *path = g_build_filename(FUZZ_SEEDS, name, NULL);
    g_autofree char *seed = NULL;
    g_assert_true(g_file_get_contents(path, &seed, NULL, NULL));
    g_assert_true(Fuzz_run(name, (const uint8_t *)seed, strlen(seed)));
    for (uint64_t round = 0; round < ROUNDS; round++) {
        Random random = Random_seeded(1, round);
        g_autoptr(GString) text = g_string_new(seed);
        for (int32_t changes = Random_below(&random, MOST_CHANGES); changes >= 0; changes--)
            mutate(text, &random);
        Fuzz_run(name, (const uint8_t *)text->str, text->len);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GDir) seeds = g_dir_open(FUZZ_SEEDS, 0, NULL);
    for (const char *name; (name = g_dir_read_name(seeds));) {
        g_autofree char *test = g_strconcat("/mutations/", name, NULL);
        g_test_add_data_func_full(test, g_strdup(name), testSeed, g_free);
    }
    return g_test_run();
}
