/* Which vectors this processor has, where the compiler cannot know. */
#ifndef LIB_BASE_PROCESSOR_H
#define LIB_BASE_PROCESSOR_H

#if defined(__x86_64__) && defined(__GNUC__)
#include <cpuid.h>
#include <stdbool.h>

/* For a function that is called only if games_widest_vector() is 32 or more. */
#define WITH_AVX2 __attribute__((target("avx2")))

/* In bytes, from the registers that the system saves and the words of CPUID's leaf 7. AVX-512 slows
 * the clock of the processors that came before VBMI2, so they do without. */
static inline int games_vector_for(unsigned saved, unsigned b, unsigned c)
{
    enum { AVX_SAVED = 0x06, AVX512_SAVED = 0xe6 };
    if ((saved & AVX_SAVED) != AVX_SAVED || !(b & bit_AVX2))
        return 0;
    bool has_avx512 = (b & bit_AVX512BW) && (c & bit_AVX512VBMI2);
    return has_avx512 && (saved & AVX512_SAVED) == AVX512_SAVED ? 64 : 32;
}

static inline int games_widest_vector(void)
{
    unsigned a, b, c = 0, d, saved = 0;
    __get_cpuid(1, &a, &b, &c, &d);
    if (c & bit_OSXSAVE)
        __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    b = 0; /* A processor without the leaf leaves it so. */
    __get_cpuid_count(7, 0, &a, &b, &c, &d);
    return games_vector_for(saved, b, c);
}
#endif

#endif
