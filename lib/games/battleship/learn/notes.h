/* The layout of an observation, and the notes from which it is written. For the learner alone. */
#ifndef LIB_GAMES_BATTLESHIP_LEARN_NOTES_H
#define LIB_GAMES_BATTLESHIP_LEARN_NOTES_H

#include "games/battleship/game.h"
#include "learn/learner.h"

/* The planes of bits come first, and a solo game has only the first two. */
enum {
    HITS,
    MISSES,
    FLEET,
    SHOTS_RECEIVED,
    SINKINGS,
    HIT_STAGES,
    AFLOAT,
    OWN_AFLOAT,
    TO_PLACE,
    MY_TURN
};

/* The notes hold each seat's observation and legal shots, ready to be written out, its hits on
 * each ship and how many it has sunk, so that a step reads little of the grids. The plan's marks
 * say where these lie in one seat's notes. */
enum { PLANES, BYTES, WOUNDS, SUNK, UNSHOT, SEAT_SIZE, ROWS_PER_PLACE };

/* The last mark is 1 / width, in these units and rounded up, which saves dividing. */
enum { WHOLE_ROW = 1 << 15 };
_Static_assert(BS_MAX_CELLS < WHOLE_ROW / BS_MAX_SIDE, "The rounding never adds up to a row");

static inline unsigned width_of(const games_plan *plan)
{
    return plan->parts[HITS].columns;
}

static inline unsigned area_of(const games_plan *plan)
{
    return plan->parts[MISSES].offset;
}

static inline uint8_t *notes_of(const games_row *row, int seat, int section)
{
    return (uint8_t *)row->notes + (size_t)seat * row->plan->marks[SEAT_SIZE] +
           row->plan->marks[section];
}

/* For a part after the planes of bits. */
static inline uint8_t *bytes_of(const games_row *row, int seat, int part)
{
    return notes_of(row, seat, BYTES) + row->plan->parts[part].offset -
           row->plan->parts[SINKINGS].offset;
}

static inline unsigned place_of(const games_plan *plan, unsigned cell)
{
    return cell / BS_STRIDE * width_of(plan) + cell % BS_STRIDE;
}

static inline unsigned cell_of(const games_plan *plan, unsigned place)
{
    unsigned y = place * plan->marks[ROWS_PER_PLACE] / WHOLE_ROW;
    return place + y * (BS_STRIDE - width_of(plan));
}

static inline void add_to_plane(const games_row *row, int seat, int plane, unsigned place)
{
    games_bits_flip(notes_of(row, seat, PLANES), (size_t)plane * area_of(row->plan) + place);
}

void bs_plan(const games_state *state, games_plan *plan);
void bs_take_notes(const games_row *row);
void bs_note_ship(const games_row *row, int seat, int ship);
void bs_note_hit(const games_row *row, int seat, unsigned cell);

static inline void note_shot(const games_row *row, int seat, unsigned cell)
{
    const bs_game *game = (const bs_game *)row->state;
    int owner = bs_target_of(game, seat);
    unsigned place = place_of(row->plan, cell);
    bool missed = bs_cells_have(&game->grids[owner].water, cell);
    add_to_plane(row, seat, missed ? MISSES : HITS, place);
    if (owner != seat)
        add_to_plane(row, owner, SHOTS_RECEIVED, place);
    if (!game->repeats)
        games_bits_flip(notes_of(row, seat, UNSHOT), place);
    if (!missed)
        bs_note_hit(row, seat, cell);
}

static inline void observe(const games_row *row, int seat, uint8_t *out)
{
    const games_plan *plan = row->plan;
    size_t bits = plan->parts[SINKINGS].offset;
    plan->spread(notes_of(row, seat, PLANES), bits, out);
    memcpy(out + bits, notes_of(row, seat, BYTES), plan->size - bits);
    if (row->state->players == 2)
        out[plan->parts[MY_TURN].offset] = seat == row->state->to_move;
}

#endif
