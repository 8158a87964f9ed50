/* Boards, records, views and words. */
#include "naive.h"

#include <string.h>

Test(mnk_text, a_board_reads_as_people_save_it)
{
    static const char *const forms[] = {"###/#XO", "\xef\xbb\xbf...\r\n.xo\r\n\r\n",
                                        "\n _-_ \n -XO"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        mnk_board *board = mnk_board_parse(forms[i], 3, false, NULL);
        char text[16];
        mnk_board_text(board, text, sizeof text);
        cr_expect_str_eq(text, "###\n#XO\n");
        mnk_board_free(board);
    }
}

Test(mnk_text, a_bad_board_is_refused_with_its_place)
{
    const char *const cases[][2] = {
        {"###\n#é#", "line 2, column 2: 'é' is not a mark"},
        {"#€", "'€' is not"},
        {"#🎲", "'🎲' is not"},
        {"#\xe0\x80\x80", "'\\xe0' is not"},
        {"#\xed\xa0\x80", "'\\xed' is not"},
        {"#\xf4\x90\x80\x80", "'\\xf4' is not"},
        {"#\xff#", "'\\xff' is not"},
        {"#\xc3", "'\\xc3' is not"},
        {"X O", "line 1, column 2: ' ' is not a mark"},
        {"###/##", "line 1, column 7: Every row needs as many cells as the first: 3, not 2"},
        {"###//###", "Expected a row of cells"},
        {"\n", "Expected a row of cells"},
        {"####################", "line 1, column 20: A board has at most 19"},
        {"#/#/#/#/#/#/#/#/#/#/#/#/#/#/#/#/#/#/#/#", "column 39: A board has at most 19"},
        {"##/##", "longer side of the 2x2 board, not 3"},
        {"\xff\xfe#", "UTF-16"},
        {formatted("%4097s", "###"), "at most 4096 bytes"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error;
        char text[512];
        cr_assert_null(mnk_board_parse(cases[i][0], 3, false, &error));
        games_error_text(&error, "en", text, sizeof text);
        cr_expect(strstr(text, cases[i][1]) != NULL, "%s", text);
    }
}

Test(mnk_text, a_records_board_line_must_fit_the_spec_and_be_possible)
{
    static const char *const cases[][2] = {
        {"board ###/###", "The game's board is 4x2, and this one is 3x2"},
        {"board ####", "this one is 4x1"},
        {"board X###/####", "must rest on"},
        {"board ####/#?##", "is not a mark"},
        {"word X", "Expected one 'board' line"},
        {"board ####/####\nboard ####/####", "Expected one 'board' line"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error = record_error(
            formatted("libgames 2\ngame mnk(width=4,height=2,line=3,gravity=true)\n%s\nmoves\n",
                      cases[i][0]));
        cr_expect(strstr(error.message, cases[i][1]) != NULL, "%s", error.message);
        cr_expect_eq(error.line, 3 + (int)occurrences(cases[i][0], "\n"));
    }
}

Test(mnk_text, an_impossible_view_is_refused_with_its_field)
{
    static const char *const cases[][3] = {{"line=3", "line=4", "'spec'"},
                                           {"height=2", "height=3", "'board'"},
                                           {"\"###\",", "\"##X\",", "'board': A mark must rest"},
                                           {"\"###\",", "\"#?#\",", "'board[0]'"}};
    games_state *state = mnk_board_as_state(mnk_board_parse("###/XO#", 3, true, NULL));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char view[512];
        size_t size = games_state_json(state, 0, view, sizeof view);
        memcpy(strstr(view, cases[i][0]), cases[i][1], strlen(cases[i][1]));
        games_error error;
        cr_assert_null(games_state_from_json(view, size, 0, &error));
        cr_expect(strstr(error.message, cases[i][2]) != NULL, "%s", error.message);
    }
    games_state_free(state);
}

Test(mnk_text, a_game_with_gravity_is_told_by_its_columns)
{
    games_record *record = record_from_text(
        "libgames 2\ngame mnk(width=3,height=2,line=2,gravity=true)\nmoves\n1,0\n1,2\n0,0");
    cr_assert_str_eq(story_text(record, 0, NULL),
                     "You drop a mark into column 0.\nO drops a mark into column 2.\n"
                     "You drop a mark into column 0.\nYou line up 2 marks, and win!\n");
    cr_assert_str_eq(verdict_text(games_record_state(record), 1, voice_of("fr")),
                     "Vous avez perdu. X gagne avec 2 marques sur une colonne.");
    games_record_free(record);
}

Test(mnk_text, a_line_that_is_longer_than_needed_is_told_whole)
{
    games_record *record =
        record_from_text("libgames 2\ngame mnk(width=6,height=3,line=5,gravity=false)\nmoves\n"
                         "0,0\n1,0\n0,1\n1,1\n0,2\n1,2\n0,4\n2,0\n0,5\n2,1\n0,3");
    assert_contains(story_text(record, 0, NULL), "You line up 6 marks, and win!");
    cr_assert_str_eq(verdict_text(games_record_state(record), 1, voice_of("fr")),
                     "Vous avez perdu. X gagne avec 6 marques sur une ligne.");
    games_record_free(record);
}

Test(mnk_text, the_verdict_names_the_line)
{
    static const char *const cases[][2] = {
        {"XXX/OO#", "X wins with 3 marks in a row."},
        {"XXO/#OX/O##", "O wins with 3 marks on a diagonal."},
        {"XOO#/OX#O/XXXO/O#OX/X##X", "X wins with 4 marks on a diagonal."},
        {"XOX", "It is a draw: the board is full"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_state *state = mnk_board_as_state(mnk_board_parse(cases[i][0], 3, false, NULL));
        cr_expect(strstr(verdict_text(state, GAMES_NOBODY, NULL), cases[i][1]) != NULL);
        games_state_free(state);
    }
}
