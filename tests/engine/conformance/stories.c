/* Whole stories of built-in games that differ only in a secret, in every language. */
#include "walk.h"

#include <string.h>

#define BANG_TWIN(roles_and_cards)                                                                 \
    "game bang(players=4)\nseat 0 role=sheriff character=jesse_jones "                             \
    "hand=bang:2C,cat_balou:9D,panic:8D\n" roles_and_cards "\nturn 0 start"

/* Games that differ only in what seat 0 and spectators cannot see. */
static const char *const twins[][2] = {
    {"game hangman(word=maison)", "game hangman(word=raisin)"},
    {"game battleship(width=5,height=5,fleet=2;1)", "game battleship(width=5,height=5,fleet=2;1)"},
    {BANG_TWIN("seat 1 role=outlaw character=kit_carlson hand=beer:6H,missed:2S,bang:3C\n"
               "seat 2 role=renegade character=el_gringo hand=duel:8C,bang:9C\n"
               "seat 3 role=outlaw character=black_jack hand=missed:3S\n"
               "draw bang:4H,bang:5D,beer:7H,saloon:5H,bang:6D,bang:7D,missed:4S,bang:8D"),
     BANG_TWIN("seat 1 role=renegade character=kit_carlson hand=beer:6H,missed:3S,bang:3C\n"
               "seat 2 role=outlaw character=el_gringo hand=duel:8C,bang:7D\n"
               "seat 3 role=outlaw character=black_jack hand=missed:2S\n"
               "draw bang:4H,bang:5D,saloon:5H,beer:7H,bang:6D,bang:9C,missed:4S,bang:8D")},
};

/* The same move in both where that is possible, but half the time another for the second.
 * False at the end, which shows the secrets. */
static bool move_both(games_record *const pair[2], games_rng *rng)
{
    games_action action = GAMES_NO_ACTION;
    for (int i = 0; i < 2; i++) {
        const games_state *state = games_record_state(pair[i]);
        bool may_differ = games_state_to_move(state) != 0 && games_rng_below(rng, 2) == 0;
        if (may_differ || games_state_check(state, action) != GAMES_OK)
            action = random_legal(state, rng);
        assert_ok(games_record_apply(pair[i], action));
        if (games_state_to_move(state) == GAMES_NOBODY)
            return false;
    }
    return true;
}

static bool saw_the_same(games_record *const pair[2], int viewer)
{
    static char seen[2][MAX_TEXT];
    for (int i = 0; i < 2; i++)
        games_events_json(games_record_events(pair[i]), 0, viewer, seen[i], MAX_TEXT);
    return strcmp(seen[0], seen[1]) == 0;
}

static int compare_stories(const char *const starts[2], int viewer, games_rng *rng)
{
    games_record *const pair[2] = {start_of(starts[0], 1), start_of(starts[1], 1)};
    int compared = 0;
    for (; move_both(pair, rng) && saw_the_same(pair, viewer); compared++)
        for (size_t i = 0; games_language(i) != NULL; i++)
            cr_assert_str_eq(story_text(pair[0], viewer, voice_of(games_language(i))),
                             story_text(pair[1], viewer, voice_of(games_language(i))));
    games_record_free(pair[0]);
    games_record_free(pair[1]);
    return compared;
}

Test(conformance, a_story_is_the_same_whatever_another_seat_hides)
{
    games_rng rng = games_rng_seed(2026, GAMES_RNG_PLAYOUT);
    for (size_t i = 0; i < sizeof twins / sizeof *twins; i++) {
        int compared = 0;
        for (int game = 0; game < 60; game++)
            compared += compare_stories(twins[i], game % 2 ? 0 : GAMES_NOBODY, &rng);
        cr_assert_gt(compared, 60, "%s", twins[i][0]);
    }
}
