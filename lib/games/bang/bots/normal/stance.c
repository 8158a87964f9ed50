#include "games/bang/bots/normal/stance.h"

#include "games/bang/bots/normal/belief.h"
#include "games/bang/rules/ending.h"

int bang_prey_of(const bang_game *game, int seat)
{
    bang_role role = game->seats[seat].role;
    if (!bang_is_game_for_three(game))
        return role == BANG_OUTLAW ? game->sheriff : GAMES_NOBODY;
    return game->living_count == 2 ? bang_next_living(game, seat)
                                   : games_lowest_bit(bang_seats_with(game, bang_quarry_of(role)));
}

static void take_stance_among_three(const bang_game *game, int seat, const bang_weights *weights,
                                    bang_stance *stance)
{
    int prey = bang_prey_of(game, seat);
    BANG_FOR_EACH (other, game->living) {
        int life = game->seats[other].life > 1 ? game->seats[other].life : 1;
        stance->enmity[other] = other == prey ? weights->quarry : weights->hunter[life];
        stance->reward[other] = other == prey ? weights->quarry_kill : weights->hunter_kill;
        stance->blunder[other] = 0;
    }
}

/* How many more life points the Sheriff's side is thought to have than the Outlaws. */
static double lead_of_the_law(const bang_game *game, bang_role_chances chances)
{
    double lead = 0;
    BANG_FOR_EACH (seat, game->living)
        lead += game->seats[seat].life * (chances[seat][BANG_SHERIFF] + chances[seat][BANG_DEPUTY] -
                                          chances[seat][BANG_OUTLAW]);
    return lead;
}

static void rank_roles(const bang_game *game, bang_role own, const bang_weights *weights,
                       bang_role_chances chances, double *enmity)
{
    for (int role = BANG_SHERIFF; role < BANG_ROLES; role++)
        enmity[role] = weights->enmity[own][role];
    bool outlaws_live = false;
    BANG_FOR_EACH (seat, game->living)
        outlaws_live |= chances[seat][BANG_OUTLAW] > 0;
    if (!outlaws_live) {
        enmity[BANG_RENEGADE] = weights->last_enemy;
        if (own == BANG_RENEGADE)
            enmity[game->living_count > 2 ? BANG_DEPUTY : BANG_SHERIFF] = weights->last_enemy;
    } else if (own == BANG_RENEGADE) {
        double shift = weights->balance * lead_of_the_law(game, chances);
        enmity[BANG_DEPUTY] += shift;
        enmity[BANG_OUTLAW] -= shift;
    }
}

static void take_stance_by_roles(const bang_game *game, int seat, const bang_weights *weights,
                                 bang_stance *stance)
{
    bang_role own = game->seats[seat].role;
    bang_role_chances chances;
    double by_role[BANG_ROLES];
    bang_guess_roles(game, seat, weights, chances);
    rank_roles(game, own, weights, chances, by_role);
    BANG_FOR_EACH (other, game->living) {
        double enmity = 0;
        for (int role = BANG_SHERIFF; role < BANG_ROLES; role++)
            enmity += chances[other][role] * by_role[role];
        stance->enmity[other] = enmity;
        stance->reward[other] = (enmity > 0) * weights->bounty * chances[other][BANG_OUTLAW];
        stance->blunder[other] = own == BANG_SHERIFF ? chances[other][BANG_DEPUTY] : 0;
    }
}

void bang_take_stance(const bang_game *game, int seat, const bang_weights *weights,
                      bang_stance *stance)
{
    if (bang_is_game_for_three(game))
        take_stance_among_three(game, seat, weights, stance);
    else
        take_stance_by_roles(game, seat, weights, stance);
    stance->enmity[seat] = -weights->self_love;
}
