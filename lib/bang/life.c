/* Life points, dying, and the end of the game. */
#include "bang/rules.h"

#include <string.h>

enum { OUTLAW_REWARD = 3 };

bool bang_beer_works(const bang_game *game)
{
    return game->living_count > 2;
}

void bang_heal(bang_game *game, int seat, bang_kind cause, games_events *log)
{
    if (bang_is_hurt(game, seat)) {
        game->seats[seat].life++;
        bang_log(log, BANG_EVENT_HEAL, seat, GAMES_NOBODY, bang_detail(cause, 1, BANG_NO_ROLE));
    }
}

void bang_reply_to_heal(bang_game *game, bang_task question, games_action reply, games_events *log)
{
    bang_discard(game, bang_take_from_hand(game, question.seat, bang_action_card(reply)));
    question.count--;
    if (question.count % BANG_CARDS_PER_HEAL == 0)
        bang_heal(game, question.seat, BANG_NO_CARD, log);
    if (question.count > 0)
        bang_push(game, question);
}

void bang_set_living(bang_game *game, unsigned living)
{
    game->living = (uint8_t)living;
    game->living_count = (uint8_t)games_count_bits(living);
    memset(game->neighbours, 0, sizeof game->neighbours);
    for (unsigned seats = living; seats != 0; seats &= seats - 1) {
        int seat = games_lowest_bit(seats);
        int other = seat;
        for (int apart = 1; apart <= game->living_count / 2; apart++) {
            other = bang_next_living(game, other);
            for (int steps = apart; steps <= BANG_MAX_STEPS; steps++) {
                game->neighbours[seat][steps] |= BANG_BIT(other);
                game->neighbours[other][steps] |= BANG_BIT(seat);
            }
        }
    }
}

static unsigned seats_with(const bang_game *game, bang_role role)
{
    unsigned seats = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        seats |= (unsigned)(game->seats[seat].role == role) << seat;
    return seats;
}

static unsigned roles_alive(const bang_game *game)
{
    unsigned roles = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        roles |= (unsigned)bang_is_alive(game, seat) << game->seats[seat].role;
    return roles;
}

bool bang_is_decided(unsigned living_roles)
{
    return !bang_set_has(living_roles, BANG_SHERIFF) ||
           !(bang_set_has(living_roles, BANG_OUTLAW) || bang_set_has(living_roles, BANG_RENEGADE));
}

static void declare_winners(bang_game *game, bang_role side, unsigned winners, games_events *log)
{
    game->winners = (uint8_t)winners;
    bang_log(log, BANG_EVENT_WIN, GAMES_NOBODY, GAMES_NOBODY,
             bang_detail(BANG_NO_CARD, 0, winners != 0 ? side : BANG_NO_ROLE));
}

static void end_game(bang_game *game, games_events *log)
{
    memset(game->tasks, 0, sizeof game->tasks);
    game->task_count = 0;
    if (bang_is_alive(game, game->sheriff))
        declare_winners(game, BANG_SHERIFF, BANG_BIT(game->sheriff) | seats_with(game, BANG_DEPUTY),
                        log);
    else if (game->living_count == 1 && (game->living & seats_with(game, BANG_RENEGADE)) != 0)
        declare_winners(game, BANG_RENEGADE, game->living, log);
    else
        declare_winners(game, BANG_OUTLAW, seats_with(game, BANG_OUTLAW), log);
}

void bang_end_if_decided(bang_game *game, games_events *log)
{
    if (bang_is_decided(roles_alive(game)))
        end_game(game, log);
}

/* Whether the winner must wait for a card that has more players to hit. */
static bool card_goes_on(const bang_game *game)
{
    bang_task task = bang_top_task(game);
    return game->ending == BANG_ENDING_CARD && task.type == BANG_JOB_NEXT_VICTIM &&
           bang_next_living(game, task.seat) != task.other;
}

static void reward_or_punish(bang_game *game, int killer, int dead, games_events *log)
{
    if (game->seats[dead].role == BANG_OUTLAW) {
        bang_log(log, BANG_EVENT_REWARD, killer, dead, 0);
        bang_draw(game, killer, OUTLAW_REWARD, log);
    } else if (game->seats[dead].role == BANG_DEPUTY && killer == game->sheriff) {
        bang_log(log, BANG_EVENT_PENALTY, killer, dead, 0);
        bang_discard_everything(game, killer, log);
    }
}

static void die(bang_game *game, int dead, int killer, games_events *log)
{
    game->seats[dead].life = 0;
    bang_set_living(game, game->living & ~BANG_BIT(dead));
    bang_log(log, BANG_EVENT_DEATH, dead, killer,
             bang_detail(BANG_NO_CARD, 0, game->seats[dead].role));
    if (bang_is_decided(roles_alive(game)) && !card_goes_on(game)) {
        bang_discard_everything(game, dead, log);
        end_game(game, log);
        return;
    }
    for (int seat = 0; seat < game->base.players; seat++)
        if (bang_is_alive(game, seat) && bang_ability(game, seat)->on_other_death != NULL)
            bang_ability(game, seat)->on_other_death(game, seat, dead, log);
    bang_discard_everything(game, dead, log);
    if (killer != GAMES_NOBODY)
        reward_or_punish(game, killer, dead, log);
}

static int count_beers(const bang_game *game, int seat)
{
    int beers = 0;
    for (bang_id card = game->seats[seat].hand.first; card != 0; card = bang_next(game, card))
        beers += bang_kind_of(game, card) == BANG_BEER;
    return beers;
}

static void drink_lowest_beer(bang_game *game, int seat, games_events *log)
{
    bang_id beer = game->seats[seat].hand.first;
    while (bang_kind_of(game, beer) != BANG_BEER)
        beer = bang_next(game, beer);
    bang_discard(game, bang_take_from_hand(game, seat, bang_face_of(game, beer)));
    game->seats[seat].life++;
    bang_log_card(log, BANG_EVENT_RESCUE, seat, GAMES_NOBODY, bang_face_of(game, beer));
}

/* Whether a dying player gets back to 1: by Beers at once, and then by pairs, which are asked. */
static bool rescue(bang_game *game, int seat, bang_kind cause, games_events *log)
{
    int needed = 1 - game->seats[seat].life;
    int beers = bang_beer_works(game) ? count_beers(game, seat) : 0;
    int pairs = bang_ability(game, seat)->heals_with_pairs
                    ? (game->seats[seat].hand.count - beers) / BANG_CARDS_PER_HEAL
                    : 0;
    if (beers + pairs < needed)
        return false;
    for (; beers > 0 && needed > 0; beers--, needed--)
        drink_lowest_beer(game, seat, log);
    if (needed > 0)
        bang_push(game, bang_task_for(BANG_ASK_SURVIVE, seat, GAMES_NOBODY, cause,
                                      needed * BANG_CARDS_PER_HEAL));
    return true;
}

void bang_hurt(bang_game *game, int seat, int points, int by, bang_kind cause, games_events *log)
{
    game->seats[seat].life = (int8_t)(game->seats[seat].life - points);
    bang_log(log, BANG_EVENT_HURT, seat, by, bang_detail(cause, points, BANG_NO_ROLE));
    if (game->seats[seat].life <= 0 && !rescue(game, seat, cause, log))
        die(game, seat, by, log);
    else if (bang_ability(game, seat)->on_wound != NULL)
        bang_ability(game, seat)->on_wound(game, seat, points, by, log);
}
