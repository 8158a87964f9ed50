#include "games/bang/bots/advice/reason.h"

#include "games/bang/bots/advice/certainty.h"
#include "games/bang/bots/advice/roles.h"
#include "games/bang/bots/hard/value.h"
#include "games/bang/bots/normal/options.h"
#include "games/bang/rules/life.h"
#include "games/bang/words/words.h"

/* The least chance that is called probable. */
static const double probable = 0.6;

static void explain_answer(const bang_game *game, const games_teller *teller, games_writer *out)
{
    bang_task attack = bang_top_task(game);
    if (bang_rescue_at(game, attack.seat, 0) != BANG_NO_RESCUE || game->seats[attack.seat].life > 1)
        return;
    if (attack.type == BANG_ASK_DUEL)
        SAY(out, teller->book, "bang.reason.duel");
    else if (attack.count <= 1)
        SAY(out, teller->book, "bang.reason.saves");
}

/* Whether the seat that is asked wants a player of that role alive. */
static bool is_ally(const bang_game *game, bang_role role)
{
    int seat = game->base.to_move;
    if (role == BANG_SHERIFF && bang_protected_seat(game, seat) != GAMES_NOBODY)
        return true;
    return role != BANG_RENEGADE && bang_side_of(role) == bang_side_of(game->seats[seat].role);
}

/* A role is a reason only to harm an enemy or to help an ally. */
static void explain_aim(const bang_game *game, const bang_belief *belief,
                        const games_teller *teller, games_action move, games_writer *out)
{
    int target = bang_target_of(move);
    bool harms = bang_is_hostile(bang_top_task(game), move);
    games_slot who = games_person(teller, "who", target);
    if (bang_is_game_for_three(game)) {
        if (harms && target == bang_prey_of(game, game->base.to_move))
            SAY(out, teller->book, "bang.reason.quarry", who);
        return;
    }
    bang_role_chances chances;
    bang_role_chances_of(belief, game->base.players, chances);
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
        double chance = chances[target][role];
        if (chance >= probable && (is_ally(game, role) ? bang_is_favour(move) : harms))
            SAY(out, teller->book, chance == 1 ? "bang.reason.role" : "bang.reason.likely_role",
                who, bang_one_of_role_slot(teller, "role", role));
    }
}

void bang_say_reason(const bang_game *game, const games_teller *teller, games_action move,
                     games_writer *out)
{
    int seat = game->base.to_move, target = bang_target_of(move);
    bang_belief belief;
    bang_infer_roles(game, seat, &belief);
    int result = bang_sure_result(game, &belief, move);
    if (result > 0)
        SAY(out, teller->book, "common.reason.wins");
    if (result != 0)
        return;
    if (bang_deed_of(move) == BANG_DO_ANSWER)
        explain_answer(game, teller, out);
    else if (target != GAMES_NOBODY && target != seat)
        explain_aim(game, &belief, teller, move, out);
}
