/* Sixteen 16-bit numbers that are worked on at once. Every x86-64 has SSE2, so using it ties the
 * build to no model; other processors, and -DPORTABLE_LANES, get plain loops. */
#pragma once

#include <stdint.h>

enum {
    LANES = 16
};

typedef struct {
    int16_t lane[LANES];
} Lanes;

#define FOUR_TIMES(value) value, value, value, value
static const Lanes LANES_LEAST = {
    {FOUR_TIMES(INT16_MIN), FOUR_TIMES(INT16_MIN), FOUR_TIMES(INT16_MIN), FOUR_TIMES(INT16_MIN)}};

/* No result may overflow. */
static inline void lanes_add(Lanes *sum, const Lanes *a, const Lanes *b);
static inline void lanes_subtract(Lanes *difference, const Lanes *a, const Lanes *b);

/* Leaves the greater of each pair in `high` and the lesser in `low`. */
static inline void lanes_order(Lanes *restrict high, Lanes *restrict low);

/* A bit per lane. */
static inline uint32_t lanes_negative(const Lanes *lanes);

#if defined(__SSE2__) && !defined(PORTABLE_LANES)
#include <emmintrin.h>

static inline __m128i lanes_half(const Lanes *lanes, int half) {
    return _mm_loadu_si128((const __m128i *)lanes + half);
}

static inline void lanes_set_half(Lanes *lanes, int half, __m128i value) {
    _mm_storeu_si128((__m128i *)lanes + half, value);
}

static inline void lanes_add(Lanes *sum, const Lanes *a, const Lanes *b) {
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        lanes_set_half(sum, half, _mm_add_epi16(lanes_half(a, half), lanes_half(b, half)));
    }
}

static inline void lanes_subtract(Lanes *difference, const Lanes *a, const Lanes *b) {
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        lanes_set_half(difference, half, _mm_sub_epi16(lanes_half(a, half), lanes_half(b, half)));
    }
}

static inline void lanes_order(Lanes *restrict high, Lanes *restrict low) {
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        __m128i a = lanes_half(high, half);
        __m128i b = lanes_half(low, half);
        lanes_set_half(high, half, _mm_max_epi16(a, b));
        lanes_set_half(low, half, _mm_min_epi16(a, b));
    }
}

static inline uint32_t lanes_negative(const Lanes *lanes) {
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(lanes_half(lanes, 0), lanes_half(lanes, 1)));
}

#else

static inline void lanes_add(Lanes *sum, const Lanes *a, const Lanes *b) {
    for (int i = 0; i < LANES; i++) {
        sum->lane[i] = (int16_t)(a->lane[i] + b->lane[i]);
    }
}

static inline void lanes_subtract(Lanes *difference, const Lanes *a, const Lanes *b) {
    for (int i = 0; i < LANES; i++) {
        difference->lane[i] = (int16_t)(a->lane[i] - b->lane[i]);
    }
}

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
