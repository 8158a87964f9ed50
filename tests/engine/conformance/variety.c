/* Resampling really does change each kind of secret. */
#include "walk.h"

#include <string.h>

enum { SEEDS = 200, SECRET_SIZE = 512 };

typedef void secret_reader(games_state *state, char out[SECRET_SIZE]);

/* How many different values a secret takes over many resamplings for seat 0. */
static int variety(const char *spec, size_t moves, secret_reader *read)
{
    char(*seen)[SECRET_SIZE] = scratch_memory((size_t)SEEDS * SECRET_SIZE);
    int different = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        games_state *state = state_from_spec(spec, 7);
        games_state_playout(state, 7, moves);
        assert_status(games_state_resample(state, 0, (uint64_t)seed), GAMES_OK);
        read(state, seen[seed]);
        games_state_free(state);
        int first = 0;
        while (memcmp(seen[first], seen[seed], SECRET_SIZE) != 0)
            first++;
        different += first == seed;
    }
    return different;
}

static void read_roles(games_state *state, char out[SECRET_SIZE])
{
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++)
        out[seat] = (char)bang_game_role(bang_game_from_state(state), GAMES_EVERYTHING, seat);
}

static void read_hand(games_state *state, char out[SECRET_SIZE])
{
    bang_card cards[8] = {0};
    bang_game_hand(bang_game_from_state(state), GAMES_EVERYTHING, 1, cards, 8);
    memcpy(out, cards, sizeof cards);
}

static void read_deck(games_state *state, char out[SECRET_SIZE])
{
    bang_card cards[8] = {0};
    bang_game_draw_pile(bang_game_from_state(state), GAMES_EVERYTHING, cards, 8);
    memcpy(out, cards, sizeof cards);
}

static void read_ships(games_state *state, char out[SECRET_SIZE])
{
    const bs_game *game = bs_game_from_state(state);
    const bs_grid *target = bs_game_grid(game, GAMES_EVERYTHING, bs_game_players(game) - 1);
    for (int i = 0; i < 100; i++)
        out[i] = (char)bs_grid_ship_at(target, (bs_coord){i % 10, i / 10});
}

static void read_word(games_state *state, char out[SECRET_SIZE])
{
    hangman_word(hangman_from_state(state), GAMES_EVERYTHING, out, SECRET_SIZE);
}

Test(variety, roles_change)
{
    cr_assert_geq(variety("bang(players=7)", 0, read_roles), 10);
}

Test(variety, hands_change)
{
    cr_assert_geq(variety("bang", 0, read_hand), 190);
}

Test(variety, the_order_of_the_deck_changes_even_in_open_mode)
{
    cr_assert_eq(variety("bang", 5, read_deck), SEEDS);
    cr_assert_eq(variety("bang(open=true)", 5, read_deck), SEEDS);
}

Test(variety, ships_change)
{
    cr_assert_geq(variety("battleship", 50, read_ships), 190);
    cr_assert_geq(variety("battleship(players=1)", 20, read_ships), 190);
}

Test(variety, the_word_changes_even_if_no_other_in_the_dictionary_fits)
{
    cr_assert_geq(variety("hangman(difficulty=easy)", 0, read_word), 100);
    cr_assert_eq(variety("hangman(word=ABCDEFGHIJKLMNOPQRSTUVWXYZABCD)", 1, read_word), SEEDS);
}
