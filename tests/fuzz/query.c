/* Searches a few awkward, invented names, and also takes the query for a name. */
#include "../unit/import_fixture.h"
#include "corpus/search.h"
#include "fuzz.h"

static const char *const NAMES[] = {
    "Mira 1 Tölke",
    "Mira 2 Tölke",
    "Tolke, M.",
    "Xiao-li O'Dane Jr.",
    "J.-P. van der Weß",
    "Łucja Ørnsted",
    "山川 花子",
    "Ζωή Λάμπρου",
    "42",
    "---",
    "Bartholomew Maximilian Featheringstoke-Cholmondey of Llanfairbrynmawr the Younger"};
enum { AUTHORS = G_N_ELEMENTS(NAMES) };

static const NameIndex *nameIndex(void) {
    static Dataset *dataset;
    static NameIndex *index;
    if (index)
        return index;
    g_autoptr(GString) table = g_string_new("author_id,name\n");
    g_autoptr(GString) authorship = g_string_new("author_id,paper_id\n");
    int32_t order[AUTHORS];
    for (int32_t i = 0; i < AUTHORS; i++) {
        g_string_append_printf(table, "%d,\"%s\"\n", i, NAMES[i]);
        g_string_append_printf(authorship, "%d,1\n", i);
        order[i] = i;
    }
    g_autoptr(Folder) folder = Folder_new();
    Folder_write(folder, "authors.csv", table->str);
    Folder_write(folder, "authorship.csv", authorship->str);
    dataset = Folder_load(folder, NULL);
    return index = NameIndex_new(dataset->corpus, order);
}

/* A bit for each of the first `count` matches, none of which may repeat. */
static uint32_t setOf(const Matches *matches, int32_t count) {
    g_assert_true(0 <= count && count <= matches->count);
    uint32_t set = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t author = matches->authors[i];
        g_assert_true(0 <= author && author < AUTHORS && !(set >> author & 1));
        set |= UINT32_C(1) << author;
    }
    return set;
}

static void checkAsName(const char *name) {
    char letters[NAME_BYTES + 1];
    g_autoptr(GString) scratch = g_string_new(NULL);
    const NameKey key = NameKey_of(name, letters, scratch);
    for (NameRigour rigour = NAME_LITERAL; key.length > 0 && rigour <= NAME_LOOSE; rigour++)
        g_assert_cmpint(NameKey_cost(&key, &key, rigour), ==, 0);
    g_autofree char *family = Name_family(name);
    g_assert_nonnull(strstr(name, family));
}

bool Fuzz_query(const uint8_t *data, size_t size) {
    g_autofree char *bytes = g_strndup((const char *)data, size);
    g_autofree char *query = g_utf8_make_valid(bytes, -1); /* as the command line and keys ensure */
    checkAsName(query);
    g_auto(Matches) found = NameIndex_search(nameIndex(), query);
    const uint32_t all = setOf(&found, found.count);
    const uint32_t certain = setOf(&found, found.certain);
    if (g_str_has_prefix(query, "id:"))
        return all;
    g_auto(Matches) literal = NameIndex_literal(nameIndex(), query);
    g_assert_cmpuint(setOf(&literal, literal.count) & ~certain, ==, 0);
    g_autofree char *upper = g_ascii_strup(query, -1);
    g_auto(Matches) shouted = NameIndex_search(nameIndex(), upper);
    g_assert_cmpuint(setOf(&shouted, shouted.count), ==, all);
    return all;
}
