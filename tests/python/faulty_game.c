/* A file that load() must refuse: it lacks `legal`, and may have a worse fault. */
#include <games/rules.h>

#ifndef EXTRA_BYTES
#define EXTRA_BYTES 0
#endif

static games_status start(games_state *state, const games_start *with)
{
    (void)state;
    (void)with;
    return GAMES_OK;
}

const games_rules faulty_rules = {
    .table_size = sizeof(games_rules) + EXTRA_BYTES,
    .state_size = sizeof(games_state),
    .name = "faulty",
    .help = "It cannot be played.",
    .version = 1,
    .action_count = 1,
    .start = start,
};
#ifndef NO_EXPORT
GAMES_EXPORT(faulty_rules);
#endif
