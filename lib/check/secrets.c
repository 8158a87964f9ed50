/* The laws of `resample`. A secret that reaches a view changes it when it is dealt afresh. */
#include "check/laws.h"

#include "check/place.h"
#include "check/shape.h"

#include <games/learn.h>

#include <string.h>

/* A built-in game works these out itself, and not from its items. */
static void check_key_and_observation(games_trial *trial, const games_state *world, int viewer)
{
    uint8_t *real = (uint8_t *)trial->text[0], *dealt = (uint8_t *)trial->text[1];
    size_t size = games_state_observe(trial->state, viewer, real, GAMES_TRIAL_TEXT);
    games_state_observe(world, viewer, dealt, GAMES_TRIAL_TEXT);
    bool is_same = games_state_key(world, viewer) == games_state_key(trial->state, viewer);
    games_demand(trial, is_same & (memcmp(real, dealt, size) == 0),
                 "The key or the observation of %s leaks a secret.", games_viewer_name(viewer));
}

static void check_world(games_trial *trial, const games_state *world, int viewer)
{
    const char *who = games_viewer_name(viewer);
    if (!games_check_structure(trial, world)) {
        games_blame(trial, "`resample` deals a position that play cannot reach.");
        return;
    }
    games_key change = games_difference(trial, trial->state, world, viewer);
    games_demand(trial, change.text[0] == '\0',
                 "The view of %s leaks a secret, or `resample` changes what it sees: %s is "
                 "different once the secrets are dealt afresh. If %s may not know that, hide it, "
                 "and let nothing that is shown depend on it. Otherwise have `resample` keep it.%s",
                 who, change.text, who,
                 games_is_over(world) ? " At the end, show the secrets that decide the result."
                                      : "");
    check_key_and_observation(trial, world, viewer);
    if (!games_is_lawful(trial) || trial->rules->resample == NULL)
        return;
    bool ends = games_can_end(trial, world);
    games_blame(trial, "Random play goes wrong from a position that `resample` deals here.");
    games_demand(trial, ends, "The game does not end from a position that `resample` deals for %s.",
                 who);
}

void games_law_resampling(games_trial *trial)
{
    for (int viewer = GAMES_NOBODY; viewer < trial->players; viewer++) {
        games_state *world = games_other_world(trial, 0, viewer, games_rng_next(&trial->rng));
        if (games_is_lawful(trial))
            check_world(trial, world, viewer);
    }
}

void games_law_no_trace(games_trial *trial)
{
    for (int viewer = GAMES_NOBODY; viewer < trial->players; viewer++) {
        uint64_t seed = games_rng_next(&trial->rng);
        games_state *once = games_other_world(trial, 0, viewer, seed);
        games_state *twice = games_other_world(trial, 1, viewer, games_rng_next(&trial->rng));
        bool is_dealt = games_state_resample(twice, viewer, seed) == GAMES_OK;
        if (!(is_dealt & games_state_equal(once, twice)))
            games_demand(trial, false,
                         "`resample` keeps part of the secret, or uses other chance than its "
                         "`rng`: for %s, one seed gives two states, which differ first in %s. "
                         "Do not shuffle the hidden values where they lie: list what is unseen in "
                         "a fixed order, and deal from that.",
                         games_viewer_name(viewer), games_differing_place(once, twice).text);
    }
}
