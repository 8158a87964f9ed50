/* However a person leaves a shared screen, their secrets leave it too. */
#include "terminal.h"

#include <signal.h>
#include <string.h>

#define CLEAR "\033[H\033[2J\033[3J"
#define BANG "games-bang --players 4 --seed 1"
#define MATCH "games-battleship --vs human --size 6x3 --fleet 3,1"
#define SHIP "| S |"

/* What a person could still scroll back to. */
static const char *on_screen(const terminal *on)
{
    const char *last = on->shown;
    for (const char *next = last; (next = strstr(next, CLEAR)) != NULL; next++)
        last = next;
    return last;
}

static terminal showing_a_ship(const char *command)
{
    terminal on = start_on_terminal(command, 80);
    expect(&on, "all the rest\n");
    type(&on, "A0 h\n");
    assert_contains(expect(&on, "all the rest\n"), SHIP);
    return on;
}

static void take_the_screen(terminal *on, const char *secret)
{
    expect(on, "Press Enter when ready");
    assert_lacks(on_screen(on), secret);
    type(on, "\n");
    expect(on, secret);
}

Test(clearing, every_way_out_takes_the_fleet_off_the_screen)
{
    static const struct {
        const char *keys;
        int signal, status;
        const char *last_words;
    } ways[] = {{"\003", 0, 128 + SIGINT, "--resume"},    {"\004", 0, 1, "--resume"},
                {"\034", 0, 128 + SIGQUIT, CLEAR},        {"quit\nyes\n", 0, 0, "--resume"},
                {"quit\nno\n", 0, 0, "Save the game?"},   {"save game\nquit\n", 0, 0, "--resume"},
                {"", SIGTERM, 128 + SIGTERM, "--resume"}, {"", SIGHUP, 128 + SIGHUP, "--resume"},
                {"", SIGABRT, 128 + SIGABRT, CLEAR}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        terminal on = showing_a_ship(MATCH);
        type(&on, ways[i].keys);
        kill(on.program, ways[i].signal);
        cr_assert_eq(finish(&on), ways[i].status, "way %zu", i);
        assert_lacks(on_screen(&on), SHIP);
        assert_contains(on_screen(&on), ways[i].last_words);
    }
}

Test(clearing, under_gnu_screen_blank_lines_push_the_fleet_out_of_the_scrollback)
{
    static const char *const keys[] = {"\003", "\034"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        terminal on = showing_a_ship("STY=1.pts-0 " MATCH);
        type(&on, keys[i]);
        cr_assert_geq(occurrences(expect(&on, CLEAR), "\n"), 10000);
        finish(&on);
    }
}

Test(clearing, quit_hides_the_hand_before_it_asks_and_a_failed_save_hands_over_again)
{
    terminal on = start_on_terminal("sh -c 'ulimit -f 0; exec " BANG "'", 80);
    take_the_screen(&on, "Your hand");
    type(&on, "quit\n");
    expect(&on, "Save the game?");
    assert_lacks(on_screen(&on), "Your hand");
    type(&on, "yes\n");
    expect(&on, "Pass the terminal");
    assert_contains(on_screen(&on), "Cannot save");
    take_the_screen(&on, "Your hand");
    hang_up(&on);
}

#define STOPPED_TWICE(command) "sh -mc '" command "; for i in 1 2; do echo away; read _; fg; done'"

static void stop_and_go_on(terminal *on, const char *secret)
{
    type(on, "\032");
    expect(on, "away\n");
    assert_lacks(on_screen(on), secret);
    type(on, "\n");
    take_the_screen(on, secret);
}

Test(clearing, ctrl_z_hides_the_hand_and_fg_asks_before_it_shows_it_again)
{
    terminal on = start_on_terminal(STOPPED_TWICE(BANG), 80);
    take_the_screen(&on, "Your hand");
    expect(&on, "\n> ");
    stop_and_go_on(&on, "Your hand");
    expect(&on, "\n> ");
    stop_and_go_on(&on, "Your hand");
    hang_up(&on);
}

Test(clearing, ctrl_z_at_a_question_answers_no_and_the_game_goes_on)
{
    const char *notes = scratch_file("notes", "milk", 4);
    terminal on = showing_a_ship(STOPPED_TWICE(MATCH));
    type(&on, "save notes\n");
    expect(&on, "Replace it?");
    stop_and_go_on(&on, SHIP);
    cr_assert_str_eq(file_contents(notes, NULL), "milk");
    hang_up(&on);
}

