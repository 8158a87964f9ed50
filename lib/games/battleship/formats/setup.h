/* A game's spec and its `ship` lines, read and written. */
#ifndef LIB_GAMES_BATTLESHIP_FORMATS_SETUP_H
#define LIB_GAMES_BATTLESHIP_FORMATS_SETUP_H

#include "engine/options.h"
#include "games/battleship/game.h"
#include "text/writer.h"

games_status bs_start(games_state *state, const games_source *source, games_events *events,
                      games_error *error);
extern const games_options bs_spec_options;
bs_options bs_options_from(const games_setting *settings);
void bs_settings(const games_state *state, games_setting *settings);
void bs_write_setup(const games_state *state, games_writer *out);

#endif
