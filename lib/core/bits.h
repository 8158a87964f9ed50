/* Sets of bits, eight to a byte from the low bit up, and spreading them to a byte each. */
#ifndef LIB_CORE_BITS_H
#define LIB_CORE_BITS_H

#include "core/base.h"

#include <string.h>

/* The bytes of a set, with room for a whole word to be read at its end. */
#define GAMES_BIT_BYTES(count) (((count) + 63) / 64 * 8 + 8)

static inline void games_bits_add(uint8_t *bits, size_t index)
{
    bits[index / 8] |= (uint8_t)(1U << index % 8);
}

static inline void games_bits_remove(uint8_t *bits, size_t index)
{
    bits[index / 8] &= (uint8_t) ~(1U << index % 8);
}

static inline bool games_bits_have(const uint8_t *bits, size_t index)
{
    return bits[index / 8] >> index % 8 & 1;
}

/* Writes the low eight bits of `bits` as eight bytes, with one multiplication. */
static inline void games_spread_eight(unsigned bits, uint8_t *out)
{
    static const uint8_t own_bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t each = UINT64_C(0x0101010101010101);
    uint64_t word;
    memcpy(&word, own_bits, sizeof word);
    word = (((bits & 0xff) * each & word) + 0x7f * each) >> 7 & each;
    memcpy(out, &word, sizeof word);
}

/* Writes exactly `count` bytes, each 0 or 1. It uses SSE2 where the target always has it. */
void games_spread_bits(const uint8_t *bits, size_t count, uint8_t *out);

/* The same on any processor. */
void games_spread_bits_portably(const uint8_t *bits, size_t count, uint8_t *out);

#endif
