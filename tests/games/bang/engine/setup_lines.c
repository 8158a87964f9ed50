#include "games.h"

static void assert_written_as_read(const char *text)
{
    games_record *record = record_from_text(text);
    cr_assert_str_eq(record_text(record), text);
    games_record_free(record);
}

#define HEAD                                                                                       \
    "libgames 2\ngame bang(players=4,open=false,sid=true,ending=card,dodge_city=false)\nseed 7\n"

Test(setup_lines, are_written_as_they_were_read)
{
    assert_written_as_read(HEAD "moves\n");
    assert_written_as_read(HEAD "name 1 \"Zoé \\\"Z\\\"\"\nname 3 \"\"\nmoves\n");
    assert_written_as_read(HEAD "deck ordered duel:AS,bang:10D,duel:AS\nmoves\n");
    assert_written_as_read(HEAD "deck shuffled bang:10D,duel:AS\nmoves\n");
    assert_written_as_read(HEAD "deck shuffled\nmoves\n");
    assert_written_as_read(
        HEAD "seat 0 role=sheriff character=none hand=bang:2C,beer:6H in_play=schofield:JC\n"
             "seat 1 role=outlaw character=lucky_duke life=2 in_play=barrel:QS\n"
             "seat 2 role=outlaw character=none life=0\nseat 3 role=renegade character=none\n"
             "draw beer:7H,missed:2S\ndiscard duel:8C,bang:3C\nturn 0 play\n"
             "moves\nplay bang:2C 1\npick beer:7H\n");
}

Test(setup_lines, every_dealt_game_starts_a_record)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        games_state *state = varied_game(seed, seed % 5 != 0);
        games_record *record = games_record_new(state, NULL);
        cr_assert_not_null(record, "seed %llu", (unsigned long long)seed);
        games_record_free(record);
        games_state_free(state);
    }
}

static void assert_same_start(const char *first, const char *second)
{
    games_record *a = record_from_text(first);
    games_record *b = record_from_text(second);
    cr_assert(games_state_equal(games_record_state(a), games_record_state(b)));
    games_record_free(a);
    games_record_free(b);
}

Test(setup_lines, spaces_case_defaults_and_the_order_of_a_hand_play_no_part)
{
    assert_same_start(
        position("character=none life=5 hand=bang:2C,beer:6H", "", "", "", "turn 0 start\nmoves"),
        position("IN_PLAY=  Hand = BEER:6h ,\xc2\xa0"
                 "bang:2c",
                 "hand=", "", "", "DRAW\nmoves"));
    assert_same_start(HEAD "deck shuffled bang:2C,beer:6H\nmoves",
                      HEAD "deck shuffled beer:6H,bang:2C\nmoves");
}

Test(setup_lines, a_position_that_is_over_before_its_first_question_starts_a_record)
{
    games_record *record =
        record_from_text(position("life=1 in_play=dynamite:2H", "", "", "", "draw bang:2S\nmoves"));
    games_record *copy = games_record_new(games_record_state(record), NULL);
    cr_assert_eq(games_state_to_move(games_record_state(record)), GAMES_NOBODY);
    cr_assert_str_eq(record_text(copy), record_text(record));
    games_record_free(copy);
    games_record_free(record);
}

static void assert_refused(const char *text, games_status status, int line, const char *cause)
{
    games_error error = record_error(text);
    assert_status(error.status, status);
    cr_assert_eq(error.line, line, "line %d: %s", error.line, error.message);
    assert_contains(error.message, cause);
}

Test(setup_lines, a_bad_seat_gets_its_own_line_and_the_cause)
{
    static const struct {
        const char *seat;
        games_status status;
        const char *cause;
    } cases[] = {
        {"character=zorro", GAMES_ERR_UNKNOWN_NAME, "zorro"},
        {"hat=big", GAMES_ERR_SYNTAX, "in_play"},
        {"life 2", GAMES_ERR_SYNTAX, "'='"},
        {"life=-1", GAMES_ERR_SYNTAX, "-1"},
        {"life=1 life=2", GAMES_ERR_SYNTAX, "twice"},
        {"life=260", GAMES_ERR_TOO_MUCH_LIFE, "Seat 1"},
        {"life=0 hand=beer:2C", GAMES_ERR_DEAD_WITH_CARDS, "Seat 1"},
        {"hand=wine:2C", GAMES_ERR_UNKNOWN_NAME, "wine:2C"},
        {"hand=beer:1C", GAMES_ERR_SYNTAX, "beer:1C"},
        {"hand=beer:2C,", GAMES_ERR_SYNTAX, "Expected a card"},
        {"in_play=beer:2C", GAMES_ERR_ORANGE_IN_PLAY, "Seat 1"},
        {"in_play=scope:2C,scope:3C", GAMES_ERR_ALREADY_IN_PLAY, "Seat 1"},
        {"in_play=volcanic:2C,winchester:3C", GAMES_ERR_TWO_WEAPONS, "Seat 1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(position("", cases[i].seat, "", "", "moves"), cases[i].status, 4,
                       cases[i].cause);
}

Test(setup_lines, another_bad_line_gets_its_number_and_the_cause)
{
    static const struct {
        const char *line;
        games_status status;
        const char *cause;
    } cases[] = {
        {"table round", GAMES_ERR_SYNTAX, "discard"},
        {"seat 1 role=outlaw", GAMES_ERR_SYNTAX, "second 'seat'"},
        {"seat 4 role=outlaw", GAMES_ERR_NO_SUCH_SEAT, "0 to 3"},
        {"name 0 Ann", GAMES_ERR_SYNTAX, "quotes"},
        {"turn 0", GAMES_ERR_SYNTAX, "start, play"},
        {"turn 0 play now", GAMES_ERR_SYNTAX, "'now'"},
        {"turn 2 play", GAMES_ERR_DEAD_WITH_TURN, "Seat 2"},
        {"deck bang:2C", GAMES_ERR_SYNTAX, "ordered, shuffled"},
        {"deck ordered bang:2C", GAMES_ERR_DECK_WITH_POSITION, "deck"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(position("", "", "life=0", "", formatted("%s\n# end\nmoves", cases[i].line)),
                       cases[i].status, 7, cases[i].cause);
    assert_refused(HEAD "seat 0 role=sheriff\nmoves", GAMES_ERR_POSITION_INCOMPLETE, 4, "Seat 1");
    assert_refused(HEAD "seat 0 life=1\nmoves", GAMES_ERR_POSITION_INCOMPLETE, 4, "role");
}

Test(setup_lines, a_game_has_at_most_240_cards)
{
    const char *cards = "beer:2C";
    for (int i = 1; i < BANG_MAX_CARDS; i++)
        cards = formatted("%s,beer:2C", cards);
    assert_written_as_read(formatted(HEAD "deck ordered %s\nmoves\n", cards));
    assert_refused(formatted(HEAD "deck ordered %s,beer:2C\nmoves", cards), GAMES_ERR_TOO_LARGE, 4,
                   "240");
    assert_refused(position("hand=beer:2C", "", "", "", formatted("draw %s\nmoves", cards)),
                   GAMES_ERR_TOO_LARGE, 7, "241");
}
