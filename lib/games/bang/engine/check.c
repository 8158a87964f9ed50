/* The action may be any integer. Every path to GAMES_OK has compared each of its fields with the
 * game, so only a refused action needs the slower test of whether it is a move at all. */
#include "games/bang/engine/check.h"

#include "games/bang/engine/limits.h"
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/play.h"
#include "games/bang/table/piles.h"

static games_status unless(bool allowed, games_status refusal)
{
    return allowed ? GAMES_OK : refusal;
}

static games_status check_held(const bang_game *game, int seat, bang_face card)
{
    return unless(bang_holds(game, seat, card), GAMES_ERR_NOT_IN_HAND);
}

static games_status check_living(const bang_game *game, int target)
{
    TRY(unless(games_is_seat(&game->base, target), GAMES_ERR_NO_SUCH_SEAT));
    return unless(bang_is_alive(game, target), GAMES_ERR_TARGET_DEAD);
}

games_status bang_check_card_to_take(const bang_game *game, int seat, games_action move)
{
    int target = bang_target_of(move);
    bang_face card = bang_target_card_of(move);
    if (card == BANG_THE_HAND) {
        TRY(unless(target != seat, GAMES_ERR_TARGET_SELF));
        return unless(bang_hand_size(game, target) > 0, GAMES_ERR_NOTHING_TO_TAKE);
    }
    TRY(unless(bang_is_in_play(game, target, card), GAMES_ERR_NOT_IN_PLAY));
    bool takes_itself =
        bang_deed_of(move) == BANG_DO_USE && target == seat && card == bang_card_of(move);
    return unless(!takes_itself, GAMES_ERR_NOTHING_TO_TAKE);
}

/* For each sort of target, what is wrong with aiming at nothing, a seat, a hand or a card. */
#define NEEDLESS GAMES_ERR_TAKES_NO_TARGET
#define AN_ANSWER GAMES_ERR_ONLY_AN_ANSWER
static const games_status misaimed[][BANG_AT_CARD + 1] = {
    [BANG_NO_TARGET] = {GAMES_OK, NEEDLESS, NEEDLESS, NEEDLESS},
    [BANG_ALL_OTHERS] = {GAMES_OK, NEEDLESS, NEEDLESS, NEEDLESS},
    [BANG_A_RIVAL] = {GAMES_ERR_NEEDS_TARGET, GAMES_OK, NEEDLESS, NEEDLESS},
    [BANG_ANY_PLAYER] = {GAMES_ERR_NEEDS_TARGET, GAMES_OK, NEEDLESS, NEEDLESS},
    [BANG_A_CARD] = {GAMES_ERR_NEEDS_TARGET, GAMES_ERR_NEEDS_TARGET_CARD, GAMES_OK, GAMES_OK},
    [BANG_ONLY_ANSWERS] = {AN_ANSWER, AN_ANSWER, AN_ANSWER, AN_ANSWER},
};

games_status bang_check_aim(bang_targets targets, games_action move)
{
    return misaimed[targets][bang_aim_of(move)];
}

static games_status check_target(const bang_game *game, int seat, const bang_effect *effect,
                                 bang_kind kind, games_action move)
{
    int target = bang_target_of(move);
    if (bang_aim_of(move) == BANG_AT_NOTHING)
        return GAMES_OK;
    TRY(check_living(game, target));
    bang_barred_seats barred = bang_seats_barred(game, seat, effect, kind);
    TRY(unless(!BANG_HAS(barred.self, target), GAMES_ERR_TARGET_SELF));
    TRY(unless(!BANG_HAS(barred.too_far, target), GAMES_ERR_TARGET_TOO_FAR));
    TRY(unless(!BANG_HAS(barred.sheriff, target), GAMES_ERR_SHERIFF_IN_JAIL));
    TRY(unless(!BANG_HAS(barred.already_jailed, target), GAMES_ERR_ALREADY_IN_PLAY));
    return bang_aim_of(move) == BANG_AT_SEAT ? GAMES_OK : bang_check_card_to_take(game, seat, move);
}

