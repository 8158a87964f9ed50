/* Counting, listing and picking a dictionary's words. */
#include "games/hangman/dict/dict.h"

#include "base/rng.h"
#include "games/hangman/dict/spelling.h"
#include "text/error.h"

#include <stdlib.h>
#include <string.h>

typedef struct length_range {
    int shortest;
    int longest;
} length_range;

const char *const hangman_difficulty_names[HANGMAN_DIFFICULTIES] = {"easy", "normal", "hard",
                                                                    "master"};

static const length_range difficulty_lengths[HANGMAN_DIFFICULTIES] = {
    [HANGMAN_EASY] = {6, 6},
    [HANGMAN_NORMAL] = {6, 9},
    [HANGMAN_HARD] = {8, 12},
    [HANGMAN_MASTER] = {13, HANGMAN_MAX_WORD},
};
static const length_range every_length = {HANGMAN_MIN_WORD, HANGMAN_MAX_WORD};
static const length_range no_length = {1, 0};

static bool is_difficulty(hangman_difficulty difficulty)
{
    return (unsigned)difficulty < HANGMAN_DIFFICULTIES;
}

static length_range lengths_of(hangman_difficulty difficulty)
{
    return is_difficulty(difficulty) ? difficulty_lengths[difficulty] : no_length;
}

static length_range exactly(int length)
{
    return length >= 0 && length <= HANGMAN_MAX_WORD ? (length_range){length, length} : no_length;
}

static size_t count_in(const hangman_dict *dict, length_range range)
{
    size_t count = 0;
    for (int length = range.shortest; dict != NULL && length <= range.longest; length++)
        count += dict->buckets[length].count;
    return count;
}

static const char *word_in(const hangman_dict *dict, length_range range, size_t index)
{
    for (int length = range.shortest; dict != NULL && length <= range.longest; length++) {
        if (index < dict->buckets[length].count)
            return hangman_bucket_word(dict, (size_t)length, index);
        index -= dict->buckets[length].count;
    }
    return NULL;
}

static const char *pick_in(const hangman_dict *dict, length_range range, uint64_t seed)
{
    games_rng rng = games_rng_seed(seed, GAMES_RNG_DEAL);
    size_t count = count_in(dict, range);
    return count > 0 ? word_in(dict, range, games_rng_below(&rng, (uint32_t)count)) : NULL;
}

const char *hangman_difficulty_name(hangman_difficulty difficulty)
{
    return is_difficulty(difficulty) ? hangman_difficulty_names[difficulty] : NULL;
}

games_status hangman_difficulty_parse(const char *name, hangman_difficulty *difficulty)
{
    if (name == NULL || difficulty == NULL)
        return GAMES_ERR_ARGUMENT;
    int found =
        games_span_find(games_span_of(name), hangman_difficulty_names, HANGMAN_DIFFICULTIES);
    if (found < 0)
        return GAMES_ERR_OPTION_VALUE;
    *difficulty = (hangman_difficulty)found;
    return GAMES_OK;
}

const hangman_dict *hangman_dict_builtin(const char *lang)
{
    games_span name = games_span_of(lang != NULL ? lang : "");
    if (games_span_is(name, "en"))
        return &hangman_english;
    return games_span_is(name, "fr") ? &hangman_french : NULL;
}

size_t hangman_dict_count(const hangman_dict *dict)
{
    return count_in(dict, every_length);
}

size_t hangman_dict_count_by_length(const hangman_dict *dict, int length)
{
    return count_in(dict, exactly(length));
}

size_t hangman_dict_count_by_difficulty(const hangman_dict *dict, hangman_difficulty difficulty)
{
    return count_in(dict, lengths_of(difficulty));
}

size_t hangman_dict_skipped(const hangman_dict *dict)
{
    size_t count = 0;
    for (size_t reason = 0; dict != NULL && reason < HANGMAN_SKIP_REASONS; reason++)
        count += dict->skipped[reason];
    return count;
}

size_t hangman_dict_skipped_for(const hangman_dict *dict, games_status reason)
{
    int index = hangman_skip_reason(reason);
    return dict != NULL && index >= 0 ? dict->skipped[index] : 0;
}

bool hangman_dict_is_plain_list(const hangman_dict *dict)
{
    return dict != NULL && !dict->structured;
}

const char *hangman_dict_word(const hangman_dict *dict, size_t index)
{
    return word_in(dict, every_length, index);
}

const char *hangman_dict_word_by_difficulty(const hangman_dict *dict, hangman_difficulty difficulty,
                                            size_t index)
{
    return word_in(dict, lengths_of(difficulty), index);
}

static int compare_words(const void *first, const void *second)
{
    return strcmp(first, second);
}

bool hangman_dict_contains(const hangman_dict *dict, const char *word)
{
    hangman_spelling spelling;
    if (dict == NULL || word == NULL ||
        hangman_read_word(&spelling, games_span_of(word), HANGMAN_MIN_WORD) != GAMES_OK)
        return false;
    hangman_bucket bucket = dict->buckets[spelling.length];
    return bucket.count > 0 && bsearch(spelling.letters, bucket.words, bucket.count,
                                       spelling.length + 1, compare_words) != NULL;
}

const char *hangman_dict_pick_by_length(const hangman_dict *dict, int length, uint64_t seed,
                                        games_error *error)
{
    if (games_report(error, dict != NULL ? GAMES_OK : GAMES_ERR_ARGUMENT) != GAMES_OK)
        return NULL;
    const char *word = pick_in(dict, exactly(length), seed);
    if (word == NULL)
        FAIL(error, GAMES_ERR_NO_WORD_FITS, "error.no_word_of_length", NUMBER("count", length));
    return word;
}

const char *hangman_dict_pick_by_difficulty(const hangman_dict *dict, hangman_difficulty difficulty,
                                            uint64_t seed, games_error *error)
{
    bool valid = dict != NULL && is_difficulty(difficulty);
    if (games_report(error, valid ? GAMES_OK : GAMES_ERR_ARGUMENT) != GAMES_OK)
        return NULL;
    const char *word = pick_in(dict, lengths_of(difficulty), seed);
    if (word == NULL)
        FAIL(error, GAMES_ERR_NO_WORD_FITS, "error.no_word_for_difficulty",
             WORDS("found", hangman_difficulty_name(difficulty)));
    return word;
}
