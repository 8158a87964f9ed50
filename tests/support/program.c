#include "program.h"

#include "files.h"

#include <criterion/criterion.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

const char *as_test_user(const char *command)
{
    /* Under nohup a program would inherit a deafness to hang-ups, and outlive its test. */
    signal(SIGHUP, SIG_DFL);
    /* The limit on processor time turns a program that loops into a failure. */
    return formatted("cd '%s' && export HOME=\"$PWD\" PATH='%s':\"$PATH\" LANG=C && "
                     "unset XDG_DATA_HOME LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES NO_COLOR && "
                     "ulimit -t 300 && %s",
                     scratch_path(""), PROGRAM_DIR, command);
}

program_result run_command(const char *command, const char *input)
{
    scratch_file(".stdin", input, strlen(input));
    int status = system(as_test_user(formatted("(%s\n) <.stdin >.stdout 2>.stderr", command)));
    cr_assert_neq(status, -1);
    return (program_result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                            file_contents(scratch_path(".stdout"), NULL),
                            file_contents(scratch_path(".stderr"), NULL)};
}

const char *output_of(const char *command)
{
    program_result run = run_command(command, "");
    cr_assert_eq(run.status, 0, "%s: %s", command, run.err);
    cr_assert_str_eq(run.err, "");
    return run.out;
}
