/* The state of a game of battleship, and how it is set up. */
#ifndef LIB_GAMES_BATTLESHIP_GAME_H
#define LIB_GAMES_BATTLESHIP_GAME_H

#include "engine/game.h"
#include "games/battleship/grid/grid.h"
#include "games/battleship/moves.h"

/* All that a spec says, and so all public. */
typedef struct bs_options {
    int players;
    int width;
    int height;
    int lengths[BS_MAX_SHIPS];
    int ship_count;
    bool repeats;
    bool apart; /* `touching=false` */
    bool again;
} bs_options;

/* The only secrets are the `ships`, `water` and `life` of each grid. No move is random, so there is
 * no generator. */
struct bs_game {
    games_state base;
    uint64_t shots[2]; /* Fired by each seat, repeats included. */
    bool repeats;
    bool again;
    uint8_t ship_count;
    uint8_t lengths[BS_MAX_SHIPS];
    bs_grid grids[2]; /* By the seat that owns the fleet. Each has every name from the start. */
};

_Static_assert(sizeof(bs_game) <= GAMES_MAX_STATE, "The common code keeps a state on the stack");

/* The seat whose fleet `seat` shoots at. In a solo game, that is itself. */
static inline int bs_target_of(const bs_game *game, int seat)
{
    return game->base.players - 1 - seat;
}

static inline bool bs_is_placing(const bs_game *game)
{
    return game->grids[game->base.players - 1].ship_count < game->ship_count;
}

/* The length of the ship that the seat to move must place. */
static inline int bs_next_length(const bs_game *game)
{
    return game->lengths[game->grids[game->base.to_move].ship_count];
}

/* Whether a public query has a game, a viewer and a seat. */
static inline bool bs_can_ask(const bs_game *game, int viewer, int seat)
{
    return game != NULL && games_is_viewer(&game->base, viewer) && games_is_seat(&game->base, seat);
}

static inline bool bs_sees_fleet(const bs_game *game, int viewer, int seat)
{
    return viewer == GAMES_EVERYTHING || games_is_over(&game->base) ||
           (viewer == seat && game->base.players == 2);
}

/* A match with the standard fleet on 10x10. */
bs_options bs_default_options(void);

/* Gives a zeroed game valid options, and empty grids. */
void bs_game_init(bs_game *game, const bs_options *options);

/* Puts the next ship of a solo game. Without a name, it keeps any that the fleet gives. */
games_status bs_game_put(bs_game *game, const char *name, bs_position position);

/* Fills `ships` with those that a grid still lacks, and returns how many they are. */
int bs_ships_to_place(const bs_game *game, const bs_grid *grid, bs_placement *ships);

/* Refuses a match whose fleet cannot be placed. */
games_status bs_check_fleet(const bs_game *game);

#endif
