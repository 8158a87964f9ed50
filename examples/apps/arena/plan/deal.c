#include "deal.h"

#include "shared/inputs/loaded_games.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

/* derived_seed() can be undone, so the salt goes in first and last: a bot that works out one deal's
 * seed can tell neither the salt nor another deal from it. */
static uint64_t mix(uint64_t salt, uint64_t number, uint64_t variant)
{
    uint64_t mixed = derived_seed(salt, number);
    return derived_seed(variant != 0 ? derived_seed(mixed, variant) : mixed, salt);
}

uint64_t salted(const seating *seats)
{
    const result *game = &seats->game;
    return game->salt != 0 || seats->variant != 0 ? mix(game->salt, game->seed, seats->variant)
                                                  : game->seed;
}

/* In the dictionary's order, a program would know each word from the one before. */
static uint32_t *shuffled_words(size_t words, uint64_t key)
{
    uint32_t *order = require(calloc(words, sizeof *order));
    for (uint32_t word = 0; word < words; word++) {
        uint64_t place = derived_seed(key, word) % (word + 1);
        order[word] = order[place];
        order[place] = word;
    }
    return order;
}

/* With `--every-word`. A bot whose games have a variant goes through the words in its own order. */
static size_t word_place(const plan *games, const seating *seats)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static uint32_t *shared_order, *own_orders[MAX_BOTS];
    size_t place = (size_t)(seats->game.seed - 1);
    if (games->salt == 0 && seats->variant == 0)
        return place;
    uint32_t **order = seats->variant != 0 ? &own_orders[seats->game.bots[0]] : &shared_order;
    pthread_mutex_lock(&lock);
    if (*order == NULL)
        *order = shuffled_words(
            games->words, seats->variant != 0 ? mix(games->salt, 0, seats->variant) : games->salt);
    pthread_mutex_unlock(&lock);
    return (*order)[place];
}

/* Through the spec, so that a record of the game keeps its language and difficulty. */
static games_state *deal_word(const plan *games, const seating *seats, games_error *error)
{
    uint64_t seed = salted(seats);
    const char *word =
        games->every_word
            ? hangman_dict_word_by_difficulty(games->dict, games->difficulty,
                                              word_place(games, seats))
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

games_state *deal(const plan *games, const seating *seats)
{
    games_error error;
    games_state *state = games->dict != NULL     ? deal_word(games, seats, &error)
                         : games->deck.count > 0 ? deal_deck(games, salted(seats), &error)
                                                 : new_game(games->spec, salted(seats), &error);
    if (state == NULL)
        fail(EXIT_BAD_DATA, "seed %" PRIu64 ": %s", seats->game.seed, error.message);
    return state;
}
