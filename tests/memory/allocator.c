#include "allocator.h"

#include <malloc.h>
#include <stddef.h>

allocator heap;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
void *__real_realloc(void *block, size_t size);
void *__real_calloc(size_t count, size_t size);
void __real_free(void *block);
void *__wrap_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void __wrap_free(void *block);

static bool fails(void)
{
    return ++heap.calls == heap.failing_call;
}

void *__wrap_realloc(void *block, size_t size)
{
    if (fails()) {
        heap.only_shrank = block != NULL && size <= malloc_usable_size(block);
        return NULL;
    }
    heap.live_blocks += block == NULL;
    return __real_realloc(block, size);
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    if (fails())
        return NULL;
    heap.live_blocks++;
    return __real_calloc(count, size);
}

void __wrap_free(void *block)
{
    heap.live_blocks -= block != NULL;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)
