/* The 16 characters of the base game. */
#include "games/bang/engine/limits.h"
#include "games/bang/rules/moments.h"
#include "games/bang/rules/taking.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

static void draw_for_each_wound(bang_game *game, int seat, int points, int by)
{
    (void)by;
    bang_draw(game, seat, points);
}

static void show_second_card(bang_game *game, int seat)
{
    bang_draw(game, seat, 1);
    bang_face second = bang_turn_up(game);
    if (second == 0)
        return;
    bang_pick_up(game, seat, second);
    BANG_LOG_SEEN_BY(game, bang_eyes_of(game, seat), BANG_EVENT_DRAW, seat, GAMES_NOBODY,
                     .card = second);
    BANG_LOG(game, BANG_EVENT_SHOW, seat, GAMES_NOBODY, .card = second);
    if (bang_suit_of(second) == BANG_HEARTS || bang_suit_of(second) == BANG_DIAMONDS)
        bang_draw(game, seat, 1);
}

static void steal_for_each_wound(bang_game *game, int seat, int points, int by)
{
    for (; by != GAMES_NOBODY && points > 0; points--) {
        bang_notice_empty_hand(game, by);
        if (bang_hand_size(game, by) > 0)
            bang_steal(game, seat, by);
    }
}

static void offer_a_hand(bang_game *game, int seat)
{
    if (bang_hands_to_take(game, seat) != 0)
        bang_push_for(game, BANG_ASK_DRAW_HAND, seat);
    else
        bang_draw(game, seat, BANG_CARDS_PER_TURN);
}

static void draw_from_a_hand(bang_game *game, bang_task question, games_action reply)
{
    bool steals = bang_aim_of(reply) == BANG_AT_HAND;
    if (steals) {
        bang_note_intent(game, question.seat, reply, false);
        bang_steal(game, question.seat, bang_target_of(reply));
        bang_notice_empty_hands(game);
    }
    bang_draw(game, question.seat, BANG_CARDS_PER_TURN - steals);
}

static void look_at_three(bang_game *game, int seat)
{
    bang_offer(game, seat, BANG_CARDS_PER_TURN + 1, bang_eyes_of(game, seat));
    if (game->offered_count > BANG_CARDS_PER_TURN)
        bang_push_for(game, BANG_ASK_RETURN, seat);
    else
        bang_keep_offered(game, seat, 0);
}

static void put_one_back(bang_game *game, bang_task question, games_action reply)
{
    bang_keep_offered(game, question.seat, bang_card_of(reply));
}

static void offer_the_discard(bang_game *game, int seat)
{
    if (game->discard_pile.count > 0)
        bang_push_for(game, BANG_ASK_DRAW_DISCARD, seat);
    else
        bang_draw(game, seat, BANG_CARDS_PER_TURN);
}

static void draw_the_discard(bang_game *game, bang_task question, games_action reply)
{
    bool takes_it = bang_deed_of(reply) == BANG_DO_DRAW_DISCARD;
    if (takes_it) {
        bang_face card = bang_list_pop(&game->discard_pile);
        bang_pick_up(game, question.seat, card);
        BANG_LOG(game, BANG_EVENT_TAKE, question.seat, GAMES_NOBODY, .card = card);
    }
    bang_draw(game, question.seat, BANG_CARDS_PER_TURN - takes_it);
}

static void draw_one(bang_game *game, int seat)
{
    bang_draw(game, seat, 1);
}

const bang_character_rules bang_base_characters[] = {
    [BANG_NO_CHARACTER] = {.name = "none"},
    [BANG_BART_CASSIDY] = {"bart_cassidy", .on_wound = draw_for_each_wound},
    [BANG_BLACK_JACK] = {"black_jack", .on_draw = show_second_card},
    [BANG_CALAMITY_JANET] = {"calamity_janet", .as_bang = BANG_BIT(BANG_MISSED),
                             .as_missed = BANG_BIT(BANG_BANG)},
    [BANG_EL_GRINGO] = {"el_gringo", .less_life = 1, .on_wound = steal_for_each_wound},
    [BANG_JESSE_JONES] = {"jesse_jones", .on_draw = offer_a_hand, .on_reply = draw_from_a_hand},
    [BANG_JOURDONNAIS] = {"jourdonnais", .perks.barrels = 1},
    [BANG_KIT_CARLSON] = {"kit_carlson", .on_draw = look_at_three, .on_reply = put_one_back},
    [BANG_LUCKY_DUKE] = {"lucky_duke", .extra_flips = 1},
    [BANG_PAUL_REGRET] = {"paul_regret", .less_life = 1, .perks.further = 1},
    [BANG_PEDRO_RAMIREZ] = {"pedro_ramirez", .draws_discards = true, .on_draw = offer_the_discard,
                            .on_reply = draw_the_discard},
    [BANG_ROSE_DOOLAN] = {"rose_doolan", .perks.nearer = 1},
    [BANG_SID_KETCHUM] = {"sid_ketchum", .heals_with_pairs = true},
    [BANG_SLAB_THE_KILLER] = {"slab_the_killer", .extra_missed = 1},
    [BANG_SUZY_LAFAYETTE] = {"suzy_lafayette", .on_empty_hand = draw_one},
    [BANG_VULTURE_SAM] = {"vulture_sam", .inherits = true},
    [BANG_WILLY_THE_KID] = {"willy_the_kid", .perks.rapid_fire = 1},
};
