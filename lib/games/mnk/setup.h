/* An empty board, and a board's rows as text. Both refuse through games_refuse(). */
#ifndef LIB_GAMES_MNK_SETUP_H
#define LIB_GAMES_MNK_SETUP_H

#include "games/mnk/board.h"

#include <games/extras.h>

enum { MNK_WIDTH, MNK_HEIGHT, MNK_LINE, MNK_GRAVITY, MNK_OPTIONS };
extern const games_option_rule mnk_option_rules[MNK_OPTIONS];

/* Makes a zeroed board an empty one, if the line fits. Its sides must be valid. */
games_status mnk_set_rules(mnk_board *board, int width, int height, int line, bool gravity,
                           const games_start *with);

/* Adds rows that are split by slashes. After a failure, `row` starts at the fault. */
games_status mnk_read_rows(games_marks_board *into, games_span text, games_span *row,
                           const games_start *with);

games_status mnk_start(games_state *state, const games_start *with);

#endif
