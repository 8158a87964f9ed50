/* The four steps of a turn, and the draw!. */
#include "bang/rules.h"

enum { DYNAMITE_DAMAGE = 3 };

static void end_turn(bang_game *game)
{
    bang_push_for(game, BANG_JOB_TURN, bang_next_living(game, game->turn));
}

static void draw_step(bang_game *game, int seat, games_events *log)
{
    const bang_character_rules *ability = bang_ability(game, seat);
    bang_push_for(game, BANG_ASK_PLAY, seat);
    if (ability->on_draw != NULL)
        ability->on_draw(game, seat, log);
    else
        bang_draw(game, seat, BANG_CARDS_PER_TURN, log);
}

static void jail_step(bang_game *game, int seat, games_events *log)
{
    if (bang_has_in_play(game, seat, BANG_JAIL))
        bang_draw_to_test(game, seat, BANG_JAIL, log);
    else
        draw_step(game, seat, log);
}

void bang_begin_turn(bang_game *game, bang_task task, games_events *log)
{
    game->turn = task.seat;
    game->bangs_played = 0;
    bang_log(log, BANG_EVENT_TURN, task.seat, GAMES_NOBODY, 0);
    if (bang_has_in_play(game, task.seat, BANG_DYNAMITE)) {
        bang_push_for(game, BANG_JOB_AFTER_DYNAMITE, task.seat);
        bang_draw_to_test(game, task.seat, BANG_DYNAMITE, log);
    } else {
        jail_step(game, task.seat, log);
    }
}

void bang_after_dynamite(bang_game *game, bang_task task, games_events *log)
{
    bang_notice_empty_hands(game, log);
    if (bang_is_alive(game, task.seat))
        jail_step(game, task.seat, log);
    else
        end_turn(game);
}

bool bang_flip_saves(bang_kind cause, bang_face flipped)
{
    if (cause == BANG_DYNAMITE)
        return bang_face_suit(flipped) != BANG_SPADES || bang_face_rank(flipped) > 9;
    return bang_face_suit(flipped) == BANG_HEARTS;
}

static void resolve_jail(bang_game *game, int prisoner, bang_face flipped, games_events *log)
{
    bang_id jail = bang_take_from_play(game, prisoner, bang_slot_for(BANG_JAIL));
    bang_discard_lost(game, prisoner, GAMES_NOBODY, jail, log);
    bool freed = bang_flip_saves(BANG_JAIL, flipped);
    bang_log(log, freed ? BANG_EVENT_FREED : BANG_EVENT_SKIP, prisoner, GAMES_NOBODY, 0);
    if (freed)
        draw_step(game, prisoner, log);
    else
        end_turn(game);
}

static void hand_on_dynamite(bang_game *game, int holder, bang_id dynamite, games_events *log)
{
    /* The holder has put it down, so the search stops there if everybody else has one. */
    int next = bang_next_living(game, holder);
    while (bang_has_in_play(game, next, BANG_DYNAMITE))
        next = bang_next_living(game, next);
    bang_put_in_play(game, next, dynamite);
    if (next != holder)
        bang_log_card(log, BANG_EVENT_HAND_ON, holder, next, bang_face_of(game, dynamite));
}

static void resolve_dynamite(bang_game *game, int holder, bang_face flipped, games_events *log)
{
    bang_id dynamite = bang_take_from_play(game, holder, bang_slot_for(BANG_DYNAMITE));
    if (!bang_flip_saves(BANG_DYNAMITE, flipped)) {
        bang_discard(game, dynamite);
        bang_log_card(log, BANG_EVENT_EXPLODE, holder, GAMES_NOBODY, bang_face_of(game, dynamite));
        bang_hurt(game, holder, DYNAMITE_DAMAGE, GAMES_NOBODY, BANG_DYNAMITE, log);
    } else {
        hand_on_dynamite(game, holder, dynamite, log);
    }
}

/* With dry piles `card` is 0, whose face is neither a heart nor a spade. */
static void resolve_flip(bang_game *game, int seat, bang_kind cause, bang_id card,
                         games_events *log)
{
    bang_face flipped = bang_face_of(game, card);
    while (game->offered_count > 0)
        bang_discard_lost(game, seat, GAMES_NOBODY, bang_take_offered(game, 0), log);
    if (card != 0)
        bang_discard(game, card);
    bang_log_seen_by(log, GAMES_ALL_VIEWERS, BANG_EVENT_FLIP, seat, GAMES_NOBODY, flipped,
                     bang_detail(cause, 0, BANG_NO_ROLE));
    if (cause == BANG_BARREL)
        bang_resolve_barrel(game, flipped, log);
    else if (cause == BANG_JAIL)
        resolve_jail(game, seat, flipped, log);
    else
        resolve_dynamite(game, seat, flipped, log);
}

void bang_draw_to_test(bang_game *game, int seat, bang_kind cause, games_events *log)
{
    int extra_flips = bang_ability(game, seat)->extra_flips;
    if (extra_flips == 0) {
        resolve_flip(game, seat, cause, bang_take_from_deck(game, log), log);
        return;
    }
    bang_offer(game, seat, 1 + extra_flips, GAMES_ALL_VIEWERS, log);
    if (bang_offer_is_a_choice(game))
        bang_push(game, bang_task_for(BANG_ASK_FLIP, seat, GAMES_NOBODY, cause, 0));
    else
        resolve_flip(game, seat, cause, game->offered_count > 0 ? bang_take_offered(game, 0) : 0,
                     log);
}

void bang_reply_to_flip(bang_game *game, bang_task question, games_action reply, games_events *log)
{
    bang_id picked = bang_take_offered(game, bang_find_offered(game, bang_action_card(reply)));
    resolve_flip(game, question.seat, question.cause, picked, log);
}

static void discard_step(bang_game *game, int seat)
{
    int excess = game->seats[seat].hand.count - game->seats[seat].life;
    if (excess > 0)
        bang_push(game, bang_task_for(BANG_ASK_DISCARD, seat, GAMES_NOBODY, BANG_NO_CARD, excess));
    else
        end_turn(game);
}

void bang_reply_to_play(bang_game *game, bang_task question, games_action reply, games_events *log)
{
    bang_verb verb = bang_action_verb(reply);
    if (verb == BANG_VERB_END) {
        discard_step(game, question.seat);
    } else if (verb == BANG_VERB_HEAL) {
        bang_push(game, question);
        bang_push(game, bang_task_for(BANG_ASK_HEAL, question.seat, GAMES_NOBODY, BANG_NO_CARD,
                                      BANG_CARDS_PER_HEAL));
    } else {
        bang_play_card(game, question.seat, reply, log);
    }
}

void bang_after_card(bang_game *game, bang_task task, games_events *log)
{
    bang_notice_empty_hands(game, log);
    if (bang_is_alive(game, task.seat))
        bang_push_for(game, BANG_ASK_PLAY, task.seat);
    else
        end_turn(game);
}

void bang_reply_to_discard(bang_game *game, bang_task question, games_action reply,
                           games_events *log)
{
    (void)log;
    bang_discard(game, bang_take_from_hand(game, question.seat, bang_action_card(reply)));
    discard_step(game, question.seat);
}
