#include "games/hangman/resample.h"

#include "base/rng.h"
#include "games/hangman/rules.h"

bool hangman_fits_view(const hangman_t *game, const char *word)
{
    if (game->tried == 0)
        return true;
    /* Where two words differ, neither letter may have been tried. */
    for (int place = 0; place < game->length; place++)
        if (((hangman_bit(word[place]) ^ hangman_bit(game->word[place])) & game->tried) != 0)
            return false;
    return true;
}

/* In a long list, a word that fits is usually met far sooner by chance than by a pass. Keeping the
 * first that does is uniform. NULL if few fit, or the list is short. */
static const char *try_at_random(const hangman_t *game, games_rng *rng)
{
    enum { LONG_LIST = 1024, WORDS_FOR_A_TRY = 16 };
    uint32_t count = (uint32_t)game->dict->buckets[game->length].count;
    for (uint32_t tries = count >= LONG_LIST ? count / WORDS_FOR_A_TRY : 0; tries > 0; tries--) {
        const char *word =
            hangman_bucket_word(game->dict, game->length, games_rng_below(rng, count));
        if (hangman_fits_view(game, word))
            return word;
    }
    return NULL;
}

/* NULL if no word of the dictionary fits. */
static const char *draw_word(const hangman_t *game, games_rng *rng)
{
    const char *drawn = NULL;
    uint32_t fitting = 0;
    for (size_t i = 0; i < game->dict->buckets[game->length].count; i++) {
        const char *word = hangman_bucket_word(game->dict, game->length, i);
        /* Keeping the nth with a chance of 1 in n is uniform, in one pass. */
        if (hangman_fits_view(game, word) && games_rng_below(rng, ++fitting) == 0)
            drawn = word;
    }
    return drawn;
}

static const char *draw_letters(const hangman_t *game, games_rng *rng, char *word)
{
    games_action untried[HANGMAN_LETTERS];
    uint32_t count = (uint32_t)hangman_legal(&game->base, untried);
    for (int place = 0; place < game->length; place++)
        word[place] =
            (char)(hangman_is_uncovered(game, place) ? game->word[place]
                                                     : 'A' + untried[games_rng_below(rng, count)]);
    return word;
}

games_status hangman_resample(games_state *state, int viewer, games_rng *rng)
{
    hangman_t *game = (hangman_t *)state;
    if (hangman_shows_word(game, viewer))
        return GAMES_OK;
    char letters[HANGMAN_MAX_WORD];
    const char *word = try_at_random(game, rng);
    word = word != NULL ? word : draw_word(game, rng);
    hangman_hide_word(game, word != NULL ? word : draw_letters(game, rng, letters));
    return GAMES_OK;
}
