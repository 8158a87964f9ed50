/* How one game of the arena ended. */
#ifndef ARENA_PLAN_RESULT_H
#define ARENA_PLAN_RESULT_H

#include "shared/programs/bot_process.h"

#include <games/games.h>

enum { MAX_BOTS = 64, MAX_MOVE_CAP = 1000000 };
enum { FULL_SCORE = 1000000 }; /* Scores are whole millionths, so a file gives them back exactly. */

_Static_assert(GAMES_MAX_SEATS <= 8, "a set of seats is one byte, and a seat one digit");

/* The game and the different bots that results refer to. */
typedef struct roster {
    char spec[GAMES_MAX_SPEC + 1];
    char names[MAX_BOTS][BOT_NAME_SIZE];
    int count;
} roster;

typedef struct result {
    uint64_t seed;
    uint64_t salt;        /* 0 for none. */
    uint64_t fingerprint; /* Of the moves and what came of them; 0 if a row has none. */
    uint32_t moves;
    uint32_t opening;                /* How many of the first moves were random. */
    int32_t scores[GAMES_MAX_SEATS]; /* By seat, or 0 unless `has_scores`. */
    bool has_scores; /* It is a game from outside, whose scores may lie between a loss and a win. */
    uint8_t players;
    uint8_t bots[GAMES_MAX_SEATS];   /* By seat, as indexes into the roster. */
    uint8_t roles[GAMES_MAX_SEATS];  /* By seat; BANG_NO_ROLE in the other games. */
    uint8_t winners;                 /* A bit for each seat. */
    uint8_t first_bot_seat;          /* Where the first of `--bots` sat. */
    uint8_t faults[GAMES_MAX_SEATS]; /* By seat, the bot_fault by which it forfeited. */
    bool round_robin;
    bool capped;
    bool lacks_conditions; /* It was read from a row that has none, as those of 1.0 and 1.1. */
    bool has_baseline;     /* The seed was played again, with `baseline` in the first bot's seat. */
    uint8_t baseline;
    bool baseline_won;
    bool baseline_has_own_deal;
    uint8_t baseline_role;
    uint8_t baseline_forfeits; /* In that second game. A CSV file does not keep them. */
    bool has_own_deal;         /* Not the seed's, which another game may have shown to a program. */
    char *record; /* Of a row that was read: its record's path from the current folder, or NULL. */
    char word[HANGMAN_MAX_WORD + 1];
} result;

typedef enum known_bots { OF_THIS_RUN, OF_ANY_RUN } known_bots;

/* The index of a bot's spec or a program's name, which is added if it is new. -1, with the cause,
 * for a bad one. */
int roster_index(roster *bots, const char *name, size_t length, known_bots known,
                 games_error *error);

/* In order of name, since merged files do not tell in which order the bots were listed. */
int bot_ranked(const roster *bots, int rank);

/* The columns that the longest name takes, or `least`; but no more than a terminal's window leaves
 * beside the `rest` of a table. */
int name_width(const roster *bots, int least, int rest);

/* Prints a label, and blanks up to a width. One that is too wide gets a line of its own. */
void print_label(const char *label, int width);

bool has_forfeit(const result *game);

/* With more than two seats, a game goes on after a forfeit. */
static inline bool is_abandoned(const result *game)
{
    return game->players <= 2 && has_forfeit(game);
}

/* In a round robin for more than two, the other seats hold fixed opponents, who are not rated. */
static inline bool seat_counts(const result *game, int seat)
{
    return !game->round_robin || game->players <= 2 || seat == game->first_bot_seat;
}

static inline bool seat_won(const result *game, int seat)
{
    return game->winners >> seat & 1;
}

#endif
