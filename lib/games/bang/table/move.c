#include "games/bang/table/move.h"

const bang_form bang_forms[BANG_VERBS] = {
    [BANG_VERB_PLAY] = {"play", BANG_DO_PLAY, true, BANG_AT_NOTHING, "play", NULL},
    [BANG_VERB_PLAY_AT_SEAT] = {"play_at_seat", BANG_DO_PLAY, true, BANG_AT_SEAT, "play", NULL},
    [BANG_VERB_PLAY_AT_HAND] = {"play_at_hand", BANG_DO_PLAY, true, BANG_AT_HAND, "play", "hand"},
    [BANG_VERB_PLAY_AT_CARD] = {"play_at_card", BANG_DO_PLAY, true, BANG_AT_CARD, "play", NULL},
    [BANG_VERB_HEAL] = {"heal", BANG_DO_HEAL, false, BANG_AT_NOTHING, "heal", NULL},
    [BANG_VERB_END] = {"end", BANG_DO_END, false, BANG_AT_NOTHING, "end", NULL},
    [BANG_VERB_ANSWER] = {"answer", BANG_DO_ANSWER, true, BANG_AT_NOTHING, "answer", NULL},
    [BANG_VERB_PASS] = {"pass", BANG_DO_PASS, false, BANG_AT_NOTHING, "pass", NULL},
    [BANG_VERB_DISCARD] = {"discard", BANG_DO_DISCARD, true, BANG_AT_NOTHING, "discard", NULL},
    [BANG_VERB_PICK] = {"pick", BANG_DO_PICK, true, BANG_AT_NOTHING, "pick", NULL},
    [BANG_VERB_RETURN] = {"return", BANG_DO_RETURN, true, BANG_AT_NOTHING, "return", NULL},
    [BANG_VERB_DRAW_DECK] = {"draw_deck", BANG_DO_DRAW, false, BANG_AT_NOTHING, "draw", "deck"},
    [BANG_VERB_DRAW_DISCARD] = {"draw_discard", BANG_DO_DRAW_DISCARD, false, BANG_AT_NOTHING,
                                "draw", "discard"},
    [BANG_VERB_DRAW_HAND] = {"draw_hand", BANG_DO_DRAW, false, BANG_AT_HAND, "draw", NULL},
    [BANG_VERB_USE] = {"use", BANG_DO_USE, true, BANG_AT_NOTHING, "use", NULL},
    [BANG_VERB_USE_AT_SEAT] = {"use_at_seat", BANG_DO_USE, true, BANG_AT_SEAT, "use", NULL},
    [BANG_VERB_USE_AT_HAND] = {"use_at_hand", BANG_DO_USE, true, BANG_AT_HAND, "use", "hand"},
    [BANG_VERB_USE_AT_CARD] = {"use_at_card", BANG_DO_USE, true, BANG_AT_CARD, "use", NULL},
    [BANG_VERB_ABILITY] = {"ability", BANG_DO_ABILITY, false, BANG_AT_NOTHING, "ability", NULL},
    [BANG_VERB_ABILITY_AT_SEAT] = {"ability_at_seat", BANG_DO_ABILITY, false, BANG_AT_SEAT,
                                   "ability", NULL},
    [BANG_VERB_TAKE_HAND] = {"take_hand", BANG_DO_TAKE, false, BANG_AT_HAND, "take", "hand"},
    [BANG_VERB_TAKE_CARD] = {"take_card", BANG_DO_TAKE, false, BANG_AT_CARD, "take", NULL},
    [BANG_VERB_DRAW_CARD] = {"draw_card", BANG_DO_DRAW, false, BANG_AT_CARD, "draw", NULL},
    [BANG_VERB_COPY] = {"copy", BANG_DO_COPY, false, BANG_AT_SEAT, "copy", NULL},
};

int bang_verb_of(games_action move)
{
    int verb = 0;
    while (verb < BANG_VERBS && (bang_forms[verb].deed != bang_deed_of(move) ||
                                 bang_forms[verb].aim != bang_aim_of(move)))
        verb++;
    return verb;
}

bang_move bang_unpack_move(games_action action)
{
    bang_face target_card = bang_aim_of(action) == BANG_AT_CARD ? bang_target_card_of(action) : 0;
    return (bang_move){(bang_verb)bang_verb_of(action), bang_face_card(bang_card_of(action)),
                       bang_target_of(action), bang_face_card(target_card)};
}

games_action bang_move_to_action(bang_move move)
{
    if ((unsigned)move.verb >= BANG_VERBS)
        return GAMES_NO_ACTION;
    const bang_form *form = &bang_forms[move.verb];
    if ((form->has_card && !bang_is_card(move.card)) ||
        (form->aim != BANG_AT_NOTHING && (move.target < 0 || move.target >= BANG_MAX_PLAYERS)) ||
        (form->aim == BANG_AT_CARD && !bang_is_card(move.target_card)))
        return GAMES_NO_ACTION;
    games_action action = BANG_MOVE(form->deed, form->has_card ? bang_card_face(move.card) : 0);
    if (form->aim == BANG_AT_CARD)
        return action | BANG_AIMED(move.target, bang_card_face(move.target_card));
    if (form->aim != BANG_AT_NOTHING)
        action |= BANG_AIMED(move.target, form->aim == BANG_AT_HAND ? BANG_THE_HAND : 0);
    return action;
}

NOINLINE bool bang_is_action(games_action action)
{
    return action >= 0 && bang_verb_of(action) < BANG_VERBS &&
           bang_move_to_action(bang_unpack_move(action)) == action;
}

games_status bang_move_from_action(games_action action, bang_move *move)
{
    if (move == NULL)
        return GAMES_ERR_ARGUMENT;
    if (!bang_is_action(action))
        return GAMES_ERR_NOT_A_MOVE;
    *move = bang_unpack_move(action);
    return GAMES_OK;
}
