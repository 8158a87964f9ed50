/* What must hold for any input. A broken law aborts, which makes libFuzzer keep the input. */
#ifndef TESTS_FUZZ_LAWS_H
#define TESTS_FUZZ_LAWS_H

#include <games/games.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(law) ((law) ? (void)0 : break_law(#law, __FILE__, __LINE__))
_Noreturn void break_law(const char *law, const char *file, int line);

/* The input and a NUL, which the caller frees. */
char *as_string(const uint8_t *data, size_t size);

/* Declares `name` as the whole text of a call that works as snprintf does. The caller frees it. */
#define TEXT_OF(name, call, ...)                                                                   \
    size_t name##_length = call(__VA_ARGS__, NULL, 0);                                             \
    char *name = malloc(name##_length + 1);                                                        \
    REQUIRE(call(__VA_ARGS__, name, name##_length + 1) == name##_length);                          \
    REQUIRE(strlen(name) == name##_length)

/* Valid UTF-8, as jansson judges it, with no control character but perhaps line ends. */
void check_printable(const char *text, bool lines);

/* An error that no constructor would leave, so that one that forgets to fill it is caught. */
games_error stale_error(void);

/* A constructor gave a handle and an empty error, or NULL and a cause that is safe to print. */
void check_outcome(const void *handle, const games_error *error);

void check_json(const char *text);

/* Every view is well formed, and stays the same when what it hides is resampled. */
void check_views(const games_state *state);

/* The text is refused, or gives a state that can be viewed, snapped, played on and recorded. */
void check_as_view(const char *text, size_t size);

/* The record's text reads back to the same game and the same text. */
void check_round_trip(const games_record *record);

/* Plays a few legal moves, each by its name. */
void play_on(games_record *record);

#endif
