/* The 15 characters of Dodge City. */
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/taking.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/piles.h"

static void draw_by_wounds(bang_game *game, int seat)
{
    bang_draw(game, seat, 1 + game->seats[seat].max_life - game->seats[seat].life);
}

static void draw_two_for_it(bang_game *game, bang_play play)
{
    bang_draw(game, play.seat, 2);
}

static void regain_two(bang_game *game, int seat)
{
    bang_heal(game, seat, 2, BANG_NO_CARD);
}

static void draw_two(bang_game *game, int seat)
{
    bang_draw(game, seat, 2);
}

static void offer_a_card_in_play(bang_game *game, int seat)
{
    if (game->laid_count > 0)
        bang_push_for(game, BANG_ASK_DRAW_CARD, seat);
    else
        bang_draw(game, seat, BANG_CARDS_PER_TURN);
}

static void draw_a_card_in_play(bang_game *game, bang_task question, games_action reply)
{
    bang_note_intent(game, question.seat, reply, false);
    if (bang_aim_of(reply) == BANG_AT_CARD)
        bang_take(game, question.seat, bang_target_of(reply), bang_target_card_of(reply));
    else
        bang_draw(game, question.seat, BANG_CARDS_PER_TURN);
}

static void draw_three(bang_game *game, int seat)
{
    bang_draw(game, seat, 3);
}

const bang_character_rules bang_dodge_city_characters[] = {
    [BANG_APACHE_KID] = {"apache_kid", .less_life = 1, .immune_to = BANG_BIT(BANG_DIAMONDS)},
    [BANG_BELLE_STAR] = {"belle_star", .disarms_others = true},
    [BANG_BILL_NOFACE] = {"bill_noface", .on_draw = draw_by_wounds},
    [BANG_CHUCK_WENGAM] = {"chuck_wengam",
                           .power = {.effect.run = draw_two_for_it, .life_cost = 1}},
    [BANG_DOC_HOLYDAY] = {"doc_holyday", .power.uses_per_turn = 1,
                          .power.effect = {bang_shoot, BANG_A_SHOT, .targets = BANG_A_RIVAL,
                                           .reach = BANG_WEAPON_RANGE, .cost = 2}},
    [BANG_ELENA_FUENTE] = {"elena_fuente", .less_life = 1, .as_missed = UINT64_MAX},
    [BANG_GREG_DIGGER] = {"greg_digger", .on_other_death = regain_two},
    [BANG_HERB_HUNTER] = {"herb_hunter", .on_other_death = draw_two},
    [BANG_JOSE_DELGADO] = {"jose_delgado", .power.uses_per_turn = 2,
                           .power.effect = {draw_two_for_it, .cost = 1, .costs_blue = true}},
    [BANG_MOLLY_STARK] = {"molly_stark", .on_attack_over = bang_draw},
    [BANG_PAT_BRENNAN] = {"pat_brennan", .on_draw = offer_a_card_in_play,
                          .on_reply = draw_a_card_in_play},
    [BANG_PIXIE_PETE] = {"pixie_pete", .less_life = 1, .on_draw = draw_three},
    [BANG_SEAN_MALLORY] = {"sean_mallory", .less_life = 1, .hand_limit = 10},
    [BANG_TEQUILA_JOE] = {"tequila_joe", .extra_beer = 1},
    [BANG_VERA_CUSTER] = {"vera_custer", .less_life = 1, .copies = true},
};
