/* A language: its sentences, and the little grammar that they need. This folder is data alone.
 *
 * A phrase's text is a pattern:
 *   {who}        a slot, which the code fills with a player, a number or other words
 *   {Who}        the same with a capital, unless it is a name
 *   [who:a|b]    `b` if that player is the viewer, or if that number takes the plural; else `a`
 * A full stop after a slot that ends in "!" is dropped, and a word before a slot is elided where
 * the language asks for it. What fills a slot is never read as a pattern. */
#ifndef LIB_WORDS_PHRASEBOOK_H
#define LIB_WORDS_PHRASEBOOK_H

#include <stdbool.h>

typedef struct games_phrase {
    const char *key;
    const char *text;
} games_phrase;

/* The phrases whose keys start with `name` and a dot. A NULL key ends them. */
typedef struct games_chapter {
    const char *name;
    const games_phrase *phrases;
} games_chapter;

typedef struct games_elision {
    const char *word;
    const char *elided;
} games_elision;

typedef struct games_phrasebook {
    const char *code;
    const games_chapter *chapters; /* A NULL name ends them. */
    bool (*is_plural)(long long number);
    const games_elision *elisions; /* A NULL word ends them. NULL if the language has none. */
    bool (*calls_for_elision)(const char *text, bool is_name); /* `text` is not empty. */
} games_phrasebook;

/* English first, and NULL last. */
extern const games_phrasebook *const games_phrasebooks[];

#endif
