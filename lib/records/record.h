/* The inside of a games_record, shared by its moves, its players and its text. */
#ifndef LIB_RECORDS_RECORD_H
#define LIB_RECORDS_RECORD_H

#include "engine/events.h"
#include "text/lines.h"
#include "text/name.h"
#include "text/writer.h"

#include <games/record.h>

typedef struct games_record_entry {
    games_action action;
    uint32_t events_before; /* How many events had happened when it was played. */
} games_record_entry;

typedef struct games_player {
    games_name name;
    games_name forfeit; /* The cause, or "". */
    size_t moves;       /* How many had been played by then. */
    int line;           /* Of the forfeit, in the text that was read. */
} games_player;

struct games_record {
    games_state *start;
    games_state *current;
    games_state *checkpoint; /* Where undo replays from. NULL until it is needed. */
    size_t checkpoint_moves; /* 0 if it holds no position of this game. */
    games_events events;
    games_record_entry *entries;
    size_t count;
    size_t capacity;
    games_player *players; /* By seat. NULL until one is named or forfeits. */
    size_t opening;        /* How many of the first moves were random. */
    int opening_line;      /* In the text that was read. */
    char *old_head; /* NULL, unless the text only fits with the first lines that it came with. */
    size_t text_length; /* Kept so that a record never outgrows what can be read back. */
};

/* Fails unless there is a record, with at least so many moves. */
static inline games_status games_record_check_moves(const games_record *record, size_t moves)
{
    if (record == NULL)
        return GAMES_ERR_ARGUMENT;
    return moves <= record->count ? GAMES_OK : GAMES_ERR_RECORD_TOO_SHORT;
}

/* Accounts for lines before `moves` that change their length. A failure changes nothing. */
static inline games_status games_record_resize_head(games_record *record, size_t old_length,
                                                    size_t new_length)
{
    size_t text_length = record->text_length - old_length + new_length;
    if (text_length > GAMES_MAX_RECORD || record->old_head != NULL)
        return GAMES_ERR_TOO_LARGE;
    record->text_length = text_length;
    return GAMES_OK;
}

/* The `opening` line. `rest` follows its first word. It cannot be longer than the game. */
void games_write_opening(size_t moves, games_writer *out);
games_status games_read_opening(games_record *record, games_span rest, int line,
                                games_error *error);
games_status games_check_opening(const games_record *record, games_error *error);

/* The `player` and `forfeit` lines, among which `opening` may stand. They are skipped at first, and
 * read once the game is known. */
void games_write_players(const games_player *players, games_writer *out);
void games_skip_players(games_lines *lines);
games_status games_read_players(games_record *record, games_lines lines, games_error *error);

/* A forfeit past the last move is an error in a text, and is dropped by an undo. */
games_status games_check_forfeits(const games_record *record, games_error *error);
void games_drop_later_forfeits(games_record *record);

#endif
