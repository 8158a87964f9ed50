/* Whether one move is legal, and if not, why. */
#include "bang/legal.h"

static games_status check_held(const bang_game *game, int seat, bang_face face)
{
    return bang_find_in_hand(game, seat, face) != 0 ? GAMES_OK : GAMES_ERR_NOT_IN_HAND;
}

static games_status check_in_play(const bang_game *game, int seat, bang_face face)
{
    bang_kind kind = bang_face_kind(face);
    bool is_there = bang_is_blue(kind) &&
                    bang_face_of(game, game->seats[seat].in_play[bang_slot_for(kind)]) == face;
    return is_there ? GAMES_OK : GAMES_ERR_NOT_IN_PLAY;
}

static games_status check_kind(const bang_game *game, int seat, bang_kind kind)
{
    barred_kinds barred = kinds_barred(game, seat);
    if (bang_set_has(barred.second_bang, kind))
        return GAMES_ERR_SECOND_BANG;
    return bang_set_has(barred.already_in_play, kind) ? GAMES_ERR_ALREADY_IN_PLAY : GAMES_OK;
}

static games_status check_living(const bang_game *game, int target)
{
    if (!games_is_seat(&game->base, target))
        return GAMES_ERR_NO_SUCH_SEAT;
    return bang_is_alive(game, target) ? GAMES_OK : GAMES_ERR_TARGET_DEAD;
}

static games_status check_target(const bang_game *game, int seat, bang_kind kind, int target)
{
    TRY(check_living(game, target));
    barred_seats barred = seats_barred(game, seat, kind);
    if (bang_set_has(barred.self, target))
        return GAMES_ERR_TARGET_SELF;
    if (bang_set_has(barred.too_far, target))
        return GAMES_ERR_TARGET_TOO_FAR;
    if (bang_set_has(barred.sheriff, target))
        return GAMES_ERR_SHERIFF_IN_JAIL;
    return bang_set_has(barred.already_jailed, target) ? GAMES_ERR_ALREADY_IN_PLAY : GAMES_OK;
}

static games_status check_hand_to_take(const bang_game *game, int seat, int target)
{
    if (has_hand_to_take(game, seat, target))
        return GAMES_OK;
    return target == seat ? GAMES_ERR_TARGET_SELF : GAMES_ERR_NOTHING_TO_TAKE;
}

/* For each way to aim a card, what is wrong with each of the four ways to play it. */
static const games_status misaimed[][BANG_VERB_PLAY_AT_CARD + 1] = {
    [BANG_AIM_NEVER] = {GAMES_ERR_ONLY_AN_ANSWER, GAMES_ERR_ONLY_AN_ANSWER,
                        GAMES_ERR_ONLY_AN_ANSWER, GAMES_ERR_ONLY_AN_ANSWER},
    [BANG_AIM_NOWHERE] = {GAMES_OK, GAMES_ERR_TAKES_NO_TARGET, GAMES_ERR_TAKES_NO_TARGET,
                          GAMES_ERR_TAKES_NO_TARGET},
    [BANG_AIM_SEAT] = {GAMES_ERR_NEEDS_TARGET, GAMES_OK, GAMES_ERR_TAKES_NO_TARGET,
                       GAMES_ERR_TAKES_NO_TARGET},
    [BANG_AIM_CARD] = {GAMES_ERR_NEEDS_TARGET, GAMES_ERR_NEEDS_TARGET_CARD, GAMES_OK, GAMES_OK},
};

static games_status check_play(const bang_game *game, int seat, games_action play)
{
    bang_verb verb = bang_action_verb(play);
    bang_kind kind = bang_played_as(game, seat, bang_action_card(play));
    int target = bang_action_target(play);
    TRY(check_held(game, seat, bang_action_card(play)));
    TRY(check_kind(game, seat, kind));
    TRY(misaimed[bang_kinds[kind].aim][verb]);
    if (verb == BANG_VERB_PLAY)
        return GAMES_OK;
    TRY(check_target(game, seat, kind, target));
    if (verb == BANG_VERB_PLAY_AT_SEAT)
        return GAMES_OK;
    return verb == BANG_VERB_PLAY_AT_HAND
               ? check_hand_to_take(game, seat, target)
               : check_in_play(game, target, bang_action_target_card(play));
}

static games_status check_reply(const bang_game *game, games_action action)
{
    bang_task question = bang_top_task(game);
    bang_face card = bang_action_card(action);
    if (!bang_set_has(verbs_asked_for[question.type], bang_action_verb(action)))
        return GAMES_ERR_NOT_NOW;
    switch (bang_action_verb(action)) {
    case BANG_VERB_END:
    case BANG_VERB_PASS:
    case BANG_VERB_DRAW_DECK:
    case BANG_VERB_DRAW_DISCARD:
        return GAMES_OK;
    case BANG_VERB_HEAL:
        return may_heal(game, question.seat);
    case BANG_VERB_ANSWER:
        TRY(check_held(game, question.seat, card));
        return bang_set_has(kinds_that_answer(game, question), bang_face_kind(card))
                   ? GAMES_OK
                   : GAMES_ERR_WRONG_ANSWER;
    case BANG_VERB_DISCARD:
        return check_held(game, question.seat, card);
    case BANG_VERB_PICK:
    case BANG_VERB_RETURN:
        return bang_find_offered(game, card) >= 0 ? GAMES_OK : GAMES_ERR_NOT_OFFERED;
    case BANG_VERB_DRAW_HAND:
        TRY(check_living(game, bang_action_target(action)));
        return check_hand_to_take(game, question.seat, bang_action_target(action));
    default:
        return check_play(game, question.seat, action);
    }
}

games_status bang_check(const games_state *state, games_action action)
{
    if (bang_has_stray_bits(action))
        return GAMES_ERR_NOT_A_MOVE;
    games_status status = check_reply((const bang_game *)state, action);
    /* The cards and the seat of a legal move exist, so only a refused one needs the slower test. */
    return status == GAMES_OK || bang_is_action(action) ? status : GAMES_ERR_NOT_A_MOVE;
}
