/* A hash table from sets of nodes to numbers that are not negative. */
#pragma once

#include "solvers/bits.h"
#include "solvers/budget.h"

/* Start with `SetMap map = {.budget = budget};`. */
typedef struct {
    const Budget *budget;
    struct SetEntry *entries;
    size_t capacity;
    size_t count;
} SetMap;

/* NULL if the set is not there. Valid until the next put. */
const int32_t *set_map_find(const SetMap *map, Bits set);

/* Adds or replaces. False when out of memory. */
MUST_USE bool set_map_put(SetMap *map, Bits set, int32_t value);

/* Gives the memory back and leaves the map empty and usable. */
void set_map_release(SetMap *map);
