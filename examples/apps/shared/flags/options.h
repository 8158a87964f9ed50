/* Command lines. One table gives both the parser and `--help`. */
#ifndef SHARED_FLAGS_OPTIONS_H
#define SHARED_FLAGS_OPTIONS_H

#include "play/session/spec.h"
#include "shared/programs/programs.h"

typedef struct flag {
    const char *name;     /* Without its dashes. NULL ends a table. */
    const char *argument; /* Its name in the help, or NULL if the flag takes none. */
    const char *english;
    const char *french;
    const char **value; /* Set to the argument, or to "" without one. */
    size_t repeats;     /* If not 0, `value` is an array that takes up to this many, in order. */
} flag;

typedef struct program {
    const char *name;
    const char *operands; /* Their names in the help, or NULL if the program takes none. */
    const char *english;
    const char *french; /* NULL if the program speaks English alone, and so takes no `--lang`. */
    const flag *flags;
} program;

/* What every game reads from its command line. The program names the game in `spec` first. */
typedef struct game_options {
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

/* `--program` and `--move-time`, for a table of flags. Every game has them already. */
flag program_flag(void);
flag move_time_flag(void);

/* Reads the flags, sets the language, and returns the index of the first operand. It answers
 * `--help` and `--version`, and exits on bad usage, such as an argument that is not UTF-8 and is
 * no FILE, DIR or COMMAND. `game` is NULL for other programs. */
int read_options(const program *self, int argc, char **argv, game_options *game);

/* Reads decimal digits alone, from `least` to `most`. */
bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number);

/* A flag's value as a number, or as an index into a NULL-ended list. Both exit on bad usage.
 * A choice may have other spellings after its name, as `is_one_of` takes them: "easy|facile". */
uint64_t flag_number(const char *name, const char *value, uint64_t least, uint64_t most);
int flag_choice(const char *name, const char *value, const char *const *choices);

/* Exits on bad usage if both flags were given. */
void refuse_together(const char *name, const char *value, const char *other_name,
                     const char *other_value);

/* The same if the first was given without the other. */
void require_flag(const char *name, const char *value, const char *other_name,
                  const char *other_value);

#endif
