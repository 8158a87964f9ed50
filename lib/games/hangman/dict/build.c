/* Making dictionaries, from words or from other dictionaries. */
#include "games/hangman/dict/dict.h"

#include "games/hangman/dict/spelling.h"
#include "text/error.h"

#include <stdlib.h>
#include <string.h>

static char *storage(hangman_dict *dict)
{
    return (char *)(dict + 1);
}

static char *writable_word(hangman_dict *dict, size_t length, size_t index)
{
    return storage(dict) + (hangman_bucket_word(dict, length, index) - storage(dict));
}

static void lay_out_buckets(hangman_dict *dict, const size_t room[HANGMAN_LENGTHS])
{
    const char *next = storage(dict);
    for (size_t length = 0; length < HANGMAN_LENGTHS; length++) {
        dict->buckets[length].words = next;
        next += room[length] * (length + 1);
    }
}

hangman_dict *hangman_dict_reserve(const size_t room[HANGMAN_LENGTHS], games_error *error)
{
    uint64_t size = sizeof(hangman_dict);
    for (size_t length = 0; length < HANGMAN_LENGTHS; length++)
        size += (uint64_t)room[length] * (length + 1);
    if (size > INT32_MAX) {
        FAIL(error, GAMES_ERR_TOO_LARGE, "error.dict_words");
        return NULL;
    }
    hangman_dict *dict = games_allocate((size_t)size, error);
    if (dict != NULL) {
        dict->allocated = true;
        lay_out_buckets(dict, room);
    }
    return dict;
}

void hangman_dict_put(hangman_dict *dict, const char *word, size_t length)
{
    memcpy(writable_word(dict, length, dict->buckets[length].count++), word, length + 1);
}

/* Moves a sorted bucket down to `to` without its duplicates, and returns how many words remain. */
static size_t pack_bucket(const hangman_dict *dict, size_t length, char *to)
{
    size_t kept = 0;
    for (size_t i = 0; i < dict->buckets[length].count; i++) {
        const char *word = hangman_bucket_word(dict, length, i);
        if (kept == 0 || memcmp(to + (kept - 1) * (length + 1), word, length) != 0)
            memmove(to + kept++ * (length + 1), word, length + 1);
    }
    return kept;
}

hangman_dict *hangman_dict_finish(hangman_dict *dict)
{
    size_t counts[HANGMAN_LENGTHS];
    size_t used = 0;
    for (size_t length = 0; length < HANGMAN_LENGTHS; length++) {
        hangman_sort(writable_word(dict, length, 0), dict->buckets[length].count, length);
        counts[length] = pack_bucket(dict, length, storage(dict) + used);
        dict->buckets[length].count = counts[length];
        used += counts[length] * (length + 1);
    }
    hangman_dict *smaller = realloc(dict, sizeof *dict + used);
    dict = smaller != NULL ? smaller : dict;
    lay_out_buckets(dict, counts);
    return dict;
}

static void put_all(hangman_dict *into, const hangman_dict *from)
{
    for (size_t length = 0; length < HANGMAN_LENGTHS; length++)
        for (size_t i = 0; i < from->buckets[length].count; i++)
            hangman_dict_put(into, hangman_bucket_word(from, length, i), length);
    for (size_t reason = 0; reason < HANGMAN_SKIP_REASONS; reason++)
        into->skipped[reason] += from->skipped[reason];
    into->structured |= from->structured;
}

hangman_dict *hangman_dict_merge(const hangman_dict *a, const hangman_dict *b, games_error *error)
{
    if (a == NULL || b == NULL) {
        games_report(error, GAMES_ERR_ARGUMENT);
        return NULL;
    }
    size_t room[HANGMAN_LENGTHS];
    for (size_t length = 0; length < HANGMAN_LENGTHS; length++)
        room[length] = a->buckets[length].count + b->buckets[length].count;
    hangman_dict *both = hangman_dict_reserve(room, error);
    if (both == NULL)
        return NULL;
    put_all(both, a);
    put_all(both, b);
    return hangman_dict_finish(both);
}

static games_status read_new_word(hangman_spelling *spelling, const hangman_dict *dict,
                                  const char *word)
{
    if (dict == NULL || word == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(hangman_read_word(spelling, games_span_of(word), HANGMAN_MIN_WORD));
    return hangman_dict_contains(dict, spelling->letters) ? GAMES_ERR_WORD_EXISTS : GAMES_OK;
}

hangman_dict *hangman_dict_with_word(const hangman_dict *dict, const char *word, games_error *error)
{
    hangman_spelling spelling = {0};
    if (games_report(error, read_new_word(&spelling, dict, word)) != GAMES_OK)
        return NULL;
    hangman_dict one_word = {0};
    one_word.buckets[spelling.length] = (hangman_bucket){spelling.letters, 1};
    return hangman_dict_merge(dict, &one_word, error);
}

void hangman_dict_free(hangman_dict *dict)
{
    if (dict != NULL && dict->allocated)
        free(dict);
}
