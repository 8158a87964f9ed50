/* The law of bots: they cannot see through their seat's view. */
#include "walk.h"

static const char *const specs[] = {"random", "normal", "hard(simulations=24)"};

enum { BOTS = sizeof specs / sizeof *specs };

static games_bot *veterans[BOTS];

static void choices_ignore_secrets(const position *at)
{
    if (at->legal_count == 0)
        return;
    games_state_resample(at->spare[0], games_state_to_move(at->state), games_rng_next(at->rng));
    for (int i = 0; i < BOTS; i++) {
        /* A new bot on one side, so that what the other has cached cannot count either. */
        games_bot *newcomer = games_bot_new(specs[i], NULL);
        uint64_t seed = games_rng_next(at->rng);
        games_action real = GAMES_NO_ACTION, imagined = GAMES_NO_ACTION;
        require_law(at, games_bot_choose(veterans[i], at->state, seed, &real) == GAMES_OK);
        require_law(at, games_bot_choose(newcomer, at->spare[0], seed, &imagined) == GAMES_OK);
        require_law(at, real == imagined && games_state_check(at->state, real) == GAMES_OK);
        games_bot_free(newcomer);
    }
}

Test(conformance, a_bot_makes_the_same_legal_choice_on_any_resampling_for_its_seat)
{
    for (int i = 0; i < BOTS; i++)
        veterans[i] = games_bot_new(specs[i], NULL);
    at_every_position(2, choices_ignore_secrets);
    for (int i = 0; i < BOTS; i++)
        games_bot_free(veterans[i]);
}
