/* A set of dusks that starts tiny and grows. At its largest it forgets members to make room, but
 * it never claims one falsely: each entry holds the whole key. */
#ifndef PUZZLED_SOLVERS_MAFIA_DUSK_SET_H
#define PUZZLED_SOLVERS_MAFIA_DUSK_SET_H

#include "solvers/bits.h"
#include "solvers/budget.h"

/* `killed` is never empty, which marks a free entry. */
typedef struct {
    Bits alive;
    Bits killed;
} DuskKey;

/* Start with `DuskSet set = {.budget = budget};`. */
typedef struct {
    const Budget *budget;
    DuskKey *entries;
    size_t capacity;
    size_t added;
} DuskSet;

/* Starts to load what dusk_set_has will read. */
void dusk_set_prefetch(const DuskSet *set, DuskKey key);

bool dusk_set_has(const DuskSet *set, DuskKey key);

/* False when out of memory. */
MUST_USE bool dusk_set_add(DuskSet *set, DuskKey key);

/* Gives the memory back and leaves the set empty and usable. */
void dusk_set_release(DuskSet *set);

#endif
