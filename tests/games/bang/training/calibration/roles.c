/* The same deed means one thing from `hard` and another from `normal`. Maximum likelihood alone
 * would be too sure of the one and too unsure of the other. So the loss also has the squared mean
 * error of each tenth, at each kind of table. */
#include "roles.h"

#include "games/bang/bots/advice/roles.h"
#include "games/bang/engine/engine.h"

#include <math.h>

enum { MOVES_PER_LESSON = 32 };

static const double strictness = 2;      /* The weight of the tenths in the loss. */
static const double retention = 0.99998; /* A tally remembers about a thousand games. */
static const double least_count = 100;   /* So that a few beliefs make no mean. */

static void fade(tally *past)
{
    past->total *= retention;
    for (int i = 0; i < TENTHS; i++) {
        past->counts[i] *= retention;
        past->errors[i] *= retention;
    }
}

/* Returns the slope of the tenths' loss by `chance`. To have a slope, a belief is shared between
 * the two tenths whose middles are nearest. */
static double note_belief(tally *past, double chance, bool is_true)
{
    double error = chance - is_true, slope = 0;
    fade(past);
    past->total++;
    for (int i = 0; i < TENTHS; i++) {
        double offset = chance * TENTHS - (i + 0.5), share = 1 - fabs(offset);
        if (share <= 0)
            continue;
        double count = past->counts[i] + least_count, mean = past->errors[i] / count;
        double share_slope = offset < 0 ? TENTHS : -TENTHS;
        slope += 2 * mean * (share + share_slope * (error - mean)) * past->total / count;
        past->counts[i] += share;
        past->errors[i] += share * error;
    }
    return strictness * slope;
}

/* Adds the slopes of the loss by each hidden seat's log likelihood of each role. */
static void find_slopes(const bang_game *game, bang_seats hidden, const bang_belief *belief,
                        tally *past, bang_role_chances slopes)
{
    bang_role_chances chances, by_chance = {{0}};
    bang_role_chances_of(belief, game->base.players, chances);
    double mean = 0;
    BANG_FOR_EACH (seat, hidden) {
        for (bang_role role = BANG_DEPUTY; role <= BANG_RENEGADE; role++) {
            bool is_true = role == game->seats[seat].role;
            if (chances[seat][role] == is_true)
                continue;
            slopes[seat][role] += chances[seat][role] - is_true;
            by_chance[seat][role] = note_belief(past, chances[seat][role], is_true);
            mean += by_chance[seat][role] * chances[seat][role];
        }
    }
    for (int i = 0; i < belief->count; i++) {
        const bang_assignment *way = &belief->assignments[i];
        double slope = -mean;
        BANG_FOR_EACH (seat, hidden)
            slope += by_chance[seat][way->roles[seat]];
        BANG_FOR_EACH (seat, hidden)
            slopes[seat][way->roles[seat]] += slope * way->weight / belief->total_weight;
    }
}

static void learn_at(const bang_calibration *fit, const bang_game *game, tally *past,
                     bang_calibration *slopes)
{
    int viewer = game->base.to_move, players = game->base.players;
    bang_seats hidden = game->living & ~bang_roles_seen(game, viewer);
    bang_inference inferences[BANG_MAX_PLAYERS];
    bang_belief belief;
    bang_role_chances by_likelihood = {{0}};
    bang_infer_hidden(game, viewer, inferences);
    bang_weigh_roles(fit, game, viewer, inferences, &belief);
    find_slopes(game, hidden, &belief, past, by_likelihood);
    BANG_FOR_EACH (seat, hidden) {
        bang_layer terms;
        bang_role_terms(game, seat, terms);
        for (bang_role role = BANG_DEPUTY; role <= BANG_RENEGADE; role++) {
            float slope = (float)by_likelihood[seat][role];
            bang_add_layer(slopes->for_role[players][role], inferences[seat].embedding[role],
                           slope);
            bang_add_layer(slopes->for_deeds[players][role], terms, slope);
        }
    }
}

void learn_roles(const bang_calibration *fit, const bot_game *played, tally *past, games_rng *rng,
                 bang_calibration *slopes)
{
    bang_game game = played->start;
    /* A lone viewer is asked more often, so that every line-up counts about as much. */
    uint32_t period = MOVES_PER_LESSON * games_count_bits(played->viewers) / game.base.players;
    for (int i = 0; i < played->count; bang_apply_legal(&game, played->moves[i++]))
        if (BANG_HAS(played->viewers, game.base.to_move) && games_rng_below(rng, period) == 0)
            learn_at(fit, &game, past, slopes);
}
