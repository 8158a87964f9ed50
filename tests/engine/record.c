/* Records: their text, their errors, replay and undo. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <stdio.h>
#include <string.h>

static const char two_moves[] = "libgames 2\ngame ttt\nseed 0\nmoves\n1,1\n0,2\n";

Test(record, reads_text_as_people_save_it)
{
    static const char *const forms[] = {
        two_moves,
        "libgames 2\ngame ttt\nmoves\n1,1\n0,2",
        "\xef\xbb\xbflibgames 2\r\ngame ttt\r\nseed 0\r\nmoves\r\n1,1\r\n0,2\r\n",
        "libgames 2\rgame ttt\rmoves\r1,1\r0,2\r",
        ("# A game\n\n  LibGames \t1 \n GAME\xc2\xa0TTT\n\nMOVES\xc2\xa0\n  # moves\n 1 , 1\n\n0,2 "
         "\n\n"),
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        games_record *record = record_from_text(forms[i]);
        cr_assert_str_eq(record_text(record), two_moves);
        games_record_free(record);
    }
}

Test(record, a_bad_one_gets_the_line_and_the_cause)
{
    static const struct {
        const char *text;
        games_status status;
        int line;
        const char *cause;
    } cases[] = {
        {"", GAMES_ERR_SYNTAX, 1, "must start with 'libgames 2'"},
        {"\n\nlibgames 0\n", GAMES_ERR_SYNTAX, 3, "must start with"},
        {"libgames 27\nanything\n", GAMES_ERR_LATER_FORMAT, 1, "format 27"},
        {"\xff\xfel", GAMES_ERR_ENCODING, 1, "UTF-16"},
        {"libgames 2\nmoves\n", GAMES_ERR_SYNTAX, 2, "Expected 'game'"},
        {"libgames 2\ngame go\nseed 1\nmoves\n", GAMES_ERR_UNKNOWN_NAME, 2, "known: ttt"},
        {"libgames 2\ngame bang(players=9)\nseed 1\nmoves", GAMES_ERR_OPTION_VALUE, 2, "3 to 7"},
        {"libgames 2\ngame ttt\nseed -1\nmoves\n", GAMES_ERR_SYNTAX, 3, "not '-1'"},
        {"libgames 2\ngame ttt\nseed 18446744073709551616\n", GAMES_ERR_SYNTAX, 3, "seed must"},
        {"libgames 2\ngame ttt\nseed 1\n", GAMES_ERR_SYNTAX, 3, "before its 'moves' line"},
        {"libgames 2\ngame ttt\n1,1\n0,0\n", GAMES_ERR_SYNTAX, 3, "then 'moves'; found '1,1'"},
        {"libgames 2\r\ngame ttt\r\nmoves\r\n\r\nup", GAMES_ERR_NOT_A_MOVE, 5, "'up'"},
        {"libgames 2\ngame ttt\nmoves\n1,1\n#\n1,1", GAMES_ERR_CELL_TAKEN, 6, "That cell is taken"},
        {"libgames 2\ngame ttt\nboard XXX/OO#/###\nmoves\n2,2", GAMES_ERR_GAME_OVER, 5, "is over"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error = record_error(cases[i].text);
        assert_status(error.status, cases[i].status);
        cr_assert_eq(error.line, cases[i].line, "%zu: line %d", i, error.line);
        assert_contains(error.message, cases[i].cause);
    }
}

Test(record, a_nul_byte_is_refused_by_its_line)
{
    static const char text[] = "libgames 2\ngame ttt\nmoves\n1,1\0\n";
    games_error error;
    cr_assert_null(games_record_parse(text, sizeof text - 1, &error));
    cr_assert(error.status == GAMES_ERR_ENCODING && error.line == 4);
}

Test(record, the_limit_is_16_mib_exactly)
{
    char *text = memset(scratch_memory(GAMES_MAX_RECORD + 1), ' ', GAMES_MAX_RECORD + 1);
    memcpy(text, two_moves, sizeof two_moves - 1);
    games_error error;
    games_record *record = games_record_parse(text, GAMES_MAX_RECORD, &error);
    cr_assert_eq(games_record_moves(record), 2);
    games_record_free(record);
    cr_assert_null(games_record_parse(text, GAMES_MAX_RECORD + 1, &error));
    assert_status(error.status, GAMES_ERR_TOO_LARGE);
}

Test(record, never_grows_past_what_can_be_read_back)
{
    games_record *record =
        record_from_text("libgames 2\ngame battleship(players=1,repeats=true)\nmoves\nA0\n");
    games_action again = games_record_action(record, 0);
    games_status status;
    while ((status = games_record_apply(record, again)) == GAMES_OK)
        continue;
    assert_status(status, GAMES_ERR_TOO_LARGE);
    size_t length = games_record_text(record, NULL, 0);
    cr_assert(length <= GAMES_MAX_RECORD && length + strlen("A0\n") > GAMES_MAX_RECORD);
    assert_status(games_record_undo(record, 1), GAMES_OK);
    assert_status(games_record_apply(record, again), GAMES_OK);
    games_record_free(record);
}

Test(record, undo_takes_back_moves_and_their_events)
{
    games_record *record = record_from_text(two_moves);
    const games_state *current = games_record_state(record);
    games_state *after_one = games_record_replay(record, 1, NULL);
    assert_status(games_record_undo(record, 3), GAMES_ERR_RECORD_TOO_SHORT);
    cr_assert_null(games_record_replay(record, 3, NULL));
    assert_status(games_record_undo(record, 1), GAMES_OK);
    cr_assert(games_state_equal(current, after_one));
    cr_assert_eq(games_events_count(games_record_events(record)), 1);
    cr_assert_eq(games_record_action(record, 1), GAMES_NO_ACTION);
    cr_assert_str_eq(record_text(record), "libgames 2\ngame ttt\nseed 0\nmoves\n1,1\n");
    games_state_free(after_one);
    games_record_free(record);
}

Test(record, keeps_the_events_before_the_first_move)
{
    games_record *record = record_from_text("libgames 2\ngame bang\nseed 5\nmoves\n");
    cr_assert_gt(games_record_event_count(record, 0), 12);
    assert_contains(events_json(games_record_events(record), 0, 0), "\"type\":\"turn\"");
    games_record_free(record);
}

Test(record, refuses_a_start_that_it_cannot_write_exactly)
{
    games_state *resampled = state_from_spec("bang", 1);
    assert_ok(games_state_resample(resampled, 0, 2));
    games_state *played = state_from_spec("hangman", 1);
    play_move(played, "E");
    games_error error;
    cr_assert_null(games_record_new(resampled, &error));
    assert_status(error.status, GAMES_ERR_NOT_A_START);
    cr_assert_null(games_record_new(played, &error));
    assert_status(error.status, GAMES_ERR_NOT_A_START);
    games_state_free(resampled);
    games_state_free(played);
}

static const char *named_ship(const char *quoted)
{
    return formatted(
        "libgames 2\ngame "
        "battleship(players=1,width=2,height=1,fleet=2,repeats=false,touching=true,again=false)"
        "\nseed 0\nship A0 h %s\nmoves\n",
        quoted);
}

Test(record, names_are_quoted_and_kept_exactly)
{
    games_record *record = record_from_text(named_ship("\" #é\\u00E9 \\\"\\\\\\n\\/\\u20ac\""));
    cr_assert_str_eq(record_text(record), named_ship("\" #éé \\\"\\\\\\u000a/€\""));
    games_record_free(record);
}

Test(record, a_bad_name_is_refused_with_its_cause)
{
    games_record_free(record_from_text(named_ship(formatted("\"%64s\"", ""))));
    assert_status(record_error(named_ship(formatted("\"%65s\"", ""))).status,
                  GAMES_ERR_NAME_TOO_LONG);
    assert_status(record_error(named_ship("\"caf\xe9\"")).status, GAMES_ERR_ENCODING);
    assert_status(record_error(named_ship("\"\\ud800\"")).status, GAMES_ERR_ENCODING);
    assert_contains(record_error(named_ship("\"open")).message, "no closing quote");
    assert_contains(record_error(named_ship("\"\\u0000\"")).message, "no NUL");
    assert_contains(record_error(named_ship("\"\\q\"")).message, "escapes");
    assert_contains(record_error(named_ship("“curly”")).message, "straight double quotes");
}

Test(record, the_events_of_one_game_are_not_read_as_anothers)
{
    games_record *record = record_from_text("libgames 2\ngame ttt\nmoves\n1,1\n");
    mnk_event event;
    assert_status(mnk_event_at(games_record_events(record), 0, 0, &event), GAMES_ERR_WRONG_GAME);
    games_record_free(record);
}

Test(record, a_full_one_of_format_1_opens_whole_and_is_written_within_the_limit)
{
    static char text[GAMES_MAX_RECORD + 1], again[GAMES_MAX_RECORD + 1];
    size_t size = (size_t)sprintf(text, "libgames 1\ngame battleship(players=1,width=26,height=26,"
                                        "fleet=2,repeats=true)\nseed 0\nship A0 h\nmoves\n");
    size_t moves = 0;
    for (; size + 4 <= GAMES_MAX_RECORD; size += 4, moves++)
        memcpy(text + size, "Z25\n", 5);
    games_record *record = record_from_text(text);
    cr_assert_eq(games_record_moves(record), moves);
    cr_assert_eq(games_record_text(record, again, sizeof again), size);
    cr_assert(strcmp(again, text) == 0);
    games_record_free(record);
}
