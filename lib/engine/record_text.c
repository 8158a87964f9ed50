/* A record to and from text. */
#include "engine/record.h"

#include "engine/catalog.h"
#include "engine/spec.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

/* The lines from `libgames` to `moves`. */
static void write_head(const games_state *start, games_writer *out)
{
    const games_ops *ops = games_ops_of(start);
    char spec[GAMES_MAX_SPEC + 1];
    games_state_spec(start, spec, sizeof spec);
    unsigned long long seed = ops->seed != NULL ? ops->seed(start) : 0;
    games_write_format(out, "libgames %d\ngame %s\nseed %llu\n", GAMES_FORMAT, spec, seed);
    ops->write_setup(start, out);
    games_write(out, "moves\n");
}

size_t games_record_text(const games_record *record, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (record == NULL)
        return 0;
    if (record->old_head != NULL)
        games_write(&out, record->old_head);
    else
        write_head(record->start, &out);
    for (size_t i = 0; i < record->count; i++) {
        games_ops_of(record->start)->write_action(record->entries[i].action, &out);
        games_write_char(&out, '\n');
    }
    return out.length;
}

/* Takes the next line, and gives what follows `keyword` if it starts with that. */
static bool take_line(games_lines *lines, const char *keyword, games_span *value)
{
    if (!games_lines_next(lines, value) || !games_span_is(games_span_word(value), keyword))
        return false;
    *value = games_span_trim(*value);
    return true;
}

static games_status read_format(games_lines *lines, games_format *format, games_error *error)
{
    games_span value;
    uint64_t number;
    if (!take_line(lines, "libgames", &value) || !games_span_number(value, UINT64_MAX, &number) ||
        number == 0)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_start", NUMBER("format", GAMES_FORMAT));
    if (number > GAMES_FORMAT)
        return FAIL(error, GAMES_ERR_LATER_FORMAT, "error.record_format", EXCERPT("found", value),
                    NUMBER("format", GAMES_FORMAT));
    *format = (games_format)number;
    return GAMES_OK;
}

static games_status read_optional_seed(games_lines *lines, uint64_t *seed, games_error *error)
{
    games_lines ahead = *lines;
    games_span value;
    if (!take_line(&ahead, "seed", &value))
        return GAMES_OK;
    *lines = ahead;
    if (!games_span_number(value, UINT64_MAX, seed))
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_seed", EXCERPT("found", value));
    return GAMES_OK;
}

/* Moves `lines` past `moves`, and gives what stands before it. False if it never comes. */
static bool take_setup(games_lines *lines, games_lines *setup)
{
    *setup = *lines;
    for (games_span line; games_lines_next(lines, &line);) {
        if (games_span_is(line, "moves")) {
            setup->rest.length = (size_t)(line.text - setup->rest.text);
            return true;
        }
    }
    return false;
}

static games_status read_start(games_record *record, games_lines *lines, games_format format,
                               games_error *error)
{
    games_span spec;
    if (!take_line(lines, "game", &spec))
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_game");
    int game_line = lines->number;
    uint64_t seed = 0;
    TRY(read_optional_seed(lines, &seed, error));

    games_lines setup;
    bool has_moves = take_setup(lines, &setup);
    int line_before_setup = setup.number;
    record->start = games_catalog_start(spec, format, seed, &setup, &record->events, error);
    if (record->start == NULL) {
        games_locate(error, setup.number > line_before_setup ? setup.number : game_line, 0);
        return error->status;
    }
    if (!has_moves)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_moves");
    games_writer measure = games_writer_on(NULL, 0);
    write_head(record->start, &measure);
    record->text_length = measure.length;
    record->current = games_state_clone(record->start, error);
    return error->status;
}

/* A full record of format 1 must still open, though today's first lines are longer. */
static games_status keep_head_if_full(games_record *record, const char *text, games_span moves,
                                      games_error *error)
{
    if (record->text_length + moves.length <= GAMES_MAX_RECORD)
        return GAMES_OK;
    record->text_length = (size_t)(moves.text - text);
    record->old_head = games_allocate(record->text_length + 1, error);
    games_writer head = games_writer_on(record->old_head, record->text_length + 1);
    games_write_bytes(&head, text, record->text_length);
    return error->status;
}

static games_status read_moves(games_record *record, games_lines *lines, games_error *error)
{
    for (games_span name; games_lines_next(lines, &name);) {
        games_action action;
        games_status status = games_ops_of(record->start)->parse_action(&name, &action);
        if (status == GAMES_OK)
            status = games_record_apply(record, action);
        if (status != GAMES_OK)
            return FAIL(error, status, "error.record_move", EXCERPT("found", name), REASON(status));
    }
    return GAMES_OK;
}

static games_status refuse_nul(games_lines *lines, games_error *error)
{
    games_lines ahead = *lines;
    for (games_span line; games_lines_next_raw(&ahead, &line);) {
        if (memchr(line.text, '\0', line.length) != NULL) {
            *lines = ahead;
            return FAIL(error, GAMES_ERR_ENCODING, "error.record_nul");
        }
    }
    return GAMES_OK;
}

static games_status read_record(games_record *record, games_lines *lines, games_error *error)
{
    const char *text = lines->rest.text;
    games_format format = GAMES_FORMAT;
    TRY(refuse_nul(lines, error));
    TRY(read_format(lines, &format, error));
    TRY(read_start(record, lines, format, error));
    TRY(keep_head_if_full(record, text, lines->rest, error));
    return read_moves(record, lines, error);
}

static games_status open_text(games_lines *lines, const char *text, size_t size, games_error *error)
{
    if (text == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    if (size > GAMES_MAX_RECORD)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.record_size");
    return games_lines_open(lines, (games_span){text, size}, error);
}

games_record *games_record_parse(const char *text, size_t size, games_error *error)
{
    games_error unused;
    error = error != NULL ? error : &unused;
    games_lines lines = {0};
    if (open_text(&lines, text, size, error) != GAMES_OK)
        return NULL;
    games_record *record = games_allocate(sizeof *record, error);
    if (record == NULL || read_record(record, &lines, error) == GAMES_OK)
        return record;
    games_locate(error, lines.number > 0 ? lines.number : 1, 0);
    games_record_free(record);
    return NULL;
}

/* Parsing the text again proves that it is exact, and gives the events before the first move. */
static games_record *read_back(const games_state *start, games_error *error)
{
    games_writer measure = games_writer_on(NULL, 0);
    write_head(start, &measure);
    char *head = games_allocate(measure.length + 1, error);
    if (head == NULL)
        return NULL;
    games_writer out = games_writer_on(head, measure.length + 1);
    write_head(start, &out);
    games_error cause;
    games_record *record = games_record_parse(head, out.length, &cause);
    free(head);
    if (record != NULL && games_state_equal(record->start, start))
        return record;
    games_record_free(record);
    games_report(error, cause.status == GAMES_ERR_MEMORY ? cause.status : GAMES_ERR_NOT_A_START);
    return NULL;
}

games_record *games_record_new(const games_state *start, games_error *error)
{
    if (start == NULL) {
        games_report(error, GAMES_ERR_ARGUMENT);
        return NULL;
    }
    games_record *record = read_back(start, error);
    if (record != NULL) {
        /* The text does not carry the caller's dictionary. */
        games_state_copy(record->start, start);
        games_state_copy(record->current, start);
    }
    return record;
}
