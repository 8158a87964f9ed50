#include "games.h"

#include "engine/game.h"

static void choose_odd_deck(bang_setup *setup, bang_kind last, games_rng *rng)
{
    bang_card deck[BANG_MAX_CARDS];
    size_t count = games_rng_below(rng, 16) == 0 ? BANG_MAX_CARDS : games_rng_below(rng, 45);
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && games_rng_below(rng, 3) == 0) {
            deck[i] = deck[games_rng_below(rng, (uint32_t)i)];
        } else {
            deck[i].kind = BANG_BANG + games_rng_below(rng, last);
            deck[i].rank = 2 + (int)games_rng_below(rng, 13);
            deck[i].suit = games_rng_below(rng, 4);
        }
    }
    assert_ok(bang_setup_deck(setup, deck, count, games_rng_below(rng, 2) == 0));
}

static games_state *vary(int players, bool dodge_city, uint64_t seed, bool odd_deck)
{
    games_rng rng = games_rng_seed(seed, GAMES_RNG_BOT);
    bang_setup *setup = bang_setup_new(players, NULL);
    assert_ok(bang_setup_dodge_city(setup, dodge_city));
    assert_ok(bang_setup_open(setup, games_rng_below(&rng, 8) == 0));
    assert_ok(bang_setup_ending(setup, seed % 3 == 2 ? BANG_ENDING_CARD : BANG_ENDING_DEATH));
    /* Chance alone seldom brings two Vulture Sams together. */
    if (dodge_city && seed % 7 == 1) {
        assert_ok(bang_setup_fix_character(setup, 0, BANG_VULTURE_SAM));
        assert_ok(bang_setup_fix_character(setup, 2, BANG_VERA_CUSTER));
    }
    if (odd_deck)
        choose_odd_deck(setup, dodge_city ? BANG_PONY_EXPRESS : BANG_WINCHESTER, &rng);
    bang_game *game = bang_game_new_from_setup(setup, seed, NULL);
    bang_setup_free(setup);
    return bang_game_as_state(game);
}

games_state *varied_game(uint64_t seed, bool odd_deck)
{
    return vary(BANG_MIN_PLAYERS + (int)(seed % 4), false, seed, odd_deck);
}

games_state *varied_dodge_city(uint64_t seed, bool odd_deck)
{
    return vary(BANG_MIN_PLAYERS_NO_SHERIFF + (int)(seed / 2 % 5), true, seed, odd_deck);
}

bool play_at_random(games_state *state, games_rng *rng)
{
    games_action legal[GAMES_MAX_LEGAL];
    size_t count = games_state_legal(state, legal, GAMES_MAX_LEGAL);
    if (count == 0)
        return false;
    games_action action = legal[games_rng_below(rng, (uint32_t)count)];
    if (games_state_apply(state, action) != GAMES_OK)
        cr_assert_fail("'%s' is listed but refused", move_name(state, action));
    return true;
}

const char *position(const char *seat0, const char *seat1, const char *seat2, const char *seat3,
                     const char *rest)
{
    return formatted("libgames 2\ngame bang\nseat 0 role=sheriff %s\nseat 1 role=outlaw %s\n"
                     "seat 2 role=outlaw %s\nseat 3 role=renegade %s\n%s\n",
                     seat0, seat1, seat2, seat3, rest);
}
