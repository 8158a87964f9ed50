/* In place of console/child.c, so that no command is ever run. */
#ifndef TESTS_FUZZ_MOCKS_MOCK_CHILD_H
#define TESTS_FUZZ_MOCKS_MOCK_CHILD_H

#include <stddef.h>

/* Every child from here on writes these bytes, which must last, and exits. */
void mock_children_write(const void *bytes, size_t size);

#endif
