/* Starting a game whose options have been read. */
#ifndef LIB_ENGINE_START_H
#define LIB_ENGINE_START_H

#include "engine/game.h"
#include "text/lines.h"

#include <games/extras.h>

/* All that a game starts from. */
typedef struct games_source {
    games_setup calls; /* First, so that the rest can be found from it. games_begin sets it. */
    const games_rules *rules;
    const games_setting *settings;
    uint64_t seed;
    const char *names[GAMES_MAX_SEATS]; /* Valid or NULL. */
    const struct hangman_dict *dict;    /* For hangman. NULL for the built-in one. */
    /* A record's set-up lines, or NULL. An error without a line gets the one read last. */
    games_lines *setup;
    /* Whether to refuse a start that would depend on a built-in word list, as a record does. */
    bool self_contained;
    games_error *error; /* May be NULL. */
} games_source;

/* For a built-in game's `start`, which always has set-up lines to read, if only none. */
static inline const games_source *games_source_of(const games_start *with)
{
    return (const games_source *)with->setup;
}

/* What follows a state without shortcuts, as it is before `start`. It must be zeroed. */
void games_fill_trailer(games_trailer *trailer, const games_source *source);

/* Fills a zeroed state, and logs what happens before the first move. `events` may be NULL. */
games_status games_begin(games_state *state, games_source source, games_events *events);

/* Fails with one of a game's own phrases. */
games_status games_fail_in(const games_rules *rules, games_error *error, games_status status,
                           const char *key, const games_slot *slots);

#define REFUSE(rules, error, status, ...)                                                          \
    games_fail_in(rules, error, status, KEY_AND_SLOTS(__VA_ARGS__))

/* Fills a setting for each of a state's options, but for the secret ones. */
void games_settings_of(const games_state *state, games_setting *settings);

#endif
