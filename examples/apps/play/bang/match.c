#include "match.h"

enum { SHORTEST_PREFIX = 3 };

search search_in(const char *words)
{
    return (search){.words = words, .rest = words};
}

static void offer(search *best, size_t length, bool whole, int value)
{
    size_t score = 2 * length + whole;
    if (score == best->score && value != best->value)
        best->tied = true;
    if (score > best->score) {
        const char *rest = best->words + length;
        *best = (search){best->words, rest + (*rest == ' '), score, value, false};
    }
}

static bool ends_word(char character)
{
    return character == ' ' || character == '\0';
}

static void try_whole(search *best, const char *name, int value)
{
    size_t length = strlen(name);
    if (length > 0 && strncmp(best->words, name, length) == 0 && ends_word(best->words[length]))
        offer(best, length, true, value);
}

void try_name(search *best, const char *name, int value)
{
    folded plain = fold(name);
    try_whole(best, plain.text, value);
    size_t length = strcspn(best->words, " ");
    for (const char *word = plain.text; length > 0 && *word != '\0';) {
        if (strncmp(word, best->words, length) == 0 &&
            (length >= SHORTEST_PREFIX || ends_word(word[length])))
            offer(best, length, false, value);
        word += strcspn(word, " ");
        word += *word == ' ';
    }
}

void try_keywords(search *best, const char *spellings, int value)
{
    while (*spellings != '\0') {
        const char *end = spellings + strcspn(spellings, "|");
        try_whole(best, fold_until(spellings, end).text, value);
        spellings = end + (*end == '|');
    }
}

void try_kinds(search *best, const session *game, int base)
{
    for (bang_kind kind = BANG_BANG; bang_game_has_kind(game_of(game), kind); kind++) {
        try_name(best, bang_kind_name(kind), base + (int)kind);
        try_name(best, bang_kind_title(kind, "en"), base + (int)kind);
        try_name(best, bang_kind_title(kind, "fr"), base + (int)kind);
    }
}

void try_players(search *best, const session *game, int base)
{
    for (int seat = 0; seat < games_state_players(game->state); seat++) {
        char given[GAMES_MAX_NAME + 1];
        bang_game_name(game_of(game), seat, given, sizeof given);
        try_name(best, given, base + seat);
        try_name(best, player_name(game, seat).text, base + seat);
    }
}

bool is_found(const search *best)
{
    return best->score > 0 && !best->tied;
}
