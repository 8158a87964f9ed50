/* Finding a phrase, and filling in its slots. words/phrasebook.h describes the patterns. */
#ifndef LIB_TEXT_SAY_H
#define LIB_TEXT_SAY_H

#include "text/span.h"
#include "text/writer.h"
#include "words/phrasebook.h"

#include <games/extras.h>

#define NUMBER(slot, value)                                                                        \
    ((games_slot){.name = (slot), .type = GAMES_SLOT_NUMBER, .number = (long long)(value)})
#define WORDS(slot, words) ((games_slot){(slot), GAMES_SLOT_TEXT, games_span_of(words), 0})
#define NAME(slot, shown) ((games_slot){(slot), GAMES_SLOT_NAME, games_span_of(shown), 0})
#define EXCERPT(slot, span) ((games_slot){(slot), GAMES_SLOT_EXCERPT, (span), 0})

/* Turns a macro's `key, slots...` into two arguments. C11 has no way to pass it no slots, hence the
 * closing one. */
#define KEY_AND_SLOTS(...) SPLIT_KEY(__VA_ARGS__, {.name = NULL})
#define SPLIT_KEY(key, ...) (key), ((const games_slot[]){__VA_ARGS__})

/* A key with a part that varies. Its text lasts until the end of the statement. */
typedef struct games_key {
    char text[128];
} games_key;
GAMES_LIKE_PRINTF(1, 2) games_key games_key_of(const char *format, ...);
#define KEY(...) (games_key_of(__VA_ARGS__).text)

/* The language with that code, or English. */
const games_phrasebook *games_book_for(const char *lang);

/* A language, with a game's words as the chapter `name`. */
games_phrasebook games_book_with(const games_phrasebook *book, const char *name,
                                 const games_phrases *words);

/* A game's phrases in one language, or NULL. */
const games_phrase *games_phrases_in(const games_phrases *words, const char *lang);

/* The text of a phrase, or NULL if the language has no such key. */
const char *games_phrase_text(const games_phrasebook *book, const char *key);

/* The text of a phrase that must exist. If it is missing, "<?>", which tests look for. */
const char *games_words(const games_phrasebook *book, const char *key);

void games_say(games_writer *out, const games_phrasebook *book, const char *key,
               const games_slot *slots);

/* SAY(out, book, "common.player", NUMBER("number", 1)) */
#define SAY(out, book, ...) games_say(out, book, KEY_AND_SLOTS(__VA_ARGS__))
/* The next sentence of a paragraph. */
#define SAY_NEXT(out, ...) (games_write(out, (out)->length > 0 ? " " : ""), SAY(out, __VA_ARGS__))
#define SAY_LINE(out, ...) (SAY(out, __VA_ARGS__), games_write_char(out, '\n'))

/* A paragraph as lines of at most 79 bytes, but for a longer word. */
void games_write_wrapped(games_writer *out, games_span paragraph);

/* What goes before the item at `index` in a list of `count`: nothing, ", " or " and ". */
void games_say_separator(games_writer *out, const games_phrasebook *book, size_t index,
                         size_t count);

#endif
