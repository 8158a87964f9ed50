#include "games/bang/bots/advice/roles.h"

#include "base/exp.h"
#include "json/write.h"

static bang_seats hidden_from(const bang_game *game, int viewer)
{
    return game->living & ~bang_roles_seen(game, viewer);
}

void bang_infer_hidden(const bang_game *game, int viewer, bang_inference *inferences)
{
    bang_features features[BANG_MAX_PLAYERS];
    if (hidden_from(game, viewer) == 0)
        return;
    bang_note_for_inference(game, &bang_tuned_weights, features);
    BANG_FOR_EACH (seat, hidden_from(game, viewer))
        bang_run_inference_network(&bang_trained_networks.inference, &features[seat],
                                   &inferences[seat]);
}

void bang_weigh_roles(const bang_calibration *calibration, const bang_game *game, int viewer,
                      const bang_inference *inferences, bang_belief *belief)
{
    bang_role_chances likelihood;
    BANG_FOR_EACH (seat, hidden_from(game, viewer)) {
        bang_layer terms;
        bang_role_terms(game, seat, terms);
        for (bang_role role = BANG_DEPUTY; role <= BANG_RENEGADE; role++)
            likelihood[seat][role] =
                games_exp(bang_dot(inferences[seat].embedding[role],
                                   calibration->for_role[game->base.players][role]) +
                          bang_dot(terms, calibration->for_deeds[game->base.players][role]));
    }
    bang_believe(game, viewer, likelihood, belief);
}

void bang_infer_roles(const bang_game *game, int viewer, bang_belief *belief)
{
    bang_inference inferences[BANG_MAX_PLAYERS];
    bang_infer_hidden(game, viewer, inferences);
    bang_weigh_roles(&bang_fitted_calibration, game, viewer, inferences, belief);
}

void bang_role_chances_of(const bang_belief *belief, int players, bang_role_chances chances)
{
    bang_sum_up_belief(belief, players, chances);
    /* Rounding would leave a role that is certain just short of 1. */
    for (int seat = 0; seat < players; seat++) {
        double total = 0;
        for (int role = BANG_SHERIFF; role < BANG_ROLES; role++)
            total += chances[seat][role];
        for (int role = BANG_SHERIFF; role < BANG_ROLES; role++)
            chances[seat][role] /= total;
    }
}

void bang_write_role_chances(const bang_game *game, int viewer, games_writer *out)
{
    bang_belief belief;
    bang_role_chances chances;
    bang_infer_roles(game, viewer, &belief);
    bang_role_chances_of(&belief, game->base.players, chances);
    games_json_array(out, "roles");
    for (int seat = 0; seat < game->base.players; seat++) {
        games_json_object(out, NULL);
        for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
            games_write_chance(out, bang_role_name(role), chances[seat][role]);
        games_json_end_object(out);
    }
    games_json_end_array(out);
}

void bang_imagine(bang_game *world, int viewer, bang_worlds *worlds, games_rng *rng)
{
    /* The network reads only a game that goes on, and at the end every role is shown. */
    if (games_is_over(&world->base))
        return;
    bang_worlds_begin(worlds, world, viewer, rng);
    bang_infer_roles(world, viewer, &worlds->belief);
    bang_worlds_next(worlds, world, rng);
}
