#include "opening.h"

#include "deal.h"

#include "shared/inputs/records.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"

#include <inttypes.h>
#include <stdlib.h>

enum { ATTEMPTS = 200, RESAMPLINGS = 4 };
enum { OPENING_VARIANT = 2 }; /* The variants of deals are odd. */

typedef struct scratch {
    games_state *state, *next;
    games_action *legal;
} scratch;

/* Plays one of the moves that do not end the game. False if there is none. */
static bool play_one(scratch *at, uint64_t seed, games_action *action)
{
    size_t count = games_state_legal(at->state, at->legal, games_state_max_legal(at->state));
    for (; count > 0; count--) {
        games_action *chosen = &at->legal[derived_seed(seed, count) % count];
        games_state_copy(at->next, at->state);
        require_ok(games_state_apply(at->next, *chosen));
        if (games_state_to_move(at->next) != GAMES_NOBODY) {
            games_state_copy(at->state, at->next);
            *action = *chosen;
            return true;
        }
        *chosen = at->legal[count - 1];
    }
    return false;
}

static bool play_opening(scratch *at, const games_state *start, uint64_t seed, uint32_t length,
                         games_action *moves)
{
    for (uint64_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        games_state_copy(at->state, start);
        uint32_t played = 0;
        while (played < length &&
               play_one(at, derived_seed(seed, attempt * length + played), &moves[played]))
            played++;
        if (played == length)
            return true;
    }
    return false;
}

static bool hides_anything(scratch *at)
{
    char *whole = require(view_as_json(at->state, GAMES_EVERYTHING));
    bool differs = false;
    for (uint64_t seed = 0; seed < RESAMPLINGS && !differs; seed++) {
        games_state_copy(at->next, at->state);
        require_ok(games_state_resample(at->next, GAMES_NOBODY, seed));
        char *other = require(view_as_json(at->next, GAMES_EVERYTHING));
        differs = strcmp(whole, other) != 0;
        free(other);
    }
    free(whole);
    return differs;
}

/* A round robin has every seating in each seed. Otherwise the seats rotate with the seed, so as
 * many seeds as there are seats, counted from 1, share an opening. */
static uint64_t shared_seed(const plan *games, const seating *seats)
{
    seating group = {seats->game, OPENING_VARIANT};
    if (!games->round_robin)
        group.game.seed = (group.game.seed - 1) / group.game.players;
    return salted(&group);
}

games_action *choose_opening(const plan *games, const seating *seats, const games_state *start)
{
    uint32_t length = games->opening;
    games_action *moves = require(calloc(length, sizeof *moves));
    scratch at = {require(games_state_clone(start, NULL)), require(games_state_clone(start, NULL)),
                  require(calloc(games_state_max_legal(start), sizeof *at.legal))};
    bool found = play_opening(&at, start, shared_seed(games, seats), length, moves);
    /* From the other seat, a program would know where the opening had put its rival's ships. */
    if (found && has_program(games, &seats->game) && hides_anything(&at))
        found = play_opening(&at, start, derived_seed(salted(seats), UINT64_MAX), length, moves);
    games_state_free(at.state);
    games_state_free(at.next);
    free(at.legal);
    if (!found)
        fail(EXIT_BAD_DATA,
             "seed %" PRIu64 ": the game ends within %" PRIu32
             " random moves; give --openings fewer",
             seats->game.seed, length);
    return moves;
}

void check_openings(const plan *games)
{
    if (games->opening == 0)
        return;
    seating seats = take_seats(games, 0, false);
    games_state *start = deal(games, &seats);
    free(choose_opening(games, &seats, start));
    games_state_free(start);
}
