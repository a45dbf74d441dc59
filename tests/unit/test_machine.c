/* The share of the machine that the service takes: CPUs and memory. */
#include "tests/unit/unit.h"

#include "server/machine.h"
#include "server/memory.h"

#include <stdio.h>

static int64_t quota_in(const char *layout, const char *controller) {
    char root[128];
    char membership[128];
    snprintf(root, sizeof root, "tests/unit/cgroups/%s", layout);
    snprintf(membership, sizeof membership, "tests/unit/cgroups/%s/membership", layout);
    return machine_quota(root, membership, controller);
}

TEST(cpu_quotas_are_read_and_rounded_up) {
    assert_int_equal(quota_in("container", "cpu"), 2);
    assert_int_equal(quota_in("nested", "cpu"), 3);
    assert_int_equal(quota_in("version-1", "cpu"), 1);
    assert_int_equal(quota_in("version-1-reversed", "cpu"), 3);
    assert_int_equal(quota_in("absent", "cpu"), INT64_MAX);
}

TEST(memory_quotas_are_read) {
    assert_int_equal(quota_in("nested", "memory"), 512 << 20);
    assert_int_equal(quota_in("version-1", "memory"), 256 << 20);
    assert_int_equal(quota_in("throttled", "memory"), 200 << 20);
    assert_int_equal(quota_in("version-1-hidden-parent", "memory"), 300 << 20);
    assert_int_equal(quota_in("container", "memory"), INT64_MAX);
}

TEST(the_default_for_memory_leaves_room_in_any_container) {
    for (int64_t quota = 43; quota < 2000; quota++) {
        int64_t pool = memory_default_mb(quota);
        assert_in_range(pool, quota / 4, quota - MEMORY_OVERHEAD_MB);
        assert_int_equal(pool == 512, quota >= 640);
    }
    assert_int_equal(memory_default_mb(96), 32);
    assert_int_equal(memory_default_mb(2), 1);
}

TEST(large_requests_leave_room_for_small_ones) {
    enum {
        CAP = 16 << 20,
        LARGE = (15 << 20) - 8192,
        MEDIUM = 100 << 10,
        SMALL = 16 << 10
    };
    MemoryPool pool;
    memory_pool_init(&pool, CAP >> 20);
    MemoryAccount hog = {.pool = &pool};
    MemoryAccount other = {.pool = &pool};
    void *large = memory_resize(&hog, NULL, 0, LARGE);
    assert_non_null(large);
    assert_null(memory_resize(&hog, large, LARGE, CAP));
    assert_false(hog.crowded_out);
    assert_null(memory_resize(&other, NULL, 0, MEDIUM));
    assert_true(other.crowded_out);
    assert_null(memory_resize(&other, NULL, 0, CAP));
    assert_true(other.crowded_out);
    assert_false(memory_borrow(&other, MEDIUM));

    assert_null(memory_resize(&other, NULL, 0, SMALL));
    other.urgent = true;
    void *small = memory_resize(&other, NULL, 0, SMALL);
    assert_non_null(small);
    small = memory_resize(&other, small, SMALL, MEDIUM);
    assert_non_null(small);
    assert_true(memory_reserve_in_use(&pool) > 0 && !memory_reserve_is_low(&pool));
    memory_resize(&other, small, MEDIUM, 0);
    memory_resize(&hog, large, LARGE, 0);
    assert_int_equal(atomic_load(&pool.used), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cpu_quotas_are_read_and_rounded_up),
        cmocka_unit_test(memory_quotas_are_read),
        cmocka_unit_test(the_default_for_memory_leaves_room_in_any_container),
        cmocka_unit_test(large_requests_leave_room_for_small_ones),
    };
    return RUN_TESTS(tests);
}
