/* The rules run on a copy of the game, so whatever they do before they ask is not done twice. A
 * rule that cannot ask the question does something else there, and the view is refused. */
#include "games/bang/engine/resume.h"

#include "games/bang/engine/check.h"
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/death.h"
#include "games/bang/rules/ending.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/moments.h"
#include "games/bang/rules/play.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/piles.h"

#include <string.h>

/* A seat is dying, or its cards are being shared out, after the loss of `damage` at most. */
static void resume_wound(bang_game *game, bang_progress shown, int seat, bang_kind cause,
                         int damage)
{
    if (shown.type == BANG_ASK_SURVIVE && shown.count <= damage * BANG_CARDS_PER_HEAL)
        bang_ask_for_pairs(game, BANG_TASK(BANG_ASK_SURVIVE, seat, GAMES_NOBODY, .cause = cause,
                                           .count = shown.count));
    else if (shown.type == BANG_ASK_INHERIT && damage > 0 && !bang_is_alive(game, seat))
        bang_clear_away(game, seat, seat != game->turn ? game->turn : GAMES_NOBODY, shown.seat - 1);
}

static void resume_turn(bang_game *game, bang_progress shown)
{
    int seat = game->turn;
    switch (shown.type) {
    case BANG_ASK_FLIP:
        (shown.cause == BANG_JAIL ? bang_jail_step : bang_dynamite_step)(game, seat);
        break;
    case BANG_ASK_SURVIVE:
    case BANG_ASK_INHERIT:
        bang_push_for(game, BANG_JOB_AFTER_DYNAMITE, seat);
        resume_wound(game, shown, seat, BANG_DYNAMITE, BANG_DYNAMITE_DAMAGE);
        break;
    case BANG_ASK_COPY:
        bang_draw_step(game, seat);
        break;
    case BANG_ASK_PLAY:
    case BANG_ASK_HEAL:
        bang_push_for(game, BANG_ASK_PLAY, seat);
        if (bang_is_hurt(game, seat) && shown.count <= BANG_CARDS_PER_HEAL)
            bang_ask_for_pairs(game,
                               BANG_TASK(BANG_ASK_HEAL, seat, GAMES_NOBODY, .count = shown.count));
        break;
    case BANG_ASK_DISCARD:
        bang_discard_step(game, seat);
        break;
    default:
        bang_draw_for_turn(game, seat);
    }
}

/* Whether what the play is aimed at is still there. */
static bool has_target(const bang_game *game, int target)
{
    return (target == GAMES_NOBODY || bang_is_alive(game, target)) &&
           (bang_aim_of(game->play) < BANG_AT_HAND ||
            bang_check_card_to_take(game, game->turn, game->play) == GAMES_OK);
}

static void resume_effect(bang_game *game, bang_progress shown, bang_play play)
{
    const bang_effect *effect = bang_effect_under_way(game);
    int seat = shown.type == BANG_ASK_INHERIT ? shown.other : shown.seat;
    bool is_struck = seat == play.target || (effect->asks == BANG_ASK_DUEL && seat == play.seat);
    /* The only draw! during a play is for a Barrel, and so is part of a shot. */
    bang_question_type asked = shown.type == BANG_ASK_FLIP ? BANG_ASK_SHOT : shown.type;
    if (asked == BANG_ASK_SURVIVE || asked == BANG_ASK_INHERIT) {
        if (is_struck && seat != GAMES_NOBODY)
            resume_wound(game, shown, seat, play.kind, effect->damage);
    } else if (asked == effect->asks && has_target(game, play.target)) {
        if (effect->resume != NULL)
            effect->resume(game, play, shown);
        else
            effect->run(game, play);
    }
}

/* The seat that the effect of the play has come to, if any. */
static int victim_of(const bang_game *game, bang_progress shown)
{
    if (bang_effect_under_way(game)->targets != BANG_ALL_OTHERS)
        return bang_target_of(game->play);
    return shown.seat == game->turn || shown.type == BANG_ASK_INHERIT ? shown.other : shown.seat;
}

static void resume_play(bang_game *game, bang_progress shown)
{
    const bang_effect *effect = bang_effect_under_way(game);
    bang_kind kind = bang_kind_under_way(game);
    if (shown.type == BANG_ASK_COST) {
        if (shown.count > 0 && shown.count <= effect->cost &&
            shown.count <= bang_hand_size(game, game->turn) &&
            has_target(game, bang_target_of(game->play)))
            bang_ask_for_cost(game, kind, shown.count);
        return;
    }
    int victim = victim_of(game, shown);
    if (effect->targets == BANG_ALL_OTHERS) {
        if (victim == GAMES_NOBODY || victim == game->turn)
            return;
        bang_push_for(game, BANG_JOB_NEXT_VICTIM, victim);
    }
    if (effect->damage == 0 || victim == GAMES_NOBODY || !bang_shrugs_off(game, victim))
        resume_effect(game, shown,
                      (bang_play){game->turn, victim, kind, bang_target_card_of(game->play)});
}

/* What the rules take for granted whenever they ask. */
static bool can_ask(const bang_game *game, bang_progress shown)
{
    const bang_effect *effect = bang_effect_under_way(game);
    bool attacks = effect->damage > 0 && shown.type != BANG_ASK_COST;
    int victim = attacks ? victim_of(game, shown) : GAMES_NOBODY;
    bool counts_cards =
        victim != GAMES_NOBODY &&
        (!bang_is_alive(game, victim) || bang_ability(game, victim)->on_attack_over != NULL);
    bool winner_waits =
        attacks && game->ending == BANG_ENDING_CARD && effect->targets == BANG_ALL_OTHERS;
    bool died_on_own_turn = shown.type == BANG_ASK_INHERIT && shown.other == game->turn;
    return bang_is_alive(game, shown.seat) &&
           (bang_is_alive(game, game->turn) || died_on_own_turn) &&
           (counts_cards || game->cards_spent == 0) && (winner_waits || !bang_is_decided(game));
}

bool bang_resume(bang_game *game, bang_progress shown)
{
    if (!can_ask(game, shown))
        return false;
    if (shown.type == BANG_ASK_SURVIVE) /* A view shows no life below 0. */
        game->seats[shown.seat].life = (int8_t)(1 - (shown.count + 1) / BANG_CARDS_PER_HEAL);

    bang_game copy = *game;
    copy.held_over = (bang_held_over){0}; /* The hidden cards do not agree with it yet. */
    while (copy.offered_count > 0)        /* The rule will lift them again. */
        bang_list_add(&copy.draw_pile, bang_take_offered(&copy, copy.offered[0]));
    (game->play != 0 ? resume_play : resume_turn)(&copy, shown);

    if (copy.task_count == 0 || bang_top_task(&copy).type != shown.type ||
        bang_top_task(&copy).seat != shown.seat || copy.offered_count != game->offered_count)
        return false;
    memcpy(game->tasks, copy.tasks, sizeof game->tasks);
    game->task_count = copy.task_count;
    game->base.to_move = shown.seat;
    return true;
}
