/* The layout of observations, and the moves that share an index. */
#include "walk.h"

#include <jansson.h>

#include <string.h>

enum { MAX_BYTES = 8192 };

/* The largest value of each byte, from the layout, whose parts must tile the observation. */
static size_t read_limits(const games_state *state, uint8_t *limits)
{
    static char text[MAX_TEXT];
    games_observation_layout(state, text, sizeof text);
    json_t *parts = json_loads(text, 0, NULL);
    size_t size = 0;
    for (size_t i = 0; i < json_array_size(parts); i++) {
        const char *name;
        int offset, max;
        json_t *shape;
        cr_assert_eq(json_unpack(json_array_get(parts, i), "{ss si so si !}", "name", &name,
                                 "offset", &offset, "shape", &shape, "max", &max),
                     0);
        size_t bytes = 1;
        for (size_t axis = 0; axis < json_array_size(shape); axis++)
            bytes *= (size_t)json_integer_value(json_array_get(shape, axis));
        cr_assert((size_t)offset == size && bytes > 0 && max > 0 && size + bytes <= MAX_BYTES, "%s",
                  name);
        memset(limits + size, max, bytes);
        size += bytes;
    }
    json_decref(parts);
    return size;
}

static void observations_fit(const position *at)
{
    static uint8_t limits[MAX_BYTES], seen[MAX_BYTES + 1];
    static size_t size;
    if (games_record_moves(at->record) == 0) {
        char spec[256];
        games_state_spec(at->state, spec, sizeof spec);
        games_state *usual = games_state_new_among(outside_games, spec, 0, NULL, 0, NULL);
        size = read_limits(usual, limits);
        games_state_free(usual);
    }
    require_law(at, games_observation_size(at->state) == size);
    for (int seat = 0; seat < games_state_players(at->state); seat++) {
        memset(seen, 0xff, sizeof seen);
        require_law(at, games_state_observe(at->state, seat, seen, sizeof seen) == size &&
                            seen[size] == 0xff);
        for (size_t i = 0; i < size; i++)
            require_law(at, seen[i] <= limits[i]);
    }
}

Test(conformance, an_observation_fits_its_layout)
{
    at_every_position(2, observations_fit);
}

/* The same move, but perhaps with another card of the same kind. */
static bool is_alike(const games_state *state, games_action a, games_action b)
{
    bang_move moves[2];
    if (a == b || bang_game_from_const_state(state) == NULL)
        return a == b;
    bang_move_from_action(a, &moves[0]);
    bang_move_from_action(b, &moves[1]);
    if (moves[0].card.kind != moves[1].card.kind)
        return false;
    moves[0].card = moves[1].card;
    return bang_move_to_action(moves[0]) == b;
}

static void an_index_gives_a_like_move(const position *at)
{
    for (size_t i = 0; i < at->legal_count; i++) {
        int32_t index;
        games_action action;
        require_law(at, games_action_to_index(at->state, at->legal[i], &index) == GAMES_OK);
        require_law(at, games_index_to_action(at->state, index, &action) == GAMES_OK);
        require_law(at, is_alike(at->state, at->legal[i], action));
    }
}

Test(conformance, only_cards_of_one_kind_share_an_index)
{
    at_every_position(2, an_index_gives_a_like_move);
}
