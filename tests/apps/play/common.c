/* What the consoles share: flags, languages, saving and resuming. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

Test(options, bad_usage_exits_with_2_and_names_the_cause)
{
    static const char *const cases[][2] = {
        {"--bogus", "unknown option '--bogus'"},
        {"-xy", "unknown option '-x'"},
        {"--seed", "--seed needs a value"},
        {"--seed -1", "not '-1'"},
        {"--seed 18446744073709551616", "to 18446744073709551615"},
        {"--lang de", "one of en, fr"},
        {"--level expert", "known: random, normal, hard"},
        {"--seats human,robot", "Unknown bot 'robot'"},
        {"--seats human,human,human", "more players"},
        {"--seats human --vs human", "does not go with"},
        {"--vs human --level hard", "does not go with --level"},
        {"stray", "unexpected argument"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = run_command(formatted("games-ttt %s", cases[i][0]), "");
        cr_assert_eq(run.status, 2, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
        cr_assert_str_eq(run.out, "");
    }
}

Test(options, the_language_follows_the_locale_even_if_it_is_not_installed)
{
    assert_contains(run_command("LANG=fr_BE.UTF-8 games-ttt", "quit\n").out, "À X de jouer");
    assert_contains(run_command("LANG=fr_FR LC_ALL=C games-ttt", "quit\n").out, "X to move");
    assert_contains(run_command("LANG=fr_FR games-ttt --lang en", "quit\n").out, "X to move");
}

Test(prompt, an_overlong_line_is_refused_whole)
{
    program_result run = run_command("games-ttt --quick", formatted("11%2000s\nquit\n", "22"));
    assert_contains(run.out, "too long");
    assert_lacks(run.out, "Moves played: 1");
}

Test(prompt, takes_a_bom_crlf_and_a_last_line_without_its_end)
{
    program_result run = run_command("games-ttt --quick", "\xef\xbb\xbf 00 \r\n10\r\n01\n11\n02");
    assert_contains(run.out, "X wins with");
}

Test(save, resume_goes_on_with_the_same_moves_and_bots)
{
    run_command("games-ttt --seats random,human --seed 4", "save ~/game\nquit\n");
    program_result run =
        run_command("games-ttt --resume game", "00\n01\n02\n10\n11\n12\n20\n21\n22\n");
    cr_assert_eq(run.status, 0);
    assert_lacks(run.out, "Moves played: 0");
    assert_contains(run.out, "Computer marks the");
}

Test(save, a_failed_save_keeps_the_old_file_and_the_game_goes_on)
{
    const char *old = "libgames 2\ngame ttt\nmoves\n0,0\n";
    scratch_file("game", old, strlen(old));
    program_result run = run_command(
        "(ulimit -f 0; games-ttt --quick 2>&1; echo status $?) | cat; ls", "save game\n11\nquit\n");
    assert_contains(run.out, "Cannot save to game: File too large");
    assert_contains(run.out, "Moves played: 1");
    assert_contains(run.out, "status 1\n");
    assert_lacks(run.out, "game.");
    cr_assert_str_eq(file_contents(scratch_path("game"), NULL), old);
}

Test(save, any_that_fails_in_a_pipe_fails_the_program_however_it_ends)
{
    scratch_file("notes", "milk", 4);
    const char *const names[] = {"no/folder", "notes", ".", "", formatted("%01100d", 0)};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *script = formatted("save %s\nsave good\nquit\n", names[i]);
        cr_assert_eq(run_command("games-ttt", script).status, 1, "%s", names[i]);
    }
    static const char *const runs[][2] = {{"games-ttt --quick", "00\n10\n01\n11\n02\n"},
                                          {"games-battleship --ship A0:1:h", "A0\n"},
                                          {"games-hangman --option word=banana", "b\na\nn\n"},
                                          {"games-bang", "quit\n"}};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        cr_assert_eq(run_command(runs[i][0], formatted("save a\n%s", runs[i][1])).status, 0);
        cr_assert_eq(run_command(runs[i][0], formatted("save no/a\n%s", runs[i][1])).status, 1);
    }
}

Test(output, that_cannot_be_written_fails_the_program)
{
    static const char *const commands[] = {"games-ttt",     "games-ttt --seats normal",
                                           "games-hangman", "games-battleship",
                                           "games-bang",    "games-bang --help"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const char *out =
            run_command(formatted("(ulimit -f 0; %s 2>&1 >log; echo status $?) | cat", commands[i]),
                        "quit\n")
                .out;
        assert_contains(out, ": cannot write the output\nstatus 1\n");
    }
}

Test(save, writes_through_a_link_and_keeps_the_permissions)
{
    program_result run = run_command(
        "touch real; chmod 640 real; ln -s real link; games-ttt; stat -c %a real; cat real",
        "save link\nquit\n");
    assert_contains(run.out, "640\nlibgames 2\n");
}

Test(save, takes_the_quotes_off_a_name)
{
    program_result run = run_command("games-ttt >/dev/null; ls",
                                     "save \"a b\"\nsave 'c d'\nsauver « e f »\nsave “g”\n"
                                     "save \"~/h i\"\nsave ~/'j k'\nsave l'été\nsave \"\"\nquit\n");
    cr_assert_str_eq(run.out, "a b\nc d\ne f\ng\nh i\nj k\nl'été\n");
}

Test(save, a_pipe_replaces_a_record_but_no_other_file)
{
    program_result run = run_command(
        "echo milk >notes; echo 'libgames 2 is out' >-; games-ttt --quick; cat notes ./- game",
        "save notes\nsave -\nsave game\n11\nsave game\nquit\n");
    assert_contains(run.err, "Cannot save to notes: that file exists, and is not a saved game.");
    assert_contains(run.out, "milk\nlibgames 2 is out\nlibgames 2\n");
    assert_contains(run.out, "moves\n1,1\n");
}

Test(save, a_pipe_saves_nothing_unasked)
{
    program_result run =
        run_command("echo quit | games-ttt; games-ttt; echo status $?; ls -A", "11\n");
    assert_contains(run.out, "status 1\n");
    assert_lacks(run.out, "Save");
    assert_lacks(run.out, ".local");
    cr_assert_str_eq(run.err, "games-ttt: the input ended before the game did\n");
}

Test(options, values_may_be_french)
{
    static const char *const flags[] = {"--vs ordinateur", "--level Difficile",
                                        "--lang EN --vs computer", "--seats humain,aléatoire",
                                        "--seats Humain,ordinateur"};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        assert_contains(run_command(formatted("games-ttt %s", flags[i]), "11\nquit\n").out,
                        "Computer marks the");
}

Test(save, a_file_name_cannot_command_the_terminal)
{
    program_result run = run_command("games-ttt", "save no/\033[2J\xc2\x9b\xff\nquit\n");
    assert_contains(run.err, "Cannot save to no/?[2J??: ");
}

Test(resume, a_bad_file_is_bad_data)
{
    const char *text = "libgames 2\ngame ttt\nmoves\n1,1\n1,1\n";
    scratch_file("bad", text, strlen(text));
    program_result run = run_command("games-ttt --resume bad", "");
    cr_assert_eq(run.status, 1);
    cr_assert_str_eq(run.err, "games-ttt: bad: line 5: Cannot play '1,1': That cell is taken\n");
    assert_contains(run_command("games-ttt --lang fr --resume bad", "").err,
                    "ligne 5 : Impossible de jouer « 1,1 » : Cette case est déjà prise");
    cr_assert_eq(run_command("games-ttt --resume missing", "").status, 1);
}

Test(commands, rules_are_the_librarys_and_show_draws_the_game_again)
{
    const char *out = run_command("games-ttt", "rules\nrègles\nshow\nquit\n").out;
    cr_assert_eq(occurrences(out, "Two players take turns to mark a free cell"), 2);
    cr_assert_eq(occurrences(out, "Moves played: 0"), 2);
    assert_contains(run_command("games-battleship --size 6x5 --lang fr", "regles\n").out,
                    "une grille de 6 cases sur 5");
}

Test(flags, a_value_is_read_whatever_its_case_and_accents_but_not_its_letters)
{
    static const char *const same[] = {"FRANÇAIS", "franc\u0327ais", "Frančais"};
    for (size_t i = 0; i < sizeof same / sizeof *same; i++)
        assert_contains(run_command(formatted("games-ttt --lang %s --help", same[i]), "").out,
                        "afficher cette aide");
    cr_assert_eq(run_command("games-ttt --lang françaisя --help", "").status, 2);
}
