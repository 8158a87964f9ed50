/** @file
 *  Battleship: coordinates, ships, one grid, and a game on one or two grids.
 *
 *  A query about a fleet takes the seat that owns it, so seat 0 of a match aims by asking about
 *  seat 1. A solo game's fleet counts as seat 0's, though it is hidden from that seat.
 *  The fleet that a seed gives never changes. */
#ifndef GAMES_BATTLESHIP_H
#define GAMES_BATTLESHIP_H

#include <games/core.h>

GAMES_BEGIN_DECLS

/** Limits, and the index that means no ship. */
enum {
    BS_MAX_SIDE = 26,  /**< Cells across or down a grid. */
    BS_MAX_SHIPS = 32, /**< Ships on a grid. */
    BS_NO_SHIP = -1    /**< The index of no ship. */
};

/** One fleet and the shots fired at it. A grid hides nothing from its caller. */
typedef struct bs_grid bs_grid;

/** A solo game on one grid, or a match on two. */
typedef struct bs_game bs_game;

/** A cell: `B3` is x = 1, y = 3. */
typedef struct bs_coord {
    int x; /**< The column, from 0. */
    int y; /**< The row, from 0. */
} bs_coord;

/** Which way a ship runs from its first cell. */
typedef enum bs_orientation {
    BS_ACROSS = 0, /**< Towards greater x; `h` in a move's name. */
    BS_DOWN = 1    /**< Towards greater y; `v` in a move's name. */
} bs_orientation;

/** Where a ship lies. */
typedef struct bs_position {
    int length;                 /**< How many cells it covers. */
    bs_coord first;             /**< The cell with the smallest x and y. */
    bs_orientation orientation; /**< Which way the others follow. */
} bs_position;

/** A ship, without its position. */
typedef struct bs_ship {
    char name[GAMES_MAX_NAME + 1]; /**< Empty if it has none. */
    int length;                    /**< How many cells it covers. */
    int life;                      /**< The hits that it can still take. */
} bs_ship;

/** The answer to a shot. */
typedef enum bs_result {
    BS_MISSED = 0, /**< Water, or a cell that was shot before. */
    BS_HIT = 1,    /**< A ship that stays afloat. */
    BS_SUNK = 2    /**< The last cell of a ship. */
} bs_result;

/** A shot, and all that the attacker was told of it. */
typedef struct bs_report {
    bs_coord cell;    /**< Where it fell. */
    bs_result result; /**< The answer. */
    int ship;         /**< The index of the ship that it sank, or #BS_NO_SHIP. */
} bs_report;

/** What a viewer knows of a cell. */
typedef enum bs_mark {
    BS_MARK_UNKNOWN = 0, /**< Not shot, and hidden from the viewer; or off the grid. */
    BS_MARK_WATER = 1,   /**< Not shot, and empty. */
    BS_MARK_SHIP = 2,    /**< Not shot, with a ship on it. */
    BS_MARK_MISS = 3,    /**< Shot, and empty. */
    BS_MARK_HIT = 4      /**< Shot, with a ship on it. */
} bs_mark;

/** The kinds of move. */
typedef enum bs_verb {
    BS_SHOOT = 0, /**< `B3`: shoot at `cell`. */
    BS_PLACE = 1, /**< `place A0 h`: put the seat's next ship at `cell`, in `orientation`. */
    BS_CLEAR = 2  /**< `clear`: take back the seat's ships, when the next fits nowhere. */
} bs_verb;

/** A move. The fields that its verb does not use are ignored, and come out as 0. */
typedef struct bs_move {
    bs_verb verb;               /**< What to do. */
    bs_coord cell;              /**< Where to shoot, or the ship's first cell. */
    bs_orientation orientation; /**< Which way the ship runs. */
} bs_move;

/** What an event reports. */
typedef enum bs_event_type {
    BS_EVENT_MOVE = 0, /**< `seat` made `move`. A hidden placement has the cell (-1, -1). */
    BS_EVENT_MISS = 1, /**< The shot `move` missed. */
    BS_EVENT_HIT = 2,  /**< The shot `move` hit a ship that stays afloat. */
    BS_EVENT_SUNK = 3, /**< The shot `move` sank `ship`. */
    BS_EVENT_WIN = 4   /**< The shot `move` won the game. */
} bs_event_type;

/** Something that happened in a game. */
typedef struct bs_event {
    bs_event_type type; /**< What happened. */
    int seat;           /**< Who moved. */
    bs_move move;       /**< The move. */
    int ship;           /**< The index of the ship placed or sunk, or #BS_NO_SHIP. */
} bs_event;

/** Whether two coordinates are the same. */
bool bs_coord_equal(bs_coord a, bs_coord b);

/** The sum of two coordinates. It wraps round where an `int` would overflow. */
bs_coord bs_coord_add(bs_coord a, bs_coord b);

