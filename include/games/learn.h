/** @file
 *  Observations, dense indexes for moves, and batches of games, to train players on.
 *
 *  An observation is what one seat knows, as bytes, with that seat first and the others in turn
 *  order. An index stands for a move of the seat to move, and counts targets from that seat. For a
 *  given spec, the layout and the indexes are fixed for good. A call dates from 1.1 unless it says
 *  otherwise. */
#ifndef GAMES_LEARN_H
#define GAMES_LEARN_H

#include <games/record.h>

GAMES_BEGIN_DECLS

/** Many games of one spec, which take their moves together and start again as they end. */
typedef struct games_batch games_batch;

/** Limits. */
enum {
    GAMES_MAX_BATCH = 1048576,    /**< Games in a batch. */
    GAMES_MAX_BATCH_MOVES = 10000 /**< Moves in a game of a batch, which is then cut off. */
};

/** The values of `ended` in games_batch_step(). */
enum {
    GAMES_BATCH_ONGOING = 0,  /**< The game goes on. */
    GAMES_BATCH_FINISHED = 1, /**< It has ended by its rules. */
    GAMES_BATCH_CUT_OFF = 2   /**< It has reached #GAMES_MAX_BATCH_MOVES, and nobody is rewarded. */
};

/** An index that plays nothing, and shows the row as it is. It is not -1, so that a search that
 *  found no move is still refused. @since 1.2 */
enum { GAMES_BATCH_IDLE = -100 };

/** An index that gives a row its next deal, whether or not its game has ended. @since 1.2 */
enum { GAMES_BATCH_RESTART = -101 };

/** When a game that has ended gives way to the next deal. @since 1.2 */
typedef enum games_restart {
    GAMES_RESTART_SAME_STEP = 0, /**< At once, so its last position is not shown. The default. */
    GAMES_RESTART_NEXT_STEP = 1, /**< At the next step in which its row is not idle. */
    GAMES_RESTART_NEVER = 2      /**< Only when the caller restarts or writes over its row. */
} games_restart;

/** The bytes in an observation. It depends on the spec alone. */
size_t games_observation_size(const games_state *state);

/** How many indexes there are, and so the bytes in a mask. It depends on the spec alone. */
size_t games_index_count(const games_state *state);

/** The parts of an observation, in order: a JSON array of objects with a `name`, an `offset` in
 *  bytes, a `shape` whose last index runs fastest, and the `max` of any of its bytes. */
size_t games_observation_layout(const games_state *state, char *buffer, size_t size);

/** Lists the bytes of a seat's observation. */
size_t games_state_observe(const games_state *state, int seat, uint8_t *out, size_t capacity);

/** Lists a byte for each index: 1 if it is legal, else 0. It can reveal the hand of the seat to
 *  move, as can the two calls below. */
size_t games_state_mask(const games_state *state, uint8_t *out, size_t capacity);

/** The move that a legal index stands for now. In Bang! an index names a kind of card, and the
 *  manual's page on learning says which of several is taken. It fails for one that is not legal. */
games_status games_index_to_action(const games_state *state, int32_t index, games_action *action);

/** The index of a legal move. It fails as games_state_check() does. */
games_status games_action_to_index(const games_state *state, games_action action, int32_t *index);

/** A batch of `count` games, from 1 to #GAMES_MAX_BATCH, which the caller frees. The deals of game
 *  `i` depend on `seed` and `i` alone. Use one batch for each thread. */
games_batch *games_batch_new(const char *spec, size_t count, uint64_t seed, games_error *error);

/** games_batch_new(), with games of your own. @since 1.2 */
games_batch *games_batch_new_among(const games_rules *const *own, const char *spec, size_t count,
                                   uint64_t seed, games_error *error);

/** Frees a batch. NULL is fine. */
void games_batch_free(games_batch *batch);

/** Has a bot, such as "normal", play a seat in every game; NULL gives the seat back. One seat at
 *  least must be left to the caller, who must then call games_batch_reset() before the next step.
 */
games_status games_batch_set_bot(games_batch *batch, int seat, const char *bot);

/** Starts the deals over, as those of a new batch with this seed and the same bots. The caller must
 *  then call games_batch_reset() before the next step.
 *  @since 1.2 */
games_status games_batch_set_seed(games_batch *batch, uint64_t seed);

/** Says when games restart. Until one does, each step ignores its index and shows its `ended`, its
 *  `rewards`, a mask of zeros and its last observation. That is for the seat to move if the caller
 *  has it, and otherwise for the seat that the caller played last. @since 1.2 */
games_status games_batch_set_restart(games_batch *batch, games_restart when);

/** Has each row note its moves, for games_batch_record(). The caller must then call
 *  games_batch_reset() before the next step. @since 1.2 */
games_status games_batch_keep_records(games_batch *batch);

/** Gives every game its next deal, or its first if the batch is new or was just given a seed, and
 *  lets the bots play up to the caller's first move. A deal that ends before that is skipped. Each
 *  array has a row for each game: `seats` says who is to move, and the observation and the mask are
 *  that seat's.
 *  #GAMES_ERR_GAME_OVER if a thousand deals in a row are skipped. */
games_status games_batch_reset(games_batch *batch, uint8_t *observations, uint8_t *masks,
                               int8_t *seats);

/** Plays an index in each game, then the bots' moves, and fills the arrays as games_batch_reset()
 *  does. A row of `rewards` has games_state_score() for each seat. Where `ended` is not
 *  #GAMES_BATCH_ONGOING, the other arrays by default already show the next deal.
 *  One illegal index refuses the step, as games_index_to_action() would, and changes nothing. Any
 *  other failure leaves the batch to be reset, until which it gives #GAMES_ERR_NOT_NOW. Only bots
 * and records allocate. */
games_status games_batch_step(games_batch *batch, const int32_t *indexes, uint8_t *observations,
                              uint8_t *masks, int8_t *seats, float *rewards, uint8_t *ended);

/** The game in a row, with all its secrets, or NULL. It changes with each step. */
const games_state *games_batch_state(const games_batch *batch, size_t row);

/** Puts a copy of a state in a row, and lets the bots play up to the caller. #GAMES_ERR_WRONG_GAME
 *  if its spec is not the batch's. It fails otherwise as a step does. @since 1.2 */
games_status games_batch_load(games_batch *batch, size_t row, const games_state *state);

/** Copies the game in row `from_rows[i]` of `from` to row `into_rows[i]` of `into`, for `count`
 *  pairs, as if all were read before any is written. The two may be one batch, and must have one
 *  spec and bots in the same seats, or it gives #GAMES_ERR_WRONG_GAME. A row may be written only
 *  once. A failure changes nothing. @since 1.2 */
games_status games_batch_copy(games_batch *into, const int32_t *into_rows, const games_batch *from,
                              const int32_t *from_rows, size_t count);

/** The record of the game in a row, which the caller frees. To get a whole game, keep it from
 *  restarting in the same step. NULL without games_batch_keep_records(), and with
 *  #GAMES_ERR_NOT_A_START for a game that was loaded under way. @since 1.2 */
games_record *games_batch_record(const games_batch *batch, size_t row, games_error *error);

GAMES_END_DECLS

#endif
