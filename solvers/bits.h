/* A set of up to 64 players or nodes, one bit each. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Bits;

static inline Bits bits_only(int32_t member) {
    return (Bits)1 << member;
}

/* The members 0 to count - 1. `count` is 1 to 64. */
static inline Bits bits_below(int32_t count) {
    return UINT64_MAX >> (64 - count);
}

static inline bool bits_has(Bits set, int32_t member) {
    return (set >> member & 1) != 0;
}

/* The next two need a set that is not empty. */
static inline int32_t bits_lowest(Bits set) {
    return __builtin_ctzll(set);
}

/* Removes and returns the lowest. */
static inline int32_t bits_pop(Bits *set) {
    int32_t lowest = bits_lowest(*set);
    *set &= *set - 1;
    return lowest;
}

/* Spelled out, because the builtin is a library call unless the build names a CPU. */
static inline int32_t bits_count(Bits set) {
    set -= (set >> 1) & 0x5555555555555555;
    set = (set & 0x3333333333333333) + ((set >> 2) & 0x3333333333333333);
    set = (set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return (int32_t)((set * 0x0101010101010101) >> 56);
}

/* 32 well-mixed bits. */
static inline uint64_t bits_hash(Bits first, Bits second) {
    uint64_t hash = first * 0x9e3779b97f4a7c15 + second * 0xc2b2ae3d27d4eb4f;
    return (hash ^ hash >> 32) * 0xd6e8feb86659fd93 >> 32;
}

/* Writes the members, rising, and returns their number. */
static inline int32_t bits_list(Bits set, int32_t *members) {
    int32_t count = 0;
    while (set != 0) {
        members[count++] = bits_pop(&set);
    }
    return count;
}
