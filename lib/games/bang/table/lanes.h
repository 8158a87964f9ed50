/* Eight small numbers side by side, which the processor works on at once. A comparison gives a
 * mask: all ones in the lanes where it holds. Without BANG_HAS_LANES there is nothing here. */
#ifndef LIB_GAMES_BANG_TABLE_LANES_H
#define LIB_GAMES_BANG_TABLE_LANES_H

#if (defined(__SSE2__) || defined(__ARM_NEON)) &&                                                  \
    (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 9))
#define BANG_HAS_LANES

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { BANG_LANES = 8 };

typedef int16_t bang_lanes __attribute__((vector_size(2 * BANG_LANES)));
typedef uint8_t bang_byte_lanes __attribute__((vector_size(BANG_LANES)));

static inline bang_lanes bang_lanes_of(int number)
{
    return (bang_lanes){0} + (int16_t)number;
}

static inline bang_lanes bang_lanes_load(const uint16_t *from)
{
    bang_lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline void bang_lanes_store(uint16_t *to, bang_lanes lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

static inline bang_lanes bang_lanes_load_bytes(const uint8_t *from)
{
    bang_byte_lanes bytes;
    memcpy(&bytes, from, sizeof bytes);
    return __builtin_convertvector(bytes, bang_lanes);
}

static inline void bang_lanes_store_bytes(uint8_t *to, bang_lanes lanes)
{
    bang_byte_lanes bytes = __builtin_convertvector(lanes, bang_byte_lanes);
    memcpy(to, &bytes, sizeof bytes);
}

/* The lanes in another order, in which 8 stands for a zero. */
#ifdef __clang__
#define BANG_REORDER(lanes, ...) __builtin_shufflevector(lanes, (bang_lanes){0}, __VA_ARGS__)
#else
#define BANG_REORDER(lanes, ...)                                                                   \
    __builtin_shuffle(lanes, (bang_lanes){0}, (bang_lanes){__VA_ARGS__})
#endif

static inline bang_lanes bang_lanes_up(bang_lanes lanes)
{
    return BANG_REORDER(lanes, 8, 0, 1, 2, 3, 4, 5, 6);
}

static inline bang_lanes bang_lanes_down(bang_lanes lanes)
{
    return BANG_REORDER(lanes, 1, 2, 3, 4, 5, 6, 7, 8);
}

/* Opens a place for `number` in the first of the lanes `onward`, a mask that runs to the end. */
static inline bang_lanes bang_lanes_insert(bang_lanes lanes, bang_lanes onward, int number)
{
    bang_lanes moved = bang_lanes_up(onward);
    return (lanes & ~onward) | (bang_lanes_of(number) & onward & ~moved) |
           (bang_lanes_up(lanes) & moved);
}

/* Closes the place that follows the lanes `before`, a mask that runs from the start. */
static inline bang_lanes bang_lanes_remove(bang_lanes lanes, bang_lanes before)
{
    return (lanes & before) | (bang_lanes_down(lanes) & ~before);
}

static inline uint64_t bang_lanes_fold(bang_lanes lanes)
{
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return halves[0] | halves[1];
}

static inline bool bang_lanes_any(bang_lanes mask)
{
    return bang_lanes_fold(mask) != 0;
}

/* The number in the first lane of a mask, whose lanes are neighbours. */
static inline uint16_t bang_lanes_first(bang_lanes lanes, bang_lanes mask)
{
    uint64_t four = bang_lanes_fold(lanes & mask & ~bang_lanes_up(mask));
    uint64_t two = four | four >> 32;
    return (uint16_t)(two | two >> 16);
}

#endif
#endif
