/* Seeded random numbers, the same on every machine (SplitMix64). C leaves the order of a call's
 * arguments open, so never roll twice in one expression. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

static inline uint64_t dice_bits(Dice *dice) {
    uint64_t bits = dice->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* From `low` to `high`, both included. */
static inline int32_t dice_roll(Dice *dice, int32_t low, int32_t high) {
    return low + (int32_t)(dice_bits(dice) % (uint64_t)(high - low + 1));
}

static inline bool dice_one_in(Dice *dice, int32_t chances) {
    return dice_roll(dice, 1, chances) == 1;
}

/* Fills `items` with 0 to count - 1, shuffled from `first_moved` on. */
static inline void dice_shuffle(Dice *dice, int32_t count, int32_t first_moved, int32_t *items) {
    for (int32_t i = 0; i < count; i++) {
        int32_t other = i < first_moved ? i : dice_roll(dice, first_moved, i);
        items[i] = i;
        items[i] = items[other];
        items[other] = i;
    }
}
