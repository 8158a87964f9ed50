#include "games/bang/rules/life.h"

#include "games/bang/rules/death.h"
#include "games/bang/rules/moments.h"
#include "games/bang/rules/rulebook.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

enum { USUAL_LIFE = 4 };

int bang_max_life(bang_role role, bang_character character)
{
    return USUAL_LIFE - bang_rules_for(character)->less_life + (role == BANG_SHERIFF);
}

int bang_beer_points(const bang_game *game, int seat)
{
    return game->living_count > 2 ? 1 + bang_ability(game, seat)->extra_beer : 0;
}

void bang_heal(bang_game *game, int seat, int points, bang_kind cause)
{
    bang_seat *player = &game->seats[seat];
    int missing = player->max_life - player->life;
    int regained = points < missing ? points : missing;
    player->life += regained;
    if (game->log != NULL && regained > 0)
        BANG_LOG(game, BANG_EVENT_HEAL, seat, GAMES_NOBODY, .cause = cause, .count = regained);
}

void bang_ask_for_pairs(bang_game *game, bang_task question)
{
    if (question.count > 0 && question.count <= bang_hand_size(game, question.seat) &&
        bang_ability(game, question.seat)->heals_with_pairs)
        bang_push(game, question);
}

void bang_reply_to_heal(bang_game *game, bang_task question, games_action reply)
{
    bang_discard_from_hand(game, question.seat, bang_card_of(reply));
    question.count--;
    if (question.count % BANG_CARDS_PER_HEAL == 0)
        bang_heal(game, question.seat, 1, BANG_NO_CARD);
    bang_ask_for_pairs(game, question);
}

static int count_beers(const bang_game *game, int seat)
{
    const bang_hand *hand = &game->hands[seat];
    int beers = 0;
    for (int i = 0; i < hand->count; i++)
        beers += bang_kind_of(hand->cards[i]) == BANG_BEER;
    return beers;
}

static void drink_lowest_beer(bang_game *game, int seat)
{
    const bang_face *card = game->hands[seat].cards;
    while (bang_kind_of(*card) != BANG_BEER)
        card++;
    bang_face beer = *card;
    bang_spend(game, seat, beer);
    /* A rescue reports one point, so what else the Beer gives is reported as healing. */
    game->seats[seat].life++;
    BANG_LOG(game, BANG_EVENT_RESCUE, seat, GAMES_NOBODY, .card = beer);
    bang_heal(game, seat, bang_beer_points(game, seat) - 1, BANG_BEER);
}

bang_rescue bang_rescue_at(const bang_game *game, int seat, int life)
{
    int per_beer = bang_beer_points(game, seat);
    int beers = per_beer > 0 ? count_beers(game, seat) : 0;
    life += beers * per_beer;
    if (life >= 1)
        return BANG_RESCUE_BY_BEER;
    if (bang_ability(game, seat)->heals_with_pairs)
        life += (bang_hand_size(game, seat) - beers) / BANG_CARDS_PER_HEAL;
    return life >= 1 ? BANG_RESCUE_BY_PAIRS : BANG_NO_RESCUE;
}

/* Whether a dying player gets back to 1: by Beers at once, and then by pairs, which are asked. */
NOINLINE static bool rescue(bang_game *game, int seat, bang_kind cause)
{
    const bang_seat *player = &game->seats[seat];
    if (bang_rescue_at(game, seat, player->life) == BANG_NO_RESCUE)
        return false;
    while (player->life < 1 && bang_beer_points(game, seat) > 0 && count_beers(game, seat) > 0)
        drink_lowest_beer(game, seat);
    if (player->life < 1)
        bang_push(game, BANG_TASK(BANG_ASK_SURVIVE, seat, GAMES_NOBODY, .cause = cause,
                                  .count = (1 - player->life) * BANG_CARDS_PER_HEAL));
    return true;
}

void bang_hurt(bang_game *game, int seat, int points, int by, bang_kind cause)
{
    game->seats[seat].life -= points;
    BANG_LOG(game, BANG_EVENT_HURT, seat, by, .cause = cause, .count = points);
    if (game->seats[seat].life <= 0 && !rescue(game, seat, cause))
        bang_die(game, seat, by);
    else if (bang_ability(game, seat)->on_wound != NULL)
        bang_ability(game, seat)->on_wound(game, seat, points, by);
}
