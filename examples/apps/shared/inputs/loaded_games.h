/* The games from outside that this process has loaded. A game is native code, so only the command
 * line may name one: never a record, a view or a request. */
#ifndef SHARED_INPUTS_LOADED_GAMES_H
#define SHARED_INPUTS_LOADED_GAMES_H

#include <games/games.h>

/* Loads a game's file for good, and returns its table. A path without a slash is in the current
 * folder. It exits with a message that names the file and the cause. Call it before any thread
 * starts. */
const games_rules *load_game_file(const char *path);

/* All of them in their order, then NULL: the list for the library's `_among` calls. */
const games_rules *const *loaded_games(void);

/* A voice in a language, whose catalogue has the loaded games too. The caller frees it. NULL as for
 * games_voice_new(). */
games_voice *new_voice(const char *lang);

/* games_state_new(), for a loaded game too. */
games_state *new_game(const char *spec, uint64_t seed, games_error *error);

/* Exits with the reason why `new_game` refused a spec, after `source` if that is not NULL. */
_Noreturn void fail_to_start(const char *source, const games_error *error);

/* The version of a loaded game's rules, or 0 for a built-in game. */
int outside_version(const games_state *state);

#endif