static games_status check_play(const bang_game *game, int seat, games_action move)
{
    TRY(check_held(game, seat, bang_card_of(move)));
    bang_kind kind = bang_played_as(game, seat, bang_card_of(move));
    const bang_card_rules *card = bang_rules_of(kind);
    bang_barred_kinds barred = bang_kinds_barred(game, seat);
    TRY(unless(!BANG_HAS(barred.second_bang, kind), GAMES_ERR_SECOND_BANG));
    TRY(unless(!BANG_HAS(barred.already_in_play, kind), GAMES_ERR_ALREADY_IN_PLAY));
    TRY(unless(!BANG_HAS(barred.unpaid, kind), GAMES_ERR_NEEDS_TWO_CARDS));
    TRY(bang_check_aim(bang_targets_when_played(card), move));
    return check_target(game, seat, &card->effect, kind, move);
}

NOINLINE static games_status check_use(const bang_game *game, int seat, games_action move)
{
    bang_kind kind = bang_kind_of(bang_card_of(move));
    TRY(unless(bang_is_in_play(game, seat, bang_card_of(move)), GAMES_ERR_NOT_IN_PLAY));
    TRY(bang_may_use_card(game, seat, kind));
    const bang_effect *effect = &bang_rules_of(kind)->effect;
    TRY(bang_check_aim(effect->targets, move));
    return check_target(game, seat, effect, kind, move);
}

NOINLINE static games_status check_ability(const bang_game *game, int seat, games_action move)
{
    const bang_effect *effect = &bang_ability(game, seat)->power.effect;
    TRY(unless(bang_card_of(move) == 0, GAMES_ERR_NOT_A_MOVE));
    TRY(bang_may_use_ability(game, seat));
    TRY(bang_check_aim(effect->targets, move));
    return check_target(game, seat, effect, BANG_NO_CARD, move);
}

static games_status check_step_three(const bang_game *game, bang_task question, games_action move)
{
    int seat = question.seat;
    if (bang_deed_of(move) == BANG_DO_PLAY)
        return check_play(game, seat, move);
    if (move == BANG_MOVE(BANG_DO_END, 0))
        return GAMES_OK;
    if (move == BANG_MOVE(BANG_DO_HEAL, 0))
        return bang_may_heal(game, seat);
    if (bang_deed_of(move) == BANG_DO_USE)
        return check_use(game, seat, move);
    return bang_deed_of(move) == BANG_DO_ABILITY ? check_ability(game, seat, move)
                                                 : GAMES_ERR_NOT_NOW;
}

/* The move must be that deed, with a card and no aim. */
static games_status check_deed(games_action move, bang_deed deed)
{
    return unless(move == BANG_MOVE(deed, bang_card_of(move)), GAMES_ERR_NOT_NOW);
}

static games_status check_answer(const bang_game *game, bang_task question, games_action move)
{
    bang_face card = bang_card_of(move);
    if (move == BANG_MOVE(BANG_DO_PASS, 0))
        return GAMES_OK;
    TRY(check_deed(move, BANG_DO_ANSWER));
    bool is_held = bang_holds(game, question.seat, card);
    if ((is_held && BANG_HAS(bang_answers_in_hand(game, question), bang_kind_of(card))) ||
        bang_defends_with(game, question, card))
        return GAMES_OK;
    if (BANG_HAS(game->kinds.defences, bang_kind_of(card)) &&
        bang_is_in_play(game, question.seat, card))
        return question.type == BANG_ASK_SHOT ? GAMES_ERR_DISARMED : GAMES_ERR_WRONG_ANSWER;
    return is_held ? GAMES_ERR_WRONG_ANSWER : GAMES_ERR_NOT_IN_HAND;
}

static games_status check_discard(const bang_game *game, bang_task question, games_action move)
{
    TRY(check_deed(move, BANG_DO_DISCARD));
    TRY(check_held(game, question.seat, bang_card_of(move)));
    return unless(question.type != BANG_ASK_COST ||
                      BANG_HAS(bang_kinds_that_pay(game, bang_effect_under_way(game)),
                               bang_kind_of(bang_card_of(move))),
                  GAMES_ERR_NEEDS_BLUE_CARD);
}

