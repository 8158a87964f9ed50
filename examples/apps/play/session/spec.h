/* A game's own options, from the command line and the library's catalogue. */
#ifndef PLAY_SESSION_SPEC_H
#define PLAY_SESSION_SPEC_H

#include "shared/text/phrase.h"

#include <games/games.h>

typedef struct game_spec {
    const char *name;
    const char *usual; /* Where the program's defaults are not the library's: "a=1,b=2", or NULL. */
    phrase given;      /* In the same form. */
} game_spec;

/* Takes the name and the options of a whole spec. It exits on bad usage. */
void set_spec(game_spec *spec, const char *text);

/* Gives an option its value, unless that is NULL. The library judges both when the game starts. */
void set_option(game_spec *spec, const char *name, const char *value);

/* The same for the value of `--option`. */
void set_named_option(game_spec *spec, const char *setting);

/* The same for `--size WxH`, which stands for `width` and `height`. */
void set_size(game_spec *spec, const char *size, int max_side);

/* Whether the option was given. */
bool has_option(const game_spec *spec, const char *name);

/* As the library reads it, with the program's defaults for the options that were not given. */
phrase spec_text(const game_spec *spec);

/* The game that the spec starts, which the caller frees. It exits on bad usage. */
games_state *start_game(const game_spec *spec, uint64_t seed);

/* What follows "games-" in the name of the program that plays a game. */
const char *console_of(const char *game);

/* The catalogue's entry for a game. */
games_entry game_entry(const char *name, const games_voice *voice);

/* Lists the options for `--help`, with their descriptions at the given column. */
void describe_options(const game_spec *spec, int column);

#endif
