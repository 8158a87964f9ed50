/* The functions for words and JSON that ops.c puts in the table of games. */
#ifndef LIB_GAMES_HANGMAN_OPS_H
#define LIB_GAMES_HANGMAN_OPS_H

#include "engine/events.h"
#include "games/hangman/game.h"
#include "text/writer.h"
#include "json/fields.h"

#include <games/extras.h>

/* words/narrator.c */
extern const struct games_narrator hangman_narrator;

/* json.c */
extern const char *const hangman_event_names[HANGMAN_EVENT_LOSS + 1];
void hangman_write_json(const games_state *state, int viewer, games_view *view);
games_status hangman_read_json(games_state *state, int viewer, games_reader *in);
void hangman_write_event_json(const games_event *event, games_writer *out);

#endif
