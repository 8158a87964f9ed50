/* Programs as players at a console. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

Test(programs, a_program_plays_a_seat_of_any_game_and_reads_the_last_view)
{
    static const char *const games[] = {"ttt --seats Mine,random", "battleship --seats mine,random",
                                        "bang --seed 1 --seats mine,normal,normal,normal",
                                        "hangman --option word=zebra --seats mine"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        program_result run = run_command(
            formatted("games-%s --program 'mine=tee views | %s'", games[i], FIRST_MOVE_BOT), "");
        cr_assert_eq(run.status, 0, "%s: %s", games[i], run.err);
        assert_lacks(run.out, "The program");
        const char *views = file_contents(scratch_path("views"), NULL);
        cr_assert(occurrences(views, "\"over\":false") > 1 &&
                  occurrences(views, "\"over\":true") == 1);
    }
}

Test(programs, normal_plays_on_for_a_program_that_fails)
{
    const char *command = "games-ttt --seats mine,hard --program 'mine=read view; exit 3' --seed 1";
    program_result run = run_command(command, "");
    cr_assert(run.status == 0 &&
              occurrences(run.out, "The program mine exited with status 3.") == 1);
    assert_contains(run.out, "X marks the centre.");
    assert_contains(run_command(formatted("%s --lang fr", command), "").out,
                    "Le programme mine s'est arrêté avec le code 3.");
}

Test(programs, a_saved_game_names_its_program_and_holds_no_command)
{
    run_command("games-ttt --level mine --program 'mine=" FIRST_MOVE_BOT "'",
                "11\nsave game\nquit\n");
    const char *saved = file_contents(scratch_path("game"), NULL);
    assert_contains(saved, "# seats human,mine\n");
    assert_lacks(saved, "while");
    assert_contains(run_command("games-ttt --resume game", "").err, "give it with --program");
    assert_contains(
        run_command("games-ttt --resume game --program 'mine=" FIRST_MOVE_BOT "'", "22\nquit\n")
            .out,
        "0 O O #\n");
}

Test(programs, a_program_named_search_plays_in_place_of_that_bot)
{
    assert_contains(output_of("games-ttt --seats search,hard --program 'search=exit 3'"),
                    "The program search exited");
    assert_contains(
        output_of("games-arena ttt --seeds 1 --bots search,hard --program 'search=exit 3'"),
        "exited with status 3");
}

Test(programs, a_bad_definition_is_bad_usage)
{
    static const char *const cases[][2] = {{"mine", "NAME=COMMAND"},
                                           {"'mine= '", "NAME=COMMAND"},
                                           {"=cat", "a name is"},
                                           {"'a;b=cat'", "a name is"},
                                           {"Hard=cat", "is taken"},
                                           {"human=cat", "is taken"},
                                           {"a=cat --program A=cat", "is taken"},
                                           {"a=cat --move-time 0", "from 1 to"},
                                           {"abcdefghijklmnopqrstuvwxyz012345=cat", "a name is"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = run_command(formatted("games-ttt --program %s", cases[i][0]), "");
        cr_assert_eq(run.status, 2, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
}

Test(programs, the_known_bots_include_as_many_programs_as_fit)
{
    assert_contains(run_command("games-ttt --program mine=cat --level nime", "").err,
                    "known: random, normal, hard, search, perfect, mine\n");
    assert_contains(run_command("games-arena ttt --program mine=cat --bots nime", "").err,
                    "known: random, normal, hard, search, perfect, mine\n");
    const char *crowd = "games-ttt --lang fr --level x $(seq -f '--program student%g=cat' 10 69)";
    const char *message = run_command(crowd, "").err;
    assert_contains(message, "au choix : random, normal, hard, search, perfect, student10, ");
    assert_contains(message, formatted(" (+%d)\n", 60 - (int)occurrences(message, "student")));
}

Test(programs, games_bot_is_each_built_in_bot)
{
    assert_contains(output_of("games-arena --program 'mine=games-bot random' --check mine"),
                    "follows");
    assert_contains(
        output_of("games-arena ttt --program 'mine=games-bot hard' --bots mine,hard --seeds 1..20"),
        "20 games, 20 drawn");
    assert_lacks(output_of("games-arena 'bang(dodge_city=true)' --program mine=games-bot --bots "
                           "mine --seeds 1..3 --max-moves 150"),
                 "forfeit");
    program_result run = run_command("games-bot", "{\"game\":\"ttt\"}\n");
    cr_assert(run.status == 1 && *run.out == '\0');
    assert_contains(run.err, "line 1: ");
    cr_assert_eq(run_command("games-bot expert", "").status, 2);
}