/** Any coordinates as "(1, 2)". */
size_t bs_coord_text(bs_coord cell, char *buffer, size_t size);

/** Coordinates as "B3". 0 if no grid could hold them. */
size_t bs_coord_name(bs_coord cell, char *buffer, size_t size);

/** Reads "B3", "b3", " B 3 " or "B12". A row past 25 gives #GAMES_ERR_OFF_BOARD. */
games_status bs_coord_parse(const char *name, bs_coord *cell);

/** Lists the cells of a position from the first on. None unless its length is 1 to 26. */
size_t bs_position_cells(bs_position position, bs_coord *out, size_t capacity);

/** Fills `ship` with an unharmed ship of 1 to 26 cells. `name` may be NULL. */
games_status bs_ship_init(bs_ship *ship, const char *name, int length);

/** Takes one life point from a ship, unless it has none left. */
void bs_ship_hit(bs_ship *ship);

/** Whether a ship has no life left. */
bool bs_ship_is_sunk(const bs_ship *ship);

/** An empty grid of 1×1 to 26×26 cells, which the caller frees. */
bs_grid *bs_grid_new(int width, int height, games_error *error);

/** A copy that the caller frees. */
bs_grid *bs_grid_clone(const bs_grid *grid, games_error *error);

/** Frees a grid. NULL is fine. */
void bs_grid_free(bs_grid *grid);

/** The number of columns. */
int bs_grid_width(const bs_grid *grid);

/** The number of rows. */
int bs_grid_height(const bs_grid *grid);

/** Whether a cell is on the grid. */
bool bs_grid_contains(const bs_grid *grid, bs_coord cell);

/** Adds a ship, whose `name` may be NULL. It is refused if it leaves the grid, overlaps another,
 *  is the 33rd, or comes after the first shot. */
games_status bs_grid_put(bs_grid *grid, const char *name, bs_position position);

/** Adds `count` unnamed ships of the given lengths, with every legal layout equally likely.
 *  A crowded fleet is placed by a bounded search instead, which is not uniform. It fails with
 *  #GAMES_ERR_FLEET_TOO_BIG if there is no layout, or #GAMES_ERR_FLEET_TOO_CROWDED if it gives up.
 */
games_status bs_grid_put_random(bs_grid *grid, const int *lengths, size_t count, uint64_t seed);

/** How many ships it holds. Their indexes follow the order in which they were put. */
int bs_grid_ship_count(const bs_grid *grid);

/** Fills `ship` and `position`, either of which may be NULL, for the ship at `index`. */
games_status bs_grid_ship(const bs_grid *grid, int index, bs_ship *ship, bs_position *position);

/** Whether a ship covers the cell. */
bool bs_grid_has_ship(const bs_grid *grid, bs_coord cell);

/** The index of the ship that covers the cell, or #BS_NO_SHIP. */
int bs_grid_ship_at(const bs_grid *grid, bs_coord cell);

/** Whether the cell has been shot. */
bool bs_grid_is_shot(const bs_grid *grid, bs_coord cell);

/** Shoots a cell, and sets `result` unless it is NULL. A cell that was shot before always answers
 *  #BS_MISSED and keeps its mark. A shot off the grid is refused. */
games_status bs_grid_shoot(bs_grid *grid, bs_coord cell, bs_result *result);

/** The grid after bs_grid_shoot(). The caller frees it. */
bs_grid *bs_grid_after(const bs_grid *grid, bs_coord cell, bs_result *result, games_error *error);

/** Whether every cell of every ship has been shot, which is true of an empty grid. */
bool bs_grid_is_complete(const bs_grid *grid);

/** The grid as a table with `H` for a hit and `M` for a miss. With `show_ships`, as for its owner,
 *  `S` is a ship's cell that has not been hit. */
size_t bs_grid_text(const bs_grid *grid, bool show_ships, char *buffer, size_t size);

/** A solo game, in which seat 0 shoots at a copy of `grid`. The caller frees it. `repeats` makes it
 *  legal to shoot a cell again. NULL if the grid has no ship or has been shot at.
 *  If the lengths are 5, 4, 3, 3 and 2, the ships that have no name take the standard ones.
 *  For a random fleet, see bs_grid_put_random() or the spec "battleship(players=1)". */
bs_game *bs_game_new_solo(const bs_grid *grid, bool repeats, games_error *error);

/** A match, in which each seat places `count` ships of the given lengths and then they shoot in
 *  turn. The caller frees it. NULL `lengths` with a `count` of 0 is the standard fleet.
 *  NULL if the fleet cannot be placed. */
bs_game *bs_game_new_match(int width, int height, const int *lengths, size_t count, bool repeats,
                           games_error *error);

