/* CSV files that releases wrote, each beside that release's report: the leagues are 1.1's, and the
 * others 1.0's. A file in golden/ is never edited: if one fails, the arena is wrong. */
#include "support/files.h"
#include "support/play.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

Test(golden, a_csv_file_of_a_release_sums_up_to_every_line_of_its_report)
{
    static const char *const games[] = {"ttt",  "hangman",     "battleship",
                                        "bang", "bang-league", "battleship-league"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        const char *stem = formatted(SOURCE_DIR "/tests/console/arena/golden/%s", games[i]);
        program_result run = run_command(formatted("games-arena --summary '%s.csv'", stem), "");
        cr_assert_eq(run.status, 0, "%s", run.err);
        cr_assert_str_eq(run.err, "");
        char *report = file_contents(formatted("%s.txt", stem), NULL);
        assert_contains(report, "Moves: mean");
        assert_contains(run.out, upgraded_spec(strtok(report, "\n")));
        for (char *line = strtok(NULL, "\n"); line != NULL; line = strtok(NULL, "\n"))
            assert_contains(run.out, line);
    }
}
