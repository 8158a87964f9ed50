/* Runs one of the project's programs through pipes, as a user's script would. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

typedef struct program_result {
    int status; /* The exit status, or 128 plus the signal that killed it. */
    const char *out;
    const char *err;
} program_result;

/* Runs a shell command with the programs on its PATH, in the test's scratch folder, which is also
 * HOME. The locale is C. `input` is its standard input. */
program_result run_command(const char *command, const char *input);

/* The output of a command that must succeed, and say nothing on standard error. */
const char *output_of(const char *command);

/* Shell commands for a bot. The first plays each view's first legal move; the second hands that
 * move to `answer` as $move. Neither holds a single quote. */
#define FIRST_MOVE_BOT BOT_THAT("echo \"$move\"")
#define BOT_THAT(answer)                                                                           \
    "while read -r view; do case $view in *\\\"over\\\":true*) continue; esac; "                   \
    "move=${view#*legal\\\":?\\\"}; move=${move%%\\\"*}; " answer "; done"

/* A script that runs the command in those surroundings. */
const char *as_test_user(const char *command);

#endif
