/* Tic-tac-toe, in English. */
#include "games/ttt/ops.h"

#include "marks/words.h"

const games_phrase ttt_en_phrases[] = {
    {"title", "Tic-tac-toe"},
    {"help", "Line up three marks before your opponent does."},
    {"rules", "Two players take turns to mark a free cell of a 3 by 3 board.\n"
              "One plays X and goes first; the other plays O.\n"
              "The first to have three marks in a row, a column or a diagonal wins.\n"
              "If the board fills up without such a line, the game is a draw."},
    {"ask", "[who:{Who} to move.|Your move: put your {mark} in a free cell.]"},
    {"label", "Mark the {cell}"},
    {"cell.0", "top left"},
    {"cell.1", "top middle"},
    {"cell.2", "top right"},
    {"cell.3", "middle left"},
    {"cell.4", "centre"},
    {"cell.5", "middle right"},
    {"cell.6", "bottom left"},
    {"cell.7", "bottom middle"},
    {"cell.8", "bottom right"},
    {"story.move", "{Who} [who:marks|mark] the {cell}."},
    {"story.win", "{Who} [who:lines|line] up three marks, and [who:wins|win]!"},
    {"story.draw", "The board is full: it is a draw."},
    {"verdict.row", "{Who} [who:wins with|have] three marks in a row."},
    {"verdict.column", "{Who} [who:wins with|have] three marks in a column."},
    {"verdict.diagonal", "{Who} [who:wins with|have] three marks on a diagonal."},
    {"verdict.draw", "It is a draw: the board is full, and nobody has three marks in a line."},
    GAMES_MARKS_REASONS_EN,
    {"error.board_line", GAMES_MARKS_BOARD_LINE_EN},
    {NULL, NULL},
};
