#include "fixture.h"

#include "support/play.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

static void start_game_under_test(fixture *given, size_t game)
{
    games_state *state = given->games_state = state_from_spec(games_default_spec(game), 1);
    given->other_game = state_from_spec(games_default_spec(game == 0), 1);
    given->players = games_state_players(state);
    games_state_legal(state, &given->action, 1);
    games_action_name(state, given->action, given->action_name, sizeof given->action_name);
    games_state_json(state, 0, given->view, sizeof given->view);
    given->games_batch = games_batch_new(games_default_spec(game), 1, 1, NULL);
    assert_ok(games_action_to_index(state, given->action, &given->index));
    games_action first;
    uint8_t unused[GAMES_MAX_OBSERVATION];
    assert_ok(games_batch_keep_records(given->games_batch));
    assert_ok(games_batch_reset(given->games_batch, unused, unused, (int8_t *)unused));
    const games_state *row = games_batch_state(given->games_batch, 0);
    games_state_legal(row, &first, 1);
    assert_ok(games_action_to_index(row, first, &given->batch_index));
    given->games_record = games_record_new(state, NULL);
    assert_ok(games_record_apply(given->games_record, given->action));
    given->told_event = hangman_from_state(state) != NULL;
    given->games_events = games_events_new(NULL);
    games_state *played = games_state_clone(state, NULL);
    assert_ok(games_state_apply_logged(played, given->action, given->games_events));
    games_state_legal(played, &given->next_action, 1);
    games_state_free(played);
}

fixture *open_fixture(size_t game)
{
    fixture *given = memset(malloc(sizeof *given), UNWRITTEN, sizeof *given);
    start_game_under_test(given, game);
    given->games_bot = games_bot_new("hard(simulations=20)", NULL);
    given->games_voice = games_voice_new("fr", NULL);
    cr_assert_null(games_state_new("chess", 0, &given->reported));
    given->ttt_board = ttt_board_parse("XO#/###/###", NULL);
    given->hangman_t = hangman_new_with_word("lantern", HANGMAN_DEFAULT_TRIES, NULL);
    assert_ok(hangman_apply(given->hangman_t, "a"));
    given->hangman_dict = hangman_dict_parse("garden\n", 7, NULL);
    given->bs_grid = bs_grid_new(10, 10, NULL);
    assert_ok(bs_grid_put(given->bs_grid, "Raft", (bs_position){2, {5, 5}, BS_DOWN}));
    given->bs_game = bs_game_from_state(state_from_spec("battleship", 1));
    assert_ok(bs_ship_init(&given->ship, "Raft", 2));
    given->bang_setup = bang_setup_new(4, NULL);
    given->bang_game = bang_game_new(4, 1, NULL);
    bang_game_legal(given->bang_game, GAMES_EVERYTHING, &given->move, 1);
    given->mnk_board = mnk_board_parse("###/O##/XX#", 3, false, NULL);
    return given;
}

void close_fixture(fixture *given, bool right, const char *call)
{
    if (!right)
        cr_expect_fail("wrong answer, in %s, to %s", games_state_game(given->games_state), call);
    games_state_free(given->games_state);
    games_state_free(given->other_game);
    games_record_free(given->games_record);
    games_events_free(given->games_events);
    games_bot_free(given->games_bot);
    games_batch_free(given->games_batch);
    games_voice_free(given->games_voice);
    ttt_board_free(given->ttt_board);
    hangman_free(given->hangman_t);
    hangman_dict_free(given->hangman_dict);
    bs_grid_free(given->bs_grid);
    bs_game_free(given->bs_game);
    bang_setup_free(given->bang_setup);
    bang_game_free(given->bang_game);
    mnk_board_free(given->mnk_board);
    free(given);
}

/* A grid and a set-up are compared through the games that they start. */
static bool have_same_builders(const fixture *a, const fixture *b)
{
    games_state *solo[2], *dealt[2];
    for (int i = 0; i < 2; i++) {
        solo[i] = bs_game_as_state(bs_game_new_solo((i ? a : b)->bs_grid, false, NULL));
        dealt[i] = bang_game_as_state(bang_game_new_from_setup((i ? a : b)->bang_setup, 0, NULL));
    }
    bool same = games_state_equal(solo[0], solo[1]) && games_state_equal(dealt[0], dealt[1]);
    for (int i = 0; i < 2; i++) {
        games_state_free(solo[i]);
        games_state_free(dealt[i]);
    }
    return same;
}

bool is_unchanged(const fixture *given, size_t game)
{
    fixture *fresh = open_fixture(game);
#define SAME(as_state, field) games_state_equal(as_state(given->field), as_state(fresh->field))
    bool same =
        SAME(, games_state) && SAME(, other_game) && SAME(games_record_state, games_record) &&
        SAME(ttt_board_as_state, ttt_board) && SAME(hangman_as_state, hangman_t) &&
        SAME(bs_game_as_state, bs_game) && SAME(bang_game_as_state, bang_game) &&
        SAME(mnk_board_as_state, mnk_board) &&
        games_state_equal(games_batch_state(given->games_batch, 0),
                          games_batch_state(fresh->games_batch, 0)) &&
        have_same_builders(given, fresh) &&
        hangman_get_dict(given->hangman_t) == hangman_get_dict(fresh->hangman_t) &&
        games_events_count(given->games_events) == games_events_count(fresh->games_events) &&
        given->ship.life == fresh->ship.life && given->ship.length == fresh->ship.length &&
        memcmp(given->out, fresh->out, sizeof given->out) == 0;
    close_fixture(fresh, true, "");
    return same;
}

bool has_cause(const fixture *given)
{
    return given->error.status != GAMES_OK && given->error.line == 0 &&
           strcmp(games_status_name(given->error.status), "unknown") != 0 &&
           given->error.message[0] != '\0';
}
