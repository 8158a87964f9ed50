#include "games/bang/bots/hard/worlds.h"

#include "games/bang/bots/hard/inference.h"
#include "games/bang/views/clues.h"

#include <string.h>

static const double two_to_the_32 = 4294967296.0;

void bang_worlds_begin(bang_worlds *worlds, const bang_game *game, int viewer, games_rng *rng)
{
    const bang_inference_network *network = &bang_trained_networks.inference;
    bang_features features[BANG_MAX_PLAYERS];
    bang_role_chances likelihood;
    bang_note_for_inference(game, &bang_tuned_weights, features);
    BANG_FOR_EACH (seat, game->living) {
        bang_inference inference;
        bang_run_inference_network(network, &features[seat], &inference);
        for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
            likelihood[seat][role] = bang_role_odds(network, &inference, role);
            for (int kind = BANG_BANG; kind < BANG_KINDS; kind++)
                worlds->kind_odds[seat][role][kind] =
                    (float)bang_kind_odds(network, &inference, role, (bang_kind)kind);
        }
    }
    bang_believe(game, viewer, likelihood, &worlds->belief);
    memcpy(&worlds->known, game, sizeof *game);
    bang_pick_up_unseen(&worlds->known, viewer, &worlds->unseen);
    worlds->phase = (uint32_t)games_rng_next(rng);
}

/* Steps of the golden ratio spread even a few worlds fairly over the assignments. */
static void deal_roles(bang_worlds *worlds, bang_game *world)
{
    worlds->phase += 0x9e3779b9U;
    const bang_assignment *assignment =
        bang_assignment_at(&worlds->belief, worlds->phase / two_to_the_32);
    for (int seat = 0; seat < world->base.players; seat++)
        world->seats[seat].role = assignment->roles[seat];
}

static void fill_hand(bang_game *world, int seat, const float *odds, bang_unseen *unseen,
                      games_rng *rng)
{
    const bang_list *cards = &unseen->cards;
    while (unseen->lacking[seat] > 0) {
        double total = 0;
        for (int i = 0; i < cards->count; i++)
            total += odds[bang_kind_of(cards->cards[i])];
        double left = total * ((uint32_t)games_rng_next(rng) / two_to_the_32);
        int index = 0;
        for (; index < cards->count - 1; index++)
            if ((left -= odds[bang_kind_of(cards->cards[index])]) < 0)
                break;
        bang_deal_unseen(world, unseen, index, seat);
    }
}

void bang_worlds_next(bang_worlds *worlds, bang_game *world, games_rng *rng)
{
    memcpy(world, &worlds->known, sizeof *world);
    deal_roles(worlds, world);
    bang_unseen unseen = worlds->unseen;
    bang_deal_by_clues(world, &unseen, rng);
    /* The first hand to be dealt has the widest choice of cards, so each seat is first in turn. */
    int seat = (int)games_rng_below(rng, world->base.players);
    for (int i = 0; i < world->living_count; i++) {
        seat = bang_next_living(world, seat);
        fill_hand(world, seat, worlds->kind_odds[seat][world->seats[seat].role], &unseen, rng);
    }
    bang_deal_the_rest(world, &unseen, rng);
    world->rng.state = games_rng_next(rng);
}
