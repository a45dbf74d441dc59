/* Each day needs a shield of its own: an all-different constraint, with a domain for each day. */
#pragma once

#include "solvers/bits.h"

/* Hall's condition for each day, and for each run of first or last days. */
static inline bool hall_holds(const Bits *on_day, int32_t days) {
    /* Each day adds its domain to those that are free, and takes any one of them. */
    Bits early = 0;
    Bits late = 0;
    Bits taken_early = 0;
    Bits taken_late = 0;
    for (int32_t day = 0; day < days; day++) {
        early |= on_day[day];
        late |= on_day[days - 1 - day];
        Bits free_early = early & ~taken_early;
        Bits free_late = late & ~taken_late;
        if (on_day[day] == 0 || free_early == 0 || free_late == 0) {
            return false;
        }
        taken_early |= free_early & -free_early;
        taken_late |= free_late & -free_late;
    }
    return true;
}
