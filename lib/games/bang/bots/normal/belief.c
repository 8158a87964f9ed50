#include "games/bang/bots/normal/belief.h"

#include "base/exp.h"

#include <string.h>

typedef struct assigning {
    bang_belief *belief;
    bang_assignment assignment;
    int hidden[BANG_MAX_PLAYERS];
    int hidden_count;
    int roles_left[BANG_ROLES];
    double (*likelihood)[BANG_ROLES];
} assigning;

bang_standing bang_standing_of(const bang_game *game, int seat)
{
    if (bang_is_game_for_three(game))
        return BANG_STANDING_CLEAN;
    if (seat == game->sheriff)
        return BANG_STANDING_SHERIFF;
    return game->attacks[seat][game->sheriff] > 0 ? BANG_STANDING_SUSPECT : BANG_STANDING_CLEAN;
}

/* An attack or a favour is weaker evidence each time that it is repeated. */
static double damped(int count)
{
    static const double few[] = {0, 1, 1.5, 1.8, 2, 2.15, 2.25};
    return few[count < (int)COUNT_OF(few) ? count : (int)COUNT_OF(few) - 1];
}

static void weigh_deeds(const bang_game *game, int seat, const bang_standing *standings,
                        const bang_weights *weights, double *likelihood)
{
    int attacks[BANG_STANDINGS] = {0};
    int favours[BANG_STANDINGS] = {0};
    for (int target = 0; target < game->base.players; target++) {
        attacks[standings[target]] += game->attacks[seat][target];
        favours[standings[target]] += game->favours[seat][target];
    }
    likelihood[BANG_DEPUTY] = 1;
    for (int role = BANG_OUTLAW; role <= BANG_RENEGADE; role++) {
        double log_odds = 0;
        for (int standing = 0; standing < BANG_STANDINGS; standing++)
            log_odds += weights->attack_clue[role][standing] * damped(attacks[standing]) +
                        weights->favour_clue[role][standing] * damped(favours[standing]);
        likelihood[role] = games_exp(log_odds);
    }
}

static void assignment_from(assigning *work, int index, double weight)
{
    if (index == work->hidden_count) {
        work->assignment.weight = weight;
        work->belief->assignments[work->belief->count++] = work->assignment;
        work->belief->total_weight += weight;
        return;
    }
    int seat = work->hidden[index];
    for (int role = BANG_DEPUTY; role <= BANG_RENEGADE; role++) {
        if (work->roles_left[role] == 0)
            continue;
        work->roles_left[role]--;
        work->assignment.roles[seat] = (uint8_t)role;
        assignment_from(work, index + 1, weight * work->likelihood[seat][role]);
        work->roles_left[role]++;
    }
}

static bang_seats hidden_from(const bang_game *game, int viewer)
{
    bang_seats hidden = 0;
    BANG_FOR_EACH (seat, game->living)
        hidden |= (bang_seats)!bang_sees_role(game, viewer, seat) << seat;
    return hidden;
}

static void list_assignments(const bang_game *game, bang_seats hidden, bang_role_chances likelihood,
                             bang_belief *belief)
{
    assigning work = {.belief = belief, .likelihood = likelihood};
    for (int seat = 0; seat < game->base.players; seat++) {
        if (BANG_HAS(hidden, seat)) {
            /* Only counted: the mix of roles is public. */
            work.roles_left[game->seats[seat].role]++;
            work.hidden[work.hidden_count++] = seat;
        } else {
            work.assignment.roles[seat] = game->seats[seat].role;
        }
    }
    belief->count = 0;
    belief->total_weight = 0;
    assignment_from(&work, 0, 1);
}

void bang_believe(const bang_game *game, int viewer, bang_role_chances likelihood,
                  bang_belief *belief)
{
    list_assignments(game, hidden_from(game, viewer), likelihood, belief);
}

void bang_sum_up_belief(const bang_belief *belief, int players, bang_role_chances chances)
{
    double scale = 1 / belief->total_weight;
    memset(chances, 0, sizeof(bang_role_chances));
    for (int i = 0; i < belief->count; i++)
        for (int seat = 0; seat < players; seat++)
            chances[seat][belief->assignments[i].roles[seat]] +=
                belief->assignments[i].weight * scale;
}

void bang_guess_roles(const bang_game *game, int viewer, const bang_weights *weights,
                      bang_role_chances chances)
{
    bang_seats hidden = hidden_from(game, viewer);
    bang_standing standings[BANG_MAX_PLAYERS];
    bang_role_chances likelihood;
    bang_belief belief;
    for (int seat = 0; seat < game->base.players; seat++)
        standings[seat] = bang_standing_of(game, seat);
    BANG_FOR_EACH (seat, hidden)
        weigh_deeds(game, seat, standings, weights, likelihood[seat]);
    list_assignments(game, hidden, likelihood, &belief);
    bang_sum_up_belief(&belief, game->base.players, chances);
}

const bang_assignment *bang_assignment_at(const bang_belief *belief, double fraction)
{
    double left = fraction * belief->total_weight;
    int index = 0;
    for (; index < belief->count - 1 && left >= belief->assignments[index].weight; index++)
        left -= belief->assignments[index].weight;
    return &belief->assignments[index];
}
