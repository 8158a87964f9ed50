/* The arena checks the plan that its flags give, and plays only the start of it. */
#include "fuzz/laws.h"

#include "arena/run/workers.h"

enum { MOST_GAMES = 12, MOST_MOVES = 100 };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
void __real_play_all(const plan *games, int jobs, tally *totals, const char *csv_path);
void __wrap_play_all(const plan *games, int jobs, tally *totals, const char *csv_path);

void __wrap_play_all(const plan *games, int jobs, tally *totals, const char *csv_path)
{
    uint64_t per_seed = (uint64_t)games->games_per_seed;
    REQUIRE(games->games > 0 && games->games % per_seed == 0);
    REQUIRE(games->first_seed <= UINT64_MAX - (games->games / per_seed - 1));
    REQUIRE(games->baseline < games->roster.count);
    for (int seat = 0; seat < games->players; seat++)
        REQUIRE(games->lineup[seat] < games->roster.count);
    plan start = *games;
    start.games = per_seed < MOST_GAMES ? per_seed : MOST_GAMES;
    while (start.played_count > 0 && start.played[start.played_count - 1] >= start.games)
        start.played_count--;
    start.max_moves = games->max_moves < MOST_MOVES ? games->max_moves : MOST_MOVES;
    __real_play_all(&start, jobs, totals, csv_path);
}
// NOLINTEND(bugprone-reserved-identifier)
