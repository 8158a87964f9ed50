/* What an attacker knows. The bots choose a shot from this and nothing else. */
#ifndef LIB_GAMES_BATTLESHIP_KNOWLEDGE_H
#define LIB_GAMES_BATTLESHIP_KNOWLEDGE_H

#include "games/battleship/grid/room.h"

/* The most placements of one ship that can cover one cell. */
enum { BS_MAX_THROUGH = 2 * BS_MAX_SIDE };

/* A ship that has sunk. Nobody is told where the rest of it lay. */
typedef struct bs_wreck {
    int length;
    unsigned last_hit;
} bs_wreck;

typedef struct bs_view {
    int width;
    int height;
    bool apart;
    bs_cells unshot; /* Where ships lie apart, without the cells that the rule shows to be water. */
    bs_cells hiding_room; /* Those of them on which an unharmed ship may lie. */
    bs_cells hits;
    uint16_t hit_order[BS_CELL_LIMIT]; /* For each hit, how many shots came before it. */
    int afloat[BS_MAX_SIDE + 1];       /* How many ships of each length. */
    bs_wreck wrecks[BS_MAX_SHIPS];     /* In the order in which they sank. */
    int wreck_count;
} bs_view;

/* What the shots tell of the fleet of `seat`. */
void bs_view_read(bs_view *view, const bs_game *game, int seat);

static inline bs_cells bs_cells_union(const bs_cells *a, const bs_cells *b)
{
    bs_cells both;
    for (int y = 0; y < BS_MAX_SIDE; y++)
        both.rows[y] = a->rows[y] | b->rows[y];
    return both;
}

/* Finds the first hit that `room` holds. False if it has none. */
static inline bool bs_first_hit(const bs_view *view, const bs_cells *room, unsigned *hit)
{
    for (int y = 0; y < view->height; y++) {
        uint32_t hits = room->rows[y] & view->hits.rows[y];
        if (hits != 0) {
            *hit = bs_cell_at(games_lowest_bit(hits), y);
            return true;
        }
    }
    return false;
}

/* How many cells of `room` follow `from` in one direction, up to `limit`. */
int bs_clearance(const bs_cells *room, bs_coord from, bs_coord step, int limit);

/* Lists the placements of a ship that cover `cell` and lie within `room`, and returns how many. */
int bs_placements_through(const bs_cells *room, unsigned cell, int length, bs_placement *out);

/* Those of them in which a wreck would have sunk when it did. `hits` are the ones it may use. */
int bs_placements_of_wreck(const bs_view *view, const bs_cells *hits, bs_wreck wreck,
                           bs_placement *out);

#endif
