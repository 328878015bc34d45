/* The seeded generator, whose numbers are promised for good. */
#include "base/random.h"
#include "support/testing.h"

TEST(seed_zero_gives_the_splitmix64_sequence)
{
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
    assert_int_equal(random_next(&random), 0x06C45D188009454FU);
}

TEST(a_large_bound_does_not_favour_small_numbers)
{
    /* A plain remainder would land in the first third half of the time. */
    const uint64_t third = (uint64_t)1 << 62;
    Random random = {1};
    unsigned small = 0;
    for (int i = 0; i < 3000; i++) {
        const uint64_t value = random_below(&random, 3 * third);
        assert_true(value < 3 * third);
        small += value < third;
    }
    assert_in_range(small, 900, 1100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seed_zero_gives_the_splitmix64_sequence),
        cmocka_unit_test(a_large_bound_does_not_favour_small_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
