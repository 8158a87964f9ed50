/* A record to and from text. */
#include "records/record.h"

#include "engine/catalog.h"
#include "engine/moves.h"
#include "engine/new.h"
#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

/* The lines from `libgames` to `moves`. */
static void write_head(const games_state *start, const games_player *players, size_t opening,
                       games_writer *out)
{
    const games_rules *rules = start->rules;
    const games_trailer *trailer = games_trailer_of(start);
    char spec[GAMES_MAX_SPEC + 1];
    games_state_spec(start, spec, sizeof spec);
    games_write_format(out, "libgames %d\ngame %s\n", GAMES_FORMAT, spec);
    if (trailer != NULL)
        games_write_format(out, "version %d\n", rules->version);
    games_write_players(players, out); /* Before `seed`, so that no set-up line is taken for one. */
    games_write_opening(opening, out);
    unsigned long long seed = trailer != NULL                  ? trailer->seed
                              : rules->shortcuts->seed != NULL ? rules->shortcuts->seed(start)
                                                               : 0;
    games_write_format(out, "seed %llu\n", seed);
    if (rules->write_setup != NULL)
        rules->write_setup(start, out);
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
        write_head(record->start, record->players, record->opening, &out);
    for (size_t i = 0; i < record->count; i++) {
        games_write_move(record->start->rules, record->entries[i].action, &out);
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

static bool take_optional_line(games_lines *lines, const char *keyword, games_span *value)
{
    games_lines ahead = *lines;
    if (!take_line(&ahead, keyword, value))
        return false;
    *lines = ahead;
    return true;
}

static games_status read_optional_seed(games_lines *lines, uint64_t *seed, games_error *error)
{
    games_span value;
    if (take_optional_line(lines, "seed", &value) && !games_span_number(value, UINT64_MAX, seed))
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

/* Only a game from outside has the line. 0 without it. */
static games_status read_optional_version(games_lines *lines, int *version, games_error *error)
{
    games_span value;
    uint64_t number = 0;
    if (take_optional_line(lines, "version", &value) &&
        (!games_span_number(value, INT32_MAX, &number) || number == 0))
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_version", EXCERPT("found", value));
    *version = (int)number;
    return GAMES_OK;
}

/* The version is looked at before the options, since another version may have others. */
static games_status check_version(const games_rules *const *own, games_span spec, int version,
                                  games_error *error)
{
    games_span name;
    games_span_split(&spec, '(', &name);
    const games_rules *rules = games_game_named(own, games_span_trim(name));
    if (rules == NULL)
        return version == 0 ? GAMES_OK
                            : FAIL(error, GAMES_ERR_UNKNOWN_NAME, "error.game_not_loaded",
                                   EXCERPT("found", games_span_trim(name)));
    if (version == rules->version || (version == 0 && rules->shortcuts != NULL))
        return GAMES_OK;
    return FAIL(error, GAMES_ERR_GAME_VERSION,
                version == 0 ? "error.version_missing" : "error.game_version",
                WORDS("game", rules->name), NUMBER("found", version),
                NUMBER("version", rules->version));
}

static games_status read_start(const games_rules *const *own, games_record *record,
                               games_lines *lines, games_format format, games_error *error)
{
    games_span spec;
    if (!take_line(lines, "game", &spec))
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_game");
    int game_line = lines->number;
    int version = 0;
    games_lines setup;
    games_setting settings[GAMES_MAX_OPTIONS];
    games_source source = {.settings = settings,
                           .setup = &setup,
                           .self_contained = format > GAMES_FORMAT_1,
                           .error = error};
    TRY(read_optional_version(lines, &version, error));
    games_lines players = *lines;
    games_skip_players(lines);
    TRY(read_optional_seed(lines, &source.seed, error));

    bool has_moves = take_setup(lines, &setup);
    int line_before_setup = setup.number;
    if (check_version(own, spec, version, error) == GAMES_OK &&
        games_catalog_read(own, spec, format, &source.rules, settings, error) == GAMES_OK)
        record->start = games_new_state(source, &record->events);
    if (record->start == NULL) {
        games_locate(error, setup.number > line_before_setup ? setup.number : game_line, 0);
        return error->status;
    }
    TRY(games_read_players(record, players, error));
    if (!has_moves)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.record_moves");
    games_writer measure = games_writer_on(NULL, 0);
    write_head(record->start, record->players, record->opening, &measure);
    record->text_length = measure.length;
    record->current = games_state_clone(record->start, error);
    return error->status;
}

/* A full record of format 1 must still open, though today's first lines are longer. */
static games_status keep_head_if_full(games_record *record, const char *text, games_span moves,
                                      games_error *error)
{
    if (record->text_length + moves.length <= GAMES_MAX_RECORD || record->players != NULL ||
        record->opening > 0)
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
        games_status status = games_parse_move(record->current, name, &action);
        if (status == GAMES_OK)
            status = games_record_apply(record, action);
        if (status != GAMES_OK)
            return FAIL(error, status, "error.record_move", EXCERPT("found", name), REASON(status));
    }
    return GAMES_OK;
}

static games_status refuse_nul(games_lines *lines, games_error *error)
{
    const char *nul = memchr(lines->rest.text, '\0', lines->rest.length);
    if (nul == NULL)
        return GAMES_OK;
    for (games_span line; lines->rest.text <= nul;)
        games_lines_next_raw(lines, &line);
    return FAIL(error, GAMES_ERR_ENCODING, "error.record_nul");
}

static games_status read_record(const games_rules *const *own, games_record *record,
                                games_lines *lines, games_error *error)
{
    const char *text = lines->rest.text;
    games_format format = GAMES_FORMAT;
    TRY(refuse_nul(lines, error));
    TRY(read_format(lines, &format, error));
    TRY(read_start(own, record, lines, format, error));
    TRY(keep_head_if_full(record, text, lines->rest, error));
    TRY(read_moves(record, lines, error));
    TRY(games_check_opening(record, error));
    return games_check_forfeits(record, error);
}

static games_status open_text(games_lines *lines, const char *text, size_t size, games_error *error)
{
    if (text == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    if (size > GAMES_MAX_RECORD)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.record_size");
    return games_lines_open(lines, (games_span){text, size}, error);
}

games_record *games_record_parse_among(const games_rules *const *own, const char *text, size_t size,
                                       games_error *error)
{
    games_error unused;
    error = error != NULL ? error : &unused;
    games_lines lines = {{"", 0}, 0};
    if (games_rules_validate(own, error) != GAMES_OK ||
        open_text(&lines, text, size, error) != GAMES_OK)
        return NULL;
    games_record *record = games_allocate(sizeof *record, error);
    if (record == NULL || read_record(own, record, &lines, error) == GAMES_OK)
        return record;
    games_locate(error, lines.number > 0 ? lines.number : 1, 0);
    games_record_free(record);
    return NULL;
}

games_record *games_record_parse(const char *text, size_t size, games_error *error)
{
    return games_record_parse_among(NULL, text, size, error);
}

/* Parsing the text again proves that it is exact, and gives the events before the first move. */
static games_record *read_back(const games_state *start, games_error *error)
{
    games_writer measure = games_writer_on(NULL, 0);
    write_head(start, NULL, 0, &measure);
    char *head = games_allocate(measure.length + 1, error);
    if (head == NULL)
        return NULL;
    games_writer out = games_writer_on(head, measure.length + 1);
    write_head(start, NULL, 0, &out);
    games_error cause;
    const games_rules *own[] = {start->rules->shortcuts == NULL ? start->rules : NULL, NULL};
    games_record *record = games_record_parse_among(own, head, out.length, &cause);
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
