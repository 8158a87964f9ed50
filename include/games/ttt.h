/** @file
 *  Tic-tac-toe. X, seat 0, starts; O is seat 1. Rows and columns count from 0 to 2. */
#ifndef GAMES_TTT_H
#define GAMES_TTT_H

#include <games/core.h>

GAMES_BEGIN_DECLS

/** Any arrangement of marks, whether or not play can reach it. An unreachable one is "invalid": you
 *  can query it, but not play on it. */
typedef struct ttt_board ttt_board;

/** What a cell holds. Each value but the first is also the character that shows it. */
typedef enum ttt_mark {
    TTT_NO_CELL = 0, /**< The cell asked about is off the board. */
    TTT_EMPTY = '#', /**< No mark. */
    TTT_X = 'X',     /**< Seat 0's mark. */
    TTT_O = 'O'      /**< Seat 1's mark. */
} ttt_mark;

/** A place on the board, and so a move. */
typedef struct ttt_cell {
    int row;    /**< 0 at the top. */
    int column; /**< 0 on the left. */
} ttt_cell;

/** The outcome of a valid board. */
typedef enum ttt_outcome {
    TTT_ONGOING = 0, /**< Somebody must move. */
    TTT_DRAW = 1,    /**< Full, with no line. */
    TTT_WIN = 2      /**< The last move made a line. */
} ttt_outcome;

/** What an event reports. */
typedef enum ttt_event_type {
    TTT_EVENT_MOVE = 0, /**< `seat` marked `cell`. */
    TTT_EVENT_WIN = 1,  /**< `seat` made a line by marking `cell`. */
    TTT_EVENT_DRAW = 2  /**< Marking `cell` filled the board; `seat` is #GAMES_NOBODY. */
} ttt_event_type;

/** Something that happened in a game. */
typedef struct ttt_event {
    ttt_event_type type; /**< What happened. */
    int seat;            /**< Who did it. */
    ttt_cell cell;       /**< Where. */
} ttt_event;

/** An empty board, which the caller frees. */
ttt_board *ttt_board_new(games_error *error);

/** Parses a board, valid or not. The caller frees it.
 *  The text is three rows of three split by newlines or `/`, as in "X#O/#X#/###", where an empty
 *  cell is a space, `#`, `.`, `_` or `-`; or a drawing with `|` between cells and `___|___|___`
 *  between rows. NULL for anything else, with the line and column, or past 4,096 bytes. */
ttt_board *ttt_board_parse(const char *text, games_error *error);

/** A copy that the caller frees. */
ttt_board *ttt_board_clone(const ttt_board *board, games_error *error);

/** Frees a board. NULL is fine. */
void ttt_board_free(ttt_board *board);

/** #GAMES_OK if the player to move may mark the cell, or else why not: the board is invalid, the
 *  game is over, or the cell is off the board or taken. */
games_status ttt_board_check(const ttt_board *board, int row, int column);

/** Marks a cell for the player to move. It fails as ttt_board_check() does. */
games_status ttt_board_apply(ttt_board *board, int row, int column);

/** The board after the player to move marks a cell. The caller frees it.
 *  NULL if ttt_board_check() refuses the move. */
ttt_board *ttt_board_after(const ttt_board *board, int row, int column, games_error *error);

/** The mark in a cell. */
ttt_mark ttt_board_cell(const ttt_board *board, int row, int column);

/** Whether the cell is on the board and empty, even if the game is over. */
bool ttt_board_is_playable(const ttt_board *board, int row, int column);

/** How many marks the board holds. */
size_t ttt_board_moves(const ttt_board *board);

/** The seat whose turn it is, or #GAMES_NOBODY on a finished or invalid board. */
int ttt_board_to_move(const ttt_board *board);

/** Whether the board is valid, and won or drawn. */
bool ttt_board_is_over(const ttt_board *board);

/** Sets `outcome` for a valid board. An invalid one gives #GAMES_ERR_O_STARTED,
 *  #GAMES_ERR_X_WENT_TWICE or #GAMES_ERR_PLAYED_AFTER_WIN, tested in that order. */
games_status ttt_board_outcome(const ttt_board *board, ttt_outcome *outcome);

/** The seat that has won a valid board, or #GAMES_NOBODY. */
int ttt_board_winner(const ttt_board *board);

/** Lists the cells of the winner's lines in reading order: none, 3, or 5 for two lines. */
size_t ttt_board_winning_cells(const ttt_board *board, ttt_cell *out, size_t capacity);

/** Whether one mark fills the row. Like the queries below, it works on invalid boards too. */
bool ttt_board_row_aligned(const ttt_board *board, int row);

/** Whether one mark fills the column. */
bool ttt_board_column_aligned(const ttt_board *board, int column);

/** Whether one mark fills a diagonal: 0 runs from the top left, 1 from the top right. */
bool ttt_board_diagonal_aligned(const ttt_board *board, int diagonal);

/** Whether one mark fills some row. */
bool ttt_board_any_row_aligned(const ttt_board *board);

/** Whether one mark fills some column. */
bool ttt_board_any_column_aligned(const ttt_board *board);

/** Whether one mark fills some diagonal. */
bool ttt_board_any_diagonal_aligned(const ttt_board *board);

/** Whether one mark fills some row, column or diagonal. */
bool ttt_board_any_aligned(const ttt_board *board);

/** The board as three lines, such as "X#O\n#X#\n###\n", which ttt_board_parse() reads back. */
size_t ttt_board_text(const ttt_board *board, char *buffer, size_t size);

/** The mark that belongs to a seat, or #TTT_NO_CELL if it is neither 0 nor 1. */
ttt_mark ttt_seat_mark(int seat);

/** Whether a character, in either case, is the mark of a seat. */
bool ttt_mark_belongs_to(char mark, int seat);

/** The action that marks a cell, or #GAMES_NO_ACTION if it is off the board. */
games_action ttt_cell_to_action(ttt_cell cell);

/** The cell that an action marks. */
games_status ttt_cell_from_action(games_action action, ttt_cell *cell);

/** Reads the event at `index`. It fails past the end of the list, or for another game's event. */
games_status ttt_event_at(const games_events *events, size_t index, int viewer, ttt_event *event);

/** The same object as a games_state, borrowed: free only one of the two. NULL if it is invalid. */
games_state *ttt_board_as_state(ttt_board *board);

/** ttt_board_as_state() for a constant board. */
const games_state *ttt_board_as_const_state(const ttt_board *board);

/** The same object as a ttt_board, borrowed. NULL for a state of another game. */
ttt_board *ttt_board_from_state(games_state *state);

/** ttt_board_from_state() for a constant state. */
const ttt_board *ttt_board_from_const_state(const games_state *state);

GAMES_END_DECLS

#endif
