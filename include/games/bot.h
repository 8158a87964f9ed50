/** @file
 *  Computer players for every game.
 *
 *  An answer depends on the bot's spec, the view and the seed alone, so a bot cannot cheat.
 *  Answers are the same on every platform, but are fixed within a version only. */
#ifndef GAMES_BOT_H
#define GAMES_BOT_H

#include <games/words.h>

GAMES_BEGIN_DECLS

/** A computer player that can take any seat of any game. It keeps scratch memory, so use one for
 *  each thread. */
typedef struct games_bot games_bot;

/** A bot that the caller frees. `spec` is "random", "normal", "hard" or, since 1.2, "search", which
 *  knows only the rules, or "perfect", which solves the game. "hard" and "search" take a budget,
 *  which is a count and never a time: "hard(simulations=2000)". */
games_bot *games_bot_new(const char *spec, games_error *error);

/** How soon a bot answers. @since 1.2 */
typedef enum games_speed {
    GAMES_SPEED_REFUSED = 0, /**< It refuses the game, with #GAMES_ERR_UNSOLVABLE. */
    GAMES_SPEED_SLOW = 1,    /**< It takes as long as it must, which may be days. */
    GAMES_SPEED_QUICK = 2    /**< It keeps to its budget, or to about two seconds a move. */
} games_speed;

/** The speed in this position and in all that follow. Only "perfect" is ever less than quick.
 *  #GAMES_SPEED_REFUSED for NULL. @since 1.2 */
games_speed games_bot_speed(const games_bot *bot, const games_state *state);

/** A legal move for the seat to move. Give it a seed that is unrelated to the deal's.
 *  The move is not played. It fails if the game is over or memory runs out, with
 *  #GAMES_ERR_UNSOLVABLE for a game that the bot refuses, and with #GAMES_ERR_BAD_RULES for a game
 *  of your own that cannot resample its secrets. */
games_status games_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                              games_action *action);

/** How good a move is. @since 1.2 */
typedef struct games_evaluation {
    games_action action; /**< The move. */
    /** `value` and `ends_in` are exact under best play: the winner hurries, the loser delays. */
    bool proven;
    /** The expected score of the seat to move, from -1 to 1. Its chance of winning, with a draw as
     *  half a win, is `(value + 1) / 2`. */
    double value;
    /** Moves to the end, this one included: an expectation if it is not proven, 0 if unknown. */
    double ends_in;
} games_evaluation;

/** Lists every legal move, best first, and sets `count` to how many there are. The first is the one
 *  that games_bot_choose() gives for this seed, unless a game of your own has a `hard` that gives
 *  no values. It fails as that call does, and, like the calls below, with #GAMES_ERR_NO_VALUES for
 *  "random" and "normal". @since 1.2 */
games_status games_bot_evaluate(games_bot *bot, const games_state *state, uint64_t seed,
                                games_evaluation *out, size_t capacity, size_t *count);

/** Why a move that games_bot_evaluate() gave is good, as a sentence for the seat to move, such as
 *  "It makes two threats." "" if there is no plain reason. @since 1.2 */
size_t games_bot_reason(games_bot *bot, const games_state *state, const games_evaluation *move,
                        uint64_t seed, const games_voice *voice, char *buffer, size_t size);

/** A move beside the best one. @since 1.2 */
typedef struct games_judgement {
    games_evaluation played; /**< The move in question. */
    games_evaluation best;   /**< The one to play instead, or the same. */
    /** 0 unless the move is a mistake: then the chance of winning that it gave away or, alone in a
     *  game that is sure to be won, the share of the moves left that it added. */
    double cost;
} games_judgement;

/** Judges a legal move by what the seat to move can see. It is a mistake if it is proven worse, or
 *  if three evaluations with different seeds each find it 5 points of chance behind one other move,
 *  or half a point if it is proven to lose. So its values need not be those of games_bot_evaluate()
 *  for this seed. @since 1.2 */
games_status games_bot_judge(games_bot *bot, const games_state *state, games_action action,
                             uint64_t seed, games_judgement *judgement);

/** What `viewer` should believe of the secrets, as a JSON object of chances from 0 to 1: `cells` in
 *  battleship, `letters` in hangman and `roles` in Bang!. It is empty in a game that brings no
 *  beliefs, and for "search". 0 if the bot has no values, or memory runs out. @since 1.2 */
size_t games_bot_beliefs(games_bot *bot, const games_state *state, int viewer, uint64_t seed,
                         char *buffer, size_t size);

/** games_state_resample(), with secrets as likely as games_bot_beliefs() finds them. @since 1.2 */
games_status games_bot_imagine(games_bot *bot, games_state *state, int viewer, uint64_t seed);

/** Frees a bot. NULL is fine. */
void games_bot_free(games_bot *bot);

GAMES_END_DECLS

#endif
