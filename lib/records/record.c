/* A record's moves: playing, replaying and taking back. */
#include "records/record.h"

#include "base/array.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>

void games_record_free(games_record *record)
{
    if (record == NULL)
        return;
    games_state_free(record->start);
    games_state_free(record->current);
    games_state_free(record->checkpoint);
    free(record->events.items);
    free(record->entries);
    free(record->players);
    free(record->old_head);
    free(record);
}

const games_state *games_record_state(const games_record *record)
{
    return record != NULL ? record->current : NULL;
}

size_t games_record_moves(const games_record *record)
{
    return record != NULL ? record->count : 0;
}

games_action games_record_action(const games_record *record, size_t index)
{
    return index < games_record_moves(record) ? record->entries[index].action : GAMES_NO_ACTION;
}

const games_events *games_record_events(const games_record *record)
{
    return record != NULL ? &record->events : NULL;
}

size_t games_record_event_count(const games_record *record, size_t moves)
{
    if (record == NULL || moves > record->count)
        return 0;
    return moves < record->count ? record->entries[moves].events_before : record->events.count;
}

static size_t line_length(const games_record *record, games_action action)
{
    return games_action_name(record->start, action, NULL, 0) + 1;
}

games_status games_record_apply(games_record *record, games_action action)
{
    TRY(games_check_ongoing(games_record_state(record)));
    size_t text_length = record->text_length + line_length(record, action);
    if (text_length > GAMES_MAX_RECORD) {
        TRY(games_state_check(record->current, action));
        return GAMES_ERR_TOO_LARGE;
    }
    games_record_entry *entries =
        games_array_make_room(record->entries, record->count, &record->capacity, sizeof *entries);
    if (entries == NULL)
        return GAMES_ERR_MEMORY;
    record->entries = entries;
    entries[record->count] = (games_record_entry){action, (uint32_t)record->events.count};
    TRY(games_state_apply_logged(record->current, action, &record->events));
    record->count++;
    record->text_length = text_length;
    return GAMES_OK;
}

static void replay_into(games_state *state, const games_record *record, size_t moves)
{
    size_t first = record->checkpoint_moves <= moves ? record->checkpoint_moves : 0;
    games_state_copy(state, first > 0 ? record->checkpoint : record->start);
    for (size_t i = first; i < moves; i++)
        games_state_apply(state, record->entries[i].action);
}

games_state *games_record_replay(const games_record *record, size_t moves, games_error *error)
{
    if (games_report(error, games_record_check_moves(record, moves)) != GAMES_OK)
        return NULL;
    games_state *state = games_state_clone(record->start, error);
    if (state != NULL)
        replay_into(state, record, moves);
    return state;
}

/* Keeps a position a little before the end, so that the next undo replays only a few moves. Without
 * the memory for it, undo is only slower. */
static void move_checkpoint(games_record *record)
{
    enum { SPACING = 8 };
    size_t moves = record->count / SPACING * SPACING;
    if (record->checkpoint_moves > moves)
        record->checkpoint_moves = 0;
    if (record->checkpoint_moves == moves)
        return;
    if (record->checkpoint == NULL &&
        (record->checkpoint = games_state_clone(record->start, NULL)) == NULL)
        return;
    replay_into(record->current, record, moves);
    games_state_copy(record->checkpoint, record->current);
    record->checkpoint_moves = moves;
}

games_status games_record_undo(games_record *record, size_t moves)
{
    TRY(games_record_check_moves(record, moves));
    size_t kept = record->count - moves;
    record->events.count = games_record_event_count(record, kept);
    while (record->count > kept)
        record->text_length -= line_length(record, record->entries[--record->count].action);
    move_checkpoint(record);
    replay_into(record->current, record, kept);
    games_drop_later_forfeits(record);
    if (record->opening > kept)
        games_record_set_opening_moves(record, kept);
    return GAMES_OK;
}
