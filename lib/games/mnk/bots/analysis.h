/* What the bots keep count of on a board. A window is a run of cells in which a line fits. It is
 * live for a seat until the other seat marks it, and it lacks the marks that the seat still needs.
 */
#ifndef LIB_GAMES_MNK_BOTS_ANALYSIS_H
#define LIB_GAMES_MNK_BOTS_ANALYSIS_H

#include "games/mnk/rules.h"

/* In each of four directions, a cell starts at most one window, and lies in at most ten. */
enum { MNK_MAX_WINDOWS = 4 * MNK_MAX_CELLS, MNK_MAX_THROUGH = 4 * (MNK_MAX_SIDE + 1) / 2 };

typedef struct mnk_window {
    uint16_t first; /* An action, like every cell here. */
    uint8_t step;
    uint8_t marks[2];
} mnk_window;

typedef struct mnk_analysis {
    int line;
    bool gravity;
    int cells;
    int empty;
    int forcing_up_to; /* A win in more moves is sought among all cells, not only threats. */
    long visits;       /* How many marks have been tried: the measure of a search. */

    /* The cells that can be marked. Taking a mark back restores their order. */
    games_action open[MNK_LIST_ROOM];
    int open_count;
    uint16_t place[MNK_ACTIONS]; /* Of each in that list. */

    /* Sums over a seat's live windows: all of them, and those through each cell. One addition
     * keeps a whole tally: a worth, and how many windows lack one, two and three marks. */
    uint64_t tally_by_marks[MNK_MAX_SIDE + 1];
    uint64_t totals[2];
    uint64_t tallies[2][MNK_ACTIONS];

    int window_count;
    mnk_window windows[MNK_MAX_WINDOWS];
    uint8_t through_count[MNK_ACTIONS];
    uint16_t through[MNK_ACTIONS][MNK_MAX_THROUGH];
} mnk_analysis;

enum { MNK_WORTH_BITS = 28, MNK_COUNT_BITS = 12, MNK_MAX_LACKING = 3 };

static inline int mnk_worth(uint64_t tally)
{
    return (int)(tally & ((1U << MNK_WORTH_BITS) - 1));
}

/* How many windows of a tally lack that many marks, from 1 to MNK_MAX_LACKING. */
static inline int mnk_lacking(uint64_t tally, int marks)
{
    return (int)(tally >> (MNK_WORTH_BITS + MNK_COUNT_BITS * (marks - 1)) &
                 ((1U << MNK_COUNT_BITS) - 1));
}

static inline bool mnk_completes(const mnk_analysis *analysis, int seat, games_action cell)
{
    return mnk_lacking(analysis->tallies[seat][cell], 1) > 0;
}

/* What marking a cell builds for the seat, and takes from the other. */
static inline int mnk_move_value(const mnk_analysis *analysis, int seat, games_action cell)
{
    return 5 * mnk_worth(analysis->tallies[seat][cell]) +
           4 * mnk_worth(analysis->tallies[1 - seat][cell]);
}

void mnk_analyse(mnk_analysis *analysis, const mnk_board *board);

/* Marks an open cell, and takes the latest mark back. */
void mnk_try(mnk_analysis *analysis, int seat, games_action cell);
void mnk_take_back(mnk_analysis *analysis, int seat, games_action cell);

/* An open cell that gives the seat a line, or GAMES_NO_ACTION. */
games_action mnk_winning_cell(const mnk_analysis *analysis, int seat);

#endif
