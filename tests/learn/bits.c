#include "core/bits.h"
#include "core/rng.h"

#include <criterion/criterion.h>

Test(bits, both_ways_of_spreading_write_each_bit_and_nothing_more)
{
    enum { MOST = 300, UNWRITTEN = 7 };
    games_rng rng = {1};
    for (size_t count = 0; count <= MOST; count++) {
        uint8_t bits[GAMES_BIT_BYTES(MOST)];
        uint8_t out[3][MOST + 16];
        for (size_t i = 0; i < sizeof bits; i++)
            bits[i] = (uint8_t)games_rng_next(&rng);
        memset(out, UNWRITTEN, sizeof out);
        for (size_t i = 0; i < count; i++)
            out[0][i] = bits[i / 8] >> i % 8 & 1;
        games_fastest_spreader()(bits, count, out[1]);
        games_spread_bits(bits, count, out[2]);
        cr_assert_arr_eq(out[1], out[0], sizeof *out, "%zu", count);
        cr_assert_arr_eq(out[2], out[0], sizeof *out, "%zu", count);
    }
}
