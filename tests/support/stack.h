/* The library's promise that every call fits a small stack. */
#ifndef TESTS_SUPPORT_STACK_H
#define TESTS_SUPPORT_STACK_H

#include <stddef.h>

/* Calls `run(argument)`, and fails the test if that takes more than 64 KiB of stack. A sanitizer
 * swells every frame, so under one nothing is measured. */
void run_on_small_stack(void (*run)(size_t), size_t argument, const char *name);

#endif
