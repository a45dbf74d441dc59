/* A set of players, one bit each. */
#ifndef PUZZLED_SOLVERS_MAFIA_PLAYERS_H
#define PUZZLED_SOLVERS_MAFIA_PLAYERS_H

#include <stdint.h>

typedef uint64_t Players;

static inline Players players_only(int32_t player) {
    return (Players)1 << player;
}

/* Removes and returns the lowest of a set that is not empty. */
static inline int32_t players_pop(Players *players) {
    int32_t lowest = __builtin_ctzll(*players);
    *players &= *players - 1;
    return lowest;
}

/* Spelled out, because the builtin is a library call unless the build names a CPU. */
static inline int32_t players_count(Players players) {
    players -= (players >> 1) & 0x5555555555555555;
    players = (players & 0x3333333333333333) + ((players >> 2) & 0x3333333333333333);
    players = (players + (players >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return (int32_t)((players * 0x0101010101010101) >> 56);
}

#endif
