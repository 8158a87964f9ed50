#include "games/bang/rules/ending.h"

#include "games/bang/table/log.h"
#include "games/bang/table/tasks.h"

#include <string.h>

bang_role bang_quarry_of(bang_role role)
{
    static const bang_role quarries[BANG_ROLES] = {
        [BANG_DEPUTY] = BANG_RENEGADE, [BANG_RENEGADE] = BANG_OUTLAW, [BANG_OUTLAW] = BANG_DEPUTY};
    return quarries[role];
}

static bool lives(const bang_game *game, bang_role role)
{
    return (game->living & bang_seats_with(game, role)) != 0;
}

bool bang_roles_decide(unsigned living_roles, int players)
{
    if (players == BANG_MIN_PLAYERS_NO_SHERIFF)
        return games_count_bits(living_roles) <= 1;
    return !BANG_HAS(living_roles, BANG_SHERIFF) ||
           !(BANG_HAS(living_roles, BANG_OUTLAW) || BANG_HAS(living_roles, BANG_RENEGADE));
}

bool bang_is_decided(const bang_game *game)
{
    unsigned living_roles = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        living_roles |= (unsigned)bang_is_alive(game, seat) << game->seats[seat].role;
    return bang_roles_decide(living_roles, game->base.players);
}

/* Whether the winner must wait for a card that has more players to hit. */
static bool card_goes_on(const bang_game *game)
{
    bang_task task = bang_top_task(game);
    return game->ending == BANG_ENDING_CARD && task.type == BANG_JOB_NEXT_VICTIM &&
           bang_next_living(game, task.seat) != game->turn;
}

bool bang_death_ends_game(const bang_game *game, int dead, int killer)
{
    if (bang_is_game_for_three(game) && killer != GAMES_NOBODY &&
        bang_quarry_of(game->seats[killer].role) == game->seats[dead].role)
        return true;
    return bang_is_decided(game) && !card_goes_on(game);
}

static void declare_winners(bang_game *game, bang_role side, bang_seats winners)
{
    game->winners = (uint8_t)winners;
    BANG_LOG(game, BANG_EVENT_WIN, GAMES_NOBODY, GAMES_NOBODY,
             .role = winners != 0 ? side : BANG_NO_ROLE);
}

void bang_end_game(bang_game *game, int killer)
{
    memset(game->tasks, 0, sizeof game->tasks);
    game->task_count = 0;
    game->play = 0;
    game->suits_played = 0;
    game->cards_spent = 0;
    if (bang_is_game_for_three(game)) {
        /* With two left alive, the game has ended because the killer hunted the dead. */
        int winner = game->living_count == 1 ? games_lowest_bit(game->living) : killer;
        declare_winners(game, game->seats[winner].role, BANG_BIT(winner));
    } else if (lives(game, BANG_SHERIFF)) {
        declare_winners(game, BANG_SHERIFF,
                        BANG_BIT(game->sheriff) | bang_seats_with(game, BANG_DEPUTY));
    } else if (game->living_count == 1 && lives(game, BANG_RENEGADE)) {
        declare_winners(game, BANG_RENEGADE, game->living);
    } else {
        declare_winners(game, BANG_OUTLAW, bang_seats_with(game, BANG_OUTLAW));
    }
}
