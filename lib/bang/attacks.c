/* Shots, Indians! and Duels: the attacks that a player may answer. */
#include "bang/rules.h"

static void take_the_hit(bang_game *game, bang_task question, games_events *log)
{
    /* The attacker is whoever played the card, and nobody in a Duel that its player loses. */
    int by = question.seat != game->turn ? game->turn : GAMES_NOBODY;
    bang_hurt(game, question.seat, 1, by, question.cause, log);
}

/* Asked of any hand that is not empty: to skip one without an answer would give it away. */
void bang_demand_answer(bang_game *game, bang_task question, games_events *log)
{
    if (game->seats[question.seat].hand.count > 0)
        bang_push(game, question);
    else
        take_the_hit(game, question, log);
}

void bang_shoot(bang_game *game, int shooter, int target, bang_kind cause, games_events *log)
{
    int needed = 1 + (cause == BANG_BANG ? bang_ability(game, shooter)->extra_missed : 0);
    bang_task shot = bang_task_for(BANG_JOB_SHOT, target, shooter, cause, needed);
    shot.barrels = (unsigned)bang_copies(game, target, BANG_BARREL);
    bang_face_shot(game, shot, log);
}

void bang_face_shot(bang_game *game, bang_task task, games_events *log)
{
    if (task.count == 0)
        return;
    if (task.barrels > 0) {
        task.barrels--;
        bang_push(game, task);
        bang_draw_to_test(game, task.seat, BANG_BARREL, log);
    } else {
        task.type = BANG_ASK_SHOT;
        bang_demand_answer(game, task, log);
    }
}

void bang_resolve_barrel(bang_game *game, bang_face flipped, games_events *log)
{
    bang_task *shot = &game->tasks[game->task_count - 1];
    if (bang_flip_saves(BANG_BARREL, flipped)) {
        shot->count--;
        bang_log(log, BANG_EVENT_DODGE, shot->seat, shot->other, 0);
    }
}

void bang_next_victim(bang_game *game, bang_task task, games_events *log)
{
    int victim = bang_next_living(game, task.seat);
    if (victim == task.other) {
        if (game->ending == BANG_ENDING_CARD)
            bang_end_if_decided(game, log);
        return;
    }
    task.seat = (unsigned)victim;
    bang_push(game, task);
    if (task.cause == BANG_GATLING)
        bang_shoot(game, task.other, victim, BANG_GATLING, log);
    else
        bang_demand_answer(
            game, bang_task_for(BANG_ASK_INDIANS, victim, task.other, BANG_INDIANS, 0), log);
}

void bang_reply_to_attack(bang_game *game, bang_task question, games_action reply,
                          games_events *log)
{
    if (bang_action_verb(reply) == BANG_VERB_PASS) {
        take_the_hit(game, question, log);
        return;
    }
    bang_discard(game, bang_take_from_hand(game, question.seat, bang_action_card(reply)));
    if (question.type == BANG_ASK_DUEL) {
        bang_demand_answer(
            game, bang_task_for(BANG_ASK_DUEL, question.other, question.seat, BANG_DUEL, 0), log);
    } else if (question.count > 1) {
        question.count--;
        bang_notice_empty_hand(game, question.seat, log);
        bang_demand_answer(game, question, log);
    }
}
