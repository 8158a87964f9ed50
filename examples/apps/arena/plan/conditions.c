#include "conditions.h"

#include "shared/flags/options.h"
#include "shared/system/seed.h"

#include <inttypes.h>

static const struct {
    const char *key, *noun;
} names[CONDITION_COUNT] = {{"max_moves=", "move cap"},
                            {"move_time=", "time for a move"},
                            {"first_move_time=", "--start-time"},
                            {"deck=", "deck"},
                            {"dict=", "dictionary"},
                            {"version=", "version of the game"},
                            {"every_word=", "order of the words"},
                            {"openings=", "opening"}};

const char *condition_noun(condition which)
{
    return names[which].noun;
}

phrase conditions_text(conditions all)
{
    phrase text = {""};
    for (int i = 0; i < CONDITION_COUNT; i++)
        if (all.of[i] != 0)
            append(&text, "%s%s%" PRIu64, *text.text != '\0' ? " " : "", names[i].key, all.of[i]);
    return text;
}

phrase condition_text(condition which, uint64_t value)
{
    return phrase_of("%s%" PRIu64, names[which].key, value);
}

bool parse_conditions(const char *text, conditions *all)
{
    *all = (conditions){0};
    for (int i = 0; i < CONDITION_COUNT && *text != '\0'; i++) {
        const char *value = after_prefix(text, names[i].key);
        if (value == NULL)
            continue;
        size_t length = strcspn(value, " ");
        if (!parse_number(phrase_of("%.*s", (int)length, value).text, 1, UINT64_MAX, &all->of[i]))
            return false;
        text = value + length + strspn(value + length, " ");
    }
    return *text == '\0';
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    do
        hash = derived_seed(hash, (unsigned char)*text);
    while (*text++ != '\0');
    return hash;
}

/* Twelve digits, so never 0. */
static uint64_t fingerprint_of(uint64_t hash)
{
    return 100000000000 + hash % 900000000000;
}

uint64_t deck_fingerprint(const bang_card *cards, size_t count)
{
    uint64_t sum = 0;
    for (const bang_card *card = cards; card < cards + count; card++)
        sum += derived_seed(derived_seed(card->kind, (uint64_t)card->rank), card->suit);
    return fingerprint_of(sum);
}

uint64_t dictionary_fingerprint(const hangman_dict *dict, const char *word)
{
    uint64_t sum = derived_seed(hash_text(0, word), 0);
    for (size_t i = 0; i < hangman_dict_count(dict); i++)
        sum += hash_text(0, hangman_dict_word(dict, i));
    return fingerprint_of(sum);
}

conditions builtin_conditions(const games_state *game)
{
    conditions all = {0};
    const hangman_t *hangman = hangman_from_const_state(game);
    if (hangman != NULL)
        all.of[DICTIONARY] = dictionary_fingerprint(hangman_get_dict(hangman), "");
    if (bang_game_from_const_state(game) != NULL) {
        bang_card cards[BANG_MAX_CARDS];
        size_t count = bang_standard_deck(cards, BANG_MAX_CARDS);
        if (bang_game_has_dodge_city(bang_game_from_const_state(game)))
            count += bang_dodge_city_deck(cards + count, BANG_MAX_CARDS - count);
        all.of[DECK] = deck_fingerprint(cards, count);
    }
    return all;
}
