/* Runs the program that the target is linked with, in a process and a folder of its own. */
#ifndef TESTS_FUZZ_RUNNING_H
#define TESTS_FUZZ_RUNNING_H

#include <stddef.h>

/* The program's `main`, which the build renames. */
int program_main(int argc, char **argv);

typedef struct bytes {
    const char *start;
    size_t size;
} bytes;

typedef struct outcome {
    int status;
    char *output, *errors;
} outcome;

/* `arguments` ends with NULL. The folder holds one file, named "file", and its bytes are also what
 * any bot program answers. The program must exit with 0, 1 or 2, and print only what is safe. */
outcome run_program(char **arguments, bytes file, bytes input);
void free_outcome(outcome *ended);

#endif
