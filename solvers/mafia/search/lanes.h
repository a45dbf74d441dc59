/* Sixteen 16-bit numbers that are worked on at once. C's vector operators lack a maximum and a mask
 * of signs. Those use SSE2, which every x86-64 has, and elsewhere or with -DPORTABLE_LANES a loop.
 */
#pragma once

#include <stdint.h>

enum {
    LANES = 16
};

typedef uint16_t HalfLanes __attribute__((vector_size(LANES), aligned(2)));

typedef union {
    int16_t lane[LANES];
    HalfLanes half[2];
} Lanes;

#define FOUR_TIMES(value) value, value, value, value
static const Lanes LANES_LEAST = {
    {FOUR_TIMES(INT16_MIN), FOUR_TIMES(INT16_MIN), FOUR_TIMES(INT16_MIN), FOUR_TIMES(INT16_MIN)}};

/* No result may overflow. */
static inline void lanes_add(Lanes *sum, const Lanes *a, const Lanes *b) {
    sum->half[0] = a->half[0] + b->half[0];
    sum->half[1] = a->half[1] + b->half[1];
}

static inline void lanes_subtract(Lanes *difference, const Lanes *a, const Lanes *b) {
    difference->half[0] = a->half[0] - b->half[0];
    difference->half[1] = a->half[1] - b->half[1];
}

#if defined(__SSE2__) && !defined(PORTABLE_LANES)
#include <emmintrin.h>

/* Leaves the greater of each pair in `high` and the lesser in `low`. */
static inline void lanes_order(Lanes *restrict high, Lanes *restrict low) {
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        __m128i a = (__m128i)high->half[half];
        __m128i b = (__m128i)low->half[half];
        high->half[half] = (HalfLanes)_mm_max_epi16(a, b);
        low->half[half] = (HalfLanes)_mm_min_epi16(a, b);
    }
}

/* A bit per lane. */
static inline uint32_t lanes_negative(const Lanes *lanes) {
    __m128i signs = _mm_packs_epi16((__m128i)lanes->half[0], (__m128i)lanes->half[1]);
    return (uint32_t)_mm_movemask_epi8(signs);
}

#else

static inline void lanes_order(Lanes *restrict high, Lanes *restrict low) {
    for (int i = 0; i < LANES; i++) {
        int16_t a = high->lane[i];
        int16_t b = low->lane[i];
        high->lane[i] = (int16_t)(a > b ? a : b);
        low->lane[i] = (int16_t)(a < b ? a : b);
    }
}

static inline uint32_t lanes_negative(const Lanes *lanes) {
    uint32_t negative = 0;
    for (int i = 0; i < LANES; i++) {
        negative |= (uint32_t)(lanes->lane[i] < 0) << i;
    }
    return negative;
}

#endif
