/* A view's items in words. */
#ifndef LIB_NARRATION_OVERVIEW_H
#define LIB_NARRATION_OVERVIEW_H

#include "narration/teller.h"

/* As lines of text. */
void games_write_overview(const games_teller *teller, games_writer *out);

/* As the members of the array of games_state_items(). */
void games_write_titled_items(const games_teller *teller, games_writer *out);

#endif
