#include "base/processor.h"

#include <criterion/criterion.h>

#ifdef WITH_AVX2
Test(processor, a_vector_is_used_only_if_the_processor_has_it_and_the_system_saves_it)
{
    enum { SSE = 0x03, AVX = 0x07, AVX512 = 0xe7, BOTH = bit_AVX2 | bit_AVX512BW };
    cr_assert_eq(games_vector_for(SSE, BOTH, bit_AVX512VBMI2), 0);
    cr_assert_eq(games_vector_for(AVX, 0, 0), 0);
    cr_assert_eq(games_vector_for(AVX, BOTH, bit_AVX512VBMI2), 32);
    cr_assert_eq(games_vector_for(AVX512, bit_AVX2, bit_AVX512VBMI2), 32);
    cr_assert_eq(games_vector_for(AVX512, BOTH, 0), 32);
    cr_assert_eq(games_vector_for(AVX512, BOTH, bit_AVX512VBMI2), 64);
}

Test(processor, the_compiler_agrees_about_this_one)
{
    cr_assert_eq(games_widest_vector() >= 32, __builtin_cpu_supports("avx2") != 0);
}
#endif
