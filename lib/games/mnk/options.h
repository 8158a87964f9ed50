/* The size of the board, the length of a line, and gravity. */
#ifndef LIB_GAMES_MNK_OPTIONS_H
#define LIB_GAMES_MNK_OPTIONS_H

#include "engine/options.h"
#include "games/mnk/board.h"

enum { MNK_OPTIONS = 4 };
extern const games_option_rule mnk_option_rules[MNK_OPTIONS];

/* Each makes an empty board, if the options are valid. */
games_status mnk_set_rules(mnk_board *board, int width, int height, int line, bool gravity,
                           games_error *error);
games_status mnk_take_settings(mnk_board *board, const games_setting *settings, games_error *error);

void mnk_settings(const games_state *state, games_setting *settings);

#endif
