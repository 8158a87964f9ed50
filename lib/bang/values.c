/* Moves and events as typed values. */
#include "bang/log.h"

games_action bang_move_to_action(bang_move move)
{
    if ((unsigned)move.verb >= BANG_VERBS)
        return GAMES_NO_ACTION;
    int target = bang_set_has(BANG_VERBS_WITH_TARGET, move.verb) ? move.target : 0;
    if (target < 0 || target >= BANG_MAX_PLAYERS)
        return GAMES_NO_ACTION;
    bang_face card = bang_set_has(BANG_VERBS_WITH_CARD, move.verb) ? bang_card_face(move.card) : 0;
    bang_face target_card =
        move.verb == BANG_VERB_PLAY_AT_CARD ? bang_card_face(move.target_card) : 0;
    games_action action = bang_action(move.verb, card, target, target_card);
    return bang_is_action(action) ? action : GAMES_NO_ACTION;
}

static bang_move unpack_move(games_action action)
{
    bang_verb verb = bang_action_verb(action);
    bool has_target = bang_set_has(BANG_VERBS_WITH_TARGET, verb);
    return (bang_move){verb, bang_face_card(bang_action_card(action)),
                       has_target ? bang_action_target(action) : GAMES_NOBODY,
                       bang_face_card(bang_action_target_card(action))};
}

games_status bang_move_from_action(games_action action, bang_move *move)
{
    if (move == NULL)
        return GAMES_ERR_ARGUMENT;
    if (!bang_is_action(action))
        return GAMES_ERR_NOT_A_MOVE;
    *move = unpack_move(action);
    return GAMES_OK;
}

bang_event bang_event_unpack(const games_event *stored)
{
    bool hidden = stored->value == GAMES_HIDDEN;
    bang_event event = {.type = (bang_event_type)stored->type,
                        .seat = stored->seat,
                        .other = stored->other,
                        .move.target = GAMES_NOBODY};
    if (event.type == BANG_EVENT_MOVE) {
        event.move =
            unpack_move(hidden ? bang_action((bang_verb)stored->detail, 0, 0, 0) : stored->value);
    } else {
        event.card = bang_face_card(hidden ? 0 : (bang_face)stored->value);
        event.cause = (bang_kind)(stored->detail & 0xff);
        event.count = stored->detail >> 8 & 0xff;
        event.role = (bang_role)(stored->detail >> 16);
    }
    return event;
}

games_status bang_event_at(const games_events *events, size_t index, int viewer, bang_event *event)
{
    games_event stored;
    if (event == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(games_events_read(events, index, viewer, GAMES_BANG, &stored));
    *event = bang_event_unpack(&stored);
    return GAMES_OK;
}
