/* The 16 characters and their abilities. */
#include "bang/rules.h"

static void draw_for_each_wound(bang_game *game, int seat, int points, int by, games_events *log)
{
    (void)by;
    bang_draw(game, seat, points, log);
}

static void steal_for_each_wound(bang_game *game, int seat, int points, int by, games_events *log)
{
    for (; by != GAMES_NOBODY && points > 0; points--) {
        bang_notice_empty_hand(game, by, log);
        if (game->seats[by].hand.count > 0)
            bang_steal(game, seat, by, log);
    }
}

static void show_second_card(bang_game *game, int seat, games_events *log)
{
    bang_draw(game, seat, 1, log);
    bang_id second = bang_take_from_deck(game, log);
    if (second == 0)
        return;
    bang_face shown = bang_face_of(game, second);
    game->cards[second].known_to = GAMES_ALL_VIEWERS;
    bang_receive(game, seat, second, BANG_EVENT_DRAW, log);
    bang_log_card(log, BANG_EVENT_SHOW, seat, GAMES_NOBODY, shown);
    if (bang_face_suit(shown) == BANG_HEARTS || bang_face_suit(shown) == BANG_DIAMONDS)
        bang_draw(game, seat, 1, log);
}

static void may_draw_from_a_hand(bang_game *game, int seat, games_events *log)
{
    for (int other = 0; other < game->base.players; other++) {
        if (other != seat && game->seats[other].hand.count > 0) {
            bang_push_for(game, BANG_ASK_DRAW_HAND, seat);
            return;
        }
    }
    bang_draw(game, seat, BANG_CARDS_PER_TURN, log);
}

static void may_draw_from_discards(bang_game *game, int seat, games_events *log)
{
    if (game->discard_pile.count > 0)
        bang_push_for(game, BANG_ASK_DRAW_DISCARD, seat);
    else
        bang_draw(game, seat, BANG_CARDS_PER_TURN, log);
}

void bang_reply_to_draw(bang_game *game, bang_task question, games_action reply, games_events *log)
{
    int seat = question.seat;
    if (bang_action_verb(reply) == BANG_VERB_DRAW_HAND) {
        int victim = bang_action_target(reply);
        bang_tally(&game->attacks[seat][victim]);
        bang_steal(game, seat, victim, log);
        bang_notice_empty_hands(game, log);
    } else if (bang_action_verb(reply) == BANG_VERB_DRAW_DISCARD) {
        bang_collect(game, seat, GAMES_NOBODY, bang_take_first(game, &game->discard_pile),
                     GAMES_ALL_VIEWERS, log);
    } else {
        bang_draw(game, seat, 1, log);
    }
    bang_draw(game, seat, BANG_CARDS_PER_TURN - 1, log);
}

static void keep_offered(bang_game *game, int seat, games_events *log)
{
    while (game->offered_count > 0)
        bang_receive(game, seat, bang_take_offered(game, 0), BANG_EVENT_DRAW, log);
}

static void look_at_three(bang_game *game, int seat, games_events *log)
{
    bang_offer(game, seat, BANG_CARDS_PER_TURN + 1, bang_eyes_of(game, seat), log);
    if (game->offered_count > BANG_CARDS_PER_TURN)
        bang_push_for(game, BANG_ASK_RETURN, seat);
    else
        keep_offered(game, seat, log);
}

void bang_reply_to_return(bang_game *game, bang_task question, games_action reply,
                          games_events *log)
{
    bang_id returned = bang_take_offered(game, bang_find_offered(game, bang_action_card(reply)));
    bang_put_on(game, &game->draw_pile, returned, bang_eyes_of(game, question.seat));
    keep_offered(game, question.seat, log);
}

static void draw_one(bang_game *game, int seat, games_events *log)
{
    bang_draw(game, seat, 1, log);
}

static void inherit(bang_game *game, int seat, int dead, games_events *log)
{
    bang_hand_over_everything(game, dead, seat, log);
}

const bang_character_rules bang_characters[BANG_CHARACTERS] = {
    [BANG_BART_CASSIDY] = {.on_wound = draw_for_each_wound},
    [BANG_BLACK_JACK] = {.on_draw = show_second_card},
    [BANG_CALAMITY_JANET] = {.interchangeable = BANG_BIT(BANG_BANG) | BANG_BIT(BANG_MISSED)},
    [BANG_EL_GRINGO] = {.less_life = 1, .on_wound = steal_for_each_wound},
    [BANG_JESSE_JONES] = {.on_draw = may_draw_from_a_hand},
    [BANG_JOURDONNAIS] = {.built_in = BANG_BIT(BANG_BARREL)},
    [BANG_KIT_CARLSON] = {.on_draw = look_at_three},
    [BANG_LUCKY_DUKE] = {.extra_flips = 1},
    [BANG_PAUL_REGRET] = {.less_life = 1, .built_in = BANG_BIT(BANG_MUSTANG)},
    [BANG_PEDRO_RAMIREZ] = {.on_draw = may_draw_from_discards},
    [BANG_ROSE_DOOLAN] = {.built_in = BANG_BIT(BANG_SCOPE)},
    [BANG_SID_KETCHUM] = {.heals_with_pairs = true},
    [BANG_SLAB_THE_KILLER] = {.extra_missed = 1},
    [BANG_SUZY_LAFAYETTE] = {.on_empty_hand = draw_one},
    [BANG_VULTURE_SAM] = {.on_other_death = inherit},
    /* It lifts the limit on BANG!, and leaves the range to the real weapon. */
    [BANG_WILLY_THE_KID] = {.built_in = BANG_BIT(BANG_VOLCANIC)},
};

void bang_notice_empty_hand(bang_game *game, int seat, games_events *log)
{
    if (bang_set_has(game->mind_empty_hand & game->living, seat) &&
        game->seats[seat].hand.count == 0)
        bang_ability(game, seat)->on_empty_hand(game, seat, log);
}

void bang_notice_empty_hands(bang_game *game, games_events *log)
{
    for (unsigned seats = game->mind_empty_hand; seats != 0; seats &= seats - 1)
        bang_notice_empty_hand(game, games_lowest_bit(seats), log);
}
