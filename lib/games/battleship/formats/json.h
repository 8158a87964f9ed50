/* The view and the events as JSON. from_json.c reads a view back. */
#ifndef LIB_GAMES_BATTLESHIP_FORMATS_JSON_H
#define LIB_GAMES_BATTLESHIP_FORMATS_JSON_H

#include "engine/events.h"
#include "games/battleship/game.h"
#include "text/writer.h"
#include "json/fields.h"

#include <games/extras.h>

extern const char *const bs_event_names[BS_EVENT_WIN + 1];
extern const char *const bs_result_names[];
void bs_write_json(const games_state *state, int viewer, games_view *view);
void bs_write_event_json(const games_event *event, games_writer *out);

games_status bs_read_json(games_state *state, int viewer, games_reader *in);

#endif
