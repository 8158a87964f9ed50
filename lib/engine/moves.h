/* Listing and naming the moves of any game. */
#ifndef LIB_ENGINE_MOVES_H
#define LIB_ENGINE_MOVES_H

#include "engine/legal_list.h"

void games_open_legal(games_legal_list *list, const games_state *state);

/* The legal moves of a game whose actions are all below GAMES_MAX_ACTIONS. */
typedef struct games_move_set {
    bool has[GAMES_MAX_ACTIONS];
} games_move_set;

void games_add_legal(games_move_set *set, const games_state *state);

static inline bool games_set_has(const games_move_set *set, games_action action)
{
    return (uint32_t)action < GAMES_MAX_ACTIONS && set->has[action];
}

/* Writes nothing for an action that is no move. */
static inline void games_write_move(const games_rules *rules, games_action action,
                                    games_writer *out)
{
    if (rules->shortcuts != NULL || (action >= 0 && action < rules->action_count))
        rules->move_name(action, out);
}

/* A name that is too long is cut short. */
typedef struct games_move_name {
    char text[GAMES_MAX_MOVE_NAME + 1];
} games_move_name;

games_move_name games_name_of(const games_rules *rules, games_action action);

/* `name` has no blanks at its ends. */
games_status games_parse_move(const games_state *state, games_span name, games_action *action);

#endif
