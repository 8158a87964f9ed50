#include "seating.h"

#include "conditions.h"

/* The rotation comes from the seed, so a game is the same in whichever range it is played. */
static result rotate(const plan *games, uint64_t seed, int turn)
{
    result game = {.seed = seed,
                   .salt = games->salt,
                   .opening = games->opening,
                   .round_robin = games->round_robin,
                   .players = (uint8_t)games->players};
    game.first_bot_seat = (uint8_t)(game.seed % game.players);
    if (games->round_robin && game.players == 2) {
        int first = turn / (games->entrants - 1), second = turn % (games->entrants - 1);
        game.bots[0] = games->lineup[first];
        game.bots[1] = games->lineup[second + (second >= first)];
        return game;
    }
    for (int i = 0; i < game.players; i++)
        game.bots[(game.first_bot_seat + i) % game.players] =
            games->round_robin && i > 0 ? (uint8_t)games->normal : games->lineup[turn + i];
    return game;
}

bool has_program(const plan *games, const result *game)
{
    for (int seat = 0; seat < game->players; seat++)
        if (games->programs[game->bots[seat]] != NULL)
            return true;
    return false;
}

static int programs_among_first(const plan *games, int entrants)
{
    int count = 0;
    for (int i = 0; i < entrants; i++)
        count += games->programs[games->lineup[i]] != NULL;
    return count;
}

/* All programs count as one, since they may share notes. Of a seed's games that have any, the first
 * keeps the seed's deal. In a round robin none does, so that no game depends on who else enters, or
 * in which order. */
static bool needs_own_deal(const plan *games, int turn)
{
    return games->round_robin || programs_among_first(games, turn) > 0;
}

/* From the names, so that two pairings differ even if they are played in separate runs. */
static uint64_t variant_of(const plan *games, const result *game)
{
    uint64_t hash = 0;
    for (int seat = 0; seat < game->players; seat++)
        hash = hash_text(hash, games->roster.names[game->bots[seat]]);
    return hash | 1;
}

seating take_seats(const plan *games, uint64_t index, bool is_baseline)
{
    int turn = (int)(index % (uint64_t)games->games_per_seed);
    result game = rotate(games, games->first_seed + index / (uint64_t)games->games_per_seed, turn);
    bool is_own = has_program(games, &game) && (is_baseline || needs_own_deal(games, turn));
    if (is_baseline) {
        game.bots[game.first_bot_seat] = (uint8_t)games->baseline;
        is_own &= has_program(games, &game);
    }
    game.has_own_deal = is_own;
    return (seating){game, is_own ? variant_of(games, &game) : 0};
}

int turn_of(const plan *games, const result *game)
{
    /* Bots that take turns are the first of the roster, in the same order. */
    int turn = games->games_per_seed > 1 ? game->bots[game->first_bot_seat] : 0;
    if (games->round_robin && games->players == 2) {
        int first = game->bots[0], second = game->bots[1];
        turn = first * (games->entrants - 1) + second - (second > first);
    }
    if (game->players != games->players || turn >= games->games_per_seed)
        return -1;
    return memcmp(rotate(games, game->seed, turn).bots, game->bots, game->players) == 0 ? turn : -1;
}
