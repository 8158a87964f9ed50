/* Hangman to and from text and JSON: that part of games_ops. */
#ifndef LIB_GAMES_HANGMAN_OPS_H
#define LIB_GAMES_HANGMAN_OPS_H

#include "engine/events.h"
#include "engine/options.h"
#include "games/hangman/game.h"
#include "json/fields.h"

/* start.c */
/* Fills a fresh game with the options of a spec, and its built-in dictionary. */
void hangman_begin_from(hangman_t *game, const games_setting *settings, const char *word);
games_status hangman_start(games_state *state, const games_source *source, games_events *events,
                           games_error *error);
extern const games_options hangman_spec_options;
void hangman_settings(const games_state *state, games_setting *settings);
void hangman_write_setup(const games_state *state, games_writer *out);

/* text.c */
void hangman_write_pattern(const hangman_t *game, const char *separator, games_writer *out);
void hangman_write_gallows(const hangman_t *game, games_writer *out);
void hangman_write_action(games_action action, games_writer *out);
games_status hangman_parse_action(const games_span *name, games_action *action);

/* narrator.c */
extern const struct games_narrator hangman_narrator;

/* json.c */
extern const char *const hangman_event_names[];
void hangman_write_json(const games_state *state, int viewer, games_writer *out);
void hangman_read_json(games_state *state, const games_source *source, const games_field *view,
                       int viewer);
void hangman_write_event_json(const games_event *event, games_writer *out);

#endif
