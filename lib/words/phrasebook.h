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

#include <games/rules.h>

typedef struct games_elision {
    const char *word;
    const char *elided;
} games_elision;

typedef struct games_phrasebook {
    const char *code;
    /* The chapters. A key is looked up in the one that its first word names. */
    const games_phrase *common;
    const games_phrase *status;
    const games_phrase *error;
    bool (*is_plural)(long long number);
    const games_elision *elisions; /* A NULL word ends them. NULL if the language has none. */
    bool (*calls_for_elision)(const char *text, bool is_name); /* `text` is not empty. */
    const char *game; /* The name of one more chapter, or NULL. See games_book_with(). */
    const games_phrases *words;
    /* If not 0, each language of `words` has this many phrases, in the order of strcmp(). */
    size_t sorted_count;
} games_phrasebook;

/* English first, and NULL last. */
extern const games_phrasebook *const games_phrasebooks[];

#endif