static games_status check_offered(const bang_game *game, bang_task question, games_action move)
{
    TRY(check_deed(move, question.type == BANG_ASK_RETURN ? BANG_DO_RETURN : BANG_DO_PICK));
    return unless(bang_is_offered(game, bang_card_of(move)), GAMES_ERR_NOT_OFFERED);
}

/* The move must be that deed, with no card. */
static games_status check_bare_deed(games_action move, bang_deed deed)
{
    return unless(bang_deed_of(move) == deed && bang_card_of(move) == 0, GAMES_ERR_NOT_NOW);
}

static games_status check_draw(const bang_game *game, bang_task question, games_action move)
{
    if (move == BANG_MOVE(BANG_DO_DRAW, 0))
        return GAMES_OK;
    if (question.type == BANG_ASK_DRAW_DISCARD)
        return unless(move == BANG_MOVE(BANG_DO_DRAW_DISCARD, 0), GAMES_ERR_NOT_NOW);
    TRY(check_bare_deed(move, BANG_DO_DRAW));
    bang_aim asked = question.type == BANG_ASK_DRAW_HAND ? BANG_AT_HAND : BANG_AT_CARD;
    TRY(unless(bang_aim_of(move) == asked, GAMES_ERR_NOT_NOW));
    TRY(check_living(game, bang_target_of(move)));
    return bang_check_card_to_take(game, question.seat, move);
}

static games_status check_take(const bang_game *game, bang_task question, games_action move)
{
    TRY(check_bare_deed(move, BANG_DO_TAKE));
    TRY(unless(games_is_seat(&game->base, bang_target_of(move)), GAMES_ERR_NO_SUCH_SEAT));
    TRY(unless(bang_target_of(move) == question.other, GAMES_ERR_NOT_OFFERED));
    return bang_check_card_to_take(game, question.seat, move);
}

static games_status check_copy(const bang_game *game, bang_task question, games_action move)
{
    TRY(check_bare_deed(move, BANG_DO_COPY));
    TRY(unless(bang_target_card_of(move) == 0, GAMES_ERR_NOT_A_MOVE));
    TRY(check_living(game, bang_target_of(move)));
    return unless(bang_target_of(move) != question.seat, GAMES_ERR_TARGET_SELF);
}

static games_status (*const checks[BANG_FIRST_JOB])(const bang_game *, bang_task, games_action) = {
    [BANG_ASK_PLAY] = check_step_three, [BANG_ASK_SHOT] = check_answer,
    [BANG_ASK_INDIANS] = check_answer,  [BANG_ASK_DUEL] = check_answer,
    [BANG_ASK_DISCARD] = check_discard, [BANG_ASK_HEAL] = check_discard,
    [BANG_ASK_SURVIVE] = check_discard, [BANG_ASK_STORE] = check_offered,
    [BANG_ASK_FLIP] = check_offered,    [BANG_ASK_RETURN] = check_offered,
    [BANG_ASK_DRAW_HAND] = check_draw,  [BANG_ASK_DRAW_DISCARD] = check_draw,
    [BANG_ASK_COST] = check_discard,    [BANG_ASK_BRAWL] = check_take,
    [BANG_ASK_INHERIT] = check_take,    [BANG_ASK_DRAW_CARD] = check_draw,
    [BANG_ASK_COPY] = check_copy,
};

games_status bang_check_reply(const bang_game *game, bang_question_type asked, games_action action)
{
    games_status status = checks[asked](game, bang_top_task(game), action);
    return status == GAMES_OK || bang_is_action(action) ? status : GAMES_ERR_NOT_A_MOVE;
}

games_status bang_check(const games_state *state, games_action action)
{
    const bang_game *game = (const bang_game *)state;
    return bang_check_reply(game, bang_top_task(game).type, action);
}
