/** @file
 *  One interface over every game: moves, honest views and events.
 *
 *  A game's own handle, such as a ttt_board, and its games_state are the same object, and each
 *  game's header converts both ways. No call here allocates, but for the constructors and
 *  games_state_apply_logged(). The order of legal moves, playouts and resampling are the same on
 *  every platform, but are fixed within a version only. */
#ifndef GAMES_STATE_H
#define GAMES_STATE_H

#include <games/core.h>

GAMES_BEGIN_DECLS

/** Limits. @since 1.1 */
enum {
    GAMES_MAX_JSON = 2097152 /**< Bytes for games_state_from_json(): twice the largest view. */
};

/** The spec of the `index`th game with its options at their defaults, such as
 *  "hangman(lang=en,difficulty=normal,tries=8)". NULL past the last game. */
const char *games_default_spec(size_t index);

/** A spec that any release wrote, as this one writes it. Releases before 1.2 left some options
 *  out, so one that is missing gets the default of 1.1, such as Bang!'s `ending=death`. Records and
 *  views are read this way by themselves. A secret option is kept. 0 for an unknown option or
 * value, and for a game that is not built in. @since 1.2 */
size_t games_spec_upgrade(const char *spec, char *buffer, size_t size);

/** The start of the game that `spec` names, such as "ttt" or "bang(players=5)". The caller frees
 *  it. NULL for an unknown game, option or value, with a message that lists the known ones. */
games_state *games_state_new(const char *spec, uint64_t seed, games_error *error);

/** games_state_new() with names for the first `count` seats; a NULL name leaves the usual one.
 *  Bang! keeps them in its views and its record. The other games keep none, so give theirs to a
 *  games_voice. NULL also for a bad name, or more names than seats. @since 1.1 */
games_state *games_state_new_with_names(const char *spec, uint64_t seed, const char *const *names,
                                        size_t count, games_error *error);

/** Whether a list of games can be used. It refuses a table from a later version, a missing entry, a
 *  limit that is passed and a name that is taken. games_rules_check() goes on to play the game.
 *  @since 1.2 */
games_status games_rules_validate(const games_rules *const *own, games_error *error);

/** games_state_new_with_names(), with games of your own. @since 1.2 */
games_state *games_state_new_among(const games_rules *const *own, const char *spec, uint64_t seed,
                                   const char *const *names, size_t count, games_error *error);

/** The state that a view of games_state_json() shows, in any key order and spacing, with what it
 *  hides dealt from `seed`, as by games_state_resample(). Or the state that a snapshot holds. The
 *  caller frees it. NULL for a view that no game could give, with a message that names the field.
 *  Unknown fields are skipped, if they nest at most 16 deep. Hangman gets the built-in dictionary.
 *  @since 1.1 */
games_state *games_state_from_json(const char *json, size_t size, uint64_t seed,
                                   games_error *error);

/** games_state_from_json(), with games of your own. A view is held to its items' bounds, and beyond
 *  that only to what the game's `read` and `resample` refuse. A snapshot holds the state's bytes,
 *  so read only those that you trust. @since 1.2 */
games_state *games_state_from_json_among(const games_rules *const *own, const char *json,
                                         size_t size, uint64_t seed, games_error *error);

/** A copy that the caller frees. */
games_state *games_state_clone(const games_state *state, games_error *error);

/** Overwrites `into` with `from`. Their specs may differ, but not their games. */
games_status games_state_copy(games_state *into, const games_state *from);

/** Frees a state. NULL is fine. */
void games_state_free(games_state *state);

/** Whether two states are the same position, secrets and generator included.
 *  A hangman game's dictionary is not compared. */
bool games_state_equal(const games_state *a, const games_state *b);

/** The game's name, as in its spec: "ttt", "bang" and so on. */
const char *games_state_game(const games_state *state);

/** The spec, with every option that is not a secret. */
size_t games_state_spec(const games_state *state, char *buffer, size_t size);

/** How many moves have been played. The marks of a board that was set out all count. */
size_t games_state_moves(const games_state *state);

