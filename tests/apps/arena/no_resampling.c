/* Linked into the arena, this makes every resampling fail. */
#include <games/state.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses this name.
games_status __wrap_games_state_resample(games_state *state, int viewer, uint64_t seed);

games_status __wrap_games_state_resample(games_state *state, int viewer, uint64_t seed)
{
    (void)state;
    (void)viewer;
    (void)seed;
    return GAMES_ERR_MEMORY;
}
// NOLINTEND(bugprone-reserved-identifier)
