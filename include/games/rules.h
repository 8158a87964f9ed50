/** @file
 *  A game of your own: one table of functions over a flat state.
 *
 *  From it the library derives refusals, records, views, words, observations, batches and bots.
 *  The built-in games fill the same table. All that a game calls is inline or comes to it through a
 *  pointer, so its file links no library. extras.h has what few games need.
 *
 *  A game is native code, and is trusted like the program that runs it. Its functions must depend
 *  on their arguments alone, since threads share them and records replay them.
 *
 *  @since 1.2 */
#ifndef GAMES_RULES_H
#define GAMES_RULES_H

#include <games/rng.h>
#include <games/words.h>

#include <stdarg.h>
#include <stdio.h>

GAMES_BEGIN_DECLS

/** Limits of a game. See also #GAMES_MAX_SEATS, #GAMES_MAX_MOVE_NAME and #GAMES_MAX_BATCH_MOVES. */
enum {
    GAMES_MAX_STATE = 12288,      /**< Bytes in a state. */
    GAMES_MAX_ACTIONS = 4096,     /**< Different moves. */
    GAMES_MAX_OPTIONS = 16,       /**< Options. */
    GAMES_MAX_LIST = 32,          /**< Numbers in an option that is a list. */
    GAMES_MAX_ITEMS = 32,         /**< Items and grids in a view. */
    GAMES_MAX_OBSERVATION = 4608, /**< Bytes in an observation: about one for each number shown. */
    GAMES_MAX_IDENTIFIER = 24     /**< Bytes in the name of a game, an option or an item. */
};

/** The first member of a game's state, which is a struct without pointers. The library zeroes it,
 *  copies it and compares it as bytes, so set back to zero whatever is no longer in use. */
struct games_state {
    const games_rules *rules; /**< The library sets it. */
    uint64_t moves;           /**< The library counts them, each before it is applied. */
    int players; /**< 2, or what `start` sets from the spec alone: 1 to #GAMES_MAX_SEATS. */
    int to_move; /**< A seat, or #GAMES_NOBODY to end the game. It starts at 0. */
};

/** An option of a spec, such as `{"size", GAMES_OPTION_INT, "8", .min = 4, .max = 16}`. */
typedef struct games_option_rule {
    const char *name;          /**< Like every name here: a-z, then a-z, 0-9 or `_`. */
    games_option_type type;    /**< Any but #GAMES_OPTION_WORD. */
    const char *default_value; /**< As a spec writes it. */
    int min;                   /**< Of a number, or of each in a list. At least 0. */
    int max;                   /**< Likewise; at most 255 in a list. */
    const char *const *values; /**< The names of a choice. */
    size_t value_count;        /**< How many they are, at most 64. */
    const char *help;          /**< What it does, in a sentence of English. */
    const struct games_option_quirks *quirks; /**< The library's own; leave it NULL. */
} games_option_rule;

/** A piece of text that need not end with a NUL. */
typedef struct games_span {
    const char *text; /**< Its first byte. */
    size_t length;    /**< In bytes. */
} games_span;

/** The value that a spec gives an option, within its bounds. */
typedef struct games_setting {
    int number; /**< A number, a boolean, the index of a choice, or the length of a list. */
    uint8_t items[GAMES_MAX_LIST]; /**< The numbers of a list. */
    games_span word;               /**< The library's own. */
} games_setting;

/** Every seat and the spectators, as a set, but for `seat`. Empty for #GAMES_EVERYTHING. */
static inline uint16_t games_all_but(int seat)
{
    return (uint16_t)(seat == GAMES_EVERYTHING ? 0 : seat >= 0 ? ~(1U << seat) : ~0U);
}

/** Values in a games_event. */
enum {
    GAMES_EVENT_MOVE = 0,    /**< The `type` of a move, in every game. */
    GAMES_HIDDEN = INT32_MIN /**< A `value`, to a viewer who did not see it. */
};

/** Something that has happened. Only `value` can be a secret, so neither the other members nor the
 *  number of events may depend on one. */
typedef struct games_event {
    int type;           /**< An index into the table's `event_names`. */
    int seat;           /**< Whom it concerns, or #GAMES_NOBODY. */
    int value;          /**< A move's action, or what the type says. */
    int detail;         /**< A second number, if the type has one. */
    int other;          /**< A second seat, if the type has one. */
    uint16_t hidden_to; /**< Who does not see `value`, as games_all_but() gives it. */
} games_event;

/** What a move is played with. */
typedef struct games_turn {
    games_rng *rng;       /**< The only source of chance. See games_rng_below(). */
    games_event move;     /**< The move's own event. Set its `hidden_to` for a secret move. */
    games_events *events; /**< NULL if nobody listens. */
    void (*append)(games_events *events, games_event event); /**< For games_log(). */
} games_turn;

