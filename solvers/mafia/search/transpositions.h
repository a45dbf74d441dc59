/* The transposition table: a set of dusks that starts tiny and grows. At its largest it forgets
 * members to make room, but it never claims one falsely: each entry holds the whole key. */
#pragma once

#include "solvers/bits.h"
#include "solvers/budget.h"

/* `killed` is never empty, which marks a free entry. */
typedef struct {
    Bits alive;
    Bits killed;
} DuskKey;

/* Start with `TranspositionTable table = {.budget = budget};`. */
typedef struct {
    const Budget *budget;
    DuskKey *entries;
    size_t capacity;
    size_t added;
} TranspositionTable;

bool transpositions_has(const TranspositionTable *table, DuskKey key);

/* False when out of memory. */
MUST_USE bool transpositions_add(TranspositionTable *table, DuskKey key);

/* Gives the memory back and leaves the table empty and usable. */
void transpositions_release(TranspositionTable *table);
