/* The built-in games and the caller's own, and how to find one by its spec. */
#ifndef LIB_ENGINE_CATALOG_H
#define LIB_ENGINE_CATALOG_H

#include "engine/format.h"
#include "engine/start.h"

/* The `index`th game: the built-in ones, then those of `own`. NULL past the last. */
const games_rules *games_game_at(const games_rules *const *own, size_t index);

/* The game of that name in any letter case, or NULL. */
const games_rules *games_game_named(const games_rules *const *own, games_span name);

/* The game that a spec names, and GAMES_MAX_OPTIONS settings for it, which borrow the text. */
games_status games_catalog_read(const games_rules *const *own, games_span spec_text,
                                games_format format, const games_rules **rules,
                                games_setting *settings, games_error *error);

#endif
