/* The entries of the table in ops.c that have no header of their own. */
#ifndef LIB_GAMES_MNK_OPS_H
#define LIB_GAMES_MNK_OPS_H

#include "games/mnk/board.h"

#include <games/extras.h>

/* text.c */
void mnk_write_setup(const games_state *state, games_writer *out);
void mnk_write_action(games_action action, games_writer *out);
games_status mnk_parse_action(const games_span *name, games_action *action);

/* view.c */
void mnk_view(const games_state *state, int viewer, games_view *out);
games_status mnk_read(games_state *state, int viewer, games_reader *in);
void mnk_write_event_json(const games_event *event, games_writer *out);

/* words/ */
extern const games_phrase mnk_en_phrases[], mnk_fr_phrases[];
extern const games_narrator mnk_narrator;

/* bots/strategy.c */
extern const games_strategy mnk_strategy;

/* shortcuts.c */
extern const struct games_shortcuts mnk_shortcuts;

#endif
