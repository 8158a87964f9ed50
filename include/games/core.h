/** @file
 *  What every game shares: statuses, errors, seats and actions.
 *
 *  These conventions hold in every header:
 *  - A result depends on the arguments alone. Threads may share what none of them changes.
 *  - A constructor returns a handle that the caller frees, or NULL. It fills its last argument,
 *    a games_error, unless that is NULL. Other calls that can fail return a games_status.
 *  - A call that fails changes nothing. None ends the process, and each fits in 64 KiB of stack.
 *  - A `const` result is borrowed: never free it. No call keeps a string or an array passed in.
 *  - Text comes out as from snprintf: the call writes at most `size` bytes, the NUL included, and
 *    returns the length of the whole text. For bad arguments it writes "" and returns 0.
 *    Text goes in as UTF-8.
 *  - A list comes out likewise: at most `capacity` items are written, and the full count returned.
 *    To learn a length or a count, pass NULL and 0.
 *  - Seats count from 0. A `viewer` is a seat, #GAMES_NOBODY or #GAMES_EVERYTHING, and comes
 *    before the seat that is asked about.
 *  - A NULL handle, or a seat, cell or enum out of range, is never undefined. A query then gives
 *    0, false or NULL, or #GAMES_NOBODY in place of a seat, unless its comment says otherwise.
 *  - Later versions may add values to an enum. Everything here dates from 1.0 unless marked. */
#ifndef GAMES_CORE_H
#define GAMES_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** @cond */
#if defined(__GNUC__) && !defined(_WIN32)
#define GAMES_PUBLIC_BEGIN _Pragma("GCC visibility push(default)")
#define GAMES_PUBLIC_END _Pragma("GCC visibility pop")
#else
#define GAMES_PUBLIC_BEGIN
#define GAMES_PUBLIC_END
#endif
#if defined(__MINGW32__) && !defined(__clang__)
#define GAMES_LIKE_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define GAMES_LIKE_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define GAMES_LIKE_PRINTF(text, first)
#endif
#ifdef __cplusplus
// clang-format off
#define GAMES_BEGIN_DECLS extern "C" { GAMES_PUBLIC_BEGIN
#define GAMES_END_DECLS GAMES_PUBLIC_END }
// clang-format on
#else
#define GAMES_BEGIN_DECLS GAMES_PUBLIC_BEGIN
#define GAMES_END_DECLS GAMES_PUBLIC_END
#endif
/** @endcond */

GAMES_BEGIN_DECLS

