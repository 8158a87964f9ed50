/* The library's allocator, as the linker redirects it: counted, and able to fail. */
#ifndef TESTS_MEMORY_ALLOCATOR_H
#define TESTS_MEMORY_ALLOCATOR_H

#include <stdbool.h>

typedef struct allocator {
    long calls;
    long live_blocks;
    long failing_call; /* The value of `calls` at which one fails, or 0. */
    bool only_shrank;  /* The call that failed asked to give memory back, which does no harm. */
} allocator;

extern allocator heap;

#endif
