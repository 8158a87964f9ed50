/** @file
 *  The m,n,k game: tic-tac-toe on any board, such as five in a row, or four in a row with gravity.
 *  X, seat 0, starts; O is seat 1. Rows and columns count from 0. Everything here dates from 1.1.
 */
#ifndef GAMES_MNK_H
#define GAMES_MNK_H

#include <games/core.h>

GAMES_BEGIN_DECLS

/** A board with its rules, in a position that play can reach. */
typedef struct mnk_board mnk_board;

/** Limits. */
enum {
    MNK_MAX_SIDE = 19,  /**< Rows, or columns, of a board. */
    MNK_MAX_CELLS = 361 /**< Cells of a board, and so a capacity for any list of them. */
};

/** What a cell holds. Each value but the first is also the character that shows it. */
typedef enum mnk_mark {
    MNK_NO_CELL = 0, /**< The cell asked about is off the board. */
    MNK_EMPTY = '#', /**< No mark. */
    MNK_X = 'X',     /**< Seat 0's mark. */
    MNK_O = 'O'      /**< Seat 1's mark. */
} mnk_mark;

/** A place on the board, and so a move. */
typedef struct mnk_cell {
    int row;    /**< 0 at the top. */
    int column; /**< 0 on the left. */
} mnk_cell;

/** What an event reports. */
typedef enum mnk_event_type {
    MNK_EVENT_MOVE = 0, /**< `seat` marked `cell`. */
    MNK_EVENT_WIN = 1,  /**< `seat` made a line by marking `cell`. */
    MNK_EVENT_DRAW = 2  /**< Marking `cell` filled the board; `seat` is #GAMES_NOBODY. */
} mnk_event_type;

/** Something that happened in a game. */
typedef struct mnk_event {
    mnk_event_type type; /**< What happened. */
    int seat;            /**< Who did it. */
    mnk_cell cell;       /**< Where. */
} mnk_event;

/** An empty board, which the caller frees. Each side is from 1 to #MNK_MAX_SIDE. `line` marks or
 *  more in a row win: from 2 to the longer side. With `gravity`, only the lowest empty cell of a
 *  column can be marked. A number out of range gives #GAMES_ERR_OPTION_VALUE, as in a spec. */
mnk_board *mnk_board_new(int width, int height, int line, bool gravity, games_error *error);

/** Parses a board, whose size is that of the text. The caller frees it. Rows are split by newlines
 *  or `/`, as in "####/#XO#", and an empty cell is `#`, `.`, `_` or `-`. NULL for anything else,
 *  with the line and column, or past 4,096 bytes. NULL too for a board that play cannot reach:
 *  #GAMES_ERR_O_STARTED, #GAMES_ERR_X_WENT_TWICE, #GAMES_ERR_FLOATING_MARK,
 *  #GAMES_ERR_PLAYED_AFTER_WIN or #GAMES_ERR_NO_MOVE_ORDER, tested in that order. The search for an
 *  order of moves is bounded, and accepts a large board if it cannot decide. */
mnk_board *mnk_board_parse(const char *text, int line, bool gravity, games_error *error);

/** A copy that the caller frees. */
mnk_board *mnk_board_clone(const mnk_board *board, games_error *error);

/** Frees a board. NULL is fine. */
void mnk_board_free(mnk_board *board);

/** The number of columns. */
int mnk_board_width(const mnk_board *board);

/** The number of rows. */
int mnk_board_height(const mnk_board *board);

/** How many marks in a row win. */
int mnk_board_line(const mnk_board *board);

/** Whether marks fall to the lowest empty cell of their column. */
bool mnk_board_has_gravity(const mnk_board *board);

/** #GAMES_OK if the player to move may mark the cell, or else why not: the game is over, or the
 *  cell is off the board, taken, or with gravity above an empty one. */
games_status mnk_board_check(const mnk_board *board, int row, int column);

/** Marks a cell for the player to move. It fails as mnk_board_check() does. */
games_status mnk_board_apply(mnk_board *board, int row, int column);

/** The board after mnk_board_apply(). The caller frees it. */
mnk_board *mnk_board_after(const mnk_board *board, int row, int column, games_error *error);

/** Sets `cell` to the lowest empty cell of a column: with gravity, the one that can be marked.
 *  It fails with #GAMES_ERR_OFF_BOARD or #GAMES_ERR_COLUMN_FULL. */
games_status mnk_board_landing(const mnk_board *board, int column, mnk_cell *cell);

/** The mark in a cell. */
mnk_mark mnk_board_cell(const mnk_board *board, int row, int column);

/** How many marks the board holds. */
size_t mnk_board_moves(const mnk_board *board);

/** The seat whose turn it is, or #GAMES_NOBODY on a finished board. */
int mnk_board_to_move(const mnk_board *board);

/** Whether the board is won or drawn. */
bool mnk_board_is_over(const mnk_board *board);

/** The seat that has won, or #GAMES_NOBODY. */
int mnk_board_winner(const mnk_board *board);

/** Lists the cells of all the winner's lines, in reading order. */
size_t mnk_board_winning_cells(const mnk_board *board, mnk_cell *out, size_t capacity);

/** The board with a line for each row, such as "####\n#XO#\n", which mnk_board_parse() reads. */
size_t mnk_board_text(const mnk_board *board, char *buffer, size_t size);

/** The action that marks a cell, or #GAMES_NO_ACTION if it is off the largest board. */
games_action mnk_cell_to_action(mnk_cell cell);

/** The cell that an action marks. */
games_status mnk_cell_from_action(games_action action, mnk_cell *cell);

/** Reads the event at `index`. It fails past the end of the list, or for another game's event. */
games_status mnk_event_at(const games_events *events, size_t index, int viewer, mnk_event *event);

/** The same object as a games_state, borrowed: free only one of the two. */
games_state *mnk_board_as_state(mnk_board *board);

/** mnk_board_as_state() for a constant board. */
const games_state *mnk_board_as_const_state(const mnk_board *board);

/** The same object as an mnk_board, borrowed. NULL for a state of another game. */
mnk_board *mnk_board_from_state(games_state *state);

/** mnk_board_from_state() for a constant state. */
const mnk_board *mnk_board_from_const_state(const games_state *state);

GAMES_END_DECLS

#endif
