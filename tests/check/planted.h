/* A lawful game, in which one fault at a time can be planted.
 *
 * Two seats add 1 or 2 to a total, swap their hidden card for a new one, or bet in secret. The game
 * ends when the total reaches its goal, or after 16 moves. */
#ifndef TESTS_CHECK_PLANTED_H
#define TESTS_CHECK_PLANTED_H

#include <games/extras.h>

typedef enum fault {
    NO_FAULT,
    /* For the program. */
    CRASH,
    CRASH_IN_VIEW,
    CRASH_IN_WORDS,
    HANG,
    EXIT,
    CHATTER,
    /* Moves. */
    CHECK_REFUSES,
    CHECK_ACCEPTS,
    CHECK_ACCEPTS_NEGATIVE,
    NO_LEGAL_MOVE,
    WILD_COUNT,
    ACTION_TOO_HIGH,
    LISTED_TWICE,
    BAD_TO_MOVE,
    BAD_SCORE,
    NAN_SCORE,
    COUNTS_MOVES,
    CHANGES_PLAYERS,
    CHANGES_RULES,
    SEATS_BY_SEED,
    TRAP,
    ENDLESS,
    /* Names. */
    SAME_NAME,
    SAME_NAME_NEVER_LEGAL,
    EMPTY_NAME,
    LONG_NAME,
    COMMENT_NAME,
    TWO_LINE_NAME,
    PADDED_NAME,
    LATIN_NAME,
    WRONG_PARSE,
    NO_PARSE,
    /* The state. */
    STALE_BYTES,
    UNSHOWN_PART,
    UNSHOWN_RULE,
    SHOWN_AS_COPY,
    OVERRUN,
    OVERRUN_AT_START,
    OVERRUN_FAR,
    RAND_IN_START,
    RAND_IN_APPLY,
    GLOBAL_FROM_START,
    GLOBAL_IN_LEGAL,
    REFUSES_DEFAULT,
    REFUSES_A_SEED,
    /* Views. */
    PAST_BOUND,
    BELOW_BOUND,
    PAST_SYMBOLS,
    PAST_BOUND_WITH_OPTION,
    UNNAMED_VALUE,
    GROWING_ITEM,
    EXTRA_ITEM,
    NAMELESS_ITEM,
    RESERVED_ITEM,
    HIDDEN_FROM_ALL,
    /* Secrets. */
    VIEW_LEAKS,
    LEGAL_LEAKS,
    SCORE_LEAKS,
    RESAMPLE_CHANGES_OWN,
    RESAMPLE_CHANGES_TURN,
    RESAMPLE_KEEPS,
    RESAMPLE_SHIFTS,
    RESAMPLE_CHANGES_COUNT,
    RESAMPLE_FAILS,
    RESAMPLE_PAST_BOUND,
    NO_RESAMPLE,
    PUBLIC_BET,
    PUBLIC_DEAL,
    PUBLIC_DRAW,
    DRAW_IN_DETAIL,
    EVENT_HINTS,
    EVENT_TELLS_BET,
    SENTENCE_LEAKS,
    PROMPT_LEAKS,
    BOT_RAND,
    BOT_ILLEGAL,
    /* Events and words. */
    BAD_EVENT_TYPE,
    SECOND_MOVE_EVENT,
    BAD_EVENT_SEAT,
    BAD_EVENT_JSON,
    SENTENCE_CHANGES,
    SILENT_MOVE,
    WIDE_RULES,
    /* Speed and learning. */
    PLAYOUT_UNCOUNTED,
    PLAYOUT_OVERSHOOTS,
    PLAYOUT_OTHER_RULE,
    PLAYOUT_SAME_MOVE,
    PLAYOUT_RAND,
    PLAYOUT_PAST_BOUND,
    INDEX_SHARED,
    INDEX_TOO_HIGH,
    INDEX_COUNT_SMALL,
    INDEX_COUNT_VARIES
} fault;

/* Each test has its own process, and so may change these. The loaded file takes its fault from the
 * number in $PLANTED. */
extern fault planted;
extern games_rules planted_rules;

/* Entries that a test may add to the table. */
size_t planted_playout(games_state *state, uint64_t seed, size_t max_moves);
extern const games_narrator planted_narrator;

#endif
