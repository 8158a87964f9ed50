#include "games/bang/learn/faces.h"

#include "games/bang/engine/legal.h"
#include "games/bang/engine/limits.h"
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/flip.h"

static bang_face any_card_of(bang_kind kind)
{
    return bang_face_make(kind, BANG_LOWEST_RANK, BANG_CLUBS);
}

static bool is_diamond(bang_face card)
{
    return bang_suit_of(card) == BANG_DIAMONDS;
}

static bool would_ignore_a_diamond(const bang_game *game, int seat)
{
    return seat != GAMES_NOBODY && seat != game->turn && bang_is_alive(game, seat) &&
           BANG_HAS(bang_ability(game, seat)->immune_to, BANG_DIAMONDS);
}

/* Whether the card is aimed at a player who ignores diamonds, or pays for an ability that is. */
static bool must_be_no_diamond(const bang_game *game, games_action move, bang_kind kind)
{
    bang_task question = bang_top_task(game);
    if (question.type == BANG_ASK_COST)
        return question.cause == BANG_NO_CARD && would_ignore_a_diamond(game, question.other);
    if (bang_deed_of(move) != BANG_DO_PLAY)
        return false;
    bool found = would_ignore_a_diamond(game, bang_target_of(move));
    if (bang_targets_when_played(bang_rules_of(kind)) == BANG_ALL_OTHERS)
        for (int seat = 0; seat < game->base.players; seat++)
            found |= would_ignore_a_diamond(game, seat);
    return found;
}

/* With Dodge City a diamond is the weaker card of its kind, so it is spent first where it works. */
static bang_face held_card(const bang_game *game, games_action move, bang_kind kind)
{
    const bang_face *lowest = game->hands[game->base.to_move].cards;
    while (*lowest != 0 && bang_kind_of(*lowest) != kind)
        lowest++;
    if (*lowest == 0)
        return any_card_of(kind);
    if (game->dodge_city) {
        bool wants_diamond = !must_be_no_diamond(game, move, kind);
        for (const bang_face *card = lowest; bang_kind_of(*card) == kind; card++)
            if (is_diamond(*card) == wants_diamond)
                return *card;
    }
    return *lowest;
}

static bool is_preferred(const bang_game *game, bang_face card)
{
    bang_task question = bang_top_task(game);
    if (question.type == BANG_ASK_FLIP)
        return bang_flip_saves(question.cause, card);
    return game->dodge_city && is_diamond(card) == (question.type == BANG_ASK_RETURN);
}

static bang_face offered_card(const bang_game *game, bang_kind kind)
{
    bang_face best = 0;
    bool best_is_preferred = false;
    for (int i = 0; i < game->offered_count; i++) {
        bang_face card = game->offered[i];
        bool preferred = is_preferred(game, card);
        if (bang_kind_of(card) == kind &&
            (best == 0 || (preferred != best_is_preferred ? preferred : card < best))) {
            best = card;
            best_is_preferred = preferred;
        }
    }
    return best != 0 ? best : any_card_of(kind);
}

bang_face bang_face_in_play(const bang_game *game, int seat, bang_kind kind)
{
    bang_face card =
        kind == BANG_VOLCANIC ? bang_weapon_of(game, seat) : bang_card_in_play(game, seat, kind);
    return card != 0 ? card : any_card_of(kind);
}

bang_face bang_face_for_move(const bang_game *game, games_action move, bang_kind kind)
{
    bang_deed deed = bang_deed_of(move);
    if (deed == BANG_DO_PICK || deed == BANG_DO_RETURN)
        return offered_card(game, kind);
    if (deed == BANG_DO_USE ||
        (deed == BANG_DO_ANSWER && BANG_HAS(bang_answers_in_play(game, bang_top_task(game)), kind)))
        return bang_face_in_play(game, game->base.to_move, kind);
    return held_card(game, move, kind);
}
