/* What the library adds to the public table of rules: shortcuts for speed, and a trailer. */
#ifndef LIB_ENGINE_GAME_H
#define LIB_ENGINE_GAME_H

#include "base/base.h"

#include <games/rules.h>

/* Bounds for every game, so that the common code can work on the stack. */
enum {
    GAMES_LEGAL_WINDOW = 1408, /* Legal moves at a time, out of at most GAMES_MAX_LEGAL. */
    GAMES_MAX_LEGAL = 16384
};

/* Lists the legal moves that fit, and counts them all. `out` is NULL only if `capacity` is 0. */
typedef size_t games_legal(const games_state *state, games_action *out, size_t capacity);
/* The same, from the move at index `first` on. */
typedef size_t games_legal_from(const games_state *state, size_t first, games_action *out,
                                size_t capacity);

/* What a built-in game does itself, faster than the library would derive it. Such a game keeps its
 * own options and generator, and so needs no trailer. Its entries take any integer as an action. */
typedef struct games_shortcuts {
    const char *default_spec;
    size_t compared_size; /* The part of the state that makes two equal. */

    /* `check`, the count of moves and `apply` in one call, with no log. */
    games_status (*play)(games_state *state, games_action action);
    /* A hash of what the viewer knows, the spec included, and not of how it came about. */
    uint64_t (*key)(const games_state *state, int viewer);
    const struct games_learner *learner;

    /* The others may be NULL. */
    games_legal *legal_within;
    games_legal_from *legal_from; /* Needed if there can be more than GAMES_MAX_ACTIONS. */
    size_t (*max_legal)(const games_state *state);
    /* Fills zeroed settings, but for the secret ones. */
    void (*settings)(const games_state *state, games_setting *settings);
    /* The seed that a record of a fresh state must give, unless set-up lines say everything. */
    uint64_t (*seed)(const games_state *state);
    /* What a snapshot holds beyond the view of everything. */
    void (*write_secrets)(const games_state *state, games_writer *out);
    /* Whether playouts say nothing of the move at hand, so that `search` leaves it to `normal`. */
    bool (*defies_search)(const games_state *state);
    /* For a game with so many phrases that it keeps them sorted: see games_phrasebook. */
    const size_t *sorted_phrases;
    /* Its JSON is nested, so `view` writes to its `json` and shows no items, and `read` is given a
     * games_reading. */
    bool has_own_json;
} games_shortcuts;

/* What follows the state of a game without shortcuts. */
typedef struct games_trailer {
    games_rng rng;
    uint64_t seed; /* For its record. 0 once it has been resampled. */
    struct {
        int number;
        uint8_t items[GAMES_MAX_LIST];
    } options[];
} games_trailer;

/* Room for any state with its trailer. */
typedef union games_state_room {
    games_state state;
    max_align_t alignment;
    unsigned char bytes[GAMES_MAX_STATE + 64 + GAMES_MAX_OPTIONS * (sizeof(int) + GAMES_MAX_LIST)];
} games_state_room;

static inline size_t games_aligned(size_t size)
{
    return (size + 15) / 16 * 16;
}

/* The bytes of a state, its trailer included. */
static inline size_t games_size_of(const games_rules *rules)
{
    if (rules->shortcuts != NULL)
        return rules->state_size;
    return games_aligned(games_aligned(rules->state_size) + sizeof(games_trailer) +
                         rules->option_count * sizeof((games_trailer *)0)->options[0]);
}

/* NULL for a game with shortcuts. Like strchr, it leaves `const` to the caller. */
static inline games_trailer *games_trailer_of(const games_state *state)
{
    if (state->rules->shortcuts != NULL)
        return NULL;
    return (games_trailer *)((const char *)state + games_aligned(state->rules->state_size));
}

/* A shortcut of a game, or NULL. */
#define SHORTCUT(rules, entry) ((rules)->shortcuts != NULL ? (rules)->shortcuts->entry : 0)

/* The event of a move that is about to be played. */
static inline games_event games_move_event(const games_state *state, games_action action)
{
    return (games_event){GAMES_EVENT_MOVE, state->to_move, action, .other = GAMES_NOBODY};
}

/* Plays a move that is known to be legal, with no log. */
static inline void games_play_legal(games_state *state, games_action action)
{
    if (state->rules->shortcuts != NULL) {
        state->rules->shortcuts->play(state, action);
        return;
    }
    games_turn turn = {&games_trailer_of(state)->rng, .move = games_move_event(state, action)};
    state->moves++;
    state->rules->apply(state, action, &turn);
}

static inline bool games_is_seat(const games_state *state, int seat)
{
    return seat >= 0 && seat < state->players;
}

static inline bool games_is_viewer(const games_state *state, int viewer)
{
    return viewer >= GAMES_EVERYTHING && viewer < state->players;
}

static inline bool games_is_over(const games_state *state)
{
    return state->to_move == GAMES_NOBODY;
}

/* GAMES_OK if there is a state, and it can take a move. */
static inline games_status games_check_ongoing(const games_state *state)
{
    if (state == NULL)
        return GAMES_ERR_ARGUMENT;
    return games_is_over(state) ? GAMES_ERR_GAME_OVER : GAMES_OK;
}

static inline bool games_is(const games_state *state, const games_rules *rules)
{
    return state != NULL && state->rules == rules;
}

#endif
