/* Finding a phrase, and filling in its slots. words/phrasebook.h describes the patterns. */
#ifndef LIB_TEXT_SAY_H
#define LIB_TEXT_SAY_H

#include "text/span.h"
#include "text/writer.h"
#include "words/phrasebook.h"

typedef enum games_slot_type {
    GAMES_SLOT_NUMBER,
    GAMES_SLOT_WORDS,  /* Text that is safe to print. */
    GAMES_SLOT_NAME,   /* The same, but its first letter stays as it is. */
    GAMES_SLOT_YOU,    /* The viewer. */
    GAMES_SLOT_EXCERPT /* What a user wrote, to be escaped and cut short. */
} games_slot_type;

typedef struct games_slot {
    const char *name; /* NULL ends a list of slots. */
    games_slot_type type;
    games_span text;
    long long number;
} games_slot;

#define NUMBER(slot, value)                                                                        \
    ((games_slot){.name = (slot), .type = GAMES_SLOT_NUMBER, .number = (long long)(value)})
#define WORDS(slot, words) ((games_slot){(slot), GAMES_SLOT_WORDS, games_span_of(words), 0})
#define NAME(slot, shown) ((games_slot){(slot), GAMES_SLOT_NAME, games_span_of(shown), 0})
#define EXCERPT(slot, span) ((games_slot){(slot), GAMES_SLOT_EXCERPT, (span), 0})

/* Turns a macro's `key, slots...` into two arguments. C11 has no way to pass it no slots, hence the
 * closing one. */
#define KEY_AND_SLOTS(...) SPLIT_KEY(__VA_ARGS__, {.name = NULL})
#define SPLIT_KEY(key, ...) (key), ((const games_slot[]){__VA_ARGS__})

/* A key with a part that varies. Its text lasts until the end of the statement. */
typedef struct games_key {
    char text[64];
} games_key;
LIKE_PRINTF(1, 2) games_key games_key_of(const char *format, ...);
#define KEY(...) (games_key_of(__VA_ARGS__).text)

/* The language with that code, or English. */
const games_phrasebook *games_book_for(const char *lang);

/* The phrases of a chapter, or NULL. */
const games_phrase *games_chapter_of(const games_phrasebook *book, games_span name);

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

/* What goes before the item at `index` in a list of `count`: nothing, ", " or " and ". */
void games_say_separator(games_writer *out, const games_phrasebook *book, size_t index,
                         size_t count);

#endif
