#include "learn/bits.h"
#include "base/rng.h"

#include <criterion/criterion.h>

Test(bits, every_way_of_spreading_writes_each_bit_and_nothing_more)
{
    enum { MOST = 300, UNWRITTEN = 7 };
    games_rng rng = {1};
    cr_assert(games_fastest_spreader(0) == games_spread_bits);
    for (size_t count = 0; count <= MOST; count++) {
        uint8_t bits[GAMES_BIT_BYTES(MOST)];
        uint8_t wanted[MOST + GAMES_WIDEST_VECTOR], out[sizeof wanted];
        for (size_t i = 0; i < sizeof bits; i++)
            bits[i] = (uint8_t)games_rng_next(&rng);
        memset(wanted, UNWRITTEN, sizeof wanted);
        for (size_t i = 0; i < count; i++)
            wanted[i] = bits[i / 8] >> i % 8 & 1;
        for (int widest = 0; widest <= GAMES_WIDEST_VECTOR; widest += 32) {
            memset(out, UNWRITTEN, sizeof out);
            games_fastest_spreader(widest)(bits, count, out);
            cr_assert_arr_eq(out, wanted, sizeof out, "%zu bits, %d wide", count, widest);
        }
    }
}

Test(bits, a_run_lands_whole_at_any_index)
{
    enum { MOST = 160 };
    const uint32_t run = 0x9e3779b9U;
    for (size_t index = 0; index + 32 <= MOST; index++) {
        uint8_t bits[GAMES_BIT_BYTES(MOST)] = {0}, wanted[sizeof bits] = {0};
        for (size_t i = 0; i < 32; i++)
            if (run >> i & 1)
                games_bits_add(wanted, index + i);
        games_bits_add_run(bits, index, run);
        cr_assert_arr_eq(bits, wanted, sizeof bits, "%zu", index);
    }
}
