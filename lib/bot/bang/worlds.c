#include "bot/bang/worlds.h"

#include "bang/views/clues.h"
#include "bot/bang/weights.h"

#include <string.h>

enum { MOVES_PER_TURN = 6 };

/* How likely a kind is to be in a hand after a turn, against the likeliest kind. */
static const uint8_t bang_kept_percent[BANG_KINDS] = {
    [BANG_BANG] = 37,         [BANG_MISSED] = 100,   [BANG_BEER] = 85,
    [BANG_SALOON] = 53,       [BANG_STAGECOACH] = 3, [BANG_WELLS_FARGO] = 3,
    [BANG_GENERAL_STORE] = 3, [BANG_PANIC] = 14,     [BANG_CAT_BALOU] = 6,
    [BANG_GATLING] = 42,      [BANG_INDIANS] = 56,   [BANG_DUEL] = 22,
    [BANG_BARREL] = 15,       [BANG_MUSTANG] = 12,   [BANG_SCOPE] = 3,
    [BANG_JAIL] = 6,          [BANG_DYNAMITE] = 80,  [BANG_VOLCANIC] = 57,
    [BANG_SCHOFIELD] = 36,    [BANG_REMINGTON] = 20, [BANG_REV_CARABINE] = 17,
    [BANG_WINCHESTER] = 3,
};

void bang_worlds_begin(bang_worlds *worlds, const bang_game *game, games_rng *rng)
{
    memcpy(&worlds->known, game, sizeof *game);
    bang_believe(game, game->base.to_move, &bang_tuned_weights, &worlds->belief);
    bang_pick_up_unseen(&worlds->known, game->base.to_move, &worlds->unseen);
    worlds->phase = (uint32_t)games_rng_next(rng);
}

/* Steps of the golden ratio spread even a few worlds fairly over the casts. */
static void deal_roles(bang_worlds *worlds, bang_game *world)
{
    worlds->phase += 0x9e3779b9U;
    const bang_cast *cast = bang_cast_at(&worlds->belief, worlds->phase / 4294967296.0);
    for (int seat = 0; seat < world->base.players; seat++)
        world->seats[seat].role = cast->roles[seat];
}

/* A guess, since the state does not say. */
static bool has_had_a_turn(const bang_game *game, int seat)
{
    unsigned place = (unsigned)(seat - game->sheriff + game->base.players) % game->base.players;
    return game->base.moves > (uint64_t)(place + 1) * MOVES_PER_TURN;
}

/* The index of a card for the hand of `seat`. */
static int choose_held(const bang_game *world, int seat, const bang_list *cards, games_rng *rng)
{
    uint32_t index;
    do
        index = games_rng_below(rng, cards->count);
    while (has_had_a_turn(world, seat) &&
           games_rng_below(rng, 100) > 3U + bang_kept_percent[bang_kind_of(cards->cards[index])]);
    return (int)index;
}

void bang_worlds_next(bang_worlds *worlds, bang_game *world, games_rng *rng)
{
    memcpy(world, &worlds->known, sizeof *world);
    deal_roles(worlds, world);
    bang_unseen unseen = worlds->unseen;
    bang_deal_by_clues(world, &unseen, rng);
    for (int seat = 0; seat < world->base.players; seat++)
        while (unseen.lacking[seat] > 0)
            bang_deal_unseen(world, &unseen, choose_held(world, seat, &unseen.cards, rng), seat);
    bang_deal_the_rest(world, &unseen, rng);
    world->rng.state = games_rng_next(rng);
}
