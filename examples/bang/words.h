/* Players and cards as they appear on the screen. */
#ifndef BANG_WORDS_H
#define BANG_WORDS_H

#include <games/bang.h>

enum { SHORT_NAME_WIDTH = 16 };

/* Returned by value, so that it can be used in place. It has room for every card of a game. */
typedef struct phrase {
    char text[4000];
} phrase;

__attribute__((format(printf, 2, 3))) void append(phrase *to, const char *format, ...);
__attribute__((format(printf, 1, 2))) phrase phrase_of(const char *format, ...);

/* Adds a full stop, unless a title such as "BANG!" has ended the sentence already. */
void end_sentence(phrase *text);

/* The columns that the text takes. */
int width_of(const char *text);

/* A name that is safe to print. */
phrase player_name(const bang_game *game, int seat);

/* The same within SHORT_NAME_WIDTH. A name that is cut ends in its seat, to stay unlike others. */
phrase short_name(const bang_game *game, int seat);

phrase kind_words(bang_kind kind);

/* "BANG! 2♣ 9♦, Beer 6♥". */
phrase card_list(const bang_card *cards, size_t count);

/* The cards that `viewer` knows a seat to hold; "" for none. */
phrase known_hand(const bang_game *game, int viewer, int seat);

#endif
