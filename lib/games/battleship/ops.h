/* Battleship to and from text and JSON: that part of games_ops. */
#ifndef LIB_GAMES_BATTLESHIP_OPS_H
#define LIB_GAMES_BATTLESHIP_OPS_H

#include "engine/events.h"
#include "engine/options.h"
#include "games/battleship/game.h"
#include "json/fields.h"

/* names.c */
const char *bs_orientation_name(bs_orientation orientation);
void bs_write_cell(bs_coord cell, games_writer *out);
void bs_write_placement(bs_coord first, bs_orientation orientation, games_writer *out);
/* Takes "A0 h" off `rest`. */
games_status bs_read_placement(games_span *rest, bs_coord *first, bs_orientation *orientation);
void bs_write_action(games_action action, games_writer *out);
games_status bs_parse_action(const games_span *name, games_action *action);

/* setup.c */
games_status bs_start(games_state *state, const games_source *source, games_events *events,
                      games_error *error);
extern const games_options bs_spec_options;
bs_options bs_options_from(const games_setting *settings);
void bs_settings(const games_state *state, games_setting *settings);
void bs_write_setup(const games_state *state, games_writer *out);

/* text.c */
void bs_write_grid(const bs_grid *grid, bool show_ships, games_writer *out);

/* narrator.c */
extern const struct games_narrator bs_narrator;

/* json.c */
extern const char *const bs_event_names[];
extern const char *const bs_result_names[];
void bs_write_json(const games_state *state, int viewer, games_writer *out);
void bs_write_event_json(const games_event *event, games_writer *out);

/* from_json.c */
void bs_read_json(games_state *state, const games_source *source, const games_field *view,
                  int viewer);

#endif
