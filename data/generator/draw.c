#include "draw.h"

Random Draw_itemStream(uint64_t seed, Stream stream, int32_t id) {
    return Random_seeded(Random_seeded(seed, stream).state, (uint64_t)id);
}

bool Draw_chance(Random *random, double probability) {
    return Random_unit(random) < probability;
}

int32_t Draw_between(Random *random, int32_t low, int32_t high) {
    return low + Random_below(random, high - low + 1);
}

int32_t Draw_run(Random *random, double probability) {
    int32_t length = 0;
    while (Draw_chance(random, probability))
        length++;
    return length;
}

double Draw_skewed(Random *random, double spread) {
    /* Twelve uniform numbers sum to nearly a normal one, and (1 + x/256)^256 is nearly e^x. */
    double normal = -6;
    for (int32_t i = 0; i < 12; i++)
        normal += Random_unit(random);
    double value = 1 + spread * normal / 256;
    for (int32_t i = 0; i < 8; i++)
        value *= value;
    return value;
}

int32_t Draw_share(Random *random, const double *shares, int32_t count) {
    double rest = Random_unit(random);
    for (int32_t i = 0; i < count - 1; i++) {
        rest -= shares[i];
        if (rest < 0)
            return i;
    }
    return count - 1;
}

int32_t Draw_weighted(Random *random, const double *totals, int32_t begin, int32_t end) {
    const double target = totals[begin] + Random_unit(random) * (totals[end] - totals[begin]);
    if (target >= totals[end])
        return -1;
    int32_t item = begin;
    for (int32_t left = end - begin; left > 1; left -= left / 2)
        item += totals[item + left / 2] <= target ? left / 2 : 0;
    return item;
}

void Draw_shuffle(Random *random, int32_t *items, int32_t count) {
    for (int32_t i = count - 1; i > 0; i--) {
        const int32_t other = Random_below(random, i + 1);
        const int32_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}
