#include "games/bang/rules/play.h"

#include "games/bang/rules/ending.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/moments.h"
#include "games/bang/rules/taking.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/piles.h"

bang_kind bang_kind_under_way(const bang_game *game)
{
    return game->tasks[0].type == BANG_JOB_AFTER_PLAY ? game->tasks[0].cause : BANG_NO_CARD;
}

const bang_effect *bang_effect_under_way(const bang_game *game)
{
    return bang_deed_of(game->play) == BANG_DO_ABILITY
               ? &bang_ability(game, game->turn)->power.effect
               : &bang_rules_of(bang_kind_under_way(game))->effect;
}

bang_kinds bang_kinds_that_pay(const bang_game *game, const bang_effect *effect)
{
    return effect->costs_blue ? game->kinds.blue : UINT64_MAX;
}

static void run_on(bang_game *game, const bang_effect *effect, bang_kind kind, int target)
{
    effect->run(game, (bang_play){game->turn, target, kind, bang_target_card_of(game->play)});
}

void bang_next_victim(bang_game *game, bang_task job)
{
    bang_settle_attack(game, job.seat);
    int victim = bang_next_living(game, job.seat);
    if (victim != game->turn) {
        bang_push_for(game, BANG_JOB_NEXT_VICTIM, victim);
        run_on(game, bang_effect_under_way(game), bang_kind_under_way(game), victim);
    } else if (game->ending == BANG_ENDING_CARD && bang_is_decided(game)) {
        bang_end_game(game, GAMES_NOBODY);
    }
}

void bang_ask_for_cost(bang_game *game, bang_kind kind, int cards)
{
    bang_push(game, BANG_TASK(BANG_ASK_COST, game->turn, bang_target_of(game->play), .cause = kind,
                              .count = cards));
}

static inline void pay_or_take_effect(bang_game *game, const bang_effect *effect, bang_kind kind,
                                      int cards_to_pay)
{
    if (cards_to_pay > 0)
        bang_ask_for_cost(game, kind, cards_to_pay);
    else if (effect->targets == BANG_ALL_OTHERS)
        bang_push_for(game, BANG_JOB_NEXT_VICTIM, game->turn); /* The first is after its player. */
    else
        run_on(game, effect, kind, bang_target_of(game->play));
}

void bang_reply_to_cost(bang_game *game, bang_task question, games_action reply)
{
    bang_discard_from_hand(game, question.seat, bang_card_of(reply));
    /* An ability has no suit of its own, so it takes the suits of the cards that pay for it. */
    if (bang_deed_of(game->play) == BANG_DO_ABILITY)
        game->suits_played |= BANG_BIT(bang_suit_of(bang_card_of(reply)));
    pay_or_take_effect(game, bang_effect_under_way(game), question.cause, question.count - 1);
}

static inline void set_off(bang_game *game, games_action move, const bang_effect *effect,
                           bang_kind kind)
{
    game->play = move;
    bang_push(game, BANG_TASK(BANG_JOB_AFTER_PLAY, game->turn, GAMES_NOBODY, .cause = kind));
    bang_note_intent(game, game->turn, move, effect->is_kindness);
    pay_or_take_effect(game, effect, kind, effect->cost);
}

static inline void spend_card(bang_game *game, games_action move, bang_kind kind)
{
    bang_discard(game, bang_card_of(move));
    game->suits_played = (uint8_t)BANG_BIT(bang_suit_of(bang_card_of(move)));
    set_off(game, move, &bang_rules_of(kind)->effect, kind);
}

static void resume_step_three(bang_game *game, int seat)
{
    bang_notice_empty_hands(game);
    if (bang_is_alive(game, seat))
        bang_push_for(game, BANG_ASK_PLAY, seat);
    else
        bang_end_turn(game);
}

static void lay_down(bang_game *game, int seat, games_action move)
{
    bang_kind kind = bang_kind_of(bang_card_of(move));
    int holder = bang_target_of(move) != GAMES_NOBODY ? bang_target_of(move) : seat;
    bang_face replaced = bang_is_weapon(kind) ? bang_weapon_of(game, seat) : 0;
    if (replaced != 0)
        bang_discard_lost(game, seat, GAMES_NOBODY,
                          bang_take_from_play(game, seat, bang_kind_of(replaced)));
    bang_put_in_play(game, holder, bang_card_of(move));
    if (bang_rules_of(kind)->colour == BANG_GREEN)
        game->fresh |= BANG_BIT(kind);
    bang_note_intent(game, seat, move, false);
    resume_step_three(game, seat);
}

static void play_card(bang_game *game, int seat, games_action move)
{
    bang_kind kind =
        bang_played_as(game, seat, bang_show_from_hand(game, seat, bang_card_of(move)));
    if (bang_rules_of(kind)->colour == BANG_ORANGE)
        spend_card(game, move, kind);
    else
        lay_down(game, seat, move);
}

NOINLINE static void use_card(bang_game *game, int seat, games_action move)
{
    bang_kind kind = bang_kind_of(bang_card_of(move));
    bang_take_from_play(game, seat, kind);
    spend_card(game, move, kind);
}

NOINLINE static void use_ability(bang_game *game, int seat, games_action move)
{
    const bang_power *power = &bang_ability(game, seat)->power;
    game->powers_used += power->uses_per_turn > 0;
    if (power->life_cost > 0)
        bang_hurt(game, seat, power->life_cost, GAMES_NOBODY, BANG_NO_CARD);
    set_off(game, move, &power->effect, BANG_NO_CARD);
}

void bang_reply_to_play(bang_game *game, bang_task question, games_action reply)
{
    bang_deed deed = bang_deed_of(reply);
    if (deed == BANG_DO_PLAY) {
        play_card(game, question.seat, reply);
    } else if (deed == BANG_DO_END) {
        bang_discard_step(game, question.seat);
    } else if (deed == BANG_DO_USE) {
        use_card(game, question.seat, reply);
    } else if (deed == BANG_DO_ABILITY) {
        use_ability(game, question.seat, reply);
    } else { /* `heal`: step 3 goes on once the pair is discarded. */
        bang_push(game, question);
        bang_push(game, BANG_TASK(BANG_ASK_HEAL, question.seat, GAMES_NOBODY,
                                  .count = BANG_CARDS_PER_HEAL));
    }
}

void bang_after_play(bang_game *game, bang_task job)
{
    bang_settle_attack(game, bang_target_of(game->play));
    game->play = 0;
    game->suits_played = 0;
    resume_step_three(game, job.seat);
}
