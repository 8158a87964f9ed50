/* Playing one game between bots. */
#ifndef ARENA_MATCH_H
#define ARENA_MATCH_H

#include "result.h"

#include "console/deck_file.h"

/* What is to be played. It does not change once the games start. */
typedef struct plan {
    const char *spec; /* As it was given, secrets included. */
    roster roster;
    int players;
    uint8_t lineup[MAX_BOTS]; /* One bot a seat; or else the bots that take turns. */
    int entrants;             /* How many take turns, in a solo game or a round robin. */
    bool round_robin;
    int normal; /* Where it may be needed, that bot's index in the roster. */
    int games_per_seed;
    int baseline; /* An index into the roster, or -1. */
    uint64_t first_seed;
    uint64_t salt; /* 0 for none. */
    uint64_t games;
    uint32_t max_moves;
    const char *records; /* A folder, or NULL. */

    const hangman_dict *dict; /* If not NULL, words come from here. */
    hangman_difficulty difficulty;
    bool every_word;      /* Seed n is then the nth word, */
    uint32_t *word_order; /* or with a salt, the nth of these. */
    deck_file deck;       /* If it has cards, they are dealt. */
} plan;

/* One thread's players. Zero them first. */
typedef struct team {
    games_bot *builtin[MAX_BOTS];
    bot_process *programs[MAX_BOTS][ARENA_SEATS]; /* For its first seat in a game, its second... */
} team;

/* The start of a seed's game, which the caller frees. */
games_state *deal(const plan *games, uint64_t seed);

/* Plays the plan's `index`th game. */
result play_match(const plan *games, uint64_t index, team *players);

/* Lets the programs of all these teams quit, and frees their players. */
void dismiss_teams(team *teams, int count);

#endif