/** Success, or the reason for a refusal. 104 to 106 and 429 to 436 date from 1.1. */
typedef enum games_status {
    GAMES_OK = 0, /**< Success. */

    GAMES_ERR_ARGUMENT = 1,          /**< NULL, or a value out of range. */
    GAMES_ERR_MEMORY = 2,            /**< An allocation failed. */
    GAMES_ERR_SYNTAX = 3,            /**< Text that cannot be read. */
    GAMES_ERR_ENCODING = 4,          /**< Text in an encoding that is not accepted here. */
    GAMES_ERR_TOO_LARGE = 5,         /**< Input past a stated limit. */
    GAMES_ERR_NAME_TOO_LONG = 6,     /**< A name of more than #GAMES_MAX_NAME bytes. */
    GAMES_ERR_UNKNOWN_NAME = 7,      /**< No game, bot, card or character has that name. */
    GAMES_ERR_UNKNOWN_OPTION = 8,    /**< A spec has an option that does not exist. */
    GAMES_ERR_OPTION_VALUE = 9,      /**< An option has a value that it does not take. */
    GAMES_ERR_WRONG_GAME = 10,       /**< A state or an event of another game. */
    GAMES_ERR_NOT_A_MOVE = 11,       /**< An action or a name that is no move of this game. */
    GAMES_ERR_GAME_OVER = 12,        /**< A move after the end. */
    GAMES_ERR_OFF_BOARD = 13,        /**< A cell or a ship outside the board or grid. */
    GAMES_ERR_NOT_NOW = 14,          /**< A kind of move that is not being asked for. */
    GAMES_ERR_LATER_FORMAT = 15,     /**< A record from a later version of the library. */
    GAMES_ERR_NOT_A_START = 16,      /**< A state that a record cannot write as its set-up. */
    GAMES_ERR_RECORD_TOO_SHORT = 17, /**< A record is shorter than the number of moves asked for. */
    GAMES_ERR_BAD_VIEW = 18,         /**< JSON that is no view of a possible game. @since 1.1 */
    GAMES_ERR_ILLEGAL_MOVE = 19, /**< Not legal now, in a game that gives no reason. @since 1.2 */
    GAMES_ERR_BAD_RULES = 20,    /**< A table of rules that breaks a law of rules.h. @since 1.2 */
    GAMES_ERR_GAME_VERSION = 21, /**< Stored by another version of its game. @since 1.2 */
    GAMES_ERR_NO_VALUES = 22,    /**< A bot that can only choose a move. @since 1.2 */
    GAMES_ERR_UNSOLVABLE = 23,   /**< A game that the bot "perfect" cannot solve. @since 1.2 */

    GAMES_ERR_CELL_TAKEN = 100,       /**< Tic-tac-toe: the cell holds a mark. */
    GAMES_ERR_O_STARTED = 101,        /**< Tic-tac-toe: more O than X. */
    GAMES_ERR_X_WENT_TWICE = 102,     /**< Tic-tac-toe: X leads by two or more. */
    GAMES_ERR_PLAYED_AFTER_WIN = 103, /**< Tic-tac-toe: a mark was made after a win. */

    /* The m,n,k game gives tic-tac-toe's four too. */
    GAMES_ERR_FLOATING_MARK = 104, /**< m,n,k: with gravity, a mark above an empty cell. */
    GAMES_ERR_COLUMN_FULL = 105,   /**< m,n,k: the column has no empty cell. */
    GAMES_ERR_NO_MOVE_ORDER = 106, /**< m,n,k: marks that cannot have fallen in turn. */

    GAMES_ERR_NOT_A_LETTER = 200,   /**< Hangman: the guess is not one letter. */
    GAMES_ERR_ALREADY_TRIED = 201,  /**< Hangman: the letter was guessed before. */
    GAMES_ERR_NOT_A_WORD = 202,     /**< Hangman: the word is not made of letters. */
    GAMES_ERR_WORD_TOO_SHORT = 203, /**< Hangman: under 6 letters, for a dictionary. */
    GAMES_ERR_WORD_TOO_LONG = 204,  /**< Hangman: over 32 letters. */
    GAMES_ERR_WORD_EXISTS = 205,    /**< Hangman: the dictionary has the word already. */
    GAMES_ERR_NO_WORD_FITS = 206,   /**< Hangman: no word of that length or difficulty. */

    GAMES_ERR_SHIPS_OVERLAP = 300,     /**< Battleship: another ship lies there. */
    GAMES_ERR_SHOOTING_BEGUN = 301,    /**< Battleship: a ship put after the first shot. */
    GAMES_ERR_TOO_MANY_SHIPS = 302,    /**< Battleship: more than 32 ships. */
    GAMES_ERR_NO_SHIPS = 303,          /**< Battleship: a game without a ship. */
    GAMES_ERR_FLEET_TOO_BIG = 304,     /**< Battleship: the fleet cannot fit on the grid. */
    GAMES_ERR_FLEET_TOO_CROWDED = 305, /**< Battleship: the search for a layout gave up. */
    GAMES_ERR_ALREADY_SHOT = 306,      /**< Battleship: a cell shot again, without `repeats`. */
    GAMES_ERR_SHIP_STILL_FITS = 307,   /**< Battleship: `clear` while the next ship has room. */
    GAMES_ERR_SHIPS_TOUCH = 308,       /**< Battleship: against `touching=false`. @since 1.1 */

    GAMES_ERR_NOT_IN_HAND = 400,         /**< Bang!: the player does not hold that card. */
    GAMES_ERR_TARGET_TOO_FAR = 401,      /**< Bang!: the target is too far away. */
    GAMES_ERR_SECOND_BANG = 402,         /**< Bang!: the turn's BANG! has been played. */
    GAMES_ERR_NEEDS_TARGET = 403,        /**< Bang!: the card must be aimed at a player. */
    GAMES_ERR_TAKES_NO_TARGET = 404,     /**< Bang!: the card is not aimed in that way. */
    GAMES_ERR_NEEDS_TARGET_CARD = 405,   /**< Bang!: name the target's hand or a card in play. */
    GAMES_ERR_NO_SUCH_SEAT = 406,        /**< Bang!: nobody sits there. */
    GAMES_ERR_TARGET_DEAD = 407,         /**< Bang!: the target is out of the game. */
    GAMES_ERR_TARGET_SELF = 408,         /**< Bang!: it must be another player. */
    GAMES_ERR_NOTHING_TO_TAKE = 409,     /**< Bang!: that hand or pile is empty. */
    GAMES_ERR_NOT_IN_PLAY = 410,         /**< Bang!: the target has no such card in play. */
    GAMES_ERR_ALREADY_IN_PLAY = 411,     /**< Bang!: a second blue card of one name. */
    GAMES_ERR_SHERIFF_IN_JAIL = 412,     /**< Bang!: the Sheriff cannot be jailed. */
    GAMES_ERR_ONLY_AN_ANSWER = 413,      /**< Bang!: a Missed! played on one's own turn. */
    GAMES_ERR_WRONG_ANSWER = 414,        /**< Bang!: that card does not answer this attack. */
    GAMES_ERR_NOT_OFFERED = 415,         /**< Bang!: not among the cards to choose from. */
    GAMES_ERR_NO_SUCH_ABILITY = 416,     /**< Bang!: only another character can do that. */
    GAMES_ERR_NOT_HURT = 417,            /**< Bang!: `heal` at full life. */
    GAMES_ERR_NEEDS_TWO_CARDS = 418,     /**< Bang!: too few cards to heal, or pay a cost. */
    GAMES_ERR_SHERIFF_COUNT = 419,       /**< Bang!: a position without exactly one Sheriff. */
    GAMES_ERR_ALREADY_DECIDED = 420,     /**< Bang!: a position that somebody has won. */
    GAMES_ERR_CHARACTER_TWICE = 421,     /**< Bang!: one character in two seats. */
    GAMES_ERR_DEAD_WITH_CARDS = 422,     /**< Bang!: a dead seat that has cards. */
    GAMES_ERR_DEAD_WITH_TURN = 423,      /**< Bang!: a dead seat that has the turn. */
    GAMES_ERR_TOO_MUCH_LIFE = 424,       /**< Bang!: life above the seat's maximum. */
    GAMES_ERR_TWO_WEAPONS = 425,         /**< Bang!: two weapons in front of one seat. */
    GAMES_ERR_ORANGE_IN_PLAY = 426,      /**< Bang!: an orange card in front of a seat. */
    GAMES_ERR_POSITION_INCOMPLETE = 427, /**< Bang!: a position that leaves out a seat. */
    GAMES_ERR_DECK_WITH_POSITION = 428,  /**< Bang!: both a deck to deal and a position. */
    GAMES_ERR_ROLE_COUNT = 429,          /**< Bang!: a role more often than the table has it. */
    GAMES_ERR_NOT_GREEN = 430,           /**< Bang!: `use` of a card that is not green. */
    GAMES_ERR_NOT_READY = 431,           /**< Bang!: a green card that was laid this turn. */
    GAMES_ERR_DISARMED = 432,            /**< Bang!: a card in play, on Belle Star's turn. */
    GAMES_ERR_ABILITY_SPENT = 433,       /**< Bang!: the ability is used up for this turn. */
    GAMES_ERR_LAST_LIFE = 434,           /**< Bang!: it would cost the last life point. */
    GAMES_ERR_NEEDS_BLUE_CARD = 435,     /**< Bang!: the cost is a blue card. */
    GAMES_ERR_CANNOT_COPY = 436          /**< Bang!: a copied ability that play cannot give. */
} games_status;

