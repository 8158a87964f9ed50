/* The generator that every record depends on. */
#include "base/rng.h"

#include <criterion/criterion.h>

Test(rng, the_deal_is_plain_splitmix64)
{
    games_rng rng = games_rng_seed(1234567, GAMES_RNG_DEAL);
    cr_assert_eq(games_rng_next(&rng), 6457827717110365317U);
    cr_assert_eq(games_rng_next(&rng), 3203168211198807973U);
    cr_assert_eq(games_rng_next(&rng), 9817491932198370423U);
}

Test(rng, each_use_of_a_seed_has_its_own_stream)
{
    games_rng deal = games_rng_seed(7, GAMES_RNG_DEAL);
    games_rng bot = games_rng_seed(7, GAMES_RNG_BOT);
    cr_assert_neq(games_rng_next(&deal), games_rng_next(&bot));
}

Test(rng, a_bound_that_does_not_divide_the_range_has_no_bias)
{
    /* Without rejection, multiples of 3 would come up half of the time under this bound. */
    games_rng rng = games_rng_seed(1, GAMES_RNG_DEAL);
    int multiples = 0;
    for (int i = 0; i < 30000; i++)
        multiples += games_rng_below(&rng, 3U << 30) % 3 == 0;
    cr_assert(multiples > 9600 && multiples < 10400, "%d", multiples);
}
