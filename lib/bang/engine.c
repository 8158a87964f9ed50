/* The loop that runs pending tasks until some seat must choose. */
#include "bang/rules.h"

static bang_job_step *const jobs[BANG_TASK_TYPES] = {
    [BANG_JOB_TURN] = bang_begin_turn,       [BANG_JOB_AFTER_DYNAMITE] = bang_after_dynamite,
    [BANG_JOB_AFTER_CARD] = bang_after_card, [BANG_JOB_NEXT_VICTIM] = bang_next_victim,
    [BANG_JOB_SHOT] = bang_face_shot,
};

static bang_reply_step *const replies[BANG_FIRST_JOB] = {
    [BANG_ASK_PLAY] = bang_reply_to_play,       [BANG_ASK_SHOT] = bang_reply_to_attack,
    [BANG_ASK_INDIANS] = bang_reply_to_attack,  [BANG_ASK_DUEL] = bang_reply_to_attack,
    [BANG_ASK_DISCARD] = bang_reply_to_discard, [BANG_ASK_HEAL] = bang_reply_to_heal,
    [BANG_ASK_SURVIVE] = bang_reply_to_heal,    [BANG_ASK_STORE] = bang_reply_to_store,
    [BANG_ASK_FLIP] = bang_reply_to_flip,       [BANG_ASK_RETURN] = bang_reply_to_return,
    [BANG_ASK_DRAW_HAND] = bang_reply_to_draw,  [BANG_ASK_DRAW_DISCARD] = bang_reply_to_draw,
};

static bang_task pop(bang_game *game)
{
    bang_task task = bang_top_task(game);
    game->tasks[--game->task_count] = (bang_task){0};
    return task;
}

void bang_run(bang_game *game, games_events *log)
{
    while (game->task_count > 0 && bang_top_task(game).type >= BANG_FIRST_JOB) {
        bang_task job = pop(game);
        jobs[job.type](game, job, log);
    }
    game->base.to_move = (int8_t)(game->task_count > 0 ? bang_top_task(game).seat : GAMES_NOBODY);
}

void bang_apply_legal(bang_game *game, games_action action, games_events *log)
{
    bang_task question = pop(game);
    bang_verb verb = bang_action_verb(action);
    unsigned viewers =
        verb == BANG_VERB_RETURN ? bang_eyes_of(game, question.seat) : GAMES_ALL_VIEWERS;
    bang_log_seen_by(log, viewers, BANG_EVENT_MOVE, question.seat, GAMES_NOBODY, action, verb);
    game->base.moves++;
    replies[question.type](game, question, action, log);
    bang_run(game, log);
}

games_status bang_apply(games_state *state, games_action action, games_events *events)
{
    TRY(bang_check(state, action));
    bang_apply_legal((bang_game *)state, action, events);
    return GAMES_OK;
}

double bang_score(const games_state *state, int seat)
{
    return bang_set_has(((const bang_game *)state)->winners, seat) ? 1 : -1;
}
