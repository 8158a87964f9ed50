/* Makes a program's files pass for a terminal, at which no wait takes any time. */
#ifndef TESTS_FUZZ_MOCKS_MOCK_TERMINAL_H
#define TESTS_FUZZ_MOCKS_MOCK_TERMINAL_H

#include <stdbool.h>

/* In standard input, this byte stands for a silence that outlasts one wait. */
enum { SILENCE = '\036' };

/* For every run from here on. */
void mock_terminal(bool wanted);

#endif
