/* Each step calls the next, so they stand here from last to first. Step 3 is in play.c. */
#include "games/bang/rules/turn.h"

#include "games/bang/rules/flip.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/moments.h"
#include "games/bang/rules/perks.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

void bang_end_turn(bang_game *game)
{
    bang_push_for(game, BANG_JOB_TURN, bang_next_living(game, game->turn));
}

/* Step 4. */

int bang_excess_cards(const bang_game *game, int seat)
{
    int limit = bang_ability(game, seat)->hand_limit;
    return bang_hand_size(game, seat) - (limit > 0 ? limit : game->seats[seat].life);
}

void bang_discard_step(bang_game *game, int seat)
{
    int excess = bang_excess_cards(game, seat);
    if (excess > 0)
        bang_push(game, BANG_TASK(BANG_ASK_DISCARD, seat, GAMES_NOBODY, .count = excess));
    else
        bang_end_turn(game);
}

void bang_reply_to_discard(bang_game *game, bang_task question, games_action reply)
{
    bang_discard_from_hand(game, question.seat, bang_card_of(reply));
    bang_discard_step(game, question.seat);
}

/* Step 2. */

void bang_draw_for_turn(bang_game *game, int seat)
{
    const bang_character_rules *ability = bang_ability(game, seat);
    bang_push_for(game, BANG_ASK_PLAY, seat);
    if (ability->on_draw != NULL)
        ability->on_draw(game, seat);
    else
        bang_draw(game, seat, BANG_CARDS_PER_TURN);
}

bang_character bang_copied_by(const bang_game *game, int seat)
{
    const bang_seat *player = &game->seats[seat];
    return player->ability != player->character ? player->ability : BANG_NO_CHARACTER;
}

void bang_set_copy(bang_game *game, int seat, bang_character copied)
{
    bang_set_ability(game, seat,
                     copied != BANG_NO_CHARACTER ? copied : game->seats[seat].character);
}

NOINLINE static void copy_and_draw(bang_game *game, int seat, int model)
{
    bang_set_copy(game, seat, game->seats[model].character);
    bang_draw_for_turn(game, seat);
}

void bang_reply_to_copy(bang_game *game, bang_task question, games_action reply)
{
    copy_and_draw(game, question.seat, bang_target_of(reply));
}

void bang_draw_step(bang_game *game, int seat)
{
    if (!bang_rules_for(game->seats[seat].character)->copies) {
        bang_draw_for_turn(game, seat);
    } else if (game->living_count > 2) {
        bang_push_for(game, BANG_ASK_COPY, seat);
    } else {
        BANG_LOG(game, BANG_EVENT_COPY, seat, bang_next_living(game, seat));
        copy_and_draw(game, seat, bang_next_living(game, seat));
    }
}

/* Step 1. */

void bang_resolve_jail(bang_game *game, bang_task job)
{
    bang_discard_lost(game, job.seat, GAMES_NOBODY, bang_take_from_play(game, job.seat, BANG_JAIL));
    BANG_LOG(game, job.is_lucky ? BANG_EVENT_FREED : BANG_EVENT_SKIP, job.seat, GAMES_NOBODY);
    if (job.is_lucky) {
        bang_draw_step(game, job.seat);
    } else {
        if (bang_copied_by(game, job.seat) != BANG_NO_CHARACTER)
            bang_set_copy(game, job.seat, BANG_NO_CHARACTER);
        bang_end_turn(game);
    }
}

void bang_jail_step(bang_game *game, int seat)
{
    if (bang_has_in_play(game, seat, BANG_JAIL))
        bang_flip_for(game, BANG_JAIL, BANG_TASK(BANG_JOB_JAIL, seat, GAMES_NOBODY));
    else
        bang_draw_step(game, seat);
}

static void hand_on_dynamite(bang_game *game, int holder, bang_face dynamite)
{
    /* The holder has put it down, so the search stops there if everybody else has one. */
    int next = bang_next_living(game, holder);
    while (bang_has_in_play(game, next, BANG_DYNAMITE))
        next = bang_next_living(game, next);
    bang_put_in_play(game, next, dynamite);
    if (next != holder)
        BANG_LOG(game, BANG_EVENT_HAND_ON, holder, next, .card = dynamite);
}

void bang_resolve_dynamite(bang_game *game, bang_task job)
{
    bang_face dynamite = bang_take_from_play(game, job.seat, BANG_DYNAMITE);
    bang_push_for(game, BANG_JOB_AFTER_DYNAMITE, job.seat);
    if (job.is_lucky) {
        hand_on_dynamite(game, job.seat, dynamite);
    } else {
        bang_discard(game, dynamite);
        BANG_LOG(game, BANG_EVENT_EXPLODE, job.seat, GAMES_NOBODY, .card = dynamite);
        bang_hurt(game, job.seat, BANG_DYNAMITE_DAMAGE, GAMES_NOBODY, BANG_DYNAMITE);
    }
}

void bang_after_dynamite(bang_game *game, bang_task job)
{
    bang_notice_empty_hands(game);
    if (bang_is_alive(game, job.seat))
        bang_jail_step(game, job.seat);
    else
        bang_end_turn(game);
}

void bang_dynamite_step(bang_game *game, int seat)
{
    if (bang_has_in_play(game, seat, BANG_DYNAMITE))
        bang_flip_for(game, BANG_DYNAMITE, BANG_TASK(BANG_JOB_DYNAMITE, seat, GAMES_NOBODY));
    else
        bang_jail_step(game, seat);
}

void bang_begin_turn(bang_game *game, bang_task job)
{
    bang_set_turn(game, job.seat);
    game->bangs_played = 0;
    game->powers_used = 0;
    game->fresh = 0;
    BANG_LOG(game, BANG_EVENT_TURN, job.seat, GAMES_NOBODY);
    bang_dynamite_step(game, job.seat);
}
