#include "tests/unit/unit.h"

#include "solvers/heap.h"
#include "solvers/vector.h"

#include <string.h>

TEST(arena_pieces_are_aligned_and_apart) {
    Arena arena = {.budget = &BUDGET_UNLIMITED};
    unsigned char *pieces[200];
    for (size_t i = 0; i < 200; i++) {
        pieces[i] = arena_take(&arena, i, i);
        assert_int_equal((uintptr_t)pieces[i] % 8, 0);
        memset(pieces[i], (int)i, i * i);
    }
    for (size_t i = 1; i < 200; i++) {
        assert_int_equal(pieces[i][0], i);
        assert_int_equal(pieces[i][i * i - 1], i);
    }
    arena_release(&arena);
    assert_int_equal(arena.held_bytes, 0);
}

TEST(impossible_sizes_and_refusals_give_null) {
    FaultInjector injector = {0};
    Budget budget = injector_budget(&injector);
    budget.separate_blocks = false;
    Arena arena = {.budget = &budget};
    Vector vector = VECTOR_OF(int64_t, &budget);
    assert_null(arena_take(&arena, SIZE_MAX / 2, 4));
    assert_false(vector_reserve(&vector, SIZE_MAX / 4));
    assert_false(injector.ran_out);
    assert_null(arena_take(&arena, 1, 4));
    assert_null(vector_push(&vector));
}

TEST(heap_yields_by_rank_then_item) {
    enum {
        ITEMS = 1000
    };
    Dice dice = {1};
    int32_t rank[ITEMS];
    HeapEntry entries[ITEMS];
    Heap heap = {.entries = entries};
    for (int32_t item = 0; item < ITEMS; item++) {
        rank[item] = item < 2 ? (item == 0 ? INT32_MAX : INT32_MIN) : dice_roll(&dice, -50, 50);
        heap_push(&heap, rank[item], item);
    }
    int32_t last = heap_pop(&heap);
    assert_int_equal(last, 1);
    for (int32_t left = ITEMS - 1; left > 0; left--) {
        int32_t least = heap_least_rank(&heap);
        int32_t item = heap_pop(&heap);
        assert_true(least == rank[item]);
        assert_true(rank[last] < rank[item] || (rank[last] == rank[item] && last < item));
        last = item;
    }
    assert_int_equal(heap.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arena_pieces_are_aligned_and_apart),
        cmocka_unit_test(impossible_sizes_and_refusals_give_null),
        cmocka_unit_test(heap_yields_by_rank_then_item),
    };
    return RUN_TESTS(tests);
}
