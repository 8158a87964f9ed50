/* For a front end that presents a seat's cards: which are alike, and why one has no move. */
#include "games/bang/engine/check.h"
#include "games/bang/engine/legal.h"
#include "games/bang/rules/in_play.h"

bool bang_game_cards_alike(const bang_game *game, bang_card a, bang_card b)
{
    bang_question question = bang_game_question(game);
    if (question.type == BANG_ASK_NOTHING || !bang_is_card(a) || !bang_is_card(b) ||
        a.kind != b.kind)
        return false;
    if (question.type == BANG_ASK_FLIP || question.type == BANG_ASK_RETURN)
        return bang_card_face(a) == bang_card_face(b);
    if (question.type == BANG_ASK_SHOT &&
        bang_is_in_play(game, question.seat, bang_card_face(a)) !=
            bang_is_in_play(game, question.seat, bang_card_face(b)))
        return false;
    BANG_FOR_EACH (other, game->living & ~BANG_BIT(question.seat)) {
        unsigned immune_to = bang_ability(game, other)->immune_to;
        if (BANG_HAS(immune_to, a.suit) != BANG_HAS(immune_to, b.suit))
            return false;
    }
    return true;
}

/* The move that a card would make in reply to the question, before it is aimed. */
static games_action move_with(const bang_game *game, bang_face card, bool in_play)
{
    games_action answer = BANG_MOVE(BANG_DO_ANSWER, card);
    if (bang_top_task(game).type == BANG_ASK_PLAY)
        return BANG_MOVE(in_play ? BANG_DO_USE : BANG_DO_PLAY, card);
    return in_play || bang_check(&game->base, answer) != GAMES_ERR_NOT_NOW
               ? answer
               : BANG_MOVE(BANG_DO_DISCARD, card);
}

static bool can_be_aimed(const bang_game *game, games_action move, int target)
{
    games_legal_list legal;
    bang_list_legal(game, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        games_action listed = games_legal_at(&legal, i);
        if (BANG_MOVE(bang_deed_of(listed), bang_card_of(listed)) == move &&
            (target == GAMES_NOBODY || target == bang_target_of(listed)))
            return true;
    }
    return false;
}

games_status bang_game_check_card(const bang_game *game, int viewer, bang_card card, bool in_play,
                                  int target)
{
    TRY(games_check_ongoing(bang_game_as_const_state(game)));
    if (!bang_is_card(card))
        return GAMES_ERR_NOT_A_MOVE;
    if (target != GAMES_NOBODY && !games_is_seat(&game->base, target))
        return GAMES_ERR_NO_SUCH_SEAT;
    if (viewer != game->base.to_move && viewer != GAMES_EVERYTHING)
        return GAMES_ERR_NOT_NOW;
    bang_face face = bang_card_face(card);
    if (in_play && !bang_is_in_play(game, game->base.to_move, face))
        return GAMES_ERR_NOT_IN_PLAY;
    games_action move = move_with(game, face, in_play);
    games_status status = bang_check(&game->base, move);
    if (status != GAMES_ERR_NEEDS_TARGET)
        return in_play && status == GAMES_ERR_NOT_IN_HAND ? GAMES_ERR_WRONG_ANSWER : status;
    if (can_be_aimed(game, move, target))
        return GAMES_OK;
    status = bang_check(&game->base, move | BANG_AIMED(target, 0));
    return status == GAMES_ERR_NEEDS_TARGET_CARD
               ? bang_check(&game->base, move | BANG_AIMED(target, BANG_THE_HAND))
               : status;
}
