/* The laws hold after every move. BANG_RANDOM_GAMES sets how many standard games are played. */
#include "games.h"

#include <stdlib.h>

static uint64_t game_count(void)
{
    const char *text = getenv("BANG_RANDOM_GAMES");
    return text != NULL ? strtoull(text, NULL, 10) : 10000;
}

/* Returns whether the game ended. `asked` gathers the types of question met. */
static bool play_lawfully(games_state *state, uint64_t seed, size_t cap, unsigned *asked)
{
    games_state *start = games_state_clone(state, NULL);
    games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    do {
        const char *law = broken_law(state, start);
        if (law != NULL)
            cr_assert_fail("seed %llu: %s, in:\n%s", (unsigned long long)seed, law,
                           view_text(state, GAMES_EVERYTHING));
        *asked |= 1U << bang_game_question(bang_game_from_state(state)).type;
    } while (games_state_moves(state) < cap && play_at_random(state, &rng));
    bool ended = games_state_to_move(state) == GAMES_NOBODY;
    games_state_free(state);
    games_state_free(start);
    return ended;
}

enum { EVERY_QUESTION = (2 << BANG_ASK_DRAW_DISCARD) - 1 };

Test(random_games, standard_games_keep_the_laws_and_end)
{
    unsigned asked = 0;
    for (uint64_t seed = 0, games = game_count(); seed < games; seed++)
        if (!play_lawfully(varied_game(seed, false), seed, 100000, &asked))
            cr_assert_fail("seed %llu does not end", (unsigned long long)seed);
    cr_assert_eq(asked, EVERY_QUESTION);
}

Test(random_games, odd_decks_keep_the_laws_when_the_piles_run_dry)
{
    unsigned asked = 0;
    for (uint64_t seed = 0, games = game_count() / 4; seed < games; seed++)
        play_lawfully(varied_game(seed, true), seed, MOVE_CAP, &asked);
    cr_assert_eq(asked, EVERY_QUESTION);
}

Test(random_games, dodge_city_keeps_the_laws_and_ends)
{
    unsigned asked = 0;
    for (uint64_t seed = 0, games = game_count(); seed < games; seed++)
        if (!play_lawfully(varied_dodge_city(seed, false), seed, 100000, &asked))
            cr_assert_fail("seed %llu does not end", (unsigned long long)seed);
    cr_assert_eq(asked, (2 << BANG_ASK_COPY) - 1);
}

Test(random_games, odd_decks_of_dodge_city_keep_the_laws)
{
    unsigned asked = 0;
    for (uint64_t seed = 0, games = game_count() / 4; seed < games; seed++)
        play_lawfully(varied_dodge_city(seed, true), seed, MOVE_CAP, &asked);
    /* Two heirs are too rare for a short run to be sure of. */
    cr_assert_eq(asked | 1U << BANG_ASK_INHERIT, (2 << BANG_ASK_COPY) - 1);
}

Test(random_games, logging_does_not_change_a_game)
{
    games_events *events = games_events_new(NULL);
    for (uint64_t seed = 0; seed < 200; seed++) {
        games_state *plain = varied_game(seed, seed % 3 == 0);
        games_state *logged = games_state_clone(plain, NULL);
        games_action first;
        while (games_state_moves(plain) < MOVE_CAP && games_state_legal(plain, &first, 1) > 0) {
            assert_ok(games_state_apply(plain, first));
            assert_ok(games_state_apply_logged(logged, first, events));
        }
        cr_assert(games_events_count(events) > 0 && games_state_equal(plain, logged));
        games_events_clear(events);
        games_state_free(plain);
        games_state_free(logged);
    }
    games_events_free(events);
}
