/* Who played each seat of a record, and who forfeited. */
#include "records/record.h"

#include "text/error.h"

#include <games/state.h>

static bool has_seat(const games_record *record, int seat)
{
    return record != NULL && seat >= 0 && seat < games_state_players(record->start);
}

const char *games_record_player(const games_record *record, int seat)
{
    if (!has_seat(record, seat))
        return NULL;
    return record->players != NULL ? record->players[seat].name : "";
}

const char *games_record_forfeit_cause(const games_record *record, int seat, size_t *moves)
{
    if (!has_seat(record, seat))
        return NULL;
    if (moves != NULL)
        *moves = record->players != NULL ? record->players[seat].moves : 0;
    return record->players != NULL ? record->players[seat].forfeit : "";
}

static void write_player(const games_player *player, int seat, games_writer *out)
{
    if (*player->name != '\0') {
        games_write_format(out, "player %d ", seat);
        games_write_quoted(out, player->name);
        games_write_char(out, '\n');
    }
    if (*player->forfeit != '\0') {
        games_write_format(out, "forfeit %d move %llu ", seat, player->moves + 1ULL);
        games_write_quoted(out, player->forfeit);
        games_write_char(out, '\n');
    }
}

void games_write_players(const games_player *players, games_writer *out)
{
    for (int seat = 0; players != NULL && seat < GAMES_MAX_SEATS; seat++)
        write_player(&players[seat], seat, out);
}

static games_status make_room(games_record *record, games_error *error)
{
    if (record->players == NULL)
        record->players = games_allocate(GAMES_MAX_SEATS * sizeof *record->players, error);
    return record->players != NULL ? GAMES_OK : GAMES_ERR_MEMORY;
}

static games_status change_player(games_record *record, int seat, games_player changed)
{
    games_writer before = games_writer_on(NULL, 0), after = before;
    write_player(&record->players[seat], seat, &before);
    write_player(&changed, seat, &after);
    TRY(games_record_resize_head(record, before.length, after.length));
    record->players[seat] = changed;
    return GAMES_OK;
}

games_status games_record_set_player(games_record *record, int seat, const char *name)
{
    TRY(has_seat(record, seat) && name != NULL ? make_room(record, NULL) : GAMES_ERR_ARGUMENT);
    games_player player = record->players[seat];
    TRY(games_name_set(player.name, name));
    return change_player(record, seat, player);
}

games_status games_record_set_forfeit(games_record *record, int seat, const char *cause)
{
    TRY(has_seat(record, seat) && cause != NULL ? make_room(record, NULL) : GAMES_ERR_ARGUMENT);
    games_player player = record->players[seat];
    TRY(games_name_set(player.forfeit, cause));
    player.moves = *cause != '\0' ? record->count : 0;
    return change_player(record, seat, player);
}

void games_drop_later_forfeits(games_record *record)
{
    for (int seat = 0; record->players != NULL && seat < GAMES_MAX_SEATS; seat++)
        if (record->players[seat].moves > record->count)
            games_record_set_forfeit(record, seat, "");
}

static bool take_number(games_span *rest, uint64_t largest, uint64_t *number)
{
    return games_span_number(games_span_word(rest), largest, number);
}

/* `rest` follows the line's first word. */
static games_status read_player(games_record *record, games_span rest, bool is_forfeit, int line,
                                games_error *error)
{
    const char *malformed = is_forfeit ? "error.record_forfeit" : "error.record_player";
    uint64_t seat = 0, move = 1;
    if (!take_number(&rest, (uint64_t)games_state_players(record->start) - 1, &seat) ||
        (is_forfeit && !(games_span_is(games_span_word(&rest), "move") &&
                         take_number(&rest, GAMES_MAX_RECORD, &move) && move > 0)))
        return FAIL(error, GAMES_ERR_SYNTAX, malformed);
    TRY(make_room(record, error));
    games_player *player = &record->players[seat];
    char *text = is_forfeit ? player->forfeit : player->name;
    if (*text != '\0')
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_seat_twice");
    TRY(games_name_read(text, &rest, error));
    if (*text == '\0' || games_span_trim(rest).length > 0)
        return FAIL(error, GAMES_ERR_SYNTAX, malformed);
    if (is_forfeit) {
        player->moves = (size_t)move - 1;
        player->line = line;
    }
    return GAMES_OK;
}

/* Takes the next line if it says who played, and gives its first word and what follows. */
static bool take_player_line(games_lines *lines, games_span *word, games_span *rest)
{
    games_lines ahead = *lines;
    if (!games_lines_next(&ahead, rest))
        return false;
    *word = games_span_word(rest);
    if (!games_span_is(*word, "player") && !games_span_is(*word, "forfeit") &&
        !games_span_is(*word, "opening"))
        return false;
    *lines = ahead;
    return true;
}

void games_skip_players(games_lines *lines)
{
    for (games_span word, rest; take_player_line(lines, &word, &rest);)
        continue;
}

games_status games_read_players(games_record *record, games_lines lines, games_error *error)
{
    for (games_span word, rest; take_player_line(&lines, &word, &rest);) {
        games_status status =
            games_span_is(word, "opening")
                ? games_read_opening(record, rest, lines.number, error)
                : read_player(record, rest, games_span_is(word, "forfeit"), lines.number, error);
        if (status != GAMES_OK) {
            games_locate(error, lines.number, 0);
            return error->status;
        }
    }
    return GAMES_OK;
}

games_status games_check_forfeits(const games_record *record, games_error *error)
{
    for (int seat = 0; record->players != NULL && seat < GAMES_MAX_SEATS; seat++) {
        if (record->players[seat].moves > record->count) {
            FAIL(error, GAMES_ERR_RECORD_TOO_SHORT, "error.record_late_forfeit");
            games_locate(error, record->players[seat].line, 0);
            return error->status;
        }
    }
    return GAMES_OK;
}
