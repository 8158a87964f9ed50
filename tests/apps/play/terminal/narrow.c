/* A terminal of 40 columns. */
#include "terminal.h"

#include <string.h>

enum { COLUMNS = 40 };

/* All that a program shows. Its input comes from a file, so that no echo mixes with it. */
static const char *shown_by(const char *command, const char *input)
{
    scratch_file("input", input, strlen(input));
    terminal on = start_on_terminal(formatted("%s <input", command), COLUMNS);
    finish(&on);
    return on.shown;
}

static void assert_fits(const char *shown)
{
    /* After an arrow a person's Enter would have ended the line. */
    int column = 0;
    for (const char *each = shown; *each != '\0'; each++) {
        bool arrow = *each == '>';
        each += arrow ? strspn(each + 1, " ") : 0;
        column = *each == '\n' || arrow ? 0 : column + ((*each & 0xc0) != 0x80);
        cr_assert_leq(column, COLUMNS, "too wide before '%.40s' in:\n%s", each, shown);
    }
    assert_lacks(shown, "\n:");
    assert_lacks(shown, "\n?");
}

Test(narrow, no_line_is_wider_than_the_window)
{
    static const char *const runs[][2] = {
        {"games-ttt", "help\nx\nhint\n"},
        {"games-hangman --option word=lantern", "e\nhint\n"},
        {"games-hangman --tries 0", ""},
        {"games-hangman --help", ""},
        {"games-bang --help", ""},
        {"games-battleship --vs computer", "help\nx\nrandom\nhelp\nA0\n"},
        {"games-battleship", "x\nA0\nhint\n"},
        {"games-bang --seed 3 --pace 0", "hint\n"},
        {"games-replay --evaluate --brief - 2>errors",
         "libgames 2\ngame ttt\nmoves\n1,1\n0,1\n2,1\n"},
        {"games-bang --names Marie-Antoinette,B,C,D,E,F,G --open --seed 1",
         "help\nhelp cards\nhint\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n"}};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        assert_fits(shown_by(formatted("%s --lang en", runs[i][0]), runs[i][1]));
        assert_fits(shown_by(formatted("%s --lang fr", runs[i][0]), runs[i][1]));
    }
}

Test(narrow, a_second_column_goes_under_the_first)
{
    assert_contains(shown_by("games-ttt", "help\n"),
                    "  save FILE\n      save the game, to go on later\n      with --resume FILE\n");
}

Test(narrow, a_grid_is_never_broken)
{
    assert_contains(shown_by("games-battleship --size 22x5", ""), " Q R S T U V\n");
}
