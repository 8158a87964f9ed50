#include "games/bang/rules/death.h"

#include "games/bang/rules/distance.h"
#include "games/bang/rules/ending.h"
#include "games/bang/rules/perks.h"
#include "games/bang/rules/taking.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

enum { REWARD = 3 };

static bang_seats living_heirs(const bang_game *game)
{
    bang_seats heirs = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        heirs |= (bang_seats)bang_ability(game, seat)->inherits << seat;
    return heirs;
}

static int next_heir(const bang_game *game, int seat)
{
    do
        seat = bang_next_living(game, seat);
    while (!bang_ability(game, seat)->inherits);
    return seat;
}

/* The heirs take a card each in turn, from the first after `last` on. */
static void share_out(bang_game *game, int dead, int last)
{
    int heir = next_heir(game, last);
    for (; bang_ways_to_take(game, dead) == 1; heir = next_heir(game, heir))
        bang_take_unasked(game, heir, dead, bang_only_way_to_take(game, dead));
    if (bang_ways_to_take(game, dead) > 1)
        bang_push(game, BANG_TASK(BANG_ASK_INHERIT, heir, dead));
}

void bang_reply_to_inherit(bang_game *game, bang_task question, games_action reply)
{
    bang_take(game, question.seat, question.other, bang_target_card_of(reply));
    share_out(game, question.other, question.seat);
}

void bang_clear_away(bang_game *game, int dead, int killer, int last)
{
    /* Abilities and the reward come after any question about the cards. */
    bang_push(game, BANG_TASK(BANG_JOB_AFTER_DEATH, dead, killer));
    int heirs = games_count_bits(living_heirs(game));
    if (heirs == 0)
        bang_discard_everything(game, dead);
    else if (heirs == 1)
        bang_hand_over_everything(game, dead, next_heir(game, dead));
    else
        share_out(game, dead, last);
}

NOINLINE void bang_die(bang_game *game, int dead, int killer)
{
    game->seats[dead].life = 0;
    bang_set_ability(game, dead, BANG_NO_CHARACTER);
    bang_set_living(game, game->living & ~BANG_BIT(dead));
    BANG_LOG(game, BANG_EVENT_DEATH, dead, killer, .role = game->seats[dead].role);
    if (bang_death_ends_game(game, dead, killer)) {
        bang_discard_everything(game, dead);
        bang_end_game(game, killer);
        return;
    }
    bang_clear_away(game, dead, killer, dead);
}

static void reward_or_punish(bang_game *game, int killer, int dead)
{
    bang_role role = game->seats[dead].role;
    if (role == BANG_OUTLAW || bang_is_game_for_three(game)) {
        BANG_LOG(game, BANG_EVENT_REWARD, killer, dead);
        bang_draw(game, killer, REWARD);
    } else if (role == BANG_DEPUTY && killer == game->sheriff) {
        BANG_LOG(game, BANG_EVENT_PENALTY, killer, dead);
        bang_discard_everything(game, killer);
    }
}

void bang_after_death(bang_game *game, bang_task job)
{
    for (int seat = 0; seat < game->base.players; seat++)
        if (bang_ability(game, seat)->on_other_death != NULL)
            bang_ability(game, seat)->on_other_death(game, seat);
    if (job.other != GAMES_NOBODY)
        reward_or_punish(game, job.other, job.seat);
}
