/* Who played a record's game, who forfeited, and which moves were random. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "libgames 2\ngame ttt\n"

static const char forfeited[] = HEAD "player 0 \"Ann\"\nplayer 1 \"\\\"\\u000amoves # é\"\n"
                                     "forfeit 1 move 2 \"timeout\"\nseed 0\nmoves\n1,1\n0,2\n";

Test(record_players, are_written_in_the_head_and_read_back)
{
    games_record *record = record_from_text(HEAD "moves\n1,1\n");
    size_t moves = 9;
    cr_assert_str_eq(games_record_player(record, 1), "");
    cr_assert_str_eq(games_record_forfeit_cause(record, 1, &moves), "");
    cr_assert_eq(moves, 0);
    cr_assert_eq(games_record_set_player(record, 0, "Ann"), GAMES_OK);
    cr_assert_eq(games_record_set_player(record, 1, "\"\nmoves # é"), GAMES_OK);
    cr_assert_eq(games_record_set_forfeit(record, 1, "timeout"), GAMES_OK);
    games_record *read = record_from_text(formatted("%s0,2\n", record_text(record)));
    cr_assert_str_eq(record_text(read), forfeited);
    cr_assert_str_eq(games_record_player(read, 1), "\"\nmoves # é");
    cr_assert_str_eq(games_record_forfeit_cause(read, 0, NULL), "");
    cr_assert_str_eq(games_record_forfeit_cause(read, 1, &moves), "timeout");
    cr_assert_eq(moves, 1);
    games_record_free(read);
    games_record_free(record);
}

Test(record_players, an_undo_past_a_forfeit_drops_it)
{
    games_record *record = record_from_text(forfeited);
    games_record_undo(record, 1);
    cr_assert_str_eq(games_record_forfeit_cause(record, 1, NULL), "timeout");
    games_record_undo(record, 1);
    cr_assert_eq(games_record_set_player(record, 1, ""), GAMES_OK);
    cr_assert_str_eq(record_text(record), HEAD "player 0 \"Ann\"\nseed 0\nmoves\n");
    games_record_free(record);
}

Test(record_players, a_bad_text_changes_nothing)
{
    games_record *record = record_from_text(forfeited);
    cr_assert_eq(games_record_set_player(record, 0, formatted("%65s", "")),
                 GAMES_ERR_NAME_TOO_LONG);
    cr_assert_eq(games_record_set_forfeit(record, 1, "\xff"), GAMES_ERR_ENCODING);
    cr_assert_str_eq(record_text(record), forfeited);
    games_record_free(record);
}

Test(record_players, a_bad_line_is_named)
{
    static const char *const cases[][2] = {
        {"player 2 \"Ann\"", "a seat of this game and a name"},
        {"player 1 Ann", "quotes"},
        {"player 1 \"\"", "and a name"},
        {"player 1 \"Ann\" Lee", "and a name"},
        {"PLAYER 0 \"Bob\"", "already has"},
        {"forfeit 0 1 \"crash\"", "a move and a cause"},
        {"forfeit 0 move x \"crash\"", "a move and a cause"},
        {"forfeit 0 move 0 \"crash\"", "a move and a cause"},
        {"opening", "a number of moves"},
        {"opening 0", "a number of moves"},
        {"opening 2", "fewer moves than this opening"},
        {"forfeit 0 move 3 \"crash\"", "ends before the move of this forfeit"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = formatted(HEAD "player 0 \"Ann\"\n%s\nmoves\n1,1\n", cases[i][0]);
        games_error error;
        cr_assert_null(games_record_parse(text, strlen(text), &error), "%s", text);
        cr_assert_eq(error.line, 4, "%s", text);
        cr_assert_not_null(strstr(error.message, cases[i][1]), "%s", error.message);
    }
}

Test(record_players, an_opening_is_written_read_back_and_shortened_by_an_undo)
{
    games_record *record = record_from_text(HEAD "moves\n1,1\n0,2\n0,0\n");
    cr_assert_eq(games_record_opening_moves(record), 0);
    cr_assert_eq(games_record_set_opening_moves(record, 2), GAMES_OK);
    cr_assert_eq(games_record_set_opening_moves(record, 4), GAMES_ERR_RECORD_TOO_SHORT);
    cr_assert_str_eq(record_text(record), HEAD "opening 2\nseed 0\nmoves\n1,1\n0,2\n0,0\n");
    games_record *read = record_from_text(record_text(record));
    games_record_undo(read, 1);
    cr_assert_eq(games_record_opening_moves(read), 2);
    games_record_undo(read, 1);
    cr_assert_eq(games_record_opening_moves(read), 1);
    games_record_undo(read, 1);
    cr_assert_str_eq(record_text(read), HEAD "seed 0\nmoves\n");
    cr_assert_eq(games_record_opening_moves(NULL), 0);
    games_record_free(read);
    games_record_free(record);
}

Test(record_players, a_second_opening_is_refused)
{
    const char *text = HEAD "OPENING  1\nplayer 0 \"Ann\"\nopening 1\nmoves\n1,1\n";
    games_error error;
    cr_assert_null(games_record_parse(text, strlen(text), &error));
    cr_assert_eq(error.line, 5);
}

/* A record of the largest size, which a comment fills up. */
static games_record *padded(const char *head)
{
    char *text = memset(malloc(GAMES_MAX_RECORD), '#', GAMES_MAX_RECORD);
    text[snprintf(text, GAMES_MAX_RECORD, "%s", head)] = '#';
    games_record *record = games_record_parse(text, GAMES_MAX_RECORD, NULL);
    free(text);
    return record;
}

Test(record_players, a_full_record_takes_no_name_unless_it_has_one)
{
    games_record *old = padded("libgames 1\ngame bang\nmoves\n");
    games_record *named = padded("libgames 2\ngame bang\nplayer 1 \"Bob\"\nmoves\n");
    cr_assert_eq(games_record_set_player(old, 0, "Ann"), GAMES_ERR_TOO_LARGE);
    cr_assert_eq(games_record_set_player(named, 0, "Ann"), GAMES_OK);
    games_record_free(named);
    games_record_free(old);
}

Test(record_players, a_full_record_takes_no_opening_unless_it_has_one)
{
    games_record *old = padded("libgames 1\ngame mnk\nmoves\n5,3\n");
    games_record *opened = padded("libgames 2\ngame mnk\nopening 1\nmoves\n5,3\n");
    cr_assert_eq(games_record_set_opening_moves(old, 1), GAMES_ERR_TOO_LARGE);
    cr_assert_eq(games_record_set_opening_moves(opened, 0), GAMES_OK);
    games_record_free(opened);
    games_record_free(old);
}
