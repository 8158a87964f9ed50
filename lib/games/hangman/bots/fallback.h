/* What spelling tells of the blanks, when no word of the dictionary fits. */
#ifndef LIB_GAMES_HANGMAN_BOTS_FALLBACK_H
#define LIB_GAMES_HANGMAN_BOTS_FALLBACK_H

#include "games/hangman/game.h"

enum { HANGMAN_BLANK = '_' };

static inline void hangman_pattern_of(const hangman_t *game, char pattern[HANGMAN_MAX_WORD + 1])
{
    for (int place = 0; place < game->length; place++)
        pattern[place] =
            (char)(hangman_is_uncovered(game, place) ? game->word[place] : HANGMAN_BLANK);
    pattern[game->length] = '\0';
}

/* The untried letter likeliest to fill a blank of a pattern such as "MA____", going by what stands
 * between the same neighbours in the dictionary's words. */
int hangman_guess_by_spelling(const hangman_dict *dict, const char *pattern, uint32_t tried);

/* For each blank from the left, the chance of each letter. Blanks are taken as independent. */
typedef struct hangman_blanks {
    int count;
    double chances[HANGMAN_MAX_WORD][HANGMAN_LETTERS];
} hangman_blanks;

void hangman_blanks_read(hangman_blanks *blanks, const hangman_t *game);

/* The chance that a letter fills at least one blank. */
double hangman_blanks_chance(const hangman_blanks *blanks, int letter);

/* A letter for one blank, by its chances. */
int hangman_blanks_draw(const hangman_blanks *blanks, int blank, games_rng *rng);

#endif
