#include "learn/bits.h"

#include "base/processor.h"

void games_spread_bits(const uint8_t *bits, size_t count, uint8_t *out)
{
    size_t done = 0;
    for (; done + 8 <= count; done += 8)
        games_spread_eight(bits[done / 8], out + done);
    for (; done < count; done++)
        out[done] = games_bits_have(bits, done);
}

#ifdef WITH_AVX2
#include <immintrin.h>

#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21
/* These versions of clang must also be asked for 512-bit registers. */
#define WITH_AVX512 __attribute__((target("avx512bw,evex512")))
#else
#define WITH_AVX512 __attribute__((target("avx512bw")))
#endif

WITH_AVX2 static inline void spread_32(uint32_t bits, uint8_t *out)
{
    const __m256i each_byte_eight_times =
        _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303);
    const __m256i own_bits = _mm256_set1_epi64x((long long)0x8040201008040201U);
    __m256i copies = _mm256_shuffle_epi8(_mm256_set1_epi32((int)bits), each_byte_eight_times);
    _mm256_storeu_si256((__m256i *)out,
                        _mm256_min_epu8(_mm256_and_si256(copies, own_bits), _mm256_set1_epi8(1)));
}

WITH_AVX2 static void spread_with_avx2(const uint8_t *bits, size_t count, uint8_t *out)
{
    if (count < 32) {
        games_spread_bits(bits, count, out);
        return;
    }
    size_t last = count - 32;
#pragma GCC unroll 4
    for (size_t byte = 0; byte * 8 < last; byte += 4) {
        uint32_t word;
        memcpy(&word, bits + byte, sizeof word);
        spread_32(word, out + byte * 8);
    }
    spread_32((uint32_t)(games_load_word(bits + last / 8) >> last % 8), out + last);
}

WITH_AVX512 static void spread_with_avx512(const uint8_t *bits, size_t count, uint8_t *out)
{
    const __m512i ones = _mm512_set1_epi8(1);
    for (; count >= 64; count -= 64, bits += 8, out += 64)
        _mm512_storeu_si512(out, _mm512_maskz_mov_epi8(games_load_word(bits), ones));
    _mm512_mask_storeu_epi8(out, ((uint64_t)1 << count) - 1,
                            _mm512_maskz_mov_epi8(games_load_word(bits), ones));
}

games_spreader *games_fastest_spreader(int widest)
{
    int present = games_widest_vector();
    int width = present < widest ? present : widest;
    return width >= 64 ? spread_with_avx512 : width >= 32 ? spread_with_avx2 : games_spread_bits;
}
#else
games_spreader *games_fastest_spreader(int widest)
{
    (void)widest;
    return games_spread_bits;
}
#endif
