/* The 22 kinds of card of the base game. */
#include "games/bang/cards/effects.h"

#include "games/bang/rules/attacks.h"
#include "games/bang/rules/life.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

static void bang(bang_game *game, bang_play play)
{
    game->bangs_played += game->bangs_played < UINT16_MAX;
    bang_shoot(game, play);
}

static void beer(bang_game *game, bang_play play)
{
    bang_heal(game, play.seat, bang_beer_points(game, play.seat), BANG_BEER);
}

static void saloon(bang_game *game, bang_play play)
{
    int seat = play.seat;
    for (int i = 0; i < game->living_count; i++, seat = bang_next_living(game, seat))
        bang_heal(game, seat, 1, BANG_SALOON);
}

static void stagecoach(bang_game *game, bang_play play)
{
    bang_draw(game, play.seat, 2);
}

static void serve_store(bang_game *game, int customer)
{
    if (bang_offer_is_a_choice(game)) {
        bang_push(game,
                  BANG_TASK(BANG_ASK_STORE, customer, game->turn, .cause = BANG_GENERAL_STORE));
        return;
    }
    for (; game->offered_count > 0; customer = bang_next_living(game, customer)) {
        bang_face card = bang_take_offered(game, game->offered[0]);
        bang_pick_up(game, customer, card);
        BANG_LOG(game, BANG_EVENT_TAKE, customer, GAMES_NOBODY, .card = card);
    }
}

static void general_store(bang_game *game, bang_play play)
{
    bang_offer(game, play.seat, game->living_count, BANG_ALL_VIEWERS);
    serve_store(game, play.seat);
}

static void resume_store(bang_game *game, bang_play play, bang_progress shown)
{
    if (shown.offered <= game->living_count)
        bang_offer(game, play.seat, shown.offered, BANG_ALL_VIEWERS);
    serve_store(game, shown.seat);
}

static void pick_from_store(bang_game *game, bang_task question, games_action reply)
{
    bang_pick_up(game, question.seat, bang_take_offered(game, bang_card_of(reply)));
    serve_store(game, bang_next_living(game, question.seat));
}

static void indians(bang_game *game, bang_play play)
{
    bang_demand_bang(game, play, BANG_ASK_INDIANS);
}

static void duel(bang_game *game, bang_play play)
{
    bang_demand_bang(game, play, BANG_ASK_DUEL);
}

const bang_card_rules bang_base_cards[] = {
    [BANG_BANG] = {"bang", .effect = {bang, BANG_A_SHOT, .targets = BANG_A_RIVAL,
                                      .reach = BANG_WEAPON_RANGE}},
    [BANG_MISSED] = {"missed", .effect.targets = BANG_ONLY_ANSWERS, .dodges = true},
    [BANG_BEER] = {"beer", .effect.run = beer},
    [BANG_SALOON] = {"saloon", .effect.run = saloon},
    [BANG_STAGECOACH] = {"stagecoach", .effect.run = stagecoach},
    [BANG_WELLS_FARGO] = {"wells_fargo", .effect.run = bang_draw_three},
    [BANG_GENERAL_STORE] = {"general_store",
                            .effect = {general_store, resume_store, .asks = BANG_ASK_STORE},
                            .on_reply = pick_from_store},
    [BANG_PANIC] = {"panic", .effect = {bang_take_target_card, .targets = BANG_A_CARD,
                                        .reach = BANG_DISTANCE_ONE}},
    [BANG_CAT_BALOU] = {"cat_balou", .effect = {bang_discard_target_card, .targets = BANG_A_CARD}},
    [BANG_GATLING] = {"gatling", .effect = {bang_shoot, BANG_A_SHOT, .targets = BANG_ALL_OTHERS}},
    [BANG_INDIANS] = {"indians", .effect = {indians, .asks = BANG_ASK_INDIANS, .damage = 1,
                                            .targets = BANG_ALL_OTHERS}},
    [BANG_DUEL] = {"duel", .effect = {duel, bang_resume_duel, .asks = BANG_ASK_DUEL, .damage = 1,
                                      .targets = BANG_A_RIVAL}},

    [BANG_BARREL] = {"barrel", .colour = BANG_BLUE, .perks.barrels = 1},
    [BANG_MUSTANG] = {"mustang", .colour = BANG_BLUE, .perks.further = 1},
    [BANG_SCOPE] = {"scope", .colour = BANG_BLUE, .perks.nearer = 1},
    /* These two are a step of every turn, in rules/turn.c. */
    [BANG_JAIL] = {"jail", .colour = BANG_BLUE, .is_burden = true, .effect.targets = BANG_A_RIVAL},
    [BANG_DYNAMITE] = {"dynamite", .colour = BANG_BLUE, .is_burden = true},

    [BANG_VOLCANIC] = {"volcanic", .colour = BANG_BLUE, .perks = {.range = 1, .rapid_fire = 1}},
    [BANG_SCHOFIELD] = {"schofield", .colour = BANG_BLUE, .perks.range = 2},
    [BANG_REMINGTON] = {"remington", .colour = BANG_BLUE, .perks.range = 3},
    [BANG_REV_CARABINE] = {"rev_carabine", .colour = BANG_BLUE, .perks.range = 4},
    [BANG_WINCHESTER] = {"winchester", .colour = BANG_BLUE, .perks.range = 5},
};
