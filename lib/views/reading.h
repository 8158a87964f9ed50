/* What the `read` of a game with its own JSON is given. */
#ifndef LIB_VIEWS_READING_H
#define LIB_VIEWS_READING_H

#include "engine/start.h"
#include "json/fields.h"

/* Such a game fills a zeroed state from a view or a snapshot. It must leave a lawful state, or a
 * fault in `view`. */
typedef struct games_reading {
    games_reader calls; /* First, so that the rest can be found from it. */
    games_field view;
    const games_source *source;
    games_state *state;
    int viewer;
    const char *last_item; /* The one that a refusal of the whole position is blamed on. */
} games_reading;

static inline const games_reading *games_reading_of(const games_reader *in)
{
    return (const games_reading *)in;
}

#endif
