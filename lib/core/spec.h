/* Specs of games and bots: `name` or `name(key=value,key=value)`. */
#ifndef LIB_CORE_SPEC_H
#define LIB_CORE_SPEC_H

#include "core/span.h"

enum { GAMES_MAX_SPEC = 1024, GAMES_MAX_OPTIONS = 16 };

typedef struct games_spec {
    games_span name;
    size_t count;
    games_span keys[GAMES_MAX_OPTIONS];
    games_span values[GAMES_MAX_OPTIONS];
} games_spec;

games_status games_spec_parse(games_spec *spec, games_span text, games_error *error);

/* Sets `index` to the place of `word` among `names`, or fails with `status` and lists them.
 * `what` completes "Unknown ...". */
games_status games_spec_choose(games_span word, const char *what, const char *const *names,
                               size_t count, int *index, games_status status, games_error *error);

/* Refuses a spec with an option that is not among `keys`. */
games_status games_spec_allow(const games_spec *spec, const char *const *keys, size_t count,
                              games_error *error);

/* Whether the spec has the option, and if so its value. */
bool games_spec_value(const games_spec *spec, const char *key, games_span *value);

/* These three leave `value` at its default when the spec lacks the option. */
games_status games_spec_int(const games_spec *spec, const char *key, int least, int most,
                            int *value, games_error *error);
games_status games_spec_bool(const games_spec *spec, const char *key, bool *value,
                             games_error *error);
games_status games_spec_choice(const games_spec *spec, const char *key, const char *const *names,
                               size_t count, int *value, games_error *error);

#endif
