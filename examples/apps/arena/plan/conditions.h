/* What decides a run's results besides its game and its bots. */
#ifndef ARENA_PLAN_CONDITIONS_H
#define ARENA_PLAN_CONDITIONS_H

#include "shared/text/phrase.h"

#include <games/games.h>

typedef enum condition {
    MOVE_CAP,
    MOVE_TIME,
    FIRST_MOVE_TIME, /* A move's time and the start's together, which is never 0. */
    DECK,
    DICTIONARY,
    GAME_VERSION,
    EVERY_WORD,
    OPENINGS, /* Here 0 is known: a row that does not name it had none. */
    CONDITION_COUNT
} condition;

typedef struct conditions {
    uint64_t of[CONDITION_COUNT]; /* 0 if one plays no part, or is not known. */
} conditions;

/* As a CSV file holds them: "max_moves=20000 deck=482913775201". */
phrase conditions_text(conditions all);
phrase condition_text(condition which, uint64_t value);
bool parse_conditions(const char *text, conditions *all);

/* What it is called in a sentence. */
const char *condition_noun(condition which);

/* The fingerprint of the cards or the words that the game has unless a flag gives others. */
conditions builtin_conditions(const games_state *game);

/* The order of the cards plays no part, since they are shuffled. */
uint64_t deck_fingerprint(const bang_card *cards, size_t count);

/* `word` is the one that every game has, or "". */
uint64_t dictionary_fingerprint(const hangman_dict *dict, const char *word);

/* Mixes a text into a hash. Stored files depend on every bit of it. */
uint64_t hash_text(uint64_t hash, const char *text);

#endif
