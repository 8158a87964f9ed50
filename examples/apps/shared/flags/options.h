/* Command lines. One table gives both the parser and `--help`. */
#ifndef SHARED_FLAGS_OPTIONS_H
#define SHARED_FLAGS_OPTIONS_H

#include "shared/programs/programs.h"
#include "shared/text/phrase.h"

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

/* Flags that several programs have in common, which follow a program's own. */
typedef struct common_flags {
    const flag *flags;
    const char **lang; /* Set to the value of `--lang`, if it is given. */
    void (*finish_help)(void *context, const char *operand); /* The first, or NULL. */
    void *context;
} common_flags;

enum { HELP_COLUMN = 24 };

/* `--program` and its time limits, for a table of flags. Every game has them already. */
flag program_flag(void);
flag move_time_flag(void);
flag start_time_flag(void);

/* Declares NAME=COMMAND as `--program` would, after `read_options`. The text must last. */
void add_program(const char *definition);

/* `--game`, likewise. `read_options` loads the files, and `loaded_games` then lists them. */
flag game_flag(void);

/* `--encoding`, for a program that reads text files. */
flag encoding_flag(void);

/* Reads the flags, sets the language, and returns the index of the first operand. It answers
 * `--help` and `--version`, and exits on bad usage, such as an argument that is not UTF-8 and is
 * no FILE, DIR or COMMAND. `common` may be NULL. */
int read_options(const program *self, int argc, char **argv, const common_flags *common);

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
