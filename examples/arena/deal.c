#include "deal.h"

#include "console/fail.h"
#include "console/phrase.h"
#include "console/seed.h"

#include <inttypes.h>

/* The salt goes in twice, so that a bot that works out one deal's seed cannot tell the next. */
uint64_t salted(const plan *games, uint64_t seed)
{
    return games->salt != 0 ? derived_seed(derived_seed(games->salt, seed), games->salt) : seed;
}

/* Through the spec, so that a record of the game keeps its language and difficulty. */
static games_state *deal_word(const plan *games, uint64_t number, games_error *error)
{
    uint64_t seed = salted(games, number);
    size_t place = games->word_order != NULL ? games->word_order[number - 1] : number - 1;
    const char *word =
        games->every_word
            ? hangman_dict_word_by_difficulty(games->dict, games->difficulty, place)
            : hangman_dict_pick_by_difficulty(games->dict, games->difficulty, seed, NULL);
    phrase spec =
        phrase_of("%.*s,word=%s)", (int)strlen(games->roster.spec) - 1, games->roster.spec, word);
    games_state *state = games_state_new(spec.text, seed, error);
    hangman_set_dict(hangman_from_state(state), games->dict);
    return state;
}

static games_state *deal_deck(const plan *games, uint64_t seed, games_error *error)
{
    bang_setup *setup = require(bang_setup_new_from_spec(games->spec, NULL));
    require_ok(bang_setup_deck(setup, games->deck.cards, games->deck.count, true));
    bang_game *game = bang_game_new_from_setup(setup, seed, error);
    bang_setup_free(setup);
    return bang_game_as_state(game);
}

games_state *deal(const plan *games, uint64_t seed)
{
    games_error error;
    games_state *state = games->dict != NULL ? deal_word(games, seed, &error)
                         : games->deck.count > 0
                             ? deal_deck(games, salted(games, seed), &error)
                             : games_state_new(games->spec, salted(games, seed), &error);
    if (state == NULL)
        fail(EXIT_BAD_DATA, "seed %" PRIu64 ": %s", seed, error.message);
    return state;
}
