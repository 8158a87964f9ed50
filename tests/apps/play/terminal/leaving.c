/* No way of leaving a terminal loses the game. */
#include "terminal.h"

#include <signal.h>
#include <string.h>

#define SAVED ".local/share/libgames/saved"

static terminal after_one_move(const char *environment)
{
    terminal on = start_on_terminal(formatted("%s games-ttt --quick", environment), 80);
    type(&on, "12\n");
    expect(&on, "O to move.\nrow,col ? --> ");
    return on;
}

static const char *resume_command(terminal *on)
{
    expect(on, "To go on with it:\n");
    return expect(on, "\n");
}

static void assert_resumes(const char *command)
{
    program_result run = run_command(formatted("cd / && %s", command), "00\nquit\n");
    assert_contains(run.out, "0 O # #\n1 # # X\n");
}

Test(leaving, each_key_and_signal_saves_a_private_file_of_its_own)
{
    static const struct {
        const char *key;
        int signal, status;
    } ways[] = {{"\003", 0, 128 + SIGINT},
                {"\004", 0, 1},
                {"", SIGTERM, 128 + SIGTERM},
                {"", SIGHUP, 128 + SIGHUP}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        terminal on = after_one_move("");
        type(&on, ways[i].key);
        kill(on.program, ways[i].signal);
        assert_resumes(resume_command(&on));
        cr_assert_eq(finish(&on), ways[i].status);
    }
    cr_assert_str_eq(run_command("stat -c %a " SAVED " " SAVED "/*", "").out,
                     "700\n600\n600\n600\n600\n");
}

Test(leaving, the_next_start_tells_once_of_a_game_whose_terminal_closed)
{
    terminal on = after_one_move("");
    hang_up(&on);
    on = start_on_terminal("games-ttt", 80);
    assert_resumes(resume_command(&on));
    type(&on, "quit\nno\n");
    finish(&on);
    on = after_one_move("");
    assert_lacks(on.shown, "--resume");
    hang_up(&on);
}

Test(leaving, the_command_is_quoted_for_a_shell)
{
    terminal on = after_one_move("XDG_DATA_HOME=\"$PWD/Zoé's \\$data\"");
    type(&on, "\003");
    const char *command = resume_command(&on);
    assert_contains(command, "$data/libgames/saved/ttt-");
    assert_resumes(command);
    finish(&on);
}

Test(leaving, without_a_data_folder_the_game_goes_to_the_current_one)
{
    scratch_file(".local", "", 0);
    terminal on = after_one_move("");
    type(&on, "\003");
    expect(&on, "Cannot save to");
    assert_resumes(resume_command(&on));
    finish(&on);
}

Test(leaving, a_full_disk_is_told_and_leaves_no_file)
{
    terminal on = after_one_move("sh -c 'ulimit -f 0; exec \"$@\"' sh");
    type(&on, "save game\nquit\nyes\n");
    expect(&on, "Cannot save to game: File too large");
    expect(&on, "Cannot save to ./ttt-");
    expect(&on, "row,col ?");
    type(&on, "\003");
    expect(&on, "Cannot save to ./ttt-");
    cr_assert_eq(finish(&on), 128 + SIGINT);
    assert_lacks(on.shown, "The game is saved");
    cr_assert_str_eq(output_of("find . -type f ! -name '.std*'"), "");
}

Test(leaving, output_that_fails_saves_the_game)
{
    terminal on = start_on_terminal("sh -c '(games-ttt --quick; echo status $? >&2) | "
                                    "(head -n 1; exec <&-; echo gone)'",
                                    80);
    expect(&on, "gone\n");
    type(&on, "12\n");
    assert_resumes(resume_command(&on));
    expect(&on, "cannot write the output\nstatus 1\n");
    finish(&on);
}

Test(leaving, every_game_resumes_with_its_bots_language_and_words)
{
    static const char *const games[][4] = {
        {"games-bang --seats hard --seed 1", "Draw pile", "", "Winner"},
        {"games-battleship --vs computer --lang fr", "le reste", "hasard\nquit\n",
         "Robot place le"},
        {"games-hangman --dict words --guess", "Tries left", "", "Computer tries Z, which is in"}};
    scratch_file("words", "zzzzzz", 6);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        terminal on = start_on_terminal(games[i][0], 80);
        type(&on, strstr(games[i][0], "--guess") != NULL ? "zzzzzz\n" : "");
        expect(&on, games[i][1]);
        type(&on, "\003");
        expect(&on, ":\ngames-");
        const char *command = formatted("cd / && games-%s", expect(&on, "\n"));
        cr_assert_eq(finish(&on), 128 + SIGINT);
        assert_contains(run_command(command, games[i][2]).out, games[i][3]);
    }
}

Test(leaving, nothing_is_saved_between_games)
{
    terminal on = start_on_terminal("games-hangman", 80);
    expect(&on, "Your choice? ");
    type(&on, "\003");
    cr_assert_eq(finish(&on), 128 + SIGINT);
    cr_assert_neq(run_command("test -e " SAVED, "").status, 0);
}

Test(quit, offers_to_save)
{
    terminal on = after_one_move("");
    type(&on, "quit\nnon\n");
    cr_assert_eq(finish(&on), 0);
    cr_assert_neq(run_command("test -e " SAVED, "").status, 0);

    on = after_one_move("");
    type(&on, "quit\nperhaps\n\n");
    expect(&on, "Save the game? [Y/n] Type yes or no.");
    assert_resumes(resume_command(&on));
    cr_assert_eq(finish(&on), 0);
}

Test(quit, asks_only_if_there_is_something_to_lose)
{
    terminal on = after_one_move("");
    type(&on, "save 'my game'\nquit\n");
    assert_resumes(resume_command(&on));
    cr_assert_eq(finish(&on), 0);

    on = after_one_move("");
    type(&on, "save game\n22\nquit\n");
    expect(&on, "Save the game?");
    hang_up(&on);
}

Test(save, replaces_another_file_only_after_a_yes)
{
    const char *notes = scratch_file("notes.txt", "milk", 4);
    terminal on = after_one_move("");
    type(&on, "save notes.txt\n\nsave notes.txt\nno\n");
    expect(&on, "Replace it? [y/N] Nothing was saved.");
    expect(&on, "Replace it? [y/N] Nothing was saved.");
    cr_assert_str_eq(file_contents(notes, NULL), "milk");
    type(&on, "save notes.txt\noui\n");
    expect(&on, "Saved to notes.txt.");
    assert_contains(file_contents(notes, NULL), "moves\n1,2\n");
    hang_up(&on);
}

Test(leaving, ctrl_c_ends_a_program_that_thinks_and_the_game_resumes_with_it)
{
    terminal on = start_on_terminal("games-ttt --pace 0 --level mine --move-time 600000 --program "
                                    "'mine=echo $$ >pid; echo thinking >&2; sleep 600'",
                                    200);
    type(&on, "12\n");
    expect(&on, "thinking\n");
    type(&on, "\003");
    assert_contains(
        resume_command(&on),
        "--program mine='echo $$ >pid; echo thinking >&2; sleep 600' --move-time 600000");
    cr_assert_eq(finish(&on), 128 + SIGINT);
    cr_assert_neq(run_command("kill -0 $(cat pid)", "").status, 0);
}

Test(leaving, the_arena_shows_its_progress_and_the_time_left)
{
    terminal on = start_on_terminal("games-arena ttt --seeds 1..1000000000", 80);
    assert_contains(expect(&on, " left"), " of 1000000000 games (0%), ");
    type(&on, "\003");
    cr_assert_eq(finish(&on), 128 + SIGINT);
}
