#include "game.h"

#include "arena/files/game_notes.h"
#include "positions.h"

#include "shared/inputs/loaded_games.h"
#include "shared/inputs/records.h"
#include "shared/json/fields.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/safe_text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

/* All that was saved of a game. */
typedef struct saved_game {
    const result *row;
    game_notes notes;
    games_record *record; /* NULL if there is a problem. */
    phrase problem;
    const analysis *review; /* NULL unless the moves were judged. */
} saved_game;

static bool is_record_of(const games_record *record, const result *row, const roster *bots)
{
    bool same = games_record_moves(record) == row->moves &&
                games_state_players(games_record_state(record)) == row->players;
    for (int seat = 0; same && seat < row->players; seat++) {
        const char *player = games_record_player(record, seat);
        same = *player == '\0' || strcasecmp(player, bots->names[row->bots[seat]]) == 0;
    }
    return same;
}

/* NULL, with the cause. A pipe or a device might never end. */
static games_record *read_record(const char *path, phrase *cause)
{
    struct stat file;
    if (stat(path, &file) == 0 && !S_ISREG(file.st_mode)) {
        append(cause, "it is not a file");
        return NULL;
    }
    size_t size;
    char *text = read_file(path, GAMES_MAX_RECORD, &size);
    if (text == NULL) {
        append(cause, "%s", strerror(errno));
        return NULL;
    }
    games_error error;
    games_record *record = games_record_parse_among(loaded_games(), text, size, &error);
    if (record == NULL)
        APPEND_FROM(cause, games_error_text, &error, "en");
    if (record == NULL && lacks_its_game(text, &error))
        append(cause, ". Load its game with --game FILE");
    free(text);
    return record;
}

/* A page may be published, so it does not say where the files were. */
static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

static saved_game load_game(const result *row, const roster *bots)
{
    if (row->record == NULL)
        return (saved_game){.row = row, .problem = {"its row names no record"}};
    saved_game game = {.row = row, .notes = load_game_notes(row->record)};
    phrase cause = {""};
    game.record = read_record(row->record, &cause);
    if (game.record != NULL && !is_record_of(game.record, row, bots)) {
        append(&cause, "it was cut short, or is another game's");
        games_record_free(game.record);
        game.record = NULL;
    }
    if (game.record == NULL)
        game.problem = phrase_of("%s: %s", file_name(row->record), cause.text);
    return game;
}

/* A bot with several seats goes by its name and each seat's number. */
static seat_names names_at(const result *row, const roster *bots)
{
    seat_names names = {0};
    for (int seat = 0; seat < row->players; seat++) {
        int seats = 0;
        for (int other = 0; other < row->players; other++)
            seats += row->bots[other] == row->bots[seat];
        snprintf(names.of[seat], sizeof names.of[seat], seats > 1 ? "%s #%d" : "%s",
                 bots->names[row->bots[seat]], seat);
    }
    return names;
}

static const char *outcome_of(const result *row, int seat)
{
    if (row->faults[seat] != BOT_OK)
        return "forfeited";
    if (seat_won(row, seat))
        return "won";
    return row->capped ? "capped" : row->players > 1 && is_draw(row) ? "drawn" : "lost";
}

static json_t *costliest_json(const analysis *review, int seat)
{
    const reviewed_move *worst;
    if (costliest_moves(review->moves, review->total, seat, &worst, 1) == 0)
        return json_null();
    return json_pack("{sI sf so so}", "position", (json_int_t)worst->index + 1, "cost",
                     worst->judgement.cost, "played", evaluation_json(&worst->judgement.played),
                     "best", evaluation_json(&worst->judgement.best));
}

static json_t *forfeit_json(const saved_game *game, int seat)
{
    size_t moves = game->row->moves;
    if (game->record != NULL && *games_record_forfeit_cause(game->record, seat, NULL) != '\0')
        games_record_forfeit_cause(game->record, seat, &moves);
    return json_pack("{ss ss? sI}", "cause", fault_name(game->row->faults[seat]), "detail",
                     game->notes.seats[seat].forfeit, "position", (json_int_t)moves);
}

