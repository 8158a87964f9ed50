/* The entries of the table in ops.c that have no header of their own. */
#ifndef LIB_GAMES_HANGMAN_OPS_H
#define LIB_GAMES_HANGMAN_OPS_H

#include "games/hangman/game.h"

#include <games/extras.h>

/* json.c */
extern const char *const hangman_event_names[HANGMAN_EVENT_LOSS + 1];
void hangman_write_json(const games_state *state, int viewer, games_view *view);
games_status hangman_read_json(games_state *state, int viewer, games_reader *in);
void hangman_write_event_json(const games_event *event, games_writer *out);

/* words/ */
extern const games_phrase hangman_en_phrases[], hangman_fr_phrases[];
extern const games_narrator hangman_narrator;

/* bots/strategy.c */
extern const games_strategy hangman_strategy;

/* learner.c */
extern const struct games_learner hangman_learner;

#endif
