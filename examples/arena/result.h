/* How one game of the arena ended. */
#ifndef ARENA_RESULT_H
#define ARENA_RESULT_H

#include <games/games.h>

enum { ARENA_SEATS = BANG_MAX_PLAYERS, MAX_BOTS = 16, BOT_NAME_SIZE = 32, SPEC_SIZE = 256 };

/* The game and the different bots that results refer to. */
typedef struct roster {
    char spec[SPEC_SIZE];
    char names[MAX_BOTS][BOT_NAME_SIZE];
    int count;
} roster;

typedef struct result {
    uint64_t seed;
    uint32_t moves;
    uint8_t players;
    uint8_t bots[ARENA_SEATS];  /* By seat, as indexes into the roster. */
    uint8_t roles[ARENA_SEATS]; /* By seat; BANG_NO_ROLE in the other games. */
    uint8_t winners;            /* A bit for each seat. */
    uint8_t first_bot_seat;     /* Where the first of `--bots` sat. */
    bool capped;
    bool has_baseline; /* The deal was played again, with `baseline` in the first bot's seat. */
    uint8_t baseline;
    bool baseline_won;
    char word[HANGMAN_MAX_WORD + 1];
} result;

/* The index of a bot's spec, which is added if it is new. -1, with the cause, for a bad spec. */
int roster_index(roster *bots, const char *name, size_t length, games_error *error);

static inline bool seat_won(const result *game, int seat)
{
    return game->winners >> seat & 1;
}

#endif
