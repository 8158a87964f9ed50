/* The syntax of specs, for games and bots: `name` or `name(key=value,key=value)`. */
#ifndef LIB_ENGINE_SPEC_H
#define LIB_ENGINE_SPEC_H

#include "text/span.h"

typedef struct games_spec {
    games_span name;
    size_t count;
    games_span keys[GAMES_MAX_OPTIONS];
    games_span values[GAMES_MAX_OPTIONS];
} games_spec;

games_status games_spec_parse(games_spec *spec, games_span text, games_error *error);

#endif
