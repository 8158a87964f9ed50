/* The flags that every game's console takes. */
#ifndef PLAY_SESSION_GAME_OPTIONS_H
#define PLAY_SESSION_GAME_OPTIONS_H

#include "shared/flags/options.h"
#include "spec.h"

/* What every game reads from its command line. The program names the game in `spec` first,
 * unless it `plays_any`: its operand or the only loaded game then does, if there is one. */
typedef struct game_options {
    bool plays_any;
    game_spec spec;
    uint64_t seed; /* From the system's secure generator unless it was given. */
    const char *resume;
    const char *seats;
    const char *level;
    const char *vs;          /* For a program's own flag to fill. */
    const char *usual_seats; /* From `--vs` and `--level`, such as "human,computer"; or NULL. */
    const char *lang;
    int pace;            /* Or -1 for the game's own. */
    bool names_a_secret; /* The command line gives away what a person is to find. */
    const char *command; /* The program, as the user named it. */
} game_options;

/* As read_options(), with these flags after the program's own. */
int read_game_options(const program *self, int argc, char **argv, game_options *game);

/* What follows "games-" in the program's name. */
const char *console_name(const game_options *game);

#endif
