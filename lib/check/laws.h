/* The laws that every game obeys. Each tests the position on trial, and tells what to mend. */
#ifndef LIB_CHECK_LAWS_H
#define LIB_CHECK_LAWS_H

#include "check/trial.h"

typedef void games_law(games_trial *trial);

/* The library trusts a game in these, so they come before any other, and in this order. */
games_law games_law_structure; /* Seats, scores, the list of moves, items, and events. */
games_law games_law_names;     /* A legal move has a name of its own, which fits a record. */
games_law games_law_check;     /* The legal moves pass, and others are refused. */
games_law games_law_apply;     /* Each legal move can be played. */
games_law games_law_purity;    /* A copy evolves as its original does. */

games_law games_law_ending;       /* Random play ends. */
games_law games_law_all_names;    /* games_law_names, for every action. */
games_law games_law_record;       /* The record replays. */
games_law games_law_playout;      /* A playout is random play. */
games_law games_law_indexes;      /* The mask is the legal moves. */
games_law games_law_whole_view;   /* The view of everything gives the state back. */
games_law games_law_resampling;   /* Resampling keeps the view, and the game can be finished. */
games_law games_law_no_trace;     /* Resampling does not depend on the secrets before. */
games_law games_law_reading;      /* A view gives the state that resampling gives. */
games_law games_law_events;       /* No event depends on what the view hides. */
games_law games_law_secret_moves; /* A move that all see leaves no secret of its own. */
games_law games_law_texts;        /* Rules, overview, prompt and verdict are whole. */
games_law games_law_labels;       /* Each legal move has a label of its own. */
games_law games_law_story;        /* Every move is told, once and for all. */
games_law games_law_secret_words; /* No text depends on what the view hides. */
games_law games_law_bots;         /* Nor does a bot's choice. */
games_law games_law_clicks;       /* No cell of a grid plays the move of another. */
games_law games_law_advice;       /* Nor do its values and beliefs. */

/* Every key of the game's words is in use. `items` has the names in its views, or is NULL. */
void games_check_phrases(games_trial *trial, const games_outline *items);

/* Part of that, for a game without a narrator: the slots of a phrase can be filled. */
void games_check_slots(games_trial *trial, const char *lang, const games_phrase *phrase,
                       const games_outline *items);

/* Parts of the laws, for states other than the one on trial. They return games_is_lawful(). */

/* The seats, the scores and the legal moves, which it lists in the first of `other_legal`. */
bool games_check_turn(games_trial *trial, const games_state *state, size_t *legal_count);

/* That, and the items of each view. */
bool games_check_structure(games_trial *trial, const games_state *state);

/* Nothing is written past the struct of a spare state. `before` has the trailer that it had. */
bool games_check_overrun(games_trial *trial, const games_state *spare, const games_trailer *before);

/* Whether random play from `state` can end. It overwrites the last spare. */
bool games_can_end(games_trial *trial, const games_state *state);

/* A random one of the moves, steered if the game asks for that. */
games_action games_random_move(games_trial *trial, const games_state *state,
                               const games_action *legal, size_t count);

/* Arbitrary integers, near misses of legal moves, and moves from earlier in the game. */
games_action games_suspect(games_trial *trial, int attempt);

/* Turns a fault that was found in another state into one of what made that state. */
void games_blame(games_trial *trial, const char *cause);

#endif
