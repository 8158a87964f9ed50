/* games-battleship, through a pipe. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

#define SOLO "games-battleship --size 5x3 --ship A0:3:h"
#define SMALL "games-battleship --seed 1 --size 3x2 --fleet 2,1"

static const char *turn(int number, const char *row_0, char a1, const char *answer)
{
    const char *rule = "+---+---+---+---+---+---+\n";
    return formatted("%s|   | A | B | C | D | E |\n%s| 0 | %c | %c |   |   |   |\n%s"
                     "| 1 | %c |   |   |   |   |\n%s| 2 |   |   |   |   |   |\n%s"
                     "Turn number %d\nEnter coordinates\n%s\n",
                     rule, rule, row_0[0], row_0[1], rule, a1, rule, rule, number, answer);
}

Test(battleship_solo, shows_the_grid_the_turn_and_the_answer_and_nothing_more)
{
    program_result run = run_command(SOLO " --lang en", "A1\nA0\nB0\nC0\n");
    cr_assert_eq(run.status, 0);
    cr_assert_str_eq(run.out, formatted("%s%s%s%sYou have won in 4 turns.\n",
                                        turn(0, "  ", ' ', "You missed."),
                                        turn(1, "  ", 'M', "You hit a ship."),
                                        turn(2, "H ", 'M', "You hit a ship."),
                                        turn(3, "HH", 'M', "You sunk a ship.")));
    cr_assert_str_empty(run.err);
}

Test(battleship_solo, prints_the_reference_transcript)
{
    const char *expected =
        file_contents(SOURCE_DIR "/tests/apps/play/battleship/golden/solo.txt", NULL);
    cr_assert_str_eq(run_command(SOLO " --lang en", "A1\nA0\nB0\nC0\n").out, expected);
}

Test(battleship_solo, a_cell_shot_again_misses_and_costs_a_turn)
{
    program_result run = run_command(SOLO, "A0\nA0\nA0\nB0\nC0\n");
    cr_assert_eq(occurrences(run.out, "You missed."), 2);
    assert_lacks(run.out, " M ");
    assert_contains(run.out, "You have won in 5 turns.");
}

Test(battleship_solo, bad_input_gets_its_reason_and_costs_no_turn)
{
    program_result run =
        run_command(SOLO, "\nzz\nF0\nA99\nplace A0 h\nhelp\nhint\nundo\n a 0 \r\nb0\nC0");
    cr_assert_eq(occurrences(run.out, "Type a column's letter"), 4);
    cr_assert_eq(occurrences(run.out, "That is off the board."), 2);
    assert_contains(run.out, "sink the hidden fleet.");
    assert_contains(run.out, "Hint: ");
    assert_contains(run.out, "You have won in 3 turns.");
}

Test(battleship_solo, speaks_french)
{
    program_result run = run_command(SOLO " --lang fr", "A1\nF0\nA0\nB0\nC0\n");
    assert_contains(run.out, "Tour numéro 0\nEntrez les coordonnées\nVous avez manqué.\n");
    assert_contains(run.out, "Vous avez coulé un navire.\nVous avez gagné en 4 tours.\n");
    assert_lacks(run.out, "off the board");
}

Test(battleship_solo, names_a_standard_ship_as_it_sinks)
{
    const char *every_cell = "";
    for (int cell = 0; cell < 100; cell++)
        every_cell = formatted("%s%c%d\n", every_cell, 'A' + cell % 10, cell / 10);
    program_result run = run_command("games-battleship --seed 3", every_cell);
    cr_assert_eq(run.status, 0);
    cr_assert_eq(occurrences(run.out, "): sunk\n"), 5);
    assert_contains(run.out, "You sunk a ship.\nCarrier (5): sunk\n");
    assert_lacks(run.out, "| S |");
    assert_contains(run_command("games-battleship --lang fr", every_cell).out, "Porte-avions (5)");
}

Test(battleship_match, against_the_computer_shows_both_grids_each_shot_and_the_winner)
{
    program_result run =
        run_command(SMALL " --vs computer", "C0 h\nA0\nclear\nA0 h\nplace B0 v\nrandom\n"
                                            "A0\nB0\nC0\nA1\nB1\nC1\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "That is off the board.");
    assert_contains(run.out, "Type a cell and h (across)");
    assert_contains(run.out, "The next ship still has room.");
    assert_contains(run.out, "Another ship lies there.");
    assert_contains(run.out, "Your fleet           Computer\n");
    assert_contains(run.out, "| 0 | S | S |");
    assert_contains(run.out, "Computer shoots at ");
    cr_assert_eq(occurrences(run.out, "first to sink a whole fleet"), 1);
}

Test(battleship_match, two_people_see_only_their_own_ships_until_the_end)
{
    program_result run = run_command(SMALL " --vs human",
                                     "A0 h\nC0 h\n\nA1 h\nC1 h\n\nA1\n\nA1\n\nB1\n\nB1\n\nC1\n");
    cr_assert_eq(run.status, 0);
    const char *screen =
        strstr(run.out, "Player 1 shoots at A1: a hit!\n\nPass the terminal to Player 2");
    cr_assert_not_null(screen);
    screen = formatted("%.*s", (int)(strstr(screen, "Enter coordinates") - screen), screen);
    assert_contains(screen, "| 1 | H | S | S |");
    cr_assert_eq(occurrences(screen, " S "), 2);
    assert_contains(strstr(run.out, "Player 2 shoots at B1"), "| 0 | S | S | S |    | 0 |");
    assert_contains(run.out, "Player 1 shoots at C1, and sinks the 1-cell ship!\n");
    assert_contains(run.out, "Player 1 wins, as the first to sink a whole fleet, in 3 shots.\n");
}

Test(battleship_match, a_fleet_with_no_room_left_is_taken_back)
{
    program_result run = run_command("games-battleship --vs computer --size 6x1 --fleet 2,2,2",
                                     "B0 h\nrandom\nD0 h\nrandom\nquit\n");
    assert_contains(run.out, "No room was found");
    assert_contains(run.out, "No room is left for your 2-cell ship.");
    assert_contains(run.out, "| 0 | S | S | S | S | S | S |");
}

static const char *moves_after(const char *flags, const char *input)
{
    const char *saved = run_command(formatted("games-battleship %s >log; cat out", flags),
                                    formatted("%ssave out\nquit\n", input))
                            .out;
    return strstr(saved, "\nmoves\n") + strlen("\nmoves\n");
}

Test(battleship_undo, takes_back_a_ship_until_the_first_shot)
{
    const char *flags = "--vs computer --size 6x3 --fleet 3,2 --seed 1";
    cr_assert_str_eq(moves_after(flags, "undo\nA0 h\nundo\nundo\nA1 h\n"), "place A1 h\n");
    cr_assert_str_eq(moves_after(flags, "A0 h\nA1 h\nannuler\n"), "place A0 h\n");
    cr_assert_str_eq(moves_after(flags, "A0 h\nA1 h\nA0\nundo\n"),
                     moves_after(flags, "A0 h\nA1 h\nA0\n"));
    cr_assert_str_eq(moves_after("--vs computer --size 6x1 --fleet 2,2,2", "A0 h\nD0 h\nundo\n"),
                     "place A0 h\n");
}

Test(battleship_undo, never_reaches_the_other_persons_fleet)
{
    const char *flags = "--vs human --size 6x3 --fleet 3,2";
    cr_assert_str_eq(moves_after(flags, "A0 h\nundo\nA1 h\nA2 h\nundo\n\nundo\nA0 v\nundo\nundo\n"),
                     "place A1 h\nplace A2 h\n");
    cr_assert_eq(occurrences(moves_after(flags, "random\n\nrandom\nundo\n\nundo\n"), "place"), 4);
}

Test(battleship_match, screens_fit_80_columns)
{
    const char *const languages[] = {"en", "fr"};
    for (int i = 0; i < 2; i++) {
        const char *command =
            formatted("games-battleship --vs human --lang %s | LC_ALL=C.UTF-8 grep -cE '.{81}'",
                      languages[i]);
        cr_assert_str_eq(run_command(command, "help\n?!\nrandom\n\nrandom\n\nhelp\n?!\nquit\n").out,
                         "0\n");
    }
}

Test(battleship_console, the_player_who_hands_over_gets_no_hint_meant_for_the_next)
{
    program_result run = run_command("games-battleship --vs human", "random\nhint\n\nhint\nquit\n");
    cr_assert_eq(occurrences(run.out, "No hint until the next player"), 1);
    cr_assert_eq(occurrences(run.out, "Hint: "), 1);
}

Test(battleship_console, bots_play_any_seat_and_a_seed_repeats_the_game)
{
    const char *match = "games-battleship --seats random,random --seed 5";
    assert_contains(run_command(match, "").out, "Player 2 shoots at ");
    cr_assert_str_eq(run_command(match, "").out, run_command(match, "").out);
    assert_contains(run_command(SOLO " --seats random", "").out,
                    "Computer sank the whole fleet in ");
    program_result crowded = run_command("games-battleship --seats random,random --size 8x8 "
                                         "--fleet 4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4",
                                         "");
    assert_contains(crowded.out, " wins, as the first");
}

Test(battleship_console, a_saved_game_resumes_where_it_stood)
{
    run_command(SOLO, "A1\nA0\nsave solo\nquit\n");
    program_result run = run_command("games-battleship --resume solo", "B0\nC0\n");
    cr_assert_str_eq(run.out, formatted("%s%sYou have won in 4 turns.\n",
                                        turn(2, "H ", 'M', "You hit a ship."),
                                        turn(3, "HH", 'M', "You sunk a ship.")));
    cr_assert_eq(run_command("games-battleship --resume solo --vs computer", "").status, 2);
    run_command(SMALL " --vs computer", "A0 h\nsave match\nquit\n");
    run = run_command("games-battleship --resume match", "C0 v\nquit\n");
    assert_contains(run.out, "Computer places the 1-cell ship.");
}

Test(battleship_console, input_that_ends_early_is_an_error_at_every_prompt)
{
    const char *const cases[][2] = {
        {SOLO, "A0\n"}, {SMALL " --vs computer", ""}, {SMALL " --vs human", "random\n"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = run_command(cases[i][0], cases[i][1]);
        cr_assert_eq(run.status, 1);
        assert_contains(run.err, "the input ended");
    }
}

Test(battleship_console, bad_usage_names_its_cause)
{
    const char *const cases[][2] = {
        {"--size 27x1", "'width' must be a number from 1 to 26"},
        {"--size 5", "1x1 to 26x26"},
        {"--size 5x5x", "'height' must be"},
        {"--size 3x3", "cannot fit"},
        {"--fleet 3,,2", "'fleet' takes"},
        {"--fleet 3,", "'fleet' takes"},
        {"--ship A0:3", "as in A0:3:h"},
        {"--ship A0:0:h", "as in A0:3:h"},
        {"--ship J0:2:h", "off the board"},
        {"--ship A0:3:h --ship B0:2:v", "Another ship"},
        {"--ship A0:3:h --ship D1:2:v --option touching=false", "D1:2:v: Ships may not touch"},
        {"--ship A0:3:h --vs human", "solo"},
        {"--resume saved --size 5x5", "does not go with"},
        {"--vs nobody", "human, computer"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = run_command(formatted("games-battleship %s", cases[i][0]), "");
        cr_assert_eq(run.status, 2, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
}
