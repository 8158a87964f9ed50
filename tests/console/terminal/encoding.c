/* A Latin-1 locale, which need not be installed. */
#include "terminal.h"

#define LATIN_1 "LANG=fr_FR.ISO-8859-1 "

Test(latin_1, accents_are_written_and_read_in_it)
{
    scratch_file("words", "", 0);
    terminal on = start_on_terminal(LATIN_1 "games-hangman --dict words", 80);
    type(&on, "2\nd\351veloppement\n\n1\nma\356tre\n\351\n");
    expect(&on, "d\351veloppement : ajout\351\n");
    expect(&on, "Difficult\351 ? ");
    expect(&on, "E, qui figure 4 fois");
    hang_up(&on);
    cr_assert_str_eq(file_contents(scratch_path("words"), NULL), "développement\n");
}

Test(latin_1, what_it_lacks_is_spelled_in_ascii)
{
    const char *out = run_command(LATIN_1 "games-bang --names Lœb,B,C,李 --open --seed 1",
                                  "aide cartes\naide personnages\nquitter\n")
                          .out;
    assert_contains(out, " Loeb  ");
    assert_contains(out, " ?  ");
    assert_lacks(out, "\303");
    assert_lacks(out, "\342\231");
    assert_contains(out, "H, ");
}

Test(latin_1, the_c_locale_and_one_that_names_no_encoding_get_utf_8)
{
    assert_contains(run_command("LC_ALL=C games-ttt --lang fr", "").out, "À X");
    assert_contains(run_command(LATIN_1 "LC_CTYPE=xx_XX games-ttt", "").out, "À X");
}
