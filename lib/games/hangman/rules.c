#include "games/hangman/rules.h"

#include "base/hash.h"

#include <string.h>

void hangman_hide_word(hangman_t *game, const char *word)
{
    game->in_word = 0;
    for (int place = 0; place < game->length; place++) {
        game->word[place] = word[place];
        game->in_word |= hangman_bit(word[place]);
    }
}

void hangman_begin(hangman_t *game, const hangman_dict *dict, hangman_options options,
                   const char *word)
{
    memset(game, 0, sizeof *game);
    game->base.rules = &hangman_rules;
    game->base.players = 1;
    game->options = options;
    game->dict = dict;
    game->length = (uint8_t)strlen(word);
    hangman_hide_word(game, word);
}

int hangman_misses(const hangman_t *game)
{
    return game != NULL ? games_count_bits(game->tried & ~game->in_word) : 0;
}

int hangman_tries_left(const hangman_t *game)
{
    return game != NULL ? game->options.tries - hangman_misses(game) : 0;
}

bool hangman_is_won(const hangman_t *game)
{
    return game != NULL && (game->in_word & ~game->tried) == 0;
}

bool hangman_is_over(const hangman_t *game)
{
    return game != NULL && games_is_over(&game->base);
}

size_t hangman_legal(const games_state *state, games_action *out)
{
    size_t count = 0;
    uint32_t untried = HANGMAN_ALL_LETTERS & ~((const hangman_t *)state)->tried;
    for (; untried != 0; untried &= untried - 1)
        out[count++] = games_lowest_bit(untried);
    return count;
}

games_status hangman_check_action(const games_state *state, games_action action)
{
    if (action < 0 || action >= HANGMAN_LETTERS)
        return GAMES_ERR_NOT_A_MOVE;
    return ((const hangman_t *)state)->tried >> action & 1 ? GAMES_ERR_ALREADY_TRIED : GAMES_OK;
}

static void log_event(const games_turn *with, hangman_event_type type, char letter, int count)
{
    games_log(with, (games_event){.type = (int)type, .value = letter - 'A', .detail = count});
}

static void log_guess(const hangman_t *game, char letter, const games_turn *with)
{
    int places = 0;
    for (int place = 0; place < game->length; place++)
        places += game->word[place] == letter;
    int tries_left = hangman_tries_left(game);

    if (places > 0)
        log_event(with, HANGMAN_EVENT_HIT, letter, places);
    else
        log_event(with, HANGMAN_EVENT_MISS, letter, tries_left);
    if (hangman_is_over(game))
        log_event(with, hangman_is_won(game) ? HANGMAN_EVENT_WIN : HANGMAN_EVENT_LOSS, letter,
                  tries_left);
}

static inline void guess(hangman_t *game, char letter)
{
    game->tried |= hangman_bit(letter);
    game->guesses[game->base.moves - 1] = letter;
    if (hangman_is_won(game) || hangman_tries_left(game) == 0)
        game->base.to_move = GAMES_NOBODY;
}

void hangman_apply_action(games_state *state, games_action action, games_turn *with)
{
    guess((hangman_t *)state, (char)('A' + action));
    log_guess((hangman_t *)state, (char)('A' + action), with);
}

games_status hangman_play_action(games_state *state, games_action action)
{
    TRY(hangman_check_action(state, action));
    state->moves++;
    guess((hangman_t *)state, (char)('A' + action));
    return GAMES_OK;
}

double hangman_score(const games_state *state, int seat)
{
    (void)seat;
    return hangman_is_won((const hangman_t *)state) ? 1 : -1;
}

uint64_t hangman_key(const games_state *state, int viewer)
{
    const hangman_t *game = (const hangman_t *)state;
    hangman_options options = game->options;
    uint64_t key = games_hash(
        game->tried, (unsigned)(options.lang << 16 | options.difficulty << 8 | options.tries));
    for (int place = 0; place < game->length; place++) {
        bool is_seen = hangman_shows_word(game, viewer) || hangman_is_uncovered(game, place);
        key = games_hash(key, is_seen ? (uint64_t)game->word[place] : 0);
    }
    return key;
}
