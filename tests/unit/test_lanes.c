/* The plain loops that stand in for SSE2 on other processors. The solver's tests cover the rest. */
#include "tests/unit/unit.h"

#define PORTABLE_LANES
#include "solvers/mafia/search/lanes.h"

TEST(each_lane_holds_what_plain_arithmetic_gives) {
    Dice dice = {1};
    for (int32_t round = 0; round < 1000; round++) {
        int32_t most = round % 2 == 0 ? 2 : INT16_MAX / 2;
        Lanes a;
        Lanes b;
        for (int32_t i = 0; i < LANES; i++) {
            a.lane[i] = (int16_t)dice_roll(&dice, -most, most);
            b.lane[i] = (int16_t)dice_roll(&dice, -most, most);
        }
        Lanes sum = a;
        Lanes difference = a;
        Lanes high = a;
        Lanes low = b;
        lanes_add(&sum, &sum, &b);
        lanes_subtract(&difference, &difference, &b);
        lanes_order(&high, &low);
        for (int32_t i = 0; i < LANES; i++) {
            assert_int_equal(sum.lane[i], a.lane[i] + b.lane[i]);
            assert_int_equal(difference.lane[i], a.lane[i] - b.lane[i]);
            assert_int_equal(high.lane[i], max32(a.lane[i], b.lane[i]));
            assert_int_equal(low.lane[i], min32(a.lane[i], b.lane[i]));
            assert_int_equal(lanes_negative(&a) >> i & 1, a.lane[i] < 0);
        }
        assert_int_equal(lanes_negative(&a) >> LANES, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lane_holds_what_plain_arithmetic_gives),
    };
    return RUN_TESTS(tests);
}
