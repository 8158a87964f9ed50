/** @file
 *  What a game may add to its table of rules: a narrator, refusals with a reason, set-up lines, a
 *  reader of views, fields for its events, and bots of its own. Most games need none of it.
 *
 *  @since 1.2 */
#ifndef GAMES_EXTRAS_H
#define GAMES_EXTRAS_H

#include <games/bot.h>
#include <games/rules.h>

#include <string.h>

GAMES_BEGIN_DECLS

/** What fills a slot of a phrase. */
typedef enum games_slot_type {
    GAMES_SLOT_NUMBER = 0,  /**< A number, which may take the plural. */
    GAMES_SLOT_TEXT = 1,    /**< Text that is safe to print. */
    GAMES_SLOT_NAME = 2,    /**< The same, but its first letter stays as it is. */
    GAMES_SLOT_YOU = 3,     /**< The word for the viewer. */
    GAMES_SLOT_EXCERPT = 4, /**< What a user wrote, to be escaped and cut short. */
    GAMES_SLOT_SEAT = 5     /**< For games_tell(): the seat in `number`, by name or as "you". */
} games_slot_type;

/** A slot of a phrase, such as `{"line", GAMES_SLOT_NUMBER, .number = 5}` for `{line}`. */
typedef struct games_slot {
    const char *name;     /**< NULL ends a list. */
    games_slot_type type; /**< Which of the two members below counts. */
    games_span text;      /**< The words. */
    long long number;     /**< The number or the seat. */
} games_slot;

/** The events that led to a state. */
typedef struct games_story {
    const games_events *events; /**< For games_story_event(). */
    size_t first;               /**< The first that is told. Earlier sentences do not count. */
    size_t index;               /**< The one to tell now. */
} games_story;

/** What a narrator speaks of, and to whom. */
typedef struct games_teller {
    const games_state *state;            /**< The position. */
    int viewer;                          /**< Who is told. */
    const char *names[GAMES_MAX_SEATS];  /**< Of the seats: safe to print, and all different. */
    const struct games_phrasebook *book; /**< The library's own. */
    /** For games_tell(). */
    void (*tell)(const struct games_teller *teller, games_writer *out, const char *key,
                 const games_slot *slots);
    /** For games_story_event(). */
    bool (*event)(const struct games_teller *teller, games_story story, ptrdiff_t offset,
                  games_event *event);
} games_teller;

/** Appends one of the game's phrases in the viewer's language, with at most 8 slots filled. */
static inline void games_tell(const games_teller *teller, games_writer *out, const char *key,
                              const games_slot *slots)
{
    teller->tell(teller, out, key, slots);
}

/** The event `offset` places from the one to tell, as the viewer may know it. False if none. */
static inline bool games_story_event(const games_teller *teller, games_story story,
                                     ptrdiff_t offset, games_event *event)
{
    return teller->event(teller, story, offset, event);
}

/** The texts of words.h. Each reads only what the teller's viewer may know, and may be NULL for the
 *  plain text. */
typedef struct games_narrator {
    /** The name of a seat that the voice does not name. "Player 1" if it writes none. */
    void (*name)(const games_state *state, int seat, games_writer *out);
    /** games_state_rules(), with a line end after each line. */
    void (*rules)(const games_teller *teller, games_writer *out);
    /** games_state_overview(), likewise. */
    void (*overview)(const games_teller *teller, games_writer *out);
    /** games_state_prompt(). It is called only before the end. */
    void (*prompt)(const games_teller *teller, games_writer *out);
    /** games_action_text(). The viewer is the seat to move, or #GAMES_NOBODY at the end. It is
     *  given any integer, and writes nothing for what is no move. */
    void (*label)(const games_teller *teller, games_action action, games_writer *out);
    /** Who won and why. It follows "You have won!" or "You have lost.", if `out` is not empty, so
     *  it then starts with a space. */
    void (*verdict)(const games_teller *teller, games_writer *out);
    /** One sentence, or nothing if that of a neighbour in the same move tells this event too. */
    void (*sentence)(const games_teller *teller, games_story story, games_writer *out);
} games_narrator;

/** The calls that `start` may make. */
typedef struct games_setup {
    /** For games_setup_line(). */
    bool (*line)(const struct games_setup *setup, games_span *line);
    /** For games_refuse(). */
    games_status (*refuse)(const struct games_setup *setup, games_status status, const char *key,
                           const games_slot *slots);
} games_setup;

/** The next line between a record's `seed` and its `moves`, trimmed. False if none is left. A line
 *  that `start` leaves unread is refused. */
static inline bool games_setup_line(const games_start *with, games_span *line)
{
    return with->setup->line(with->setup, line);
}

/** @cond */
/* The bytes of the blank that starts a text, or 0. */
static inline size_t games_blank_at(const char *text, size_t length)
{
    if (length > 0 && (*text == ' ' || *text == '\t' || *text == '\r' || *text == '\n'))
        return 1;
    return length > 1 && text[0] == '\xc2' && text[1] == '\xa0' ? 2 : 0;
}
/** @endcond */

/** A piece of a set-up line or of a move's name, without what the library takes for blanks at its
 *  ends: spaces, no-break spaces, tabs and line ends. */
static inline games_span games_span_trim(games_span span)
{
    for (size_t width; (width = games_blank_at(span.text, span.length)) > 0; span.length -= width)
        span.text += width;
    for (size_t width = 1; width <= 2 && width <= span.length; width++) {
        if (games_blank_at(span.text + span.length - width, width) == width) {
            span.length -= width;
            width = 0;
        }
    }
    return span;
}

