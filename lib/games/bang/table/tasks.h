/* The stack of pending work. docs/architecture.md shows how tasks nest. */
#ifndef LIB_GAMES_BANG_TABLE_TASKS_H
#define LIB_GAMES_BANG_TABLE_TASKS_H

#include "games/bang/table/game.h"

/* The tasks that ask nobody. */
typedef enum bang_job {
    BANG_FIRST_JOB = BANG_ASK_COPY + 1,
    BANG_JOB_TURN = BANG_FIRST_JOB, /* Begin the turn of `seat`. */
    BANG_JOB_DYNAMITE,              /* `seat` has made its draw! for a Dynamite. */
    BANG_JOB_AFTER_DYNAMITE,        /* Go on with its turn, if it lives. */
    BANG_JOB_JAIL,                  /* `seat` has made its draw! for a Jail. */
    BANG_JOB_AFTER_PLAY,            /* What `seat` played, as `cause`, is wholly resolved. */
    BANG_JOB_NEXT_VICTIM,           /* A card that hits all the others is done with `seat`. */
    BANG_JOB_BARREL,                /* `seat`, shot by `other`, has made its draw! for a Barrel. */
    BANG_JOB_AFTER_DEATH,           /* The cards of `seat`, killed by `other`, are gone. */
    BANG_TASK_TYPES
} bang_job;

/* BANG_TASK(BANG_ASK_DUEL, seat, rival, .cause = BANG_DUEL) */
#define BANG_TASK(task_type, task_seat, ...)                                                       \
    ((bang_task){.type = (task_type), .seat = (task_seat), .other = __VA_ARGS__})

/* A task is popped before it runs, so no job is on the stack twice. Besides the jobs there is the
 * question, and the turn's own question under it. The random games hold the engine to that. */
_Static_assert(BANG_MAX_TASKS == BANG_TASK_TYPES - BANG_FIRST_JOB + 2, "The stack is never full");

static inline void bang_push(bang_game *game, bang_task task)
{
    if (game->task_count < BANG_MAX_TASKS) /* So that a faulty rule cannot write past it. */
        game->tasks[game->task_count++] = task;
}

/* Pushes a task that needs only its seat. */
static inline void bang_push_for(bang_game *game, int type, int seat)
{
    bang_push(game, BANG_TASK(type, seat, GAMES_NOBODY));
}

/* The question, between moves. The game must not be over. */
static inline bang_task bang_top_task(const bang_game *game)
{
    return game->tasks[game->task_count - 1];
}

/* Runs a job, or takes the legal reply to a question. Either way, the task is off the stack. */
typedef void bang_job_step(bang_game *game, bang_task job);
typedef void bang_reply_step(bang_game *game, bang_task question, games_action reply);

#endif