/** Why a constructor failed. On success `status` is #GAMES_OK and the rest is empty. */
typedef struct games_error {
    games_status status; /**< The reason. */
    int line;            /**< The line of the input, from 1, or 0 if none applies. */
    int column;          /**< The column on that line, from 1, or 0 if none applies. */
    char message[256];   /**< The cause in English, safe to print. See games_error_text(). */
} games_error;

/** What stands in place of a seat. */
enum {
    GAMES_NOBODY = -1,    /**< No seat, as when a game is over. As a viewer, a spectator. */
    GAMES_EVERYTHING = -2 /**< A viewer who sees every secret. */
};

/** Limits that every game shares. */
enum {
    GAMES_MAX_NAME = 64,      /**< Bytes in the name of a player or a ship, without the NUL. */
    GAMES_MAX_MOVE_NAME = 64, /**< Bytes in the name of a move, without the NUL. @since 1.2 */
    GAMES_MAX_SPEC = 1024, /**< Bytes in the spec of a game or a bot, without the NUL. @since 1.2 */
    GAMES_MAX_SEATS = 8,   /**< Seats in a game. @since 1.2 */
    GAMES_MAX_OWN_GAMES = 32 /**< Games of your own in one list. @since 1.2 */
};

/** A move of any game, as a number that depends on the spec and the move's name alone.
 *  Store names, not numbers: those are fixed within a version only. */
typedef int32_t games_action;

/** What stands in place of an action. */
enum {
    GAMES_NO_ACTION = -1 /**< No game takes this as a move. */
};

/** A position of any game. See state.h. */
typedef struct games_state games_state;

/** The rules of a game. See rules.h.
 *
 *  A call that ends in `_among` knows the built-in games and those in `own`, a list that ends with
 *  NULL. A NULL list is empty. It fails as games_rules_validate() does. @since 1.2 */
typedef struct games_rules games_rules;

/** A list of what moves have caused. See state.h. */
typedef struct games_events games_events;

/** The version of the library that is running, such as "1.2.0". */
const char *games_version(void);

/** A status in English, such as "That cell is taken". Never NULL. */
const char *games_status_message(games_status status);

/** A stable key to translate a status by: "cell_taken" for #GAMES_ERR_CELL_TAKEN, "ok" for
 *  #GAMES_OK, "unknown" for a value that is no status. */
const char *games_status_name(games_status status);

GAMES_END_DECLS

#endif
