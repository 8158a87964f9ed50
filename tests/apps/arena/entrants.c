/* The file that lists a class's bots. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#define COMMAND "echo \"a,b\" 'c=d' >>seen; games-bot"
#define CELL "\"echo \"\"a,b\"\" 'c=d' >>seen; games-bot\""

static program_result play(const char *list, const char *arguments)
{
    return run_command(
        formatted(": >seen; games-arena ttt --round-robin --seeds 1 --entrants - %s", arguments),
        list);
}

Test(entrants, are_read_as_people_save_them)
{
    static const char *const lists[] = {
        "ann " COMMAND "\nbob\t" COMMAND,
        "\xef\xbb\xbf# Class\r\n\r\n  ann = " COMMAND " \r\nbob:\xc2\xa0" COMMAND "\r\n",
        "\"ann\" " COMMAND "\n\"bob\" = " COMMAND,
        "Name Command\nann=" COMMAND "\nbob\t\t" COMMAND "\n",
        "ann," CELL ",\n,,\n\"bob\"," CELL ",\n",
        "sep=;\nClass of May;;\nCommande;Note;Nom\n" CELL ";late;ann\n" CELL ";;bob\n",
        "ann\t" CELL "\rname\tcommand\rbob\t" COMMAND "\r"};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        program_result run = play(lists[i], "--bots bob,hard");
        cr_assert_str_eq(run.err, "", "%s: %s", lists[i], run.err);
        assert_contains(run.out, "\n6 games");
        cr_assert_str_eq(output_of("uniq -c seen | xargs"), "4 a,b c=d\n", "%s", lists[i]);
    }
}

Test(entrants, a_bad_line_is_named)
{
    static const char *const cases[][2] = {
        {"ann x\n\nANN y\n", "line 3: 'ANN' is already on line 1"},
        {"ann x\nbob \n", "line 2: 'bob' has no command"},
        {"ann x\nbob =\n", "line 2: 'bob' has no command"},
        {"name,command\nann,\n", "line 2: 'ann' has no command"},
        {"ann,x\nBob Lee,y\n", "line 2: 'Bob Lee' is no name"},
        {"\"Bob Lee\" y\n", "line 1: 'Bob Lee' is no name"},
        {"hard x\n", "line 1: 'hard' is no name"},
        {"ann,x --weights 1,2\n", "line 1: more cells"},
        {"mine x\n", "line 1: --program names 'mine' too"},
        {"# Nobody\n", "lists no bot"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = play(cases[i][0], "--program mine=x");
        cr_assert_eq(run.status, 1, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
}

Test(entrants, a_class_of_sixty_fits_and_a_late_one_too)
{
    const char *run = "ulimit -S -n 100; games-arena hangman --round-robin --seeds 1 --max-moves 1 "
                      "--bots hard --entrants list --csv rows --resume";
    output_of(formatted("seq 60 | sed 's/.*/s& games-bot random/' >list; %s", run));
    const char *report = output_of(formatted("echo late games-bot >>list; %s", run));
    assert_contains(report, "\n62 games");
    cr_assert_str_eq(output_of("games-arena --summary rows"), report);
    assert_contains(run_command(formatted("seq 4 | sed 's/.*/t& x/' >>list; %s", run), "").err,
                    "line 65: there can be 64 programs");
}
