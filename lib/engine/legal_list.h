/* A position's legal moves, read by index. They can be too many for the stack, so the list holds a
 * window of them, and moves it when it must. */
#ifndef LIB_ENGINE_LEGAL_LIST_H
#define LIB_ENGINE_LEGAL_LIST_H

#include "engine/game.h"

typedef struct games_legal_list {
    const games_state *state;
    games_legal_from *legal_from;
    size_t count; /* Of all the moves. */
    size_t first; /* The index of the window's first move. */
    games_action window[GAMES_LEGAL_WINDOW];
} games_legal_list;

/* The game must not be over. The functions are those of its games_rules. */
static inline void games_legal_list_open(games_legal_list *list, const games_state *state,
                                         games_legal *legal, games_legal_from *legal_from)
{
    list->state = state;
    list->legal_from = legal_from;
    list->first = 0;
    list->count = legal(state, list->window, GAMES_LEGAL_WINDOW);
}

static inline games_action games_legal_at(games_legal_list *list, size_t index)
{
    if (index - list->first >= GAMES_LEGAL_WINDOW) {
        list->first = index - index % GAMES_LEGAL_WINDOW;
        list->legal_from(list->state, list->first, list->window, GAMES_LEGAL_WINDOW);
    }
    return list->window[index - list->first];
}

#endif
