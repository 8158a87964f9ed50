/* Playing one game between bots. */
#ifndef ARENA_MATCH_H
#define ARENA_MATCH_H

#include "result.h"

/* What is to be played. It does not change once the games start. */
typedef struct plan {
    const char *spec; /* As it was given, secrets included. */
    roster roster;
    int players;
    uint8_t lineup[MAX_BOTS]; /* One bot a seat; in a solo game, the bots that take turns. */
    int games_per_seed;
    int baseline; /* An index into the roster, or -1. */
    uint64_t first_seed;
    uint64_t games;
    uint32_t max_moves;
    const char *records; /* A folder, or NULL. */

    const hangman_dict *dict; /* If not NULL, words come from here. */
    hangman_difficulty difficulty;
    bool every_word; /* Seed n is then the nth word. */
} plan;

/* Plays the plan's `index`th game with one thread's bots, which follow the roster. */
result play_match(const plan *games, uint64_t index, games_bot *const *bots);

#endif
