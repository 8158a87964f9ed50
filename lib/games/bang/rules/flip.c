#include "games/bang/rules/flip.h"

#include "games/bang/rules/rulebook.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

bool bang_flip_saves(bang_kind cause, bang_face flipped)
{
    if (cause == BANG_DYNAMITE)
        return bang_suit_of(flipped) != BANG_SPADES || bang_rank_of(flipped) > 9;
    return bang_suit_of(flipped) == BANG_HEARTS;
}

/* With dry piles `flipped` is 0, which is neither a heart nor a spade. */
static void resolve(bang_game *game, int seat, bang_kind cause, bang_face flipped)
{
    /* The cards that were not picked go under the one that counts. */
    while (game->offered_count > 0)
        bang_discard_lost(game, seat, GAMES_NOBODY, bang_take_offered(game, game->offered[0]));
    if (flipped != 0)
        bang_discard(game, flipped);
    BANG_LOG(game, BANG_EVENT_FLIP, seat, GAMES_NOBODY, .card = flipped, .cause = cause);
    game->tasks[game->task_count - 1].is_lucky = bang_flip_saves(cause, flipped);
}

NOINLINE void bang_flip_for(bang_game *game, bang_kind cause, bang_task job)
{
    bang_push(game, job);
    int extra_flips = bang_ability(game, job.seat)->extra_flips;
    if (extra_flips == 0) {
        resolve(game, job.seat, cause, bang_turn_up(game));
        return;
    }
    bang_offer(game, job.seat, 1 + extra_flips, BANG_ALL_VIEWERS);
    if (bang_offer_is_a_choice(game))
        bang_push(game, BANG_TASK(BANG_ASK_FLIP, job.seat, GAMES_NOBODY, .cause = cause));
    else
        resolve(game, job.seat, cause,
                game->offered_count > 0 ? bang_take_offered(game, game->offered[0]) : 0);
}

void bang_reply_to_flip(bang_game *game, bang_task question, games_action reply)
{
    resolve(game, question.seat, question.cause, bang_take_offered(game, bang_card_of(reply)));
}