/* What both a game's page and a bot's say of a seat. */
static json_t *seat_json(const saved_game *game, int seat)
{
    const result *row = game->row;
    const seat_notes *notes = &game->notes.seats[seat];
    json_t *times = json_array();
    for (size_t i = 0; i < notes->time_count; i++)
        times = with_item(times, json_real((double)notes->times[i] / 1000));
    json_t *all =
        json_pack("{si si ss so sf}", "seat", seat, "bot", row->bots[seat], "outcome",
                  outcome_of(row, seat), "times", times, "start", (double)notes->start / 1000);
    if (row->roles[seat] != BANG_NO_ROLE)
        all = with_field(all, "role", json_string(bang_role_name(row->roles[seat])));
    if (row->has_scores)
        all = with_field(all, "score", json_real((double)row->scores[seat] / FULL_SCORE));
    if (row->faults[seat] != BOT_OK)
        all = with_field(all, "forfeit", forfeit_json(game, seat));
    if (game->review != NULL)
        all = with_field(all, "costliest", costliest_json(game->review, seat));
    return all;
}

/* What both say of the game. A seed is too long for JavaScript's numbers. */
static json_t *row_json(const saved_game *game, size_t index)
{
    const result *row = game->row;
    json_t *bots = json_array();
    for (int seat = 0; seat < row->players; seat++)
        bots = with_item(bots, json_integer(row->bots[seat]));
    return json_pack("{sI so so sI so so}", "game", (json_int_t)index + 1, "seed",
                     json_sprintf("%" PRIu64, row->seed), "bots", bots, "moves",
                     (json_int_t)row->moves, "word", text_or_null(safe(row->word).text), "problem",
                     text_or_null(safe(game->problem.text).text));
}

/* The long texts are only here: a bot's page loads them when they are asked for. */
static char *facts_line(const saved_game *game, size_t index)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < game->row->players; seat++) {
        const seat_notes *notes = &game->notes.seats[seat];
        json_t *texts = json_pack("{ss? ss?}", "view", notes->view, "errors", notes->errors);
        seats = with_item(seats, with_fields(seat_json(game, seat), texts));
    }
    char *record = game->record != NULL ? require(record_as_text(game->record)) : NULL;
    /* A salted seed would give away the salt, and so the deals that a resumed run has to come. */
    bool is_safe =
        record != NULL &&
        (strstr(record, "\nseed 0\n") != NULL ||
         strstr(record, phrase_of("\nseed %" PRIu64 "\n", game->row->seed).text) != NULL);
    json_t *facts = json_pack("{so sI ss?}", "seats", seats, "openings",
                              (json_int_t)games_record_opening_moves(game->record), "record",
                              is_safe ? record : NULL);
    free(record);
    return dumped(with_fields(row_json(game, index), facts));
}

static char *entry_line(const saved_game *game, size_t index, int seat)
{
    json_t *entry = with_fields(row_json(game, index), seat_json(game, seat));
    bool has_errors = game->notes.seats[seat].errors != NULL;
    return require(dumped(with_field(entry, "has_errors", json_boolean(has_errors))));
}

game_entries write_game_page(const site *self, size_t index)
{
    const result *row = &self->rows->games[index];
    saved_game game = load_game(row, self->bots);
    seat_names names = names_at(row, self->bots);
    analysis review = {0};
    if (self->evaluates && game.record != NULL) {
        games_status status = review_game(&review, game.record, names);
        if (status == GAMES_OK)
            game.review = &review;
        else
            notify("%s: warning: its moves cannot be judged: %s", row->record,
                   games_status_text(status, "en"));
    }
    page made;
    begin_page(&made);
    add_line(&made, facts_line(&game, index));
    if (game.record != NULL)
        add_positions(&made, game.record, names, game.review);
    save_page(&made, self->folder, GAME_PAGE, index + 1);

    game_entries entries = {.problem =
                                game.record == NULL ? require(strdup(game.problem.text)) : NULL};
    for (int seat = 0; seat < row->players; seat++)
        if (seat_counts(row, seat))
            entries.of_seat[seat] = entry_line(&game, index, seat);
    analysis_end(&review);
    games_record_free(game.record);
    free_game_notes(&game.notes);
    return entries;
}
