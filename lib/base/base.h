/* Small tools that every file of the library uses. */
#ifndef LIB_BASE_BASE_H
#define LIB_BASE_BASE_H

#include <games/core.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Keeps the rare path of a hot function out of it, which then saves no registers. */
#ifdef __GNUC__
#define NOINLINE __attribute__((noinline))
#else
#define NOINLINE
#endif

/* Compiles a function in one piece with all that it calls, but for what is NOINLINE. So the rules
 * can each ask for a fact, and it is worked out once. */
#ifdef __GNUC__
#define FLATTEN __attribute__((flatten))
#else
#define FLATTEN
#endif

/* For a small function that is fast only where its arguments are known to the compiler. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define ALWAYS_INLINE __attribute__((always_inline)) inline
#else
#define ALWAYS_INLINE inline
#endif

/* Before a loop. */
#ifdef __GNUC__
#define NOT_UNROLLED _Pragma("GCC unroll 1")
#else
#define NOT_UNROLLED
#endif

/* A function that only prefetches is a PREFETCHER: gcc drops a call to one, as having no effect. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif
#define PREFETCHER ALWAYS_INLINE

/* Leaves the calling function with the status of a step that failed. */
#define TRY(step)                                                                                  \
    do {                                                                                           \
        games_status step_status = (step);                                                         \
        if (step_status != GAMES_OK)                                                               \
            return step_status;                                                                    \
    } while (0)

/* Appends to a caller's list the snprintf way: every item is counted, and those that fit are
 * written. */
#define LIST_ADD(out, capacity, count, item)                                                       \
    do {                                                                                           \
        if ((out) != NULL && (count) < (capacity))                                                 \
            (out)[count] = (item);                                                                 \
        (count)++;                                                                                 \
    } while (0)

/* Spelled out, because without -mpopcnt the builtin is a call into the compiler's library. */
static inline int games_count_bits(uint64_t bits)
{
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (int)((bits * 0x0101010101010101U) >> 56);
}

static inline int games_min(int first, int second)
{
    return first < second ? first : second;
}

/* The index of the lowest bit that is set. There must be one. */
static inline int games_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return games_count_bits((bits & (0 - bits)) - 1);
#endif
}

/* Likewise the highest. */
static inline int games_highest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return 63 - __builtin_clzll(bits);
#else
    int index = 0;
    while (bits >>= 1)
        index++;
    return index;
#endif
}

#endif
