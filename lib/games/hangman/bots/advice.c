/* A difficulty draws evenly from the words of its lengths, so the candidates are equally likely.
 * Only when none is left is the word taken to be missing from the dictionary. */
#include "games/hangman/bots/advice.h"

#include "games/hangman/bots/fallback.h"
#include "games/hangman/resample.h"
#include "games/hangman/rules.h"
#include "narration/teller.h"
#include "json/write.h"

enum { REHEARSALS = 1024 };

/* A hit tells of the blanks beside it, which spares this share of the later misses. It is set to
 * level the curve of tests/python/unknown_words.py. */
static const uint32_t SPARED_PERCENT[] = {[HANGMAN_ENGLISH] = 24, [HANGMAN_FRENCH] = 21};

typedef struct belief {
    uint32_t words;
    double letters[HANGMAN_LETTERS];
} belief;

/* Sets of letters. */
typedef struct rehearsal {
    uint32_t in_word;
    uint32_t guessed;
    uint32_t spared; /* Misses that do not count. */
} rehearsal;

static belief belief_by_words(const hangman_t *game)
{
    belief found = {0};
    for (size_t i = 0; i < game->dict->buckets[game->length].count; i++) {
        const char *word = hangman_bucket_word(game->dict, game->length, i);
        if (!hangman_fits_view(game, word))
            continue;
        uint32_t letters = 0;
        for (; *word != '\0'; word++)
            letters |= hangman_bit(*word);
        for (; letters != 0; letters &= letters - 1)
            found.letters[games_lowest_bit(letters)]++;
        found.words++;
    }
    for (int letter = 0; found.words > 0 && letter < HANGMAN_LETTERS; letter++)
        found.letters[letter] /= found.words;
    return found;
}

static belief belief_of(const hangman_t *game, int viewer)
{
    hangman_t seen = *game;
    if (hangman_shows_word(game, viewer))
        seen.tried = HANGMAN_ALL_LETTERS;
    belief found = belief_by_words(&seen);
    if (found.words > 0)
        return found;
    hangman_blanks blanks;
    hangman_blanks_read(&blanks, &seen);
    for (int letter = 0; letter < HANGMAN_LETTERS; letter++)
        found.letters[letter] = seen.tried >> letter & 1 ? seen.in_word >> letter & 1
                                                         : hangman_blanks_chance(&blanks, letter);
    return found;
}

games_status hangman_believe(games_decision *decision, int viewer, games_writer *out)
{
    belief found = belief_of((const hangman_t *)decision->state, viewer);
    games_json_object(out, "letters");
    for (int letter = 0; letter < HANGMAN_LETTERS; letter++)
        games_write_chance(out, (const char[]){(char)('A' + letter), '\0'}, found.letters[letter]);
    games_json_end_object(out);
    games_json_int(out, "words", found.words);
    return GAMES_OK;
}

/* Resampling has drawn a candidate fairly, if there is one. */
games_status hangman_imagine(games_decision *decision, int viewer, games_state *world)
{
    hangman_t *game = (hangman_t *)world;
    if (hangman_shows_word(game, viewer) || belief_by_words(game).words > 0)
        return GAMES_OK;
    hangman_blanks blanks;
    hangman_blanks_read(&blanks, game);
    char word[HANGMAN_MAX_WORD + 1];
    hangman_pattern_of(game, word);
    for (int place = 0, blank = 0; place < game->length; place++)
        if (word[place] == HANGMAN_BLANK)
            word[place] = (char)('A' + hangman_blanks_draw(&blanks, blank++, &decision->rng));
    hangman_hide_word(game, word);
    return GAMES_OK;
}

void hangman_reason(games_decision *decision, const games_teller *teller,
                    const games_evaluation *move, games_writer *out)
{
    const hangman_t *game = (const hangman_t *)decision->state;
    belief found = belief_of(game, teller->viewer);
    double chance = found.letters[move->action];
    for (size_t i = 0; i < decision->legal_count; i++)
        if (found.letters[decision->legal[i]] > chance)
            return;
    SAY(out, teller->book,
        found.words > 0 && chance == 1 ? "hangman.reason.certain" : "hangman.reason.likeliest");
}

/* The letter that the `open` blanks are expected to hold most often, given those `guessed`. */
static int next_guess(const hangman_blanks *blanks, uint32_t open, uint32_t guessed)
{
    double expected[HANGMAN_LETTERS] = {0};
    for (; open != 0; open &= open - 1) {
        const double *chances = blanks->chances[games_lowest_bit(open)];
        double left = 1;
        for (uint32_t letters = guessed; letters != 0; letters &= letters - 1)
            left -= chances[games_lowest_bit(letters)];
        for (int letter = 0; letter < HANGMAN_LETTERS; letter++)
            expected[letter] += chances[letter] / left;
    }
    int best = games_lowest_bit(~guessed);
    for (int letter = best; letter < HANGMAN_LETTERS; letter++)
        if ((guessed >> letter & 1) == 0 && expected[letter] > expected[best])
            best = letter;
    return best;
}

/* Fills the blanks at random, and guesses until they are all uncovered. */
static rehearsal rehearse(const hangman_blanks *blanks, uint32_t spared_percent, games_rng *rng)
{
    rehearsal played = {0};
    uint32_t places[HANGMAN_LETTERS] = {0};
    uint32_t open = 0;
    for (int blank = 0; blank < blanks->count; blank++) {
        int letter = hangman_blanks_draw(blanks, blank, rng);
        played.in_word |= 1U << letter;
        places[letter] |= 1U << blank;
        open |= 1U << blank;
    }
    while (open != 0) {
        int letter = next_guess(blanks, open, played.guessed);
        bool has_hit = (played.guessed & played.in_word) != 0;
        if (places[letter] == 0 && has_hit && games_rng_below(rng, 100) < spared_percent)
            played.spared |= 1U << letter;
        played.guessed |= 1U << letter;
        open &= ~places[letter];
    }
    return played;
}

/* Trying a letter first costs a try if the word lacks it and the guesses never came to it. */
void hangman_evaluate_by_spelling(games_decision *decision)
{
    const hangman_t *game = (const hangman_t *)decision->state;
    hangman_blanks blanks;
    hangman_blanks_read(&blanks, game);
    int tries_left = hangman_tries_left(game);
    for (int round = 0; round < REHEARSALS; round++) {
        rehearsal played = rehearse(&blanks, SPARED_PERCENT[game->options.lang], &decision->rng);
        for (size_t i = 0; i < decision->legal_count; i++) {
            uint32_t guessed = (played.guessed & ~played.spared) | 1U << decision->legal[i];
            bool won = games_count_bits(guessed & ~played.in_word) < tries_left;
            decision->evaluations[i].value += (won ? 1.0 : -1.0) / REHEARSALS;
        }
    }
}
