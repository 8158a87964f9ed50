#include "bot/bang/stance.h"

#include "bang/rules/ending.h"
#include "bot/bang/belief.h"
#include "bot/bang/weights.h"

typedef double role_chances[BANG_MAX_PLAYERS][BANG_ROLES];

static void guess_roles(const bang_game *game, int viewer, role_chances chances)
{
    bang_belief belief;
    bang_believe(game, viewer, &belief);
    double scale = 1 / belief.total_weight;
    for (int i = 0; i < belief.count; i++)
        for (int seat = 0; seat < game->base.players; seat++)
            chances[seat][belief.casts[i].roles[seat]] += belief.casts[i].weight * scale;
}

/* How many more life points the Sheriff's side is thought to have than the Outlaws. */
static double lead_of_the_law(const bang_game *game, role_chances chances)
{
    double lead = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        lead += game->seats[seat].life * (chances[seat][BANG_SHERIFF] + chances[seat][BANG_DEPUTY] -
                                          chances[seat][BANG_OUTLAW]);
    return lead;
}

static void rank_roles(const bang_game *game, bang_role own, role_chances chances, double *enmity)
{
    for (int role = BANG_SHERIFF; role < BANG_ROLES; role++)
        enmity[role] = bang_weights.enmity[own][role];
    bool outlaws_live = false;
    for (int seat = 0; seat < game->base.players; seat++)
        outlaws_live |= bang_is_alive(game, seat) && chances[seat][BANG_OUTLAW] > 0;
    if (!outlaws_live) {
        enmity[BANG_RENEGADE] = bang_weights.last_enemy;
        if (own == BANG_RENEGADE)
            enmity[game->living_count > 2 ? BANG_DEPUTY : BANG_SHERIFF] = bang_weights.last_enemy;
    } else if (own == BANG_RENEGADE) {
        double shift = bang_weights.balance * lead_of_the_law(game, chances);
        enmity[BANG_DEPUTY] += shift;
        enmity[BANG_OUTLAW] -= shift;
    }
}

void bang_take_stance(const bang_game *game, int seat, bang_stance *stance)
{
    role_chances chances = {{0}};
    double by_role[BANG_ROLES];
    guess_roles(game, seat, chances);
    rank_roles(game, game->seats[seat].role, chances, by_role);
    for (int role = BANG_DEPUTY; bang_is_game_for_three(game) && role < BANG_ROLES; role++)
        by_role[role] =
            game->living_count == 2 || (int)bang_quarry_of(game->seats[seat].role) == role
                ? bang_weights.last_enemy
                : 0;
    for (int other = 0; other < game->base.players; other++) {
        double enmity = 0;
        for (int role = BANG_SHERIFF; role < BANG_ROLES; role++)
            enmity += chances[other][role] * by_role[role];
        stance->enmity[other] = enmity;
        stance->outlaw_chance[other] = chances[other][BANG_OUTLAW];
    }
    stance->enmity[seat] = -bang_weights.self_love;
}
