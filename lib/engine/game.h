/* What a game gives the common interface: a flat state and a table of functions. */
#ifndef LIB_ENGINE_GAME_H
#define LIB_ENGINE_GAME_H

#include "base/base.h"
#include "each_game.h"

/* Declared here and not included, so that a game's rules see no text or JSON. */
struct games_event;
struct games_field;
struct games_learner;
struct games_lines;
struct games_narrator;
struct games_options;
struct games_setting;
struct games_span;
struct games_writer;

/* Indexes into the table in engine/catalog.c. */
#define LIST_ID(unused, id, name, prefix) id,
typedef enum games_id { EACH_GAME(LIST_ID, ) } games_id;

/* Bounds for every game, so that the common code can work on the stack. */
enum {
    GAMES_MAX_STATE = 12288,
    GAMES_LEGAL_WINDOW = 1408, /* Legal moves at a time, out of at most GAMES_MAX_LEGAL. */
    GAMES_MAX_LEGAL = 16384
};

/* The first member of every game's state, which the game keeps up to date. A state is compared as
 * bytes, so it starts zeroed, is copied with memcpy, and leaves nothing stale behind. */
struct games_state {
    uint64_t moves;
    uint8_t game; /* A games_id. */
    uint8_t players;
    int8_t to_move; /* GAMES_NOBODY at the end. */
};

/* What a game starts from. */
typedef struct games_source {
    const struct games_setting *settings; /* One for each of the game's options. */
    uint64_t seed;
    const char *const *names; /* Valid or NULL, for each of GAMES_MAX_SEATS. */
    /* A record's set-up lines, often none. An error without a line gets the one read last. */
    struct games_lines *setup;
    /* Whether to refuse a start that would depend on a built-in word list, as a record does. */
    bool self_contained;
} games_source;

/* Lists the legal moves that fit, and counts them all. `out` is NULL only if `capacity` is 0. */
typedef size_t games_legal(const games_state *state, games_action *out, size_t capacity);
/* The same, from the move at index `first` on. */
typedef size_t games_legal_from(const games_state *state, size_t first, games_action *out,
                                size_t capacity);

/* The common code checks pointers, viewers and seats, and that the game is not over, before it
 * calls these. Actions are any integers. `events` may be NULL. */
typedef struct games_ops {
    const char *name;
    const char *default_spec;
    const struct games_options *options;
    const struct games_narrator *narrator;
    const struct games_learner *learner;
    int usual_players;
    size_t size;          /* Of the state. */
    size_t compared_size; /* The part of it that makes two states equal. */

    /* Fills a zeroed state, and logs what happens before the first move. */
    games_status (*start)(games_state *state, const games_source *source, games_events *events,
                          games_error *error);
    /* The seed that a record of a fresh state must give. NULL if set-up lines say everything. */
    uint64_t (*seed)(const games_state *state);

    size_t (*max_legal)(const games_state *state);
    games_legal *legal;
    games_legal_from *legal_from; /* NULL if there are never more than GAMES_LEGAL_WINDOW. */
    games_status (*check)(const games_state *state, games_action action);
    /* Checks the move too. */
    games_status (*apply)(games_state *state, games_action action, games_events *events);
    /* Called only once the game is over. */
    double (*score)(const games_state *state, int seat);
    /* Never called for GAMES_EVERYTHING, but also once the game is over. NULL without secrets. */
    games_status (*resample)(games_state *state, int viewer, uint64_t seed);
    /* NULL for the plain loop over `legal` and `apply`. */
    size_t (*playout)(games_state *state, uint64_t seed, size_t max_moves);

    /* Writes nothing for an action that is no move. */
    void (*write_action)(games_action action, struct games_writer *out);
    games_status (*parse_action)(const struct games_span *name, games_action *action);

    /* Fills zeroed settings, but for the secret ones. NULL if the game has no options. */
    void (*settings)(const games_state *state, struct games_setting *settings);
    /* The set-up lines of a fresh state. For another state it may write anything: a record reads
     * its own start back, and refuses one that comes out different. */
    void (*write_setup)(const games_state *state, struct games_writer *out);
    /* The game's own fields of the view. */
    void (*write_json)(const games_state *state, int viewer, struct games_writer *out);
    /* Fills a zeroed state from a view or a snapshot, with no use for `source->setup`. It must
     * leave a lawful state or a fault. The common code then holds every field to the state's own
     * view. */
    void (*read_json)(games_state *state, const games_source *source,
                      const struct games_field *view, int viewer);
    /* What a snapshot holds beyond the view of everything. May be NULL. */
    void (*write_secrets)(const games_state *state, struct games_writer *out);
    /* A hash of what the viewer knows, the spec included, and not of how it came about. */
    uint64_t (*key)(const games_state *state, int viewer);
    /* The JSON `type` of each event type; the first is "move". */
    const char *const *event_names;
    /* The fields of an event after `type`, `seat` and, for a move, `move`. */
    void (*write_event_json)(const struct games_event *event, struct games_writer *out);
} games_ops;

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

static inline bool games_is(const games_state *state, games_id game)
{
    return state != NULL && state->game == game;
}

#endif
