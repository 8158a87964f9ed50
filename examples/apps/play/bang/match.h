/* Finding names in what a person typed. */
#ifndef PLAY_BANG_MATCH_H
#define PLAY_BANG_MATCH_H

#include "bang_console.h"

/* A search for the name that some folded words start with. The longest whole name wins; failing
 * that, a first word of three letters or more may start any word of a name. */
typedef struct search {
    const char *words;
    const char *rest; /* What follows the best name so far. */
    size_t score;
    int value;
    bool tied;
} search;

search search_in(const char *words);

/* Offers one name, which stands for `value`. */
void try_name(search *best, const char *name, int value);

/* Offers several, which "|" separates, and which must be typed in full. */
void try_keywords(search *best, const char *spellings, int value);

/* Each offers all the names of its sort, with `base` added to the kind or the seat. */
void try_kinds(search *best, const session *game, int base);
void try_players(search *best, const session *game, int base);

/* Whether one value fits better than any other. */
bool is_found(const search *best);

#endif