Test(clearing, a_resumed_game_clears_what_was_there_and_starts_with_a_hand_over)
{
    run_command(MATCH, "A0 h\nsave game\nquit\n");
    terminal on = showing_a_ship(MATCH);
    hang_up(&on);
    on = start_on_terminal("sh -c 'echo \"" SHIP "\"; exec games-battleship --resume game'", 80);
    expect(&on, "Pass the terminal");
    assert_contains(on_screen(&on), "A game was saved as its terminal closed.");
    take_the_screen(&on, SHIP);
    hang_up(&on);
}

Test(clearing, several_people_are_refused_a_screen_that_cannot_be_cleared)
{
    static const char *const commands[] = {"TERM=dumb " BANG "; echo status $?",
                                           "TERM=dumb " MATCH "; echo status $?",
                                           "(" BANG "; echo status $?) | tee log"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        terminal on = start_on_terminal(formatted("sh -c '%s'", commands[i]), 80);
        const char *shown = expect(&on, "status 2");
        assert_contains(shown, "this screen cannot be cleared");
        assert_lacks(shown, "Your");
        finish(&on);
    }
}

Test(clearing, a_game_with_nothing_to_hide_needs_no_clearing_and_keeps_the_screen)
{
    static const char *const games[] = {BANG " --open", "games-bang --pace 0 --seed 1",
                                        "games-battleship --vs computer", "games-ttt"};
    for (size_t i = 0; i < 2 * sizeof games / sizeof *games; i++) {
        terminal on =
            start_on_terminal(formatted("%s %s", i % 2 ? "TERM=dumb" : "", games[i / 2]), 80);
        type(&on, "quit\nno\n");
        cr_assert_eq(finish(&on), 0);
        assert_lacks(on.shown, "\033");
    }
}

Test(clearing, a_script_is_never_refused_and_keeps_its_last_screen)
{
    scratch_file("script", "A0 h\nquit\n", 10);
    for (int dumb = 0; dumb <= 1; dumb++) {
        terminal on =
            start_on_terminal(dumb ? "TERM=dumb " MATCH " <script" : MATCH " <script", 80);
        cr_assert_eq(finish(&on), 0);
        assert_contains(on_screen(&on), SHIP);
    }
}

Test(clearing, the_word_for_the_computer_to_guess_is_erased_once_typed)
{
    static const char *const erasures[] = {"\033[2A\033[J", "\033[1A\033[J"};
    for (int wide = 0; wide <= 1; wide++) {
        terminal on = start_on_terminal("games-hangman --guess", wide ? 26 : 25);
        expect(&on, "Your word? ");
        type(&on, "extraordinaires\n");
        assert_contains(expect(&on, "Tries left"),
                        formatted("extraordinaires\n%s", erasures[wide]));
        hang_up(&on);
    }
}

Test(clearing, a_command_line_that_names_the_secret_is_cleared_for_a_person_alone)
{
    static const struct {
        const char *command;
        int clearings;
    } runs[] = {{"games-hangman --option word=banana", 1},
                {"games-battleship --ship A0:2:h", 1},
                {"games-hangman --option word=banana --seats normal --pace 0", 0},
                {"games-hangman --option tries=3", 0}};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        terminal on = start_on_terminal(runs[i].command, 80);
        type(&on, "quit\nno\n");
        cr_assert_eq(finish(&on), 0);
        cr_assert_eq((int)occurrences(on.shown, CLEAR), runs[i].clearings, "%s", runs[i].command);
    }
}

Test(clearing, a_hint_leaves_with_its_player_and_the_others_are_told_of_it)
{
    static const char *const ways[][2] = {{"random\n\n", "Press Enter when ready"},
                                          {"quit\n", "Save the game?"},
                                          {"\003", "--resume"}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        terminal on = showing_a_ship(MATCH);
        type(&on, "hint\n");
        expect(&on, "Hint: ");
        expect(&on, "all the rest\n");
        type(&on, ways[i][0]);
        expect(&on, ways[i][1]);
        assert_lacks(on_screen(&on), "Hint: ");
        assert_contains(on_screen(&on), "Player 1 took a hint.");
        hang_up(&on);
    }
}
