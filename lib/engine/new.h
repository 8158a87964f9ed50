/* A new state on the heap. */
#ifndef LIB_ENGINE_NEW_H
#define LIB_ENGINE_NEW_H

#include "engine/start.h"

/* games_begin() on a new state, which is also held to the limits of rules.h. */
games_state *games_new_state(games_source source, games_events *events);

/* games_state_new_among(), from a source that lacks only its game, its settings and its names. */
games_state *games_new_from_spec(const games_rules *const *own, const char *spec,
                                 const char *const *names, size_t count, games_source source);

#endif
