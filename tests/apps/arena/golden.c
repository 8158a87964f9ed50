/* CSV files that releases wrote, each beside that release's report: four-league is 1.2's, the other
 * leagues 1.1's, and the rest 1.0's. A file in golden/ is never edited: if one fails, the arena is
 * wrong. */
#include "support/files.h"
#include "support/play.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

/* The intervals that those releases got wrong, and the right ones, in as many characters. */
static char *corrected(char *report)
{
    static const char *const intervals[][2] = {
        {"+12.18 to +52.82", "+10.82 to +51.15"},    {"-27.43 to +84.57", "-28.06 to +69.16"},
        {"+10.01 to +78.88", " +1.23 to +73.33"},    {" -6.39 to +56.39", " -7.90 to +52.53"},
        {" -6.58 to +106.58", "-23.48 to +85.00\n"}, {"+322 to +1067", "+322 to  +inf"},
        {" -71 to  +240", "-inf to  +inf"},          {"-240 to   +71", "-inf to  +inf"},
        {"-1067 to  -322", " -inf to  -322"}};
    for (size_t i = 0; i < sizeof intervals / sizeof *intervals; i++) {
        char *wrong = strstr(report, intervals[i][0]);
        if (wrong != NULL)
            memcpy(wrong, intervals[i][1], strlen(intervals[i][0]));
    }
    return report;
}

Test(golden, a_csv_file_of_a_release_sums_up_to_every_line_of_its_report)
{
    static const char *const games[] = {"ttt",         "hangman",           "battleship", "bang",
                                        "bang-league", "battleship-league", "four-league"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        const char *stem = formatted(SOURCE_DIR "/tests/apps/arena/golden/%s", games[i]);
        program_result run = run_command(formatted("games-arena --summary '%s.csv'", stem), "");
        cr_assert_eq(run.status, 0, "%s", run.err);
        cr_assert_str_eq(run.err, "");
        char *report = corrected(file_contents(formatted("%s.txt", stem), NULL));
        assert_contains(report, "Moves: mean");
        assert_contains(run.out, upgraded_spec(strtok(report, "\n")));
        for (char *line = strtok(NULL, "\n"); line != NULL; line = strtok(NULL, "\n"))
            assert_contains(run.out, line);
    }
}
