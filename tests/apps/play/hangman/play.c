#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

static program_result on_maison(const char *flags, const char *input)
{
    scratch_file("words", "maison", 6);
    return run_command(formatted("games-hangman --dict words %s", flags), input);
}

Test(play, each_turn_shows_the_gallows_the_word_the_letters_and_the_tries)
{
    program_result run = on_maison("", "1\n1\nm\nz\nà\ni\ns\no\nn\n3\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "You try Z, which is not in the word.\n");
    assert_contains(run.out, "A, which is in the word once.\n\n  +---+\n  |\n  |\n  |\n  |\n=====\n"
                             "M A _ _ _ _\nTried: M Z A\nTries left: 7\n");
    assert_contains(run.out, "You have won! You found every letter of MAISON");
    assert_lacks(run.out, "\033");
    cr_assert_str_empty(run.err);
}

Test(play, a_loss_shows_the_word_and_the_player_may_play_again)
{
    program_result run = on_maison("--difficulty easy --tries 2", "1\nb\nc\n1\nd\ne\n");
    cr_assert_eq(run.status, 0);
    cr_assert_eq(occurrences(run.out, "wrong letters. The word was MAISON."), 2);
    assert_lacks(run.out, "Difficulty?");
}

Test(play, bad_input_gets_the_reason_and_costs_nothing)
{
    program_result run =
        on_maison("", "9\nhelp\nplay\n?\n0\nhard\neasy\n7\n\nab\nm\nM\nhelp\nquit\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "Type a number from 1 to 4.\n");
    assert_contains(run.out, "The dictionary has no word of that length.");
    cr_assert_eq(occurrences(run.out, "That is not one letter."), 3);
    assert_contains(run.out, "That letter has been tried already.");
    assert_contains(run.out, "save FILE");
    assert_lacks(run.out, "Tries left: 7");
    assert_lacks(run.out, "MAISON");
}

Test(play, the_end_of_input_is_an_error_only_during_a_game)
{
    program_result run = on_maison("", "1\n1\nm\n");
    cr_assert_eq(run.status, 1);
    assert_contains(run.err, "the input ended");
    const char *between_games[] = {"", "1\n", "2\n", "4\n"};
    for (size_t i = 0; i < sizeof between_games / sizeof *between_games; i++)
        cr_assert_eq(on_maison("", between_games[i]).status, 0);
}

Test(play, in_french)
{
    program_result run = on_maison("--lang fr", "jouer\nfacile\n1\né\nm\na\ni\ns\no\nn\nquitter\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "Il faut une seule lettre.");
    assert_contains(run.out, "Lettres proposées : E M\nEssais restants : 7\n");
    assert_contains(run.out, "Vous avez gagné ! Vous avez trouvé toutes les lettres du mot MAISON");
}

Test(play, a_difficulty_may_be_named_in_either_language_with_or_without_accents)
{
    static const char *const names[][2] = {{"facile", "easy"},    {"Moyen", "normal"},
                                           {"difficile", "hard"}, {"maître", "master"},
                                           {"MAITRE", "master"},  {"expert", "master"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *spec = formatted("difficulty=%s", names[i][1]);
        assert_contains(run_command(formatted("games-hangman --difficulty %s; cat a", names[i][0]),
                                    "1\nsave a\nquit\n")
                            .out,
                        spec);
        assert_contains(run_command("games-hangman --lang fr; cat b",
                                    formatted("1\n%s\nsave b\nquit\n", names[i][0]))
                            .out,
                        spec);
    }
}

Test(play, a_seed_repeats_the_words_and_each_game_has_its_own)
{
    const char *command = "games-hangman --seats random --difficulty hard --seed 5 | "
                          "grep -o 'was [A-Z][A-Z]*' | sort -u";
    program_result run = run_command(command, "1\n1\n");
    cr_assert_eq(occurrences(run.out, "was"), 2);
    cr_assert_str_eq(run_command(command, "1\n1\n").out, run.out);
}

Test(play, a_saved_game_resumes_without_its_dictionary)
{
    cr_assert_eq(on_maison("--difficulty easy", "1\nm\nz\nsave game\nquit\n").status, 0);
    program_result run = run_command("games-hangman --resume game", "hint\na\ni\ns\no\nn\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "M _ _ _ _ _\nTried: M Z\nTries left: 7\n");
    assert_contains(run.out, "Hint: ");
    assert_contains(run.out, "You have won!");
}

Test(play, the_computer_guesses_a_word_from_the_menu_or_the_flag)
{
    program_result runs[] = {on_maison("--tries 26", "4\nl'eau\nélève\n3\n"),
                             on_maison("--tries 26 --guess --level random", "l'eau\nélève\n")};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        cr_assert_eq(runs[i].status, 0);
        assert_contains(runs[i].out, "A word must be made of letters.");
        assert_contains(runs[i].out, "Computer tries E, which is in the word 3 times.\n");
        assert_contains(runs[i].out, "Computer found every letter of ELEVE");
    }
}

Test(play, a_word_added_in_the_menu_can_be_played_at_once)
{
    program_result run = run_command(": >words; games-hangman --dict words --difficulty easy",
                                     "2\nchat\nbanana\n\n1\nb\na\nn\n");
    assert_contains(run.out, "chat: too short");
    assert_contains(run.out, "You found every letter of BANANA");
}

Test(play, a_difficulty_flag_with_no_word_is_bad_data)
{
    program_result run = on_maison("--difficulty master", "1\n");
    cr_assert_eq(run.status, 1);
    assert_contains(run.err, "no word for the difficulty 'master'");
}

Test(play, a_missing_dictionary_is_bad_data)
{
    program_result run = run_command("games-hangman --dict nowhere", "");
    cr_assert_eq(run.status, 1);
    assert_contains(run.err, "nowhere: No such file");
}

Test(play, bad_usage_exits_with_2)
{
    const char *flags[] = {
        "--difficulty extreme",  "--tries 0",    "--add",         "maison", "--stats --add jardin",
        "--guess --resume game", "--level best", "--seats nobody"};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        cr_assert_eq(on_maison(flags[i], "").status, 2, "%s", flags[i]);
}

Test(stats, print_six_counts)
{
    program_result run = run_command("cat >words; games-hangman --dict words --stats",
                                     "maison\nchat\nordinateur\nbicyclette\nfenêtres\n# mots\n");
    cr_assert_str_eq(run.out, "words 4\nskipped 1\neasy 1\nnormal 2\nhard 3\nmaster 0\n");
}
