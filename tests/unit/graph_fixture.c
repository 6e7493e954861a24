#include "graph_fixture.h"

#include "base/random.h"

static double toss(int32_t a, int32_t b, uint64_t seed) {
    Random random = Random_seeded(seed, (uint64_t)a << 32 | (uint64_t)b);
    return Random_unit(&random);
}

Graph *Fixture_graph(int32_t size, TieRule rule, int32_t parameter) {
    g_autoptr(GArray) from = g_array_new(false, false, sizeof(int32_t));
    g_autoptr(GArray) to = g_array_new(false, false, sizeof(int32_t));
    for (int32_t a = 0; a < size; a++) {
        for (int32_t b = 0; b < a; b++) {
            if (!rule(a, b, parameter))
                continue;
            g_array_append_vals(from, (int32_t[]){a, b}, 2);
            g_array_append_vals(to, (int32_t[]){b, a}, 2);
        }
    }
    return Graph_fromPairs(size, size, (void *)from->data, (void *)to->data, NULL, from->len);
}

enum { CHANCES = 10000 };

static bool tieAtRandom(int32_t a, int32_t b, int32_t seedAndChance) {
    return toss(a, b, (uint64_t)seedAndChance) * CHANCES < seedAndChance % CHANCES;
}

Graph *Fixture_random(int32_t size, double chance, uint64_t seed) {
    return Fixture_graph(size, tieAtRandom, (int32_t)seed * CHANCES + (int32_t)(chance * CHANCES));
}

bool Tie_cycle(int32_t a, int32_t b, int32_t size) {
    return a - b == 1 || a - b == size - 1;
}

bool Tie_grid(int32_t a, int32_t b, int32_t width) {
    return a - b == width || (a - b == 1 && a % width > 0);
}

bool Tie_cliques(int32_t a, int32_t b, int32_t cliqueSize) {
    return a / cliqueSize == b / cliqueSize;
}

bool Tie_bipartite(int32_t a, int32_t b, int32_t firstSide) {
    return b < firstSide && a >= firstSide;
}

bool Tie_lollipop(int32_t a, int32_t b, int32_t cliqueSize) {
    return a < cliqueSize || a - b == 1;
}

bool Tie_copies(int32_t a, int32_t b, int32_t componentSize) {
    return Tie_cliques(a, b, componentSize) &&
           (a - b == 1 || toss(a % componentSize, b % componentSize, 0) < 0.2);
}

bool Tie_communities(int32_t a, int32_t b, int32_t count) {
    return toss(a, b, 0) < (a % count == b % count ? 0.4 : 0.01);
}

void Fixture_assertPlanted(const int32_t *label, int32_t size, int32_t count) {
    uint64_t used = 0;
    for (int32_t node = 0; node < size; node++) {
        g_assert_cmpint(label[node], ==, label[node % count]);
        used |= UINT64_C(1) << label[node];
    }
    g_assert_cmpuint(used, ==, (UINT64_C(1) << count) - 1);
}
