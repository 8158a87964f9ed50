/* Boards as text. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

Test(parse, reads_every_form_of_one_board)
{
    static const char *const forms[] = {
        "#XO/###/X##",
        ".xo/_-./x  ",
        " XO\n   \nX  ",
        "\xef\xbb\xbf XO\r\n   \r\nX  \r\n\r\n",
        "\n#XO\r###\rX##\n \n",
        "#XO / ### / X##",
        " |X|O\n | | \nX| | \n",
        "_|X|O/_|_|_/X|_|_",
        ("   |   |   \n   | X | O \n___|___|___\n   |   |   \n   |   |   \n___|___|___\n"
         "   |   |   \n X |   |   \n   |   |   \n"),
        "|   |\n| X | O\n___|___|___\n|   |\n|   |\n___|___|___\n|   |\nX |   |\n|   |",
        "   | X | O\n___|___|___\n   |   |\n\n___|___|___\n X |   |\n",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        games_error error;
        ttt_board *board = ttt_board_parse(forms[i], &error);
        char text[16];
        cr_assert_eq(ttt_board_text(board, text, sizeof text), 12, "%zu: %s", i, error.message);
        cr_assert_str_eq(text, "#XO\n###\nX##\n");
        cr_assert(error.status == GAMES_OK && error.message[0] == '\0');
        ttt_board_free(board);
    }
}

Test(parse, anything_else_is_an_error_that_names_the_place)
{
    static const struct {
        const char *text;
        int line, column;
        const char *cause;
    } cases[] = {
        {"", 1, 0, "this has 0"},
        {"XOX\nOXO\n", 2, 0, "this has 2"},
        {"XOX/OXO/XOX/###", 1, 13, "only three rows"},
        {"XOX\nO0O\nXOX", 2, 2, "'0' is not a mark"},
        {"XOX\nOé\nXOX", 2, 2, "'é' is not a mark"},
        {"XO\n###\n###", 1, 3, "exactly three cells"},
        {"###\nXOXO\n###", 2, 4, "exactly three cells"},
        {"###\n\n###\n###", 2, 1, "exactly three cells"},
        {"X #  \n X   \nO##", 2, 4, "exactly three cells"},
        {"X|O\n | | \n | | ", 1, 4, "two bars"},
        {"X|O|X|O\n | | \n | | ", 1, 6, "two bars"},
        {"XO| | \n | | \n | | ", 1, 1, "one mark at most"},
        {"___|___|___\nX| | \n", 1, 1, "between two of the three rows"},
        {"X| | \nO| | \n___|___|___\n | | \n", 2, 1, "before another row"},
        {"X| | \n___|___|___\n | | \n___|___|___\n", 4, 0, "this has 2"},
        {"||\n___|___|___\n||\n___|___|___\n||\n___|___|___\n", 6, 1, "between two"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error;
        cr_assert_null(ttt_board_parse(cases[i].text, &error), "%zu", i);
        assert_status(error.status, GAMES_ERR_SYNTAX);
        assert_contains(error.message, cases[i].cause);
        cr_assert(error.line == cases[i].line && error.column == cases[i].column, "%zu: %d:%d", i,
                  error.line, error.column);
    }
}

Test(parse, text_past_the_limit_is_refused)
{
    games_error error;
    cr_assert_null(ttt_board_parse(formatted("###/###/###\n%4096s", ""), &error));
    assert_status(error.status, GAMES_ERR_TOO_LARGE);
}

Test(parse, three_spaces_at_the_top_are_an_empty_row)
{
    ttt_board *board = ttt_board_parse("   \n X \n   ", NULL);
    cr_assert_eq(ttt_board_cell(board, 1, 1), TTT_X);
    cr_assert_eq(ttt_board_moves(board), 1);
    ttt_board_free(board);
}

Test(parse, utf16_is_named_in_either_byte_order)
{
    static const char *const texts[] = {"\xff\xfeX", "\xfe\xff"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        games_error error;
        cr_assert_null(ttt_board_parse(texts[i], &error));
        assert_status(error.status, GAMES_ERR_ENCODING);
        assert_contains(error.message, "UTF-16");
    }
}

Test(parse, a_record_with_a_bad_board_is_refused_at_its_own_line)
{
    static const char text[] = "libgames 2\ngame ttt\nboard X?#/###/###\nmoves\n";
    games_error error = record_error(text);
    assert_contains(error.message, "'?' is not a mark");
    cr_assert_eq(error.line, 3);
    cr_assert_null(games_record_parse(text, sizeof text - 1, NULL));
}
