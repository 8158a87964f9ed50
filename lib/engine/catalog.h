/* The table of games, and how to start one. */
#ifndef LIB_ENGINE_CATALOG_H
#define LIB_ENGINE_CATALOG_H

#include "engine/format.h"
#include "engine/game.h"
#include "text/lines.h"

/* By games_id. */
extern const games_ops *const games_catalog[];

static inline const games_ops *games_ops_of(const games_state *state)
{
    return games_catalog[state->game];
}

/* The game that a spec names, and GAMES_MAX_OPTIONS settings for it, which borrow the text. */
games_status games_catalog_read(games_span spec_text, games_format format, const games_ops **ops,
                                struct games_setting *settings, games_error *error);

/* The start of a record, from its spec, its seed and its set-up lines. */
games_state *games_catalog_start(games_span spec_text, games_format format, uint64_t seed,
                                 games_lines *setup, games_events *events, games_error *error);

#endif
