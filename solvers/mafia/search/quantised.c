#include "solvers/mafia/search/quantised.h"

#include "solvers/numbers.h"

#include <assert.h>

/* The greatest lift, or a deeper drop if half the lifts are at least that deep. */
static int32_t span_of_lifts(const LinearSum *sum, Bits victims) {
    int32_t greatest = 1;
    int32_t deepest = 0;
    for (Bits left = victims; left != 0;) {
        int32_t lift = sum->lift[bits_pop(&left)];
        greatest = max32(greatest, lift);
        deepest = max32(deepest, -lift);
    }
    for (; deepest > max32(greatest, QUANTISED_LIFT); deepest /= 2) {
        int32_t nearly_as_deep = 0;
        for (Bits left = victims; left != 0;) {
            nearly_as_deep += sum->lift[bits_pop(&left)] <= -deepest / 2;
        }
        if (2 * nearly_as_deep >= bits_count(victims)) {
            return deepest;
        }
    }
    return greatest;
}

void quantise(const LinearSum *exact, Bits victims, QuantisedSum *quantised) {
    int32_t scale = divide_rounding_up(span_of_lifts(exact, victims), QUANTISED_LIFT);
    while (victims != 0) {
        int32_t victim = bits_pop(&victims);
        int32_t lift =
            scale == 1 ? exact->lift[victim] : divide_rounding_up(exact->lift[victim], scale);
        assert(lift <= QUANTISED_LIFT);
        quantised->lift[victim] = (int16_t)max32(lift, -QUANTISED_LIFT);
    }
    int32_t start = divide_rounding_up(exact->start, scale);
    quantised->start = (int16_t)max32(-QUANTISED_REACH, min32(start, QUANTISED_REACH));
}
