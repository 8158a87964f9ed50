/* Short ways to start, drive and read any game. A step that is refused fails the test.
 * Strings last until the test ends; the test frees handles. */
#ifndef TESTS_SUPPORT_PLAY_H
#define TESTS_SUPPORT_PLAY_H

#include <games/games.h>

games_state *state_from_spec(const char *spec, uint64_t seed);
games_record *record_from_text(const char *text);

/* The error that a bad record gets. */
games_error record_error(const char *text);

void play_move(games_state *state, const char *name);

/* The status that refuses a move, which must leave the state as it was. */
games_status refusal_of(games_state *state, const char *name);

const char *move_name(const games_state *state, games_action action);
const char *view_json(const games_state *state, int viewer);
const char *view_text(const games_state *state, int viewer);
const char *events_json(const games_events *events, size_t first, int viewer);
const char *record_text(const games_record *record);
const char *upgraded_spec(const char *spec);

/* A voice in that language, with no names. */
const games_voice *voice_of(const char *lang);

const char *prompt_text(const games_state *state, int viewer, const games_voice *voice);
const char *verdict_text(const games_state *state, int viewer, const games_voice *voice);
const char *label_text(const games_state *state, const char *move, const games_voice *voice);
const char *story_text(const games_record *record, int viewer, const games_voice *voice);

#define assert_status(actual, expected) assert_status_at(actual, expected, __FILE__, __LINE__)
#define assert_ok(call) assert_status(call, GAMES_OK)
void assert_status_at(games_status actual, games_status expected, const char *file, int line);

#endif
