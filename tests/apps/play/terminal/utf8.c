/* Text is UTF-8 whatever the locale says, and a file's name is any bytes. */
#include "terminal.h"

#define LATIN_1 "LC_ALL=fr_FR.ISO-8859-1 "

Test(utf8, is_read_and_written_in_every_locale)
{
    const char *out =
        run_command(LATIN_1 "games-bang --names Lœb,B,C,李 --open --seed 1", "règles\nquitter\n")
            .out;
    assert_contains(out, " Lœb  ");
    assert_contains(out, " 李  ");
    assert_contains(out, "Rôle");
    assert_lacks(out, "Tapez un numéro");
    assert_contains(run_command("LC_ALL=C games-ttt --lang fr", "").out, "À X");
}

Test(utf8, another_encoding_at_a_keyboard_is_refused_and_costs_nothing)
{
    terminal on = start_on_terminal(LATIN_1 "games-hangman --lang en --guess", 80);
    type(&on, "\351l\350ve\n");
    expect(&on, "'?l?ve' is not UTF-8: set your terminal to UTF-8");
    type(&on, "élève\n");
    expect(&on, "Tries left");
    hang_up(&on);
}

Test(utf8, another_encoding_in_a_pipe_is_refused_by_its_line_and_fails_the_script)
{
    static const char *const lines[] = {"r\350gles", "\300\200", "\355\240\200", "\364\220\200\200",
                                        "\303"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        program_result run =
            run_command("games-ttt --quick", formatted("11\n%s\n00\nquit\n", lines[i]));
        cr_assert_eq(run.status, 1);
        assert_contains(run.err, "standard input: line 2: '");
        assert_contains(run.err, "?");
        assert_contains(run.err, "is not UTF-8; convert the input, as with iconv");
        assert_contains(run.out, "Moves played: 2");
    }
}

Test(utf8, another_encoding_in_an_argument_is_bad_usage)
{
    static const char *const commands[] = {
        "games-bang --names Zo\351,B,C,D", "games-hangman --option word=\351l\350ve",
        "games-hangman --dict words --add garden \351l\350ve", "games-ttt --vs \351"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        program_result run =
            run_command(formatted("LC_CTYPE=fr_FR.ISO-8859-1 %s", commands[i]), "");
        cr_assert_eq(run.status, 2, "%s", commands[i]);
        assert_contains(run.err, "is not UTF-8: set your terminal to UTF-8");
        assert_lacks(run.err, "\351");
    }
    cr_assert_neq(run_command("test -e words", "").status, 0);
}

Test(utf8, a_files_name_keeps_its_bytes_and_the_command_to_resume_finds_it)
{
    terminal on = start_on_terminal("games-ttt --quick", 80);
    type(&on, "12\nsave \351t\303\251\342\202'\nquit\n");
    expect(&on, "Saved to ?té?'.");
    expect(&on, "To go on with it:\n");
    const char *command = expect(&on, "\n");
    cr_assert_eq(finish(&on), 0);
    assert_lacks(command, "\351");
    assert_contains(run_command(command, "quit\n").out, "1 # # X");
    assert_contains(output_of("games-replay \"\351t\303\251\342\202'\""), "X");
}