/** Refuses a start with one of the game's phrases, and returns `status`. A key that starts with
 *  "error." is translated, if its phrase makes no choice between forms. */
static inline games_status games_refuse(const games_start *with, games_status status,
                                        const char *key, const games_slot *slots)
{
    return with->setup->refuse(with->setup, status, key, slots);
}

/** A view that is being read. The state has been started, and given its `moves`, its `to_move` and
 *  each value that `view` shows from inside it. The table's `read` sets the rest, and returns why
 *  if play cannot reach the position. What is hidden is resampled afterwards. */
typedef struct games_reader {
    /** For games_read(). */
    bool (*read)(struct games_reader *in, const char *name, int *values, size_t capacity);
} games_reader;

/** Reads an item or a grid, by its name, as `view` would show it. It leaves a hidden value as it
 *  is. False if the view is faulty, which the library then reports. */
static inline bool games_read(games_reader *in, const char *name, int *values, size_t capacity)
{
    return in->read(in, name, values, capacity);
}

/** Appends text as it is, many times faster than games_write_format(). */
static inline void games_write_bytes(games_writer *out, const char *bytes, size_t length)
{
    size_t start = out->length;
    out->length += length;
    /* The first case is apart, so that a constant length needs no call. */
    if (start + length < out->size) {
        char *next = out->buffer + start;
        memcpy(next, bytes, length);
        next[length] = '\0';
    } else if (start < out->size) {
        memcpy(out->buffer + start, bytes, out->size - start - 1);
        out->buffer[out->size - 1] = '\0';
    }
}

/** @cond */
static inline void games_write_key(games_writer *out, const char *name)
{
    games_write_bytes(out, ",", out->comma_due);
    if (name != NULL) {
        games_write_bytes(out, "\"", 1);
        games_write_bytes(out, name, strlen(name));
        games_write_bytes(out, "\":", 2);
    }
    out->comma_due = true;
}
/** @endcond */

/** Adds a number to the JSON of an event or of beliefs: null for #GAMES_HIDDEN. */
static inline void games_write_field(games_writer *out, const char *name, int value)
{
    games_write_key(out, name);
    if (value == GAMES_HIDDEN)
        games_write_bytes(out, "null", 4);
    else
        games_write_format(out, "%d", value);
}

/** Adds a chance likewise, in any locale, to four decimals. Only a certainty comes out as 0 or 1.
 *  `name` is NULL within an array. */
static inline void games_write_chance(games_writer *out, const char *name, double chance)
{
    games_write_key(out, name);
    int parts = chance > 0 && chance < 1 ? (int)(chance * 10000 + 0.5) : -1;
    if (parts < 0)
        games_write_bytes(out, chance > 0 ? "1" : "0", 1);
    else
        games_write_format(out, "0.%04d", parts < 1 ? 1 : parts > 9999 ? 9999 : parts);
}

/** One decision of a bot. With only one legal move, it is asked for only to evaluate it. */
typedef struct games_decision {
    const games_state *state;  /**< The position; with secrets, a resampled copy. */
    const games_action *legal; /**< The moves. */
    size_t legal_count;        /**< How many they are. */
    int simulations;           /**< The search budget from the spec, or 0 for the game's own. */
    games_rng rng;             /**< The only source of chance. */
    /** Zeroed at first, then kept for the bot's later decisions in any game of this kind. It may
     *  save time, but must never change a choice. */
    void *scratch;
    /** NULL, unless `hard` or `perfect` is asked for values too: it then completes one for each of
     *  `legal`, in that order, whose `action` is set, and must choose as it would have. An estimate
     *  above that of the choice is lowered to it. */
    games_evaluation *evaluations;
} games_decision;

/** Picks one of the legal moves. It fails only if memory runs out. */
typedef games_status games_chooser(games_decision *decision, games_action *action);

/** A game's own bots. Any entry may be NULL: `search` then plays `normal` or `hard`. */
typedef struct games_strategy {
    games_chooser *normal; /**< Sensible, quick and beatable. */
    games_chooser *hard;   /**< As strong as its budget allows. */
    /** For a game that uniform moves may never finish: the move of `random`, or #GAMES_NO_ACTION to
     *  leave it uniform. */
    games_action (*steer_random)(games_decision *decision);
    size_t scratch_size;            /**< The bytes of a decision's `scratch`. */
    void (*release)(void *scratch); /**< Frees what the scratch points to. */
    /** `hard` fills a decision's `evaluations`. If not, `search` gives them. */
    bool evaluates;
    /** Adds the members of games_bot_beliefs(), with games_write_chance(), to a JSON object whose
     *  braces the library writes. The decision lists no moves. */
    games_status (*believe)(games_decision *decision, int viewer, games_writer *out);
    /** Deals the secrets of `world`, which has just been resampled for `viewer`, by those beliefs.
     */
    games_status (*imagine)(games_decision *decision, int viewer, games_state *world);
    /** games_bot_reason(). If it writes nothing, a proven win is told as one. */
    void (*reason)(games_decision *decision, const games_teller *teller,
                   const games_evaluation *move, games_writer *out);
    /** Makes no mistake, and proves every evaluation. Without it, "perfect" refuses the game. */
    games_chooser *perfect;
    /** games_bot_speed() for `perfect`, if it is not always quick. */
    games_speed (*perfect_speed)(const games_state *state);
} games_strategy;

GAMES_END_DECLS

#endif
