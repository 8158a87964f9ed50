/* How many of a record's first moves no player chose. */
#include "records/record.h"

#include "text/error.h"

size_t games_record_opening_moves(const games_record *record)
{
    return record != NULL ? record->opening : 0;
}

void games_write_opening(size_t moves, games_writer *out)
{
    if (moves > 0)
        games_write_format(out, "opening %llu\n", (unsigned long long)moves);
}

games_status games_record_set_opening_moves(games_record *record, size_t moves)
{
    TRY(games_record_check_moves(record, moves));
    games_writer before = games_writer_on(NULL, 0), after = before;
    games_write_opening(record->opening, &before);
    games_write_opening(moves, &after);
    TRY(games_record_resize_head(record, before.length, after.length));
    record->opening = moves;
    return GAMES_OK;
}

games_status games_read_opening(games_record *record, games_span rest, int line, games_error *error)
{
    uint64_t moves;
    if (record->opening > 0 ||
        !games_span_number(games_span_trim(rest), GAMES_MAX_RECORD, &moves) || moves == 0)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_opening");
    record->opening = (size_t)moves;
    record->opening_line = line;
    return GAMES_OK;
}

games_status games_check_opening(const games_record *record, games_error *error)
{
    if (record->opening <= record->count)
        return GAMES_OK;
    FAIL(error, GAMES_ERR_RECORD_TOO_SHORT, "error.record_long_opening");
    games_locate(error, record->opening_line, 0);
    return error->status;
}
