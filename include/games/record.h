/** @file
 *  A game as text that a person can read and write: the set-up, then the moves by name.
 *
 *  A record holds every secret of its game. What one version writes, every later one reads. */
#ifndef GAMES_RECORD_H
#define GAMES_RECORD_H

#include <games/core.h>

GAMES_BEGIN_DECLS

/** Limits of a record. */
enum {
    GAMES_MAX_RECORD = 16777216 /**< Bytes in the text of a record: 16 MiB. */
};

/** A start, the moves played from it, and where they lead. */
typedef struct games_record games_record;

/** A record with no moves, which starts from a copy of `start`. The caller frees it.
 *  NULL with #GAMES_ERR_NOT_A_START if set-up lines cannot describe the state exactly, as when it
 *  has been played on or resampled. Any valid tic-tac-toe board will do. */
games_record *games_record_new(const games_state *start, games_error *error);

/** Reads a record from `size` bytes of text, and replays it. The caller frees it.
 *  NULL with the line and the cause; for an illegal move, with the status that refused it. */
games_record *games_record_parse(const char *text, size_t size, games_error *error);

/** games_record_parse(), with games of your own. NULL with #GAMES_ERR_UNKNOWN_NAME if the record's
 *  game is not among them, and #GAMES_ERR_GAME_VERSION if it has another version. @since 1.2 */
games_record *games_record_parse_among(const games_rules *const *own, const char *text, size_t size,
                                       games_error *error);

/** Frees a record. NULL is fine. */
void games_record_free(games_record *record);

/** The record as text. Each move is one line at the end, so a saved record can be appended to. */
size_t games_record_text(const games_record *record, char *buffer, size_t size);

/** The current position. The record owns it, and it follows every later move and undo. */
const games_state *games_record_state(const games_record *record);

/** The position after the first `moves` moves, which the caller frees. 0 gives the start. */
games_state *games_record_replay(const games_record *record, size_t moves, games_error *error);

/** How many moves the record holds. */
size_t games_record_moves(const games_record *record);

/** The move at `index`, from 0, or #GAMES_NO_ACTION past the last. */
games_action games_record_action(const games_record *record, size_t index);

/** Plays a move and records it. It fails as games_state_check() does, or with
 *  #GAMES_ERR_TOO_LARGE if the text would outgrow #GAMES_MAX_RECORD. */
games_status games_record_apply(games_record *record, games_action action);

/** Takes back the last `moves` moves and their events, by replaying the others. If there are
 *  fewer, it takes back none and gives #GAMES_ERR_RECORD_TOO_SHORT. */
games_status games_record_undo(games_record *record, size_t moves);

/** The events so far, those before the first move included. The record owns the list. */
const games_events *games_record_events(const games_record *record);

/** How many of those events had happened after the first `moves` moves, and so the index of the
 *  next move's first event. 0 if the record is shorter than that. */
size_t games_record_event_count(const games_record *record, size_t moves);

/** Says who plays a seat, in at most #GAMES_MAX_NAME bytes; "" removes the name. The game does not
 *  see it: give it to games_voice_set_name() for the texts. @since 1.2 */
games_status games_record_set_player(games_record *record, int seat, const char *name);

/** Who played a seat, or "" if the record does not say. The record owns it. @since 1.2 */
const char *games_record_player(const games_record *record, int seat);

/** Notes that a seat's player forfeits after the moves so far, for a cause of at most
 *  #GAMES_MAX_NAME bytes. The state stays as it is, so another may play on. "" removes the note, as
 *  does taking back one of those moves. @since 1.2 */
games_status games_record_set_forfeit(games_record *record, int seat, const char *cause);

/** Why a seat's player forfeited, or "" if it did not. The record owns it. `moves`, unless it is
 *  NULL, gets how many moves had been played by then. @since 1.2 */
const char *games_record_forfeit_cause(const games_record *record, int seat, size_t *moves);

/** Notes that the first `moves` moves were made at random, and are no player's choice. It gives
 *  #GAMES_ERR_RECORD_TOO_SHORT if there are fewer, and an undo shortens it. @since 1.2 */
games_status games_record_set_opening_moves(games_record *record, size_t moves);

/** How many of the first moves were made at random: 0 unless the record says so. @since 1.2 */
size_t games_record_opening_moves(const games_record *record);

GAMES_END_DECLS

#endif
