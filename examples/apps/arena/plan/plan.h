/* The games to play, from the command line. */
#ifndef ARENA_PLAN_PLAN_H
#define ARENA_PLAN_PLAN_H

#include "conditions.h"
#include "result.h"

#include "shared/inputs/deck_file.h"

/* What is to be played. It does not change once the games start. */
typedef struct plan {
    const char *spec; /* As it was given, secrets included. */
    roster roster;
    const bot_program *programs[MAX_BOTS]; /* By index into the roster; NULL if built in. */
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
    uint32_t opening;      /* How many random moves start each game. */
    conditions conditions; /* Only if there is a CSV file to hold them. */
    const char *records;   /* A folder, or NULL. */
    bool force;            /* Whether old files are replaced. */

    bool may_resume;   /* Whether `--resume` was given, */
    bool is_resumed;   /* and its file was there, */
    bool has_old_salt; /* with a row. */
    uint64_t *played;  /* The indexes of the games that have one, in rising order. */
    size_t played_count;

    const hangman_dict *dict; /* If not NULL, words come from here. */
    hangman_difficulty difficulty;
    bool every_word; /* Seed n is then the nth word of an order that the salt gives. */
    size_t words;
    deck_file deck; /* If it has cards, they are dealt. */
} plan;

/* Each is NULL unless its flag was given. */
typedef struct plan_flags {
    const char *bots;
    const char *seeds;
    const char *baseline;
    const char *max_moves;
    const char *openings;
    const char *csv;
    const char *records;
    const char *dict;
    const char *every_word;
    const char *deck;
    const char *salt;
    const char *round_robin;
    const char *force;
    const char *resume;
    const char *entrants;
    size_t first_entrant; /* Among the programs, if `entrants` is not NULL. */
} plan_flags;

/* `dict` is the one that `--dict` names, or NULL. It exits on bad usage. */
plan make_plan(const char *spec, const plan_flags *flags, const hangman_dict *dict);

bool has_seed(const plan *games, uint64_t seed);
bool was_played(const plan *games, uint64_t index);

/* How many games are left to play, and the index of the `n`th of those. */
uint64_t games_left(const plan *games);
uint64_t index_of_left(const plan *games, uint64_t n);

#endif
