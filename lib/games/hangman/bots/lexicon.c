#include "games/hangman/bots/lexicon.h"

#include "games/hangman/resample.h"

#include <stdlib.h>
#include <string.h>

static void index_word(hangman_lexicon *lexicon, size_t index)
{
    const char *word = lexicon->text + index * (lexicon->length + 1);
    uint32_t letters = 0;
    hangman_planes planes = {0};
    for (size_t place = 0; place < lexicon->length; place++) {
        letters |= hangman_bit(word[place]);
        for (int bit = 0; bit < HANGMAN_LETTER_BITS; bit++)
            planes.planes[bit] |= (uint32_t)((word[place] - 'A') >> bit & 1) << place;
    }
    lexicon->letters[index] = letters;
    lexicon->words[index] = planes;
    for (; letters != 0; letters &= letters - 1)
        lexicon->words_with[games_lowest_bit(letters)]++;
}

games_status hangman_lexicon_load(hangman_lexicon *lexicon, hangman_bucket bucket, size_t length)
{
    *lexicon = (hangman_lexicon){.length = length, .count = bucket.count};
    lexicon->text = calloc(bucket.count, length + 1);
    lexicon->letters = calloc(bucket.count, sizeof *lexicon->letters);
    lexicon->words = calloc(bucket.count, sizeof *lexicon->words);
    if (lexicon->text == NULL || lexicon->letters == NULL || lexicon->words == NULL) {
        hangman_lexicon_release(lexicon);
        return GAMES_ERR_MEMORY;
    }
    memcpy(lexicon->text, bucket.words, bucket.count * (length + 1));
    for (size_t index = 0; index < bucket.count; index++)
        index_word(lexicon, index);
    return GAMES_OK;
}

void hangman_lexicon_release(hangman_lexicon *lexicon)
{
    free(lexicon->text);
    free(lexicon->letters);
    free(lexicon->words);
    *lexicon = (hangman_lexicon){0};
}

bool hangman_lexicon_matches(const hangman_lexicon *lexicon, hangman_bucket bucket)
{
    return lexicon->count == bucket.count &&
           memcmp(lexicon->text, bucket.words, bucket.count * (lexicon->length + 1)) == 0;
}

games_status hangman_lexicon_filter(const hangman_lexicon *lexicon, const hangman_t *game,
                                    hangman_position *position)
{
    hangman_candidate *candidates = malloc(lexicon->count * sizeof *candidates);
    if (candidates == NULL)
        return GAMES_ERR_MEMORY;
    uint32_t hits = game->tried & game->in_word;
    uint32_t count = 0;
    for (uint32_t index = 0; index < lexicon->count; index++) {
        uint32_t letters = lexicon->letters[index];
        /* The first test is only a quick way to turn most words down. */
        if ((letters & game->tried) == hits &&
            hangman_fits_view(game, hangman_bucket_word(game->dict, game->length, index)))
            candidates[count++] = (hangman_candidate){index, letters, 0};
    }
    *position =
        (hangman_position){candidates, count, game->tried, (uint32_t)hangman_tries_left(game)};
    return GAMES_OK;
}

/* One addition counts four letters, a byte for each, so a batch must not overflow a byte. */
static void count_batch(const hangman_candidate *batch, uint32_t count, uint32_t untried,
                        uint32_t words_with[HANGMAN_LETTERS])
{
    uint32_t sums[8] = {0};
    for (uint32_t i = 0; i < count; i++)
        for (int shift = 0; shift < 8; shift++)
            sums[shift] += batch[i].letters >> shift & 0x01010101U;
    for (; untried != 0; untried &= untried - 1) {
        int letter = games_lowest_bit(untried);
        words_with[letter] += sums[letter % 8] >> (letter - letter % 8) & UINT8_MAX;
    }
}

void hangman_count_letters(hangman_position position, uint32_t words_with[HANGMAN_LETTERS])
{
    memset(words_with, 0, HANGMAN_LETTERS * sizeof *words_with);
    for (uint32_t done = 0; done < position.count; done += UINT8_MAX) {
        uint32_t left = position.count - done;
        count_batch(position.candidates + done, left < UINT8_MAX ? left : UINT8_MAX,
                    HANGMAN_ALL_LETTERS & ~position.tried, words_with);
    }
}
