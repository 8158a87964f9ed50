/* The commonest questions and jobs are singled out by name. They go the same way as the others, but
 * the compiler then knows their rows in the tables, and joins a check with its reply. */
#include "games/bang/engine/engine.h"

#include "games/bang/engine/check.h"
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/death.h"
#include "games/bang/rules/flip.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/play.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/log.h"

static void reply_to_card(bang_game *game, bang_task question, games_action reply)
{
    bang_rules_of(question.cause)->on_reply(game, question, reply);
}

static void reply_to_ability(bang_game *game, bang_task question, games_action reply)
{
    bang_ability(game, question.seat)->on_reply(game, question, reply);
}

static bang_reply_step *const replies[BANG_FIRST_JOB] = {
    [BANG_ASK_PLAY] = bang_reply_to_play,       [BANG_ASK_SHOT] = bang_reply_to_attack,
    [BANG_ASK_INDIANS] = bang_reply_to_attack,  [BANG_ASK_DUEL] = bang_reply_to_attack,
    [BANG_ASK_DISCARD] = bang_reply_to_discard, [BANG_ASK_HEAL] = bang_reply_to_heal,
    [BANG_ASK_SURVIVE] = bang_reply_to_heal,    [BANG_ASK_STORE] = reply_to_card,
    [BANG_ASK_FLIP] = bang_reply_to_flip,       [BANG_ASK_RETURN] = reply_to_ability,
    [BANG_ASK_DRAW_HAND] = reply_to_ability,    [BANG_ASK_DRAW_DISCARD] = reply_to_ability,
    [BANG_ASK_COST] = bang_reply_to_cost,       [BANG_ASK_BRAWL] = reply_to_card,
    [BANG_ASK_INHERIT] = bang_reply_to_inherit, [BANG_ASK_DRAW_CARD] = reply_to_ability,
    [BANG_ASK_COPY] = bang_reply_to_copy,
};

static bang_job_step *const jobs[BANG_TASK_TYPES] = {
    [BANG_JOB_TURN] = bang_begin_turn,
    [BANG_JOB_DYNAMITE] = bang_resolve_dynamite,
    [BANG_JOB_AFTER_DYNAMITE] = bang_after_dynamite,
    [BANG_JOB_JAIL] = bang_resolve_jail,
    [BANG_JOB_AFTER_PLAY] = bang_after_play,
    [BANG_JOB_NEXT_VICTIM] = bang_next_victim,
    [BANG_JOB_BARREL] = bang_after_barrel,
    [BANG_JOB_AFTER_DEATH] = bang_after_death,
};

static inline bang_task pop(bang_game *game)
{
    bang_task *top = &game->tasks[--game->task_count];
    bang_task task = *top;
    *top = (bang_task){0};
    return task;
}

static inline void do_job(bang_game *game, bang_job job)
{
    jobs[job](game, pop(game));
}

/* Does the jobs on top of the stack, until a question is there or the game is over. */
static inline void run(bang_game *game)
{
    game->base.to_move = GAMES_NOBODY;
    while (game->task_count > 0) {
        const bang_task *top = &game->tasks[game->task_count - 1];
        if (top->type < BANG_FIRST_JOB) {
            game->base.to_move = top->seat;
            break;
        }
        if (top->type == BANG_JOB_AFTER_PLAY)
            do_job(game, BANG_JOB_AFTER_PLAY);
        else if (top->type == BANG_JOB_TURN)
            do_job(game, BANG_JOB_TURN);
        else
            do_job(game, top->type);
    }
    game->log = NULL;
}

void bang_run(bang_game *game)
{
    run(game);
}

static inline void take_reply(bang_game *game, bang_question_type asked, games_action action)
{
    game->base.moves++;
    replies[asked](game, pop(game), action);
}

void bang_apply_legal(bang_game *game, games_action action)
{
    take_reply(game, bang_top_task(game).type, action);
    run(game);
}

void bang_apply(games_state *state, games_action action, games_turn *with)
{
    bang_game *game = (bang_game *)state;
    with->move.detail = (int)bang_deed_of(action);
    if (bang_deed_of(action) == BANG_DO_RETURN)
        with->move.hidden_to = bang_hidden_but_to(bang_eyes_of(game, state->to_move));
    game->log = with->events;
    bang_question_type asked = bang_top_task(game).type;
    replies[asked](game, pop(game), action);
    bang_run(game);
}

static inline games_status check_and_reply(bang_game *game, bang_question_type asked,
                                           games_action action)
{
    TRY(bang_check_reply(game, asked, action));
    take_reply(game, asked, action);
    return GAMES_OK;
}

FLATTEN games_status bang_check_and_apply(games_state *state, games_action action)
{
    bang_game *game = (bang_game *)state;
    bang_question_type asked = bang_top_task(game).type;
    if (asked == BANG_ASK_PLAY)
        TRY(check_and_reply(game, BANG_ASK_PLAY, action));
    else if (asked == BANG_ASK_DISCARD)
        TRY(check_and_reply(game, BANG_ASK_DISCARD, action));
    else if (asked == BANG_ASK_SHOT)
        TRY(check_and_reply(game, BANG_ASK_SHOT, action));
    else
        TRY(check_and_reply(game, asked, action));
    run(game);
    return GAMES_OK;
}

double bang_score(const games_state *state, int seat)
{
    return BANG_HAS(((const bang_game *)state)->winners, seat) ? 1 : -1;
}
