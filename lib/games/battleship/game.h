/* The state of a game of battleship, and the rules that the game's other files share. */
#ifndef LIB_GAMES_BATTLESHIP_GAME_H
#define LIB_GAMES_BATTLESHIP_GAME_H

#include "base/rng.h"
#include "engine/game.h"
#include "games/battleship/grid/grid.h"

/* A shot's action is its cell. A placement's is its first cell plus that of its orientation. */
enum {
    BS_ACTION_BLOCK = 1024,
    BS_ACTION_ACROSS = BS_ACTION_BLOCK,
    BS_ACTION_DOWN = 2 * BS_ACTION_BLOCK,
    BS_ACTION_CLEAR = 3 * BS_ACTION_BLOCK
};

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

static inline games_action bs_placement_action(unsigned first, int orientation)
{
    return (games_action)first + (orientation == BS_DOWN ? BS_ACTION_DOWN : BS_ACTION_ACROSS);
}

/* The seat whose fleet `seat` shoots at. In a solo game, that is itself. */
static inline int bs_target_of(const bs_game *game, int seat)
{
    return game->base.players - 1 - seat;
}

static inline bool bs_is_placing(const bs_game *game)
{
    return game->grids[game->base.players - 1].ship_count < game->ship_count;
}

/* Ships dropped at random may never complete a crowded fleet. So once placing has taken this many
 * moves, random play looks ahead. */
enum { BS_BLIND_MOVES = 200 };

static inline bool bs_must_plan_ahead(const bs_game *game)
{
    return game->base.moves >= BS_BLIND_MOVES;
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

/* Fires a legal shot for the seat to move, and gives the turn to whoever is next. False if the cell
 * was shot before. */
static inline bool bs_shoot(bs_game *game, unsigned cell)
{
    int seat = (int)game->base.to_move;
    int other = bs_target_of(game, seat);
    bs_grid *target = &game->grids[other];
    bool fresh = bs_grid_fire(target, cell);
    game->shots[seat]++;
    game->base.moves++;
    if (target->life == 0)
        game->base.to_move = GAMES_NOBODY;
    else if (!game->again || !fresh || bs_cells_have(&target->water, cell))
        game->base.to_move = (int8_t)other;
    return fresh;
}

/* game.c: a match with the standard fleet on 10x10. */
bs_options bs_default_options(void);

/* game.c: gives a zeroed game valid options, and empty grids. */
void bs_game_init(bs_game *game, const bs_options *options);

/* game.c: puts the next ship of a solo game. Without a name, it keeps any that the fleet gives. */
games_status bs_game_put(bs_game *game, const char *name, bs_position position);

/* game.c: fills `ships` with those that a grid still lacks, and returns how many they are. */
int bs_ships_to_place(const bs_game *game, const bs_grid *grid, bs_berth *ships);

/* game.c: refuses a match whose fleet cannot be placed. */
games_status bs_check_fleet(const bs_game *game);

/* placer.c: a uniformly random legal move, while a seat is placing. */
games_action bs_any_placement(const bs_game *game, games_rng *rng);

/* placer.c: one that leaves room for the seat's other ships, if it finds any. */
games_action bs_plan_placement(const bs_game *game, games_rng *rng);

/* rules.c: places the next ship of the seat to move, in a berth that is known to be free. */
void bs_place(bs_game *game, bs_berth berth);

/* rules.c: bs_apply(), which also sets `result` for a shot unless that is NULL. */
games_status bs_play(bs_game *game, games_action action, bs_result *result, games_events *events);

/* What the shots at a grid were answered. */
typedef struct bs_answers {
    bs_cells hits;
    int sunk_by[BS_MAX_SHIPS]; /* As bs_grid_sunk_by() gives it. */
} bs_answers;

/* resample.c: the first `count` ships of a fleet that would have given the shots at a seat's grid
 * those answers. It reads nothing of that grid's own ships. False if there is none, or none is
 * found in so many rounds of repair. */
bool bs_imagine_fleet(const bs_game *game, int seat, int count, const bs_answers *answers,
                      int64_t rounds, games_rng *rng, bs_berth *ships);

/* values.c: the move of an event that has been read for a viewer. Only a placement is ever hidden.
 */
bs_move bs_event_move(const struct games_event *event);

/* The rules' part of games_ops. */
size_t bs_max_legal(const games_state *state);
size_t bs_legal(const games_state *state, games_action *out, size_t capacity);
games_status bs_check(const games_state *state, games_action action);
games_status bs_apply(games_state *state, games_action action, games_events *events);
double bs_score(const games_state *state, int seat);
games_status bs_resample(games_state *state, int viewer, uint64_t seed);
uint64_t bs_key(const games_state *state, int viewer);
size_t bs_playout(games_state *state, uint64_t seed, size_t max_moves);

#endif
