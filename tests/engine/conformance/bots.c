/* The law of bots: they cannot see through their seat's view. */
#include "walk.h"

#include "base/base.h"

#include <string.h>

static const char *const specs[] = {"random", "normal", "hard(simulations=24)",
                                    "search(simulations=8)"};

enum { BOTS = sizeof specs / sizeof *specs };

static games_bot *veterans[BOTS];

/* The law says nothing where a resampling changes nothing, so the others are counted. */
static const char *const with_secrets[] = {"hangman", "battleship", "bang"};
static int other_worlds[COUNT_OF(with_secrets)];

static void choices_ignore_secrets(const position *at)
{
    if (at->legal_count == 0)
        return;
    int seat = games_state_to_move(at->state);
    require_law(at, games_state_resample(at->spare[0], seat, games_rng_next(at->rng)) == GAMES_OK);
    for (size_t game = 0; game < COUNT_OF(with_secrets); game++)
        if (strcmp(games_state_game(at->state), with_secrets[game]) == 0)
            other_worlds[game] += !games_state_equal(at->spare[0], at->state);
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
    for (size_t game = 0; game < COUNT_OF(with_secrets); game++)
        cr_assert_gt(other_worlds[game], 50, "%s: %d", with_secrets[game], other_worlds[game]);
    for (int i = 0; i < BOTS; i++)
        games_bot_free(veterans[i]);
}