/** Reports what a move has caused. The library reports the move itself. */
static inline void games_log(const games_turn *with, games_event event)
{
    if (with->events != NULL)
        with->append(with->events, event);
}

/** What a game starts from. */
typedef struct games_start {
    const games_setting *options;    /**< One for each of the table's options, in their order. */
    games_turn *turn;                /**< The generator for the deal, and the log. */
    const struct games_setup *setup; /**< For the calls of extras.h. */
} games_start;

/** A number or an array in a view, such as `{"heaps", game->heaps, .count = 3, .max = 9}`. */
typedef struct games_item {
    const char *name;  /**< Its field in JSON. */
    const int *values; /**< Where they lie. Those inside the state are read back from a view. */
    int count;         /**< The length of an array, or 0 for a single number. */
    int min;           /**< No value is below it. */
    int max;           /**< No value is above it. At most `min` + 65535. */
    bool per_seat;     /**< `values` has that number or array for each seat, one after another. */
    /** What this viewer does not see: with `per_seat` a set of seats, such as
     *  `games_all_but(viewer)`, and otherwise anything but 0. It comes out as null. */
    unsigned hidden;
    /** For text: what each value from `min` to `max` is called. One called "" is left out, as an
     *  empty place in a hand should be. NULL to write numbers. */
    const char *const *names;
} games_item;

/** A board in a view, which the table draws as a grid to click. It is rows of symbols in JSON. */
typedef struct games_grid {
    const char *name;    /**< Its field in JSON. */
    const int *cells;    /**< Row by row from the top, each an index into `symbols`. */
    int rows;            /**< At most 64. */
    int columns;         /**< At most 64. */
    const char *symbols; /**< A visible ASCII character for each value, such as ".XO". */
    /** A cell is 0 if it is empty, and else 1 + the seat that holds it. In an observation it then
     *  takes a byte for each seat. */
    bool marks;
    /** The move that a click on each cell plays, or #GAMES_NO_ACTION. NULL if it is the cell's own
     *  index, `row * columns + column`. */
    const games_action *actions;
    const bool
        *winning; /**< Whether each cell is part of a win, as `winning_cells`. May be NULL. */
    const char *row_labels;    /**< A character beside each row, such as "12345678". May be NULL. */
    const char *column_labels; /**< Likewise, above each column. */
} games_grid;

/** The move that a click on a cell plays, or #GAMES_NO_ACTION. */
static inline games_action games_grid_action(const games_grid *grid, int cell)
{
    return grid->actions != NULL ? grid->actions[cell] : cell;
}

/** Where a game shows a position. */
typedef struct games_view {
    void (*show)(struct games_view *out, const games_item *item);      /**< For games_show(). */
    void (*show_grid)(struct games_view *out, const games_grid *grid); /**< For the next call. */
    struct games_writer *json; /**< The library's own; leave it NULL. */
} games_view;

/** Shows a number or an array. */
static inline void games_show(games_view *out, games_item item)
{
    out->show(out, &item);
}

/** Shows a board. */
static inline void games_show_grid(games_view *out, games_grid grid)
{
    out->show_grid(out, &grid);
}

/** Where a game writes text. What does not fit is still counted. */
typedef struct games_writer {
    char *buffer;   /**< Write to it only through the calls of these headers. */
    size_t size;    /**< Of the buffer. */
    size_t length;  /**< Of the whole text. */
    bool comma_due; /**< In JSON, a value has just ended. */
} games_writer;

/** Appends text, as printf would write it. */
GAMES_LIKE_PRINTF(2, 3)
static inline void games_write_format(games_writer *out, const char *format, ...)
{
    size_t room = out->length < out->size ? out->size - out->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(room > 0 ? out->buffer + out->length : NULL, room, format, arguments);
    va_end(arguments);
    out->length += (size_t)length;
}

/** A sentence, such as `{"story.bid", "{Who} [who:bids|bid] {1}."}`. The manual's page on writing
 *  a game lists the keys and their slots. */
typedef struct games_phrase {
    const char *key;  /**< NULL ends a list. */
    const char *text; /**< A pattern. */
} games_phrase;

/** A game's words in one language. A phrase that it lacks is taken from English. */
typedef struct games_phrases {
    const char *lang;            /**< One of games_language(). NULL ends a list. */
    const games_phrase *phrases; /**< A NULL key ends them. */
} games_phrases;

struct games_reader;

/** A game. It must outlast its states, records, events, batches, bots and voices.
 *  The library checks pointers, seats and viewers before it calls an entry. */