/** A copy that the caller frees. */
bs_game *bs_game_clone(const bs_game *game, games_error *error);

/** Frees a game. NULL is fine. */
void bs_game_free(bs_game *game);

/** #GAMES_OK if the seat to move may make the move, or else why not. For a placement, that can
 *  reveal its ships. games_state_legal() lists the moves. */
games_status bs_game_check(const bs_game *game, bs_move move);

/** Plays a move. A shot sets `result`, unless it is NULL. It fails as bs_game_check() does. */
games_status bs_game_apply(bs_game *game, bs_move move, bs_result *result);

/** The game after bs_game_apply(). The caller frees it. */
bs_game *bs_game_after(const bs_game *game, bs_move move, bs_result *result, games_error *error);

/** Lists random placements for the ships that the seat to move has still to place, in the order to
 *  play them; #BS_MAX_SHIPS is always enough capacity. 0, with the cause in `error`, if no ship is
 *  to be placed or no room is found beside those already down. Show them to that seat alone. */
size_t bs_game_random_placements(const bs_game *game, uint64_t seed, bs_move *out, size_t capacity,
                                 games_error *error);

/** 1 for a solo game, 2 for a match. */
int bs_game_players(const bs_game *game);

/** The number of columns of each grid. */
int bs_game_width(const bs_game *game);

/** The number of rows of each grid. */
int bs_game_height(const bs_game *game);

/** The seat that must move, or #GAMES_NOBODY once the game is over. */
int bs_game_to_move(const bs_game *game);

/** Whether a fleet has been sunk. */
bool bs_game_is_over(const bs_game *game);

/** The seat that has won, or #GAMES_NOBODY. */
int bs_game_winner(const bs_game *game);

/** The index of the ship that the seat to move must place, or #BS_NO_SHIP once all are placed. */
int bs_game_next_ship(const bs_game *game);

/** How many shots a seat has fired, repeats included. */
size_t bs_game_shots_fired(const bs_game *game, int seat);

/** Lists the shots at the fleet of `seat` in the order fired, without repeats. They are public.
 *  A capacity of the width times the height is enough. */
size_t bs_game_shots_at(const bs_game *game, int seat, bs_report *out, size_t capacity);

/** How many ships a whole fleet has. */
int bs_game_ship_count(const bs_game *game);

/** Fills `ship` for the ship at `index` in the fleet of `seat`. To a viewer who cannot see the
 *  fleet, a ship has all its life until it sinks. */
games_status bs_game_ship(const bs_game *game, int viewer, int seat, int index, bs_ship *ship);

/** What players call the ship at `index`, safe to print: "Porte-avions", the name that it was
 *  given, or "3-cell ship". An unknown `lang` gives English. @since 1.1 */
size_t bs_game_ship_title(const bs_game *game, int index, const char *lang, char *buffer,
                          size_t size);

/** What `viewer` knows of a cell of the grid that holds the fleet of `seat`. */
bs_mark bs_game_cell(const bs_game *game, int viewer, int seat, bs_coord cell);

/** Lists, row by row, the cells on which `viewer` can tell that a sunk ship of `seat` lies. For a
 *  hidden fleet it uses only the shots, so where ships touch, a cell that is in doubt is left
 *  out. A capacity of the width times the height is enough. @since 1.2 */
size_t bs_game_sunk_cells(const bs_game *game, int viewer, int seat, bs_coord *out,
                          size_t capacity);

/** The grid that holds the fleet of `seat`, borrowed from the game. NULL while it is hidden from
 *  `viewer`: until the end, a match shows a seat its own, and a solo game none. */
const bs_grid *bs_game_grid(const bs_game *game, int viewer, int seat);

/** That grid as bs_grid_text() prints it, with its ships if `viewer` may see them. */
size_t bs_game_grid_text(const bs_game *game, int viewer, int seat, char *buffer, size_t size);

/** The action for a move, or #GAMES_NO_ACTION if it is invalid on every grid. */
games_action bs_move_to_action(bs_move move);

/** The move that an action stands for. */
games_status bs_move_from_action(games_action action, bs_move *move);

/** Reads the event at `index`, as `viewer` may know it. It fails past the end of the list, or for
 *  another game's event. */
games_status bs_event_at(const games_events *events, size_t index, int viewer, bs_event *event);

/** The same object as a games_state, borrowed: free only one of the two. */
games_state *bs_game_as_state(bs_game *game);

/** bs_game_as_state() for a constant game. */
const games_state *bs_game_as_const_state(const bs_game *game);

/** The same object as a bs_game, borrowed. NULL for a state of another game. */
bs_game *bs_game_from_state(games_state *state);

/** bs_game_from_state() for a constant state. */
const bs_game *bs_game_from_const_state(const games_state *state);

GAMES_END_DECLS

#endif
