/* Telling a user what could have stood in place of a word, within the room of a message. */
#ifndef LIB_TEXT_CHOICES_H
#define LIB_TEXT_CHOICES_H

#include "text/span.h"
#include "text/writer.h"

/* The user's word, safe to print and cut short enough to leave room for the rest. */
void games_write_shown(games_writer *out, games_span word);

/* The names, with commas between; a NULL one is left out. If `out` has no room for all, it gets
 * whole names, the most like `word` first, and a count of the others. At most 64 names. */
void games_write_choices(games_writer *out, games_span word, const char *const *names,
                         size_t count);

#endif
