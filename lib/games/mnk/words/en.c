/* The m,n,k game, in English. */
#include "games/mnk/ops.h"

#include "marks/words.h"

const games_phrase mnk_en_phrases[] = {
    {"title", "Four or five in a row"},
    {"help", "Line up your marks on a board of any size, with or without gravity."},
    {"option.width.title", "Width"},
    {"option.width.help", "The number of columns of the board."},
    {"option.height.title", "Height"},
    {"option.height.help", "The number of rows of the board."},
    {"option.line.title", "Marks to line up"},
    {"option.line.help", "How many marks in a line win; at most the board's longer side."},
    {"option.gravity.title", "Gravity"},
    {"option.gravity.help", "A mark falls to the lowest free cell of its column."},
    {"rules.put", "Two players take turns to mark a free cell of a board of {width} by {height}."},
    {"rules.drop", "Two players take turns to drop a mark into a board of {width} by {height}.\n"
                   "It falls to the lowest free cell of the column that they choose."},
    {"rules.goal", "One plays X and goes first; the other plays O.\n"
                   "The first to have {line} marks or more side by side wins,\n"
                   "whether in a row, a column or a diagonal.\n"
                   "If the board fills up without such a line, the game is a draw."},
    {"ask.put", "[who:{Who} to move.|Your move: put your {mark} in a free cell. Line up {line}.]"},
    {"ask.drop", "[who:{Who} to move.|Your move: drop your {mark} into a column. Line up {line}.]"},
    {"label.put", "Mark row {row}, column {column}"},
    {"label.drop", "Drop into column {column}"},
    {"story.put", "{Who} [who:marks|mark] row {row}, column {column}."},
    {"story.drop", "{Who} [who:drops|drop] a mark into column {column}."},
    {"story.win", "{Who} [who:lines|line] up {line} marks, and [who:wins|win]!"},
    {"story.draw", "The board is full: it is a draw."},
    {"verdict.row", "{Who} [who:wins with|have] {line} marks in a row."},
    {"verdict.column", "{Who} [who:wins with|have] {line} marks in a column."},
    {"verdict.diagonal", "{Who} [who:wins with|have] {line} marks on a diagonal."},
    {"verdict.draw", "It is a draw: the board is full, and nobody has {line} marks in a line."},
    GAMES_MARKS_REASONS_EN,
    {"reason.guard", "It stops a win in two moves."},
    {"error.line",
     "'{option}' must be from 2 to the longer side of the {width}x{height} board, not {found}"},
    {"error.mark", "'{found}' is not a mark: use X, O, or one of '#._-' for an empty cell"},
    {"error.sides", "A board has at most {max} rows, and as many columns"},
    {"error.empty_row", "Expected a row of cells; write # for an empty one"},
    {"error.row", "Every row needs as many cells as the first: {width}, not {found}"},
    {"error.size", "The game's board is {width}x{height}, and this one is {columns}x{rows}"},
    {"error.board_line", GAMES_MARKS_BOARD_LINE_EN},
    {NULL, NULL},
};
