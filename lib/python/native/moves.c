#include "python/native/moves.h"

#include "engine/moves.h"
#include "learn/observe.h"
#include "python/native/lists.h"
#include "python/native/values.h"

enum { SLOT_BITS = 15, SLOTS = 1 << SLOT_BITS };

typedef struct named_move {
    PyObject *name;
    games_action action;
} named_move;

/* Two caches, in which a move pushes out the one that had its slot. Only Bang! fills them. */
typedef struct move_names {
    const games_rules *rules;
    struct move_names *next;
    last_list last_names[2], last_indexes[2];
    named_move by_action[SLOTS];
    named_move by_address[SLOTS];
} move_names;

/* They are kept for good, like the games. */
static move_names *names_for(const games_state *state)
{
    static move_names *first;
    if (state == NULL)
        return refuse(GAMES_ERR_ARGUMENT, "");
    for (move_names *names = first; names != NULL; names = names->next)
        if (names->rules == state->rules)
            return names;
    move_names *names = calloc(1, sizeof *names);
    if (names == NULL)
        return (move_names *)PyErr_NoMemory();
    names->rules = state->rules;
    names->next = first;
    return first = names;
}

static inline size_t slot_of(uint32_t key)
{
    return key < SLOTS ? key : key * UINT32_C(2654435769) >> (32 - SLOT_BITS);
}

static void keep(named_move *entry, PyObject *name, games_action action)
{
    Py_XDECREF(entry->name);
    *entry = (named_move){name, action};
}

NOINLINE static bool make_name(named_move *entry, const games_rules *rules, games_action action)
{
    PyObject *name = PyUnicode_FromString(games_name_of(rules, action).text);
    if (name != NULL)
        keep(entry, name, action);
    return name != NULL;
}

static PyObject *cached_name(void *context, games_action action)
{
    move_names *names = context;
    named_move *entry = &names->by_action[slot_of((uint32_t)action)];
    if ((entry->name == NULL || entry->action != action) && !make_name(entry, names->rules, action))
        return NULL;
    return Py_NewRef(entry->name);
}

PyObject *name_of(const games_state *state, games_action action)
{
    move_names *names = names_for(state);
    return names != NULL ? cached_name(names, action) : NULL;
}

PyObject *names_of_actions(const games_state *state, const games_action *actions, size_t count)
{
    move_names *names = names_for(state);
    return names != NULL ? new_list((list_items){cached_name, names, actions, count}) : NULL;
}

/* Without secrets, a seat's moves are mostly those of the seat before it. */
static size_t side_of(const games_state *state)
{
    return state->rules->resample != NULL && state->to_move > 0;
}

PyObject *legal_names(const games_state *state)
{
    move_names *names = names_for(state);
    if (names == NULL)
        return NULL;
    games_action room[GAMES_MAX_ACTIONS];
    size_t count = games_state_legal(state, room, GAMES_MAX_ACTIONS);
    if (count <= GAMES_MAX_ACTIONS)
        return list_like(&names->last_names[side_of(state)],
                         (list_items){cached_name, names, room, count});
    games_action *all = malloc(count * sizeof *all);
    if (all == NULL)
        return PyErr_NoMemory();
    PyObject *list = names_of_actions(state, all, games_state_legal(state, all, count));
    free(all);
    return list;
}

static const games_plan *plan_for(const games_state *state, PyObject **kept)
{
    if (state == NULL)
        return refuse(GAMES_ERR_ARGUMENT, "");
    if (*kept == NULL) {
        games_plan plan = games_plan_of(state);
        *kept = PyByteArray_FromStringAndSize((const char *)&plan, sizeof plan);
    }
    return *kept != NULL ? (const games_plan *)PyByteArray_AsString(*kept) : NULL;
}

static PyObject *integer(void *context, int32_t index)
{
    (void)context;
    return PyLong_FromLong(index);
}

PyObject *legal_indexes(const games_state *state, PyObject **plan)
{
    const games_plan *planned = plan_for(state, plan);
    move_names *names = planned != NULL ? names_for(state) : NULL;
    if (names == NULL)
        return NULL;
    uint8_t legal[GAMES_BIT_BYTES(GAMES_MAX_INDEXES)];
    int32_t indexes[GAMES_MAX_INDEXES];
    size_t count = 0;
    games_plan_allow(planned, state, legal);
    for (size_t first = 0; first < planned->index_count; first += 64)
        for (uint64_t bits = games_load_word(legal + first / 8); bits != 0; bits &= bits - 1)
            indexes[count++] = (int32_t)first + games_lowest_bit(bits);
    return list_like(&names->last_indexes[side_of(state)],
                     (list_items){integer, NULL, indexes, count});
}

bool action_at(PyObject *index, const games_state *state, PyObject **plan, games_action *action)
{
    int overflow;
    long number = PyLong_AsLongAndOverflow(index, &overflow);
    const games_plan *planned =
        number != -1 || PyErr_Occurred() == NULL ? plan_for(state, plan) : NULL;
    if (planned == NULL)
        return false;
    if (number >= 0 && (size_t)number < planned->index_count)
        return succeeds(games_plan_action(planned, state, (int32_t)number, action));
    refuse(GAMES_ERR_NOT_A_MOVE, "The index must be from 0 to %zu, not %S",
           planned->index_count - 1, index);
    return false;
}

bool action_of(PyObject *move, const games_state *state, PyObject **plan, games_action *action)
{
    if (!PyUnicode_CheckExact(move) && PyIndex_Check(move) && !PyBool_Check(move))
        return action_at(move, state, plan, action);
    move_names *names = names_for(state);
    if (names == NULL)
        return false;
    named_move *entry = &names->by_address[slot_of((uint32_t)((uintptr_t)move >> 4))];
    if (entry->name == move) {
        *action = entry->action;
        return true;
    }
    const char *name = c_string_of(move);
    if (name == NULL || !succeeds(games_action_parse(state, name, action)))
        return false;
    if (PyUnicode_CheckExact(move) && strlen(name) <= GAMES_MAX_MOVE_NAME)
        keep(entry, Py_NewRef(move), *action);
    return true;
}
