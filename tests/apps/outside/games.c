#include "games.h"

void copy_games(void)
{
    output_of("cp '" PROGRAM_DIR "'/*.so '" PROGRAM_DIR "'/../tests/apps/outside/*.so .");
}

void assert_refused(const char *command, int status, const char *cause)
{
    program_result run = run_command(command, "");
    cr_assert_eq(run.status, status, "%s: status %d: %s", command, run.status, run.err);
    assert_contains(run.err, cause);
}
