/* Seeded random numbers and hashing (SplitMix64), the same on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t Random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* Study files store these hashes, so the formula must stay as it is. */
static inline uint64_t Random_hashText(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * UINT64_C(0x100000001b3);
    return Random_mix(hash + 1);
}

/* Streams of one seed are independent of each other. */
static inline Random Random_seeded(uint64_t seed, uint64_t stream) {
    return (Random){Random_mix(Random_mix(seed + 1) + stream)};
}

static inline uint64_t Random_next(Random *random) {
    return Random_mix(random->state += UINT64_C(0x9e3779b97f4a7c15));
}

/* Uniform on [0, 1). */
static inline double Random_unit(Random *random) {
    return (double)(Random_next(random) >> 11) * 0x1p-53;
}

/* Uniform on 0..limit-1. */
static inline int32_t Random_below(Random *random, int32_t limit) {
    return (int32_t)(Random_unit(random) * limit);
}
