#include "match.h"

#include <string.h>

enum { SHORTEST_PREFIX = 3 };

/* The plain form of the character at `*text`, which it steps past. A space parts two words. */
static const char *plain_form(const char **text, char own[2])
{
    static const char *const signs[][2] = {{"♣", "c"},  {"♦", "d"},  {"♥", "h"}, {"♠", "s"},
                                           {"œ", "oe"}, {"Œ", "oe"}, {"’", " "}, {"…", " "}};
    static const char latin[] = "aaaaaaaceeeeiiiidnooooo ouuuuyty"; /* From U+00C0 and U+00E0. */
    const unsigned char *bytes = (const unsigned char *)*text;
    for (size_t i = 0; bytes[0] >= 0x80 && i < sizeof signs / sizeof *signs; i++)
        if (strncmp(*text, signs[i][0], strlen(signs[i][0])) == 0) {
            *text += strlen(signs[i][0]);
            return signs[i][1];
        }
    bool accented = bytes[0] == 0xc3 && (bytes[1] & 0xc0) == 0x80;
    bool kept = bytes[0] >= 0x80 || (bytes[0] >= '0' && bytes[0] <= '9');
    int lower = bytes[0] | 0x20;
    own[0] = accented ? latin[bytes[1] & 0x1f] : kept ? **text : ' ';
    if (lower >= 'a' && lower <= 'z')
        own[0] = (char)lower;
    *text += 1 + accented;
    return own;
}

static folded fold_until(const char *text, const char *end)
{
    folded result = {""};
    size_t used = 0;
    while (text < end && used + 3 < sizeof result.text) {
        char own[2] = "";
        for (const char *plain = plain_form(&text, own); *plain != '\0'; plain++)
            if (*plain != ' ' || (used > 0 && result.text[used - 1] != ' '))
                result.text[used++] = *plain;
    }
    if (used > 0 && result.text[used - 1] == ' ')
        result.text[used - 1] = '\0';
    return result;
}

folded fold(const char *text)
{
    return fold_until(text, text + strlen(text));
}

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

bool is_one_of(const char *text, const char *spellings)
{
    folded plain = fold(text);
    search best = search_in(plain.text);
    try_keywords(&best, spellings, 0);
    return is_found(&best) && *best.rest == '\0';
}

void try_kinds(search *best, int base)
{
    for (bang_kind kind = BANG_BANG; bang_kind_name(kind) != NULL; kind++) {
        try_name(best, bang_kind_name(kind), base + (int)kind);
        try_name(best, bang_kind_title(kind, "en"), base + (int)kind);
        try_name(best, bang_kind_title(kind, "fr"), base + (int)kind);
    }
}

void try_players(search *best, const bang_game *game, int base)
{
    for (int seat = 0; seat < bang_game_players(game); seat++) {
        char name[GAMES_MAX_NAME + 1];
        bang_game_name(game, seat, name, sizeof name);
        try_name(best, name, base + seat);
    }
}

bool is_found(const search *best)
{
    return best->score > 0 && !best->tied;
}
