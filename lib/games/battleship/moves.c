#include "games/battleship/moves.h"

#include "engine/game.h"

games_action bs_move_to_action(bs_move move)
{
    if (move.verb == BS_CLEAR)
        return BS_ACTION_CLEAR;
    if (!bs_is_within(move.cell, BS_MAX_SIDE, BS_MAX_SIDE))
        return GAMES_NO_ACTION;
    unsigned cell = bs_cell_at(move.cell.x, move.cell.y);
    if (move.verb == BS_PLACE && bs_is_orientation(move.orientation))
        return bs_placement_action(cell, move.orientation);
    return move.verb == BS_SHOOT ? (games_action)cell : GAMES_NO_ACTION;
}

games_status bs_move_from_action(games_action action, bs_move *move)
{
    if (move == NULL)
        return GAMES_ERR_ARGUMENT;
    bs_coord cell = bs_coord_of((unsigned)action % BS_ACTION_BLOCK);
    if (action < 0 || action > BS_ACTION_CLEAR || !bs_is_within(cell, BS_MAX_SIDE, BS_MAX_SIDE))
        return GAMES_ERR_NOT_A_MOVE;
    if (action == BS_ACTION_CLEAR)
        *move = (bs_move){.verb = BS_CLEAR};
    else if (action >= BS_ACTION_ACROSS)
        *move = (bs_move){BS_PLACE, cell, action >= BS_ACTION_DOWN ? BS_DOWN : BS_ACROSS};
    else
        *move = (bs_move){.verb = BS_SHOOT, .cell = cell};
    return GAMES_OK;
}

bs_move bs_event_move(const games_event *event)
{
    bs_move move = {.verb = BS_PLACE, .cell = {-1, -1}};
    if (event->value != GAMES_HIDDEN)
        bs_move_from_action(event->value, &move);
    return move;
}

games_status bs_event_at(const games_events *events, size_t index, int viewer, bs_event *event)
{
    games_event stored;
    if (event == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(games_events_read(events, index, viewer, &bs_rules, &stored));
    *event =
        (bs_event){(bs_event_type)stored.type, stored.seat, bs_event_move(&stored), stored.detail};
    return GAMES_OK;
}
