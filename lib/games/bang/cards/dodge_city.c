/* The 22 kinds of card of Dodge City. */
#include "games/bang/cards/effects.h"

#include "games/bang/rules/attacks.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/moments.h"
#include "games/bang/rules/taking.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

static void brawl(bang_game *game, bang_play play)
{
    int ways = bang_ways_to_take(game, play.target);
    if (ways == 0 || bang_shrugs_off(game, play.target))
        return;
    if (ways > 1) {
        bang_push(game, BANG_TASK(BANG_ASK_BRAWL, play.seat, play.target, .cause = BANG_BRAWL));
        return;
    }
    bang_face card = bang_only_way_to_take(game, play.target);
    bang_knock_away(game, play.seat, play.target, card);
    if (card != BANG_THE_HAND)
        BANG_LOG(game, BANG_EVENT_DISCARD, play.target, play.seat, .card = card);
}

static void choose_in_brawl(bang_game *game, bang_task question, games_action reply)
{
    bang_knock_away(game, question.seat, question.other, bang_target_card_of(reply));
}

static void tequila(bang_game *game, bang_play play)
{
    bang_heal(game, play.target, 1, BANG_TEQUILA);
}

static void whisky(bang_game *game, bang_play play)
{
    bang_heal(game, play.seat, 2, BANG_WHISKY);
}

static void canteen(bang_game *game, bang_play play)
{
    bang_heal(game, play.seat, 1, BANG_CANTEEN);
}

static void derringer(bang_game *game, bang_play play)
{
    bang_draw(game, play.seat, 1);
    bang_shoot(game, play);
}

#define A_MISSED .effect.targets = BANG_ONLY_ANSWERS, .dodges = true

const bang_card_rules bang_dodge_city_cards[] = {
    [BANG_BRAWL] = {"brawl",
                    .effect = {brawl, .asks = BANG_ASK_BRAWL, .targets = BANG_ALL_OTHERS,
                               .cost = 1},
                    .on_reply = choose_in_brawl},
    [BANG_DODGE] = {"dodge", A_MISSED, .draws_on_dodge = 1},
    [BANG_PUNCH] = {"punch", .effect = {bang_shoot, BANG_A_SHOT, .targets = BANG_A_RIVAL,
                                        .reach = BANG_DISTANCE_ONE}},
    [BANG_RAG_TIME] = {"rag_time",
                       .effect = {bang_take_target_card, .targets = BANG_A_CARD, .cost = 1}},
    [BANG_SPRINGFIELD] = {"springfield",
                          .effect = {bang_shoot, BANG_A_SHOT, .targets = BANG_A_RIVAL, .cost = 1}},
    [BANG_TEQUILA] = {"tequila", .effect = {tequila, .targets = BANG_ANY_PLAYER, .cost = 1,
                                            .is_kindness = true}},
    [BANG_WHISKY] = {"whisky", .effect = {whisky, .cost = 1}},

    [BANG_BINOCULAR] = {"binocular", .colour = BANG_BLUE, .perks.nearer = 1},
    [BANG_HIDEOUT] = {"hideout", .colour = BANG_BLUE, .perks.further = 1},

    [BANG_BIBLE] = {"bible", .colour = BANG_GREEN, A_MISSED, .draws_on_dodge = 1},
    [BANG_IRON_PLATE] = {"iron_plate", .colour = BANG_GREEN, A_MISSED},
    [BANG_SOMBRERO] = {"sombrero", .colour = BANG_GREEN, A_MISSED},
    [BANG_TEN_GALLON_HAT] = {"ten_gallon_hat", .colour = BANG_GREEN, A_MISSED},
    [BANG_BUFFALO_RIFLE] = {"buffalo_rifle", .colour = BANG_GREEN,
                            .effect = {bang_shoot, BANG_A_SHOT, .targets = BANG_A_RIVAL}},
    [BANG_CAN_CAN] = {"can_can", .colour = BANG_GREEN,
                      .effect = {bang_discard_target_card, .targets = BANG_A_CARD}},
    [BANG_CANTEEN] = {"canteen", .colour = BANG_GREEN, .effect.run = canteen},
    [BANG_CONESTOGA] = {"conestoga", .colour = BANG_GREEN,
                        .effect = {bang_take_target_card, .targets = BANG_A_CARD}},
    [BANG_DERRINGER] = {"derringer", .colour = BANG_GREEN,
                        .effect = {derringer, BANG_A_SHOT, .targets = BANG_A_RIVAL,
                                   .reach = BANG_DISTANCE_ONE}},
    [BANG_HOWITZER] = {"howitzer", .colour = BANG_GREEN,
                       .effect = {bang_shoot, BANG_A_SHOT, .targets = BANG_ALL_OTHERS}},
    [BANG_KNIFE] = {"knife", .colour = BANG_GREEN,
                    .effect = {bang_shoot, BANG_A_SHOT, .targets = BANG_A_RIVAL,
                               .reach = BANG_DISTANCE_ONE}},
    [BANG_PEPPERBOX] = {"pepperbox", .colour = BANG_GREEN,
                        .effect = {bang_shoot, BANG_A_SHOT, .targets = BANG_A_RIVAL,
                                   .reach = BANG_WEAPON_RANGE}},
    [BANG_PONY_EXPRESS] = {"pony_express", .colour = BANG_GREEN, .effect.run = bang_draw_three},
};
