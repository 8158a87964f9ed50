/* A dictionary from a Hunspell .dic, without the entries that its .aff rules out. */
#include "games/hangman/dict/dict.h"

#include "games/hangman/dict/affixes.h"
#include "games/hangman/dict/entries.h"
#include "games/hangman/dict/spelling.h"
#include "text/error.h"

#include <stdlib.h>
#include <string.h>

enum { HINTS = 1 << 16 };

/* The forbidden spellings, which no second entry makes a word again. They keep their case and
 * accents, since a list forbids "ideeen" in order to teach "ideeën". */
typedef struct spelling_set {
    games_span *sorted;
    size_t count, room;
    uint8_t hints[HINTS / 8]; /* A bit for the hash of each, which spares most words the search. */
} spelling_set;

static uint16_t hash_of(games_span stem)
{
    unsigned hash = 0;
    for (size_t i = 0; i < stem.length; i++)
        hash = (hash * 31 + (unsigned char)stem.text[i]) % HINTS;
    return (uint16_t)hash;
}

static int compare_spellings(const void *first, const void *second)
{
    const games_span *a = first, *b = second;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->text, b->text, a->length);
}

static games_status add_spelling(spelling_set *set, games_span stem, games_error *error)
{
    if (set->count == set->room) {
        size_t room = 2 * set->room + 1;
        games_span *larger = realloc(set->sorted, room * sizeof *larger);
        if (larger == NULL)
            return games_report(error, GAMES_ERR_MEMORY);
        set->sorted = larger;
        set->room = room;
    }
    set->sorted[set->count++] = stem;
    uint16_t hash = hash_of(stem);
    set->hints[hash / 8] |= (uint8_t)(1 << hash % 8);
    return GAMES_OK;
}

static bool has_spelling(const spelling_set *set, games_span stem)
{
    uint16_t hash = hash_of(stem);
    return set->count > 0 && (set->hints[hash / 8] >> hash % 8 & 1) != 0 &&
           bsearch(&stem, set->sorted, set->count, sizeof stem, compare_spellings) != NULL;
}

/* Finds the forbidden spellings, and makes room for the other entries. */
static hangman_dict *reserve(games_lines lines, const hangman_affixes *affixes,
                             spelling_set *forbidden, games_error *error)
{
    size_t room[HANGMAN_LENGTHS] = {0};
    for (games_span stem, flags; hangman_next_stem(&lines, &stem, &flags);) {
        hangman_spelling word;
        if (hangman_read_word(&word, stem, HANGMAN_MIN_WORD) != GAMES_OK)
            continue;
        if (!hangman_affixes_forbid(affixes, flags))
            room[word.length]++;
        else if (add_spelling(forbidden, stem, error) != GAMES_OK)
            return NULL;
    }
    if (forbidden->count > 0)
        qsort(forbidden->sorted, forbidden->count, sizeof(games_span), compare_spellings);
    return hangman_dict_reserve(room, error);
}

static void fill(hangman_dict *dict, games_lines lines, const hangman_affixes *affixes,
                 const spelling_set *forbidden)
{
    for (games_span stem, flags; hangman_next_stem(&lines, &stem, &flags);) {
        hangman_spelling word;
        games_status status = hangman_read_word(&word, stem, HANGMAN_MIN_WORD);
        if (status == GAMES_OK &&
            (!hangman_affixes_allow(affixes, stem, flags) || has_spelling(forbidden, stem)))
            status = GAMES_ERR_NOT_A_WORD;
        if (status == GAMES_OK)
            hangman_dict_put(dict, word.letters, word.length);
        else if (!hangman_spells_nothing(&word))
            dict->skipped[hangman_skip_reason(status)]++;
    }
}

hangman_dict *hangman_dict_parse_hunspell(const char *dic, size_t dic_size, const char *aff,
                                          size_t aff_size, games_error *error)
{
    games_span text = {dic, dic_size};
    if (games_report(error, aff != NULL ? GAMES_OK : GAMES_ERR_ARGUMENT) != GAMES_OK ||
        hangman_dict_check_text(text, error) != GAMES_OK)
        return NULL;
    hangman_affixes *affixes = hangman_affixes_read((games_span){aff, aff_size}, error);
    if (affixes == NULL)
        return NULL;
    uint64_t stated_count;
    games_lines lines = hangman_hunspell_lines(text, &stated_count);
    spelling_set forbidden = {0};
    hangman_dict *dict = reserve(lines, affixes, &forbidden, error);
    if (dict != NULL) {
        dict->structured = true;
        fill(dict, lines, affixes, &forbidden);
        dict = hangman_dict_finish(dict);
    }
    free(forbidden.sorted);
    free(affixes);
    return dict;
}
