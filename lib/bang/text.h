/* Bang! to and from text and JSON: that part of games_ops. */
#ifndef LIB_BANG_TEXT_H
#define LIB_BANG_TEXT_H

#include "bang/game.h"
#include "core/options.h"

enum { BANG_MAX_CARD_NAME = sizeof "general_store:10C" };

/* names.c */
extern const char *const bang_kind_names[BANG_KINDS];
extern const char *const bang_character_names[BANG_CHARACTERS];
extern const char *const bang_role_names[BANG_ROLES];
extern const char *const bang_step_names[BANG_STEP_PLAY + 1];
void bang_write_face(bang_face face, games_writer *out);
games_status bang_read_face(games_span name, bang_face *face);

/* move_names.c */
void bang_write_action(games_action action, games_writer *out);
games_status bang_parse_action(const games_span *name, games_action *action);

/* setup_read.c */
games_status bang_start(games_state *state, const games_source *source, games_events *events,
                        games_error *error);

/* setup_write.c */
uint64_t bang_seed(const games_state *state);
void bang_write_setup(const games_state *state, games_writer *out);

/* options.c */
extern const games_options bang_spec_options;
void bang_settings(const games_state *state, games_setting *settings);

/* words/narrator.c */
extern const struct games_narrator bang_narrator;

/* json.c */
extern const char *const bang_event_names[];
extern const char *const bang_question_names[];
extern const char *const bang_verb_names[];
void bang_write_json(const games_state *state, int viewer, games_writer *out);
void bang_write_event_json(const games_event *stored, games_writer *out);

#endif