/** A capacity that is enough for games_state_legal() during the whole game. */
size_t games_state_max_legal(const games_state *state);

/** The number of seats. */
int games_state_players(const games_state *state);

/** The seat that must move, or #GAMES_NOBODY, which is how to tell that the game is over. */
int games_state_to_move(const games_state *state);

/** Lists the legal moves, of which there is at least one until the game is over. They can reveal
 *  the hand of the seat to move. Entries between the count and `capacity` may be overwritten. */
size_t games_state_legal(const games_state *state, games_action *out, size_t capacity);

/** #GAMES_OK if the action is legal, or else why it is not, which can reveal what the seat to move
 *  holds. */
games_status games_state_check(const games_state *state, games_action action);

/** Plays a move. It fails as games_state_check() does. */
games_status games_state_apply(games_state *state, games_action action);

/** Plays a move, and appends to `events`, which must not be NULL, the move and what it caused.
 *  It fails as games_state_check() does, or for lack of memory. */
games_status games_state_apply_logged(games_state *state, games_action action,
                                      games_events *events);

/** 1 if the seat has won, -1 if it has lost, and 0 for a draw or a game in progress. A game of your
 *  own may give values between. */
double games_state_score(const games_state *state, int seat);

/** What `viewer` may know, as a JSON object. Besides the game's own fields it has `game`, `spec`,
 *  `viewer`, `moves`, `to_move`, `over`, `winners` and `legal`. */
size_t games_state_json(const games_state *state, int viewer, char *buffer, size_t size);

/** The whole state as JSON, with every secret and the generator, which games_state_from_json()
 *  reads back to an equal state. Only the same version can: store a record. @since 1.1 */
size_t games_state_snapshot(const games_state *state, char *buffer, size_t size);

/** A hash of the position, for a transposition table. It depends only on what `viewer` may know,
 * and not on the order of moves where the rules do not. Fixed within a version only. @since 1.1 */
uint64_t games_state_key(const games_state *state, int viewer);

/** What `viewer` may know, as lines of English that are safe to print: games_state_overview(), then
 *  the prompt or the verdict. The layout may change. */
size_t games_state_text(const games_state *state, int viewer, char *buffer, size_t size);

/** Deals afresh all that is hidden from `viewer`, the generator included, in agreement with the
 *  view. The result depends only on the set-up, the view and the seed; no distribution is
 *  promised. */
games_status games_state_resample(games_state *state, int viewer, uint64_t seed);

/** Plays uniformly random legal moves until the game ends or `max_moves` are played.
 *  Returns how many it played. After 200 moves of placing, battleship picks only moves that leave
 *  room for the other ships, so that it gets through any fleet. */
size_t games_state_playout(games_state *state, uint64_t seed, size_t max_moves);

/** The name of a move, legal or not, as records spell it. 0 if the action is no move. */
size_t games_action_name(const games_state *state, games_action action, char *buffer, size_t size);

/** The parts of a move, legal or not, as a JSON object such as `{"row":1,"column":2}`. They are the
 *  fields that describe it in its `move` event. 0 if the action is no move.
 *  @since 1.2 */
size_t games_action_json(const games_state *state, games_action action, char *buffer, size_t size);

/** The action that a name stands for, legal or not. Letter case and extra spaces play no part. */
games_status games_action_parse(const games_state *state, const char *name, games_action *action);

/** An empty list of events, which the caller frees. Read it as JSON, or through the game's own
 *  reader, such as bang_event_at(). Every viewer sees the same events, with secrets blanked. */
games_events *games_events_new(games_error *error);

/** Frees a list. NULL is fine. */
void games_events_free(games_events *events);

/** Empties a list, and keeps its memory for the next moves. */
void games_events_clear(games_events *events);

/** How many events the list holds. */
size_t games_events_count(const games_events *events);

/** The events from index `first` on, as `viewer` may know them: a JSON array of objects that each
 *  have a `type` and a `seat`. 0 if `first` is greater than the count. */
size_t games_events_json(const games_events *events, size_t first, int viewer, char *buffer,
                         size_t size);

GAMES_END_DECLS

#endif
