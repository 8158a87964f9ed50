/* A bot that thinks for as long as a test wants. It writes all that it was given to the file
 * $THOUGHT_FILE, and goes on once that file is removed. Meanwhile, a file "thinker.*" beside it
 * stands for each such bot. */
#undef games_bot_choose
#undef games_bot_evaluate

#include "shared/inputs/records.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

games_status held_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                             games_action *action);
games_status held_bot_evaluate(games_bot *bot, const games_state *state, uint64_t seed,
                               games_evaluation *out, size_t capacity, size_t *count);

static void hold(const games_state *state)
{
    const char *path = require(getenv("THOUGHT_FILE"));
    char sign[PATH_MAX];
    snprintf(sign, sizeof sign, "%.*s/thinker.XXXXXX", (int)(strrchr(path, '/') - path), path);
    close(mkstemp(sign));
    char *given = require(view_as_json(state, GAMES_EVERYTHING));
    replace_file(path, given, strlen(given));
    free(given);
    while (access(path, F_OK) == 0)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    unlink(sign);
}

games_status held_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                             games_action *action)
{
    hold(state);
    return games_bot_choose(bot, state, seed, action);
}

games_status held_bot_evaluate(games_bot *bot, const games_state *state, uint64_t seed,
                               games_evaluation *out, size_t capacity, size_t *count)
{
    hold(state);
    return games_bot_evaluate(bot, state, seed, out, capacity, count);
}
