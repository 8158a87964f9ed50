/* A game's spec and its `ship` lines, read and written. */
#ifndef LIB_GAMES_BATTLESHIP_FORMATS_SETUP_H
#define LIB_GAMES_BATTLESHIP_FORMATS_SETUP_H

#include "engine/options.h"
#include "games/battleship/game.h"
#include "text/writer.h"

games_status bs_start(games_state *state, const games_start *with);
enum { BS_OPTIONS = 7 };
extern const games_option_rule bs_option_rules[BS_OPTIONS];
bs_options bs_options_from(const games_setting *settings);
void bs_settings(const games_state *state, games_setting *settings);
void bs_write_setup(const games_state *state, games_writer *out);

#endif
