/* A game that a test writes as a list of rooms. A move is the number of a door. */
#ifndef TESTS_BOTS_MAZE_H
#define TESTS_BOTS_MAZE_H

#include "bots/search.h"
#include "support/play.h"

#include <criterion/criterion.h>

enum { ROOMS = 64, DOORS = 4 };

typedef struct room {
    int seat;
    int doors[DOORS]; /* The rooms that they lead to, up to a 0. With none, the game ends. */
    double scores[GAMES_MAX_SEATS];
    int slip;       /* Once in so many times, a move into this room ends in the next. */
    bool by_secret; /* A move into this room ends in the next if the secret is 1. */
    bool unseen;    /* The other seats do not see the move that is played here. */
} room;

typedef struct maze {
    games_state base;
    int at;
    int secret; /* 0 or 1. Nobody sees it, once the maze has secrets. */
} maze;

/* Each test has its own process, and so may change these. */
extern room rooms[ROOMS];
extern games_rules maze_rules;

void give_the_maze_secrets(void);

/* In room 0. It lasts until the test ends. */
games_state *enter_maze(int players);

/* What a search with the default budget finds of one move. */
games_searched_move searched(const games_state *state, games_action action);

games_action choice_of(const char *spec, const games_state *state, uint64_t seed);

#endif
