/* Whole games, and the command line. */
#include "position.h"

#include <string.h>

static int widest_line(const char *text)
{
    int widest = 0;
    for (int width = 0; *text != '\0'; text++) {
        width = *text == '\n' ? 0 : width + ((*text & 0xc0) != 0x80);
        widest = width > widest ? width : widest;
    }
    return widest;
}

static const char *played_out(const char *flags)
{
    program_result run = run_command(formatted("yes 1 2>/dev/null | games-bang %s", flags), "");
    cr_assert_eq(run.status, 0, "%s: %s", flags, run.err);
    cr_assert_leq(widest_line(run.out), 80, "%s", flags);
    cr_assert_null(strpbrk(run.out, "\033${}|"), "%s", flags);
    return run.out;
}

Test(bang_console, the_first_choice_for_ever_ends_a_game_in_either_language)
{
    for (int players = 4; players <= 7; players++) {
        assert_contains(played_out(formatted("--players %d --seed %d", players, players)),
                        "Winner");
        const char *french =
            played_out(formatted("--players %d --seed 1 --open --lang fr", players));
        assert_contains(french, "Vainqueur");
        assert_lacks(french, "Player");
    }
}

Test(bang_console, with_no_option_one_person_faces_four_bots_to_the_end)
{
    const char *out = played_out("--seed 3");
    assert_contains(out, "Doc");
    assert_lacks(out, "Etta");
    assert_lacks(out, "Pass the terminal");
    cr_assert_eq(occurrences(out, "You have won!") + occurrences(out, "You have lost."), 1);
}

Test(bang_console, the_game_goes_on_when_the_only_person_is_dead)
{
    position start = {.seats = {"hand=bang:2C", "life=0", "", "life=1"},
                      .draw = "bang:3C,bang:4C,duel:5C,gatling:6C",
                      .flags = "--seats random,human,random --seed 1"};
    program_result run = play_from(start, "");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "You have lost.");
    cr_assert_eq(occurrences(run.out, "You are dead, but you still win if the Sheriff dies"), 1);
}

Test(bang_console, every_death_is_told_to_each_person_who_shares_the_screen)
{
    position start = {.seats = {"hand=gatling:2C", "life=1", "hand=duel:3C", "hand=duel:4C"}};
    const char *out = play_from(start, "\ngatling\n\npass\n\npass\n\nquit\n").out;
    const char *death = "Player 2, who was an Outlaw!";
    cr_assert_lt(strstr(out, death), strstr(out, "Pass the terminal to Player 3"));
    for (int seat = 3; seat <= 5; seat++) {
        out = strstr(out, formatted("Pass the terminal to Player %d", (seat - 1) % 4 + 1));
        assert_contains(formatted("%.*s", (int)(strstr(out, "Draw pile") - out), out), death);
    }
}

Test(bang_console, a_table_of_bots_can_be_watched)
{
    assert_contains(run_command("games-bang --seats random --seed 1", "").out, "Winner");
}

Test(bang_console, bots_that_cannot_finish_are_stopped)
{
    program_result run = play_from((position){.flags = "--seats random"}, "");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "Stopped without a winner");
}

Test(bang_console, seven_names_of_64_bytes_fit_80_columns)
{
    char *names = formatted("%064d", 0);
    for (int seat = 1; seat < 7; seat++)
        names = formatted("%s,%062dé", names, seat);
    played_out(formatted("--names %s --seed 2", names));
    played_out(formatted("--names %s --seed 5 --open --lang fr", names));
    for (int french = 0; french < 2; french++) {
        const char *command = formatted(
            "for i in $(seq 60); do printf 'hint\\n?\\nx\\nhelp cards\\ngatling\\n1\\n'; done | "
            "games-bang --open --seed 2 --lang %s --names %s --deck deck",
            french ? "fr" : "en", names);
        run_command("(echo kind,rank,suit; yes 'cat_balou,2,C\nrev_carabine,2,C' | head -60) >deck",
                    "");
        cr_assert_leq(widest_line(run_command(command, "").out), 80);
    }
}

Test(bang_console, control_characters_in_a_name_do_not_reach_the_screen)
{
    const char *out = played_out("--seed 1 --names \"$(printf 'A\\033c\\ab\\u000ac'),%s%n,C,D\"");
    assert_contains(out, "A\\u001bc\\u0007b\\u000ac");
    assert_contains(out, "%s%n");
}

Test(bang_console, input_that_ends_before_the_game_is_an_error)
{
    program_result run = run_command("games-bang --players 4 --seed 1", "\n");
    cr_assert_eq(run.status, 1);
    cr_assert_str_eq(run.err, "games-bang: the input ended before the game did\n");
}

Test(bang_console, a_resumed_game_ends_as_an_unbroken_one_does)
{
    const char *whole = played_out("--names Ann,Bob,Cy,Di --vs computer --seed 4");
    run_command("games-bang --names Ann,Bob,Cy,Di --vs computer --seed 4", "1\nsave out\n");
    const char *resumed = played_out("--resume out --seed 4");
    cr_assert_str_eq(resumed + strlen(resumed) - 600, whole + strlen(whole) - 600);
}

Test(bang_console, bad_usage_names_its_cause)
{
    const char *const cases[][2] = {{"--players 2", "from 3 to 7"},
                                    {"--names A,B", "from 3 to 7, not '2'"},
                                    {"--names A,B,C,D,E,F,G,H", "from 3 to 7, not '8'"},
                                    {"--names A,,C,D", "name 2 is empty"},
                                    {"--names A,B,C,a", "two players are called"},
                                    {formatted("--names A,B,C,%065d", 0), "name 4"},
                                    {"--names A,B,C,D --players 5", "--names lists 4"},
                                    {"--vs martian", "human, computer"},
                                    {"--vs human --level hard", "does not go with"},
                                    {"--open --resume x", "does not go with"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = run_command(formatted("games-bang %s", cases[i][0]), "");
        cr_assert_eq(run.status, 2, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
}
