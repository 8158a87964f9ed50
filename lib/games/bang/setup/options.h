/* The options of a spec. */
#ifndef LIB_GAMES_BANG_SETUP_OPTIONS_H
#define LIB_GAMES_BANG_SETUP_OPTIONS_H

#include "engine/options.h"
#include "games/bang/setup/setup.h"

games_status bang_setup_init_from(bang_setup *setup, const games_setting *settings,
                                  games_error *error);

/* For the table in ops.c. */
enum { BANG_OPTIONS = 5 };
extern const games_option_rule bang_option_rules[BANG_OPTIONS];
void bang_settings(const games_state *state, games_setting *settings);

#endif
