#include "text/choices.h"

#include "text/utf8.h"

#include <string.h>

enum { LONGEST_SHOWN = 48, ROOM_FOR_COUNT = sizeof " (+99)" };

void games_write_shown(games_writer *out, games_span word)
{
    size_t start = out->length;
    const char *at = word.text;
    const char *end = word.text + word.length;
    while (at < end && out->length - start < LONGEST_SHOWN) {
        char character[GAMES_UTF8_MAX + 1] = "";
        const char *first = at;
        games_utf8_next(&at, end);
        games_write_safe(out, memcpy(character, first, (size_t)(at - first)));
    }
    games_write(out, at < end ? "..." : "");
}

/* How many of the word's pairs of letters the name has too. */
static int likeness(games_span word, const char *name)
{
    int shared = 0;
    for (size_t i = 0; i + 1 < word.length && i < LONGEST_SHOWN; i++)
        for (const char *at = name; *at != '\0'; at++)
            shared += games_upper(at[0]) == games_upper(word.text[i]) &&
                      games_upper(at[1]) == games_upper(word.text[i + 1]);
    return shared;
}

static int most_alike(games_span word, const char *const *names, uint64_t left)
{
    int best = games_lowest_bit(left);
    for (; left != 0; left &= left - 1)
        if (likeness(word, names[games_lowest_bit(left)]) > likeness(word, names[best]))
            best = games_lowest_bit(left);
    return best;
}

void games_write_choices(games_writer *out, games_span word, const char *const *names, size_t count)
{
    uint64_t left = 0;
    size_t needed = 0;
    for (size_t i = 0; i < count; i++) {
        left |= (uint64_t)(names[i] != NULL) << i;
        needed += names[i] != NULL ? strlen(names[i]) + strlen(", ") : 0;
    }
    bool all_fit = out->length + needed <= out->size;
    for (const char *comma = ""; left != 0; comma = ", ") {
        int next = all_fit ? games_lowest_bit(left) : most_alike(word, names, left);
        if (!all_fit &&
            out->length + strlen(comma) + strlen(names[next]) + ROOM_FOR_COUNT > out->size) {
            games_write_format(out, " (+%d)", games_count_bits(left));
            return;
        }
        games_write_format(out, "%s%s", comma, names[next]);
        left &= ~((uint64_t)1 << next);
    }
}
