/* The m,n,k game to and from text and JSON: that part of games_ops. */
#ifndef LIB_GAMES_MNK_OPS_H
#define LIB_GAMES_MNK_OPS_H

#include "engine/events.h"
#include "engine/options.h"
#include "games/mnk/board.h"
#include "json/fields.h"

/* options.c. The first two make an empty board, if the rules are lawful. */
games_status mnk_set_rules(mnk_board *board, int width, int height, int line, bool gravity,
                           games_error *error);
games_status mnk_take_settings(mnk_board *board, const games_setting *settings, games_error *error);
void mnk_settings(const games_state *state, games_setting *settings);
extern const games_options mnk_options;

/* parse.c */
games_status mnk_start(games_state *state, const games_source *source, games_events *events,
                       games_error *error);

/* text.c */
void mnk_write_setup(const games_state *state, games_writer *out);
void mnk_write_rows(const mnk_board *board, char separator, games_writer *out);
void mnk_write_action(games_action action, games_writer *out);
games_status mnk_parse_action(const games_span *name, games_action *action);

/* narrator.c */
extern const struct games_narrator mnk_narrator;

/* json.c */
extern const char *const mnk_event_names[];
void mnk_write_json(const games_state *state, int viewer, games_writer *out);
void mnk_read_json(games_state *state, const games_source *source, const games_field *view,
                   int viewer);
void mnk_write_event_json(const games_event *event, games_writer *out);

#endif
