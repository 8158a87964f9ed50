#include "stack.h"

#include <criterion/criterion.h>

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { LIMIT = 64 * 1024, ROOM = 256 * 1024, PAGE = 16384, PAINT = 0xa5 };

typedef struct job {
    void (*run)(size_t);
    size_t argument;
    uintptr_t top;
} job;

static void *run_job(void *given)
{
    job *work = given;
    work->top = (uintptr_t)&given;
    work->run(work->argument);
    return NULL;
}

/* The stack is painted first, and the lowest byte that has changed shows how much was used. */
void run_on_small_stack(void (*run)(size_t), size_t argument, const char *name)
{
    if (SANITIZED) {
        run(argument);
        return;
    }
    unsigned char *stack = aligned_alloc(PAGE, ROOM);
    cr_assert_not_null(stack);
    memset(stack, PAINT, ROOM);
    job work = {run, argument, 0};
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    cr_assert_eq(pthread_attr_setstack(&attributes, stack, ROOM), 0);
    cr_assert_eq(pthread_create(&thread, &attributes, run_job, &work), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    const unsigned char *lowest = stack;
    while (*lowest == PAINT)
        lowest++;
    size_t used = work.top - (uintptr_t)lowest;
    free(stack);
    cr_expect_leq(used, LIMIT, "%s takes %zu bytes of stack in case %zu", name, used, argument);
}
