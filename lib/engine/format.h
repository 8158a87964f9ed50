/* The formats of what is stored, and what the first one left unsaid. */
#ifndef LIB_ENGINE_FORMAT_H
#define LIB_ENGINE_FORMAT_H

#include "engine/spec.h"

typedef enum games_format {
    GAMES_FORMAT_1 = 1, /* Releases 1.0 and 1.1, which left some options out of a spec. */
    GAMES_FORMAT = 2    /* Today's. */
} games_format;

/* Adds each option that the spec lacks, and whose default has changed since that format. */
void games_add_old_defaults(games_spec *spec, games_format format);

#endif
