/* The counting allocator. */
#include "base/memory.h"
#include "support/testing.h"

#include <string.h>

TEST(blocks_are_zeroed_and_aligned)
{
    static const char ZEROS[100];
    char *block = memory_alloc(NULL, sizeof ZEROS, 1);
    assert_non_null(block);
    assert_memory_equal(block, ZEROS, sizeof ZEROS);
    assert_int_equal((uintptr_t)block % _Alignof(max_align_t), 0);
    memory_free(NULL, block);
    memory_free(NULL, NULL);
}

TEST(use_and_peak_are_counted)
{
    Memory memory = {0};
    void *first = memory_alloc(&memory, 10, 4);
    void *second = memory_resize(&memory, NULL, 100, 1);
    assert_int_equal(memory.used, 140);
    second = memory_resize(&memory, second, 10, 1);
    assert_int_equal(memory.used, 50);
    memory_free(&memory, first);
    memory_free(&memory, second);
    assert_int_equal(memory.used, 0);
    assert_int_equal(memory.peak, 140);
    assert_int_equal(memory.allocations, 3);
}

TEST(the_limit_may_be_reached_but_not_passed)
{
    Memory memory = {.limit = 100};
    void *block = memory_resize(&memory, memory_alloc(&memory, 60, 1), 100, 1);
    assert_non_null(block);
    assert_false(memory.hit_limit);
    assert_null(memory_alloc(&memory, 1, 1));
    assert_null(memory_resize(&memory, block, 101, 1));
    assert_true(memory.hit_limit);
    assert_int_equal(memory.used, 100);
    memory_free(&memory, block);
}

TEST(only_the_chosen_allocation_fails)
{
    Memory memory = {.failing_allocation = 2};
    for (size_t number = 1; number <= 3; number++) {
        void *block = memory_alloc(&memory, 1, 1);
        assert_int_equal(block == NULL, number == 2);
        memory_free(&memory, block);
    }
    assert_false(memory.hit_limit);
}

TEST(a_size_that_overflows_is_refused)
{
    assert_null(memory_alloc(NULL, SIZE_MAX / 8 + 2, 8));
    assert_null(memory_resize(NULL, NULL, SIZE_MAX, 1));
}

TEST(reserving_keeps_the_items_and_seldom_allocates)
{
    enum { ITEMS = 200000 };
    Memory memory = {0};
    size_t *items = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < ITEMS; i++) {
        items = memory_reserve(&memory, items, &capacity, i + 1, sizeof *items);
        assert_true(items && capacity > i);
        items[i] = i;
    }
    for (size_t i = 0; i < ITEMS; i++)
        assert_int_equal(items[i], i);
    assert_in_range(memory.allocations, 1, 25);
    assert_in_range(capacity, ITEMS, ITEMS + ITEMS / 4);
    memory_free(&memory, items);
}

TEST(a_failed_reserve_leaves_the_block_as_it_was)
{
    Memory memory = {.failing_allocation = 2};
    size_t capacity = 0;
    char *block = memory_reserve(&memory, NULL, &capacity, sizeof "kept", 1);
    const size_t first_capacity = capacity;
    memcpy(block, "kept", sizeof "kept");
    assert_null(memory_reserve(&memory, block, &capacity, 1000, 1));
    assert_int_equal(capacity, first_capacity);
    assert_string_equal(block, "kept");
    memory_free(&memory, block);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_zeroed_and_aligned),
        cmocka_unit_test(use_and_peak_are_counted),
        cmocka_unit_test(the_limit_may_be_reached_but_not_passed),
        cmocka_unit_test(only_the_chosen_allocation_fails),
        cmocka_unit_test(a_size_that_overflows_is_refused),
        cmocka_unit_test(reserving_keeps_the_items_and_seldom_allocates),
        cmocka_unit_test(a_failed_reserve_leaves_the_block_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
