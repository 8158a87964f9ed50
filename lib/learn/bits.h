/* Sets of bits, eight to a byte from the low bit up, and spreading them to a byte each. */
#ifndef LIB_LEARN_BITS_H
#define LIB_LEARN_BITS_H

#include "base/base.h"

#include <string.h>

/* The bytes of a set, with room for a whole word to be read at its end. */
#define GAMES_BIT_BYTES(count) (((count) + 63) / 64 * 8 + 8)

/* Eight bytes as a little-endian word, on any processor. It compiles to one load.
 */
static inline uint64_t games_load_word(const uint8_t *b)
{
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

static inline void games_store_word(uint8_t *bytes, uint64_t word)
{
    const uint8_t in_order[8] = {
        (uint8_t)word,         (uint8_t)(word >> 8),  (uint8_t)(word >> 16), (uint8_t)(word >> 24),
        (uint8_t)(word >> 32), (uint8_t)(word >> 40), (uint8_t)(word >> 48), (uint8_t)(word >> 56)};
    memcpy(bytes, in_order, sizeof in_order);
}

static inline void games_bits_add(uint8_t *bits, size_t index)
{
    bits[index / 8] |= (uint8_t)(1U << index % 8);
}

/* Whole words are written in their places, since a processor must wait to read a word of which only
 * a part is fresh. */
static inline void games_bits_flip_word(uint8_t *bits, size_t word, uint64_t flipped)
{
    games_store_word(bits + 8 * word, games_load_word(bits + 8 * word) ^ flipped);
}

static inline void games_bits_flip(uint8_t *bits, size_t index)
{
    games_bits_flip_word(bits, index / 64, (uint64_t)1 << index % 64);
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

/* Adds up to 32 bits that a set lacks, from `index` on. */
static inline void games_bits_add_run(uint8_t *bits, size_t index, uint32_t run)
{
    games_bits_flip_word(bits, index / 64, (uint64_t)run << index % 64);
    games_bits_flip_word(bits, index / 64 + 1, (uint64_t)run >> 1 >> (63 - index % 64));
}

/* Writes exactly `count` bytes, each 0 or 1. */
typedef void games_spreader(const uint8_t *bits, size_t count, uint8_t *out);

/* On any processor. */
games_spreader games_spread_bits;

enum { GAMES_WIDEST_VECTOR = 64 };

/* The fastest that this processor has, with vectors of up to `widest` bytes. Detection is slow, so
 * only a batch does, once. */
games_spreader *games_fastest_spreader(int widest);

#endif
