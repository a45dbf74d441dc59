/* Scheduling unit jobs with deadlines: a slot is the slack just before a payment, and no two share
 * one. A set of slots is kept as runs, rising and never touching, with each payment on the lowest
 * slot that it can have. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t first;
    int32_t length;
} SlotRun;

typedef struct {
    const SlotRun *runs;
    int32_t run_count;
} Slots;

/* 0 for the empty set. */
int32_t slots_highest(Slots slots);

int32_t slots_count(Slots slots);

/* The payments of both sets, with clashes pushed upward. `into` holds the runs of both. */
Slots slots_unite(Slots a, Slots b, SlotRun *into);

/* Also holds every slot from `first` to below `end`; nothing moves. `slots` has none below `first`.
 * `into` holds one run more than `slots`, and may start one run before them. */
Slots slots_fill(Slots slots, int32_t first, int32_t end, SlotRun *into);

/* Whether, for every r, `a` has no more slots >= r than `b`. */
bool slots_fit_under(Slots a, Slots b);
