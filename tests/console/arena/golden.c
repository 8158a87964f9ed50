/* CSV files that libgames 1.0 wrote, each beside the report of its run. A file in golden/ is never
 * edited: if one fails, the arena is wrong. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

Test(golden, a_csv_file_of_1_0_sums_up_to_every_line_of_its_report)
{
    static const char *const games[] = {"ttt", "hangman", "battleship", "bang"};
    for (int i = 0; i < 4; i++) {
        const char *stem = formatted(SOURCE_DIR "/tests/console/arena/golden/%s", games[i]);
        program_result run = run_command(formatted("games-arena --summary '%s.csv'", stem), "");
        cr_assert_eq(run.status, 0, "%s", run.err);
        cr_assert_str_eq(run.err, "");
        char *report = file_contents(formatted("%s.txt", stem), NULL);
        assert_contains(report, "Moves: mean");
        for (char *line = strtok(report, "\n"); line != NULL; line = strtok(NULL, "\n"))
            assert_contains(run.out, line);
    }
}
