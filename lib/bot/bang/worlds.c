#include "bot/bang/worlds.h"

#include "bot/bang/weights.h"

#include <string.h>

enum { MOVES_PER_TURN = 6 };

/* Returns how many it took. */
static int take_unseen(bang_worlds *worlds, bang_chain *chain)
{
    bang_game *game = &worlds->known;
    int before = worlds->unseen_count;
    for (bang_id *link = &chain->first; *link != 0;) {
        if (bang_knows(game, game->base.to_move, *link)) {
            link = &game->cards[*link].next;
        } else {
            game->cards[*link].known_to = 0;
            worlds->unseen[worlds->unseen_count++] = bang_unlink(game, chain, link);
        }
    }
    return worlds->unseen_count - before;
}

void bang_worlds_begin(bang_worlds *worlds, const bang_game *game, games_rng *rng)
{
    bang_game *known = &worlds->known;
    memcpy(known, game, sizeof *known);
    bang_believe(game, game->base.to_move, &worlds->belief);
    worlds->unseen_count = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        worlds->lacking[seat] = take_unseen(worlds, &known->seats[seat].hand);
    take_unseen(worlds, &known->draw_pile);
    worlds->top = known->draw_pile.count > 0 ? bang_take_first(known, &known->draw_pile) : 0;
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

/* Moves a card for the hand of `seat` to the end of the first `count` cards. */
static bang_id choose_held(const bang_game *world, int seat, bang_id *cards, int count,
                           games_rng *rng)
{
    uint32_t index;
    do
        index = games_rng_below(rng, (uint32_t)count);
    while (has_had_a_turn(world, seat) &&
           games_rng_below(rng, 100) >= bang_kept_percent[bang_kind_of(world, cards[index])]);
    bang_id card = cards[index];
    cards[index] = cards[count - 1];
    cards[count - 1] = card;
    return card;
}

void bang_worlds_next(bang_worlds *worlds, bang_game *world, games_rng *rng)
{
    memcpy(world, &worlds->known, sizeof *world);
    deal_roles(worlds, world);
    int left = worlds->unseen_count;
    for (int seat = 0; seat < world->base.players; seat++)
        for (int i = 0; i < worlds->lacking[seat]; i++)
            bang_put_in_hand(world, seat, choose_held(world, seat, worlds->unseen, left--, rng));
    bang_shuffle(rng, worlds->unseen, left);
    for (int i = 0; i < left; i++)
        bang_put_on(world, &world->draw_pile, worlds->unseen[i], 0);
    if (worlds->top != 0)
        bang_put_on(world, &world->draw_pile, worlds->top, world->cards[worlds->top].known_to);
    world->rng.state = games_rng_next(rng);
}
