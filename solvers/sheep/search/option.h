/* An option is one way to treat a part of the pack: what it brings, and what slack it needs. */
#pragma once

#include "solvers/sheep/search/prices.h"
#include "solvers/sheep/search/slots.h"

typedef struct {
    int32_t sheep;
    int32_t paid;         /* the number of slots */
    int32_t top;          /* the least slack on entry */
    int32_t back_pointer; /* which wolves are paid for; see back_pointers.h */
    int64_t profit;       /* at the prices of the slots, in a pass that has them */
    Slots slots;
} Option;

typedef struct OptionSet {
    struct OptionSet *next_unused;
    int32_t size_class;
    int32_t count;
    Option options[]; /* most sheep first; their runs follow */
} OptionSet;

/* NULL is the empty set. */
static inline int32_t option_count(const OptionSet *set) {
    return set == NULL ? 0 : set->count;
}
