/* From a set-up to the first question. */
#ifndef LIB_GAMES_BANG_SETUP_START_H
#define LIB_GAMES_BANG_SETUP_START_H

#include "games/bang/setup/setup.h"

/* Gives a zeroed game its options and its names, with nobody seated yet. */
void bang_set_table(bang_game *game, const bang_setup *setup);

/* At full life, and with the character's own ability. */
void bang_seat_player(bang_game *game, int seat, bang_role role, bang_character character);

/* Fills a zeroed game, and runs it up to its first question. `log` may be NULL. */
games_status bang_begin(bang_game *game, const bang_setup *setup, uint64_t seed, games_events *log,
                        games_error *error);

#endif
