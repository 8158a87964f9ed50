/* The `snapshot` member of a state's JSON. A game without shortcuts is stored as its bytes. */
#ifndef LIB_VIEWS_SNAPSHOT_H
#define LIB_VIEWS_SNAPSHOT_H

#include "engine/game.h"
#include "json/fields.h"

void games_write_snapshot(const games_state *state, games_writer *out);

/* A fault unless this version of the library wrote it. */
void games_check_snapshot(games_field snapshot);

/* Fills a state that has only its `rules`, which have no shortcuts. */
void games_read_bytes(games_state *state, games_field snapshot);

#endif
