#include "words.h"

#include "console/language.h"
#include "console/safe_text.h"
#include "console/screen.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void append(phrase *to, const char *format, ...)
{
    size_t used = strlen(to->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(to->text + used, sizeof to->text - used, format, arguments);
    va_end(arguments);
}

phrase phrase_of(const char *format, ...)
{
    phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void end_sentence(phrase *text)
{
    const char *mark = strrchr(text->text, '!');
    if (mark == NULL || width_of(mark) > 1)
        append(text, ".");
}

int width_of(const char *text)
{
    return text_width(text, strlen(text));
}

phrase player_name(const bang_game *game, int seat)
{
    char name[GAMES_MAX_NAME + 1];
    bang_game_name(game, seat, name, sizeof name);
    return phrase_of("%s", safe(name).text);
}

phrase short_name(const bang_game *game, int seat)
{
    phrase name = player_name(game, seat);
    if (width_of(name.text) <= SHORT_NAME_WIDTH)
        return name;
    size_t end = strlen(name.text);
    while ((name.text[end] & 0xc0) == 0x80 || text_width(name.text, end) > SHORT_NAME_WIDTH - 2)
        end--;
    return phrase_of("%.*s…%d", (int)end, name.text, seat + 1);
}

phrase kind_words(bang_kind kind)
{
    return phrase_of("%s%s%s", ink(bang_kind_is_blue(kind) ? CYAN : YELLOW),
                     bang_kind_title(kind, language()), ink(PLAIN));
}

phrase card_list(const bang_card *cards, size_t count)
{
    static const char *const suits[] = {
        [BANG_CLUBS] = "♣", [BANG_DIAMONDS] = "♦", [BANG_HEARTS] = "♥", [BANG_SPADES] = "♠"};
    phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || cards[i].kind != cards[i - 1].kind)
            append(&list, "%s%s", i > 0 ? ", " : "", kind_words(cards[i].kind).text);
        if (cards[i].rank > 10)
            append(&list, " %c%s", "JQKA"[cards[i].rank - 11], suits[cards[i].suit]);
        else
            append(&list, " %d%s", cards[i].rank, suits[cards[i].suit]);
    }
    return list;
}

phrase known_hand(const bang_game *game, int viewer, int seat)
{
    bang_card cards[BANG_MAX_CARDS];
    return card_list(cards, bang_game_hand(game, viewer, seat, cards, BANG_MAX_CARDS));
}