struct games_rules {
    size_t table_size; /**< `sizeof(games_rules)`, which tells the version of these headers. */
    size_t state_size; /**< The size of the game's struct, at most #GAMES_MAX_STATE. */
    const char *name;  /**< As a spec writes it. */
    const char *help;  /**< What the game is, in a sentence of English. */
    int version;       /**< From 1. Records keep it, so raise it when a rule or a name changes. */
    int action_count;  /**< Every action is from 0 to below this, at most #GAMES_MAX_ACTIONS. */

    /** Fills a zeroed state. It may refuse options that do not go together, with
     *  #GAMES_ERR_OPTION_VALUE. */
    games_status (*start)(games_state *state, const games_start *with);
    /** Lists the legal moves, of which there must be one at least, and returns their count. `out`
     *  has room for `action_count`. It is not called at the end. */
    size_t (*legal)(const games_state *state, games_action *out);
    /** Plays a move, which is legal, and sets `to_move`. */
    void (*apply)(games_state *state, games_action action, games_turn *with);
    /** From -1 for a loss to 1 for a win. It is called only at the end. */
    double (*score)(const games_state *state, int seat);
    /** Writes the name that records keep, such as "take 2". Nothing if the action is no move. */
    void (*move_name)(games_action action, games_writer *out);
    /** Shows all that `viewer` knows, but for the spec and who is to move. The items, their sizes
     *  and their bounds must depend on the spec alone. #GAMES_EVERYTHING sees the whole state. */
    void (*view)(const games_state *state, int viewer, games_view *out);

    /* The others may be left out. */

    /** Needed if there are secrets. It deals afresh all that `viewer`, a seat or #GAMES_NOBODY,
     *  does not see, from nothing but what they do see and `rng`. It is called at the end too. */
    games_status (*resample)(games_state *state, int viewer, games_rng *rng);
    const games_option_rule *options; /**< The options of its spec. */
    size_t option_count;              /**< How many they are. */
    const char *const *event_names;   /**< The name of each type of event; "move" comes first. */
    size_t event_count;               /**< How many they are. */
    const games_phrases *words;       /**< Better words than the plain ones, in each language. */
    /** Corrects the chances that `search` tells, and so hints and reviews, but no choice or proof.
     *  It multiplies their log odds, counted from an even chance among the sides still in the game,
     *  or from a half if there is one. Above 1, good players make more of a lead than random ones,
     *  and below 1 less. From 0 to 10, and 0 stands for 1. */
    double sharpness;

    /** #GAMES_OK for exactly the moves of `legal`, and else the reason. It is given any integer. */
    games_status (*check)(const games_state *state, games_action action);
    /** Reads a name quickly, which has no blanks at its ends. Without it, or if it gives
     *  #GAMES_ERR_NOT_A_MOVE, every name is tried, letter case and spacing aside. */
    games_status (*parse_move)(const games_span *name, games_action *action);
    /** A faster games_state_playout(), before the end. It adds what it plays to `moves`. */
    size_t (*playout)(games_state *state, uint64_t seed, size_t max_moves);
    /** How many indexes this spec needs, if it is fewer than `action_count`. */
    size_t (*index_count)(const games_state *state);
    /** The index of a legal move, if it is not the action itself. */
    int32_t (*index_of)(const games_state *state, games_action action);
    /** Completes a state that is being read from a view. See games_read(). */
    games_status (*read)(games_state *state, int viewer, struct games_reader *in);
    /** Writes the set-up lines of a start, for its record. See games_setup_line(). */
    void (*write_setup)(const games_state *state, games_writer *out);
    /** Writes an event's own fields, in place of its three numbers, with games_write_field(). It is
     *  called for moves too, and for games_action_json(). `value` may be #GAMES_HIDDEN. */
    void (*write_event)(const games_event *event, games_writer *out);
    const struct games_narrator *narrator;   /**< Words that phrases alone cannot give. */
    const struct games_strategy *strategy;   /**< Its own `normal` and `hard`. */
    const struct games_shortcuts *shortcuts; /**< The library's own, for speed; leave it NULL. */
};

/** @cond */
#if defined(_WIN32)
#define GAMES_EXPORTED __declspec(dllexport) __declspec(selectany)
#else
#define GAMES_EXPORTED __attribute__((weak, visibility("default")))
#endif
#ifdef __cplusplus
#define GAMES_C_LINKAGE extern "C"
#else
#define GAMES_C_LINKAGE
#endif
/** @endcond */

/** What a loader looks up in a game's file. GAMES_EXPORT() defines it. */
extern const games_rules *const games_exported_rules;

/** Ends a game's file, as `GAMES_EXPORT(nim_rules);`, so that programs can load it. Several such
 *  files may still be linked into one program. */
#define GAMES_EXPORT(table)                                                                        \
    GAMES_C_LINKAGE GAMES_EXPORTED const games_rules *const games_exported_rules = &(table)

GAMES_END_DECLS

#endif
