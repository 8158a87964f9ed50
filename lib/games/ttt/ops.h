/* Tic-tac-toe to and from text and JSON: that part of games_ops. */
#ifndef LIB_GAMES_TTT_OPS_H
#define LIB_GAMES_TTT_OPS_H

#include "engine/events.h"
#include "games/ttt/board.h"
#include "text/writer.h"
#include "json/fields.h"

/* parse.c */
games_status ttt_read_board(ttt_board *board, games_span text, games_error *error);

/* text.c */
games_status ttt_start(games_state *state, const games_source *source, games_events *events,
                       games_error *error);
void ttt_write_setup(const games_state *state, games_writer *out);
void ttt_write_rows(const ttt_board *board, char separator, games_writer *out);
void ttt_write_action(games_action action, games_writer *out);
games_status ttt_parse_action(const games_span *name, games_action *action);

/* narrator.c */
extern const struct games_narrator ttt_narrator;

/* json.c */
extern const char *const ttt_event_names[];
void ttt_write_json(const games_state *state, int viewer, games_writer *out);
void ttt_read_json(games_state *state, const games_source *source, const games_field *view,
                   int viewer);
void ttt_write_event_json(const games_event *event, games_writer *out);

#endif
