#include "core/bits.h"

void games_spread_bits_portably(const uint8_t *bits, size_t count, uint8_t *out)
{
    size_t done = 0;
    for (; done + 8 <= count; done += 8)
        games_spread_eight(bits[done / 8], out + done);
    for (; done < count; done++)
        out[done] = games_bits_have(bits, done);
}

#ifdef __SSE2__
#include <emmintrin.h>

/* Each half of `copies` holds one byte of the set, eight times over. */
static inline void store_sixteen(__m128i copies, uint8_t *out)
{
    const __m128i own_bits = _mm_set1_epi64x((long long)0x8040201008040201U);
    _mm_storeu_si128((__m128i *)out,
                     _mm_min_epu8(_mm_and_si128(copies, own_bits), _mm_set1_epi8(1)));
}

static inline void spread_sixteen(const uint8_t *bits, size_t first, uint8_t *out)
{
    uint32_t word;
    memcpy(&word, bits + first / 8, sizeof word);
    __m128i two = _mm_cvtsi32_si128((int)(word >> first % 8 & 0xffff));
    two = _mm_unpacklo_epi8(two, two);
    two = _mm_unpacklo_epi16(two, two);
    store_sixteen(_mm_unpacklo_epi32(two, two), out + first);
}

void games_spread_bits(const uint8_t *bits, size_t count, uint8_t *out)
{
    if (count < 16) {
        games_spread_bits_portably(bits, count, out);
        return;
    }
    size_t done = 0;
    for (; done + 64 <= count; done += 64) {
        __m128i eight = _mm_loadl_epi64((const __m128i *)(bits + done / 8));
        eight = _mm_unpacklo_epi8(eight, eight);
        __m128i low = _mm_unpacklo_epi16(eight, eight);
        __m128i high = _mm_unpackhi_epi16(eight, eight);
        store_sixteen(_mm_shuffle_epi32(low, 0x50), out + done);
        store_sixteen(_mm_shuffle_epi32(low, 0xfa), out + done + 16);
        store_sixteen(_mm_shuffle_epi32(high, 0x50), out + done + 32);
        store_sixteen(_mm_shuffle_epi32(high, 0xfa), out + done + 48);
    }
    for (; done + 16 < count; done += 16)
        spread_sixteen(bits, done, out);
    spread_sixteen(bits, count - 16, out);
}
#else
void games_spread_bits(const uint8_t *bits, size_t count, uint8_t *out)
{
    games_spread_bits_portably(bits, count, out);
}
#endif
