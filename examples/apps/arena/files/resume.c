#include "resume.h"

#include "arena/plan/deal.h"
#include "csv.h"
#include "csv_reader.h"
#include "record_files.h"

#include "shared/inputs/loaded_games.h"
#include "shared/inputs/text_file.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/safe_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

typedef struct resumption {
    plan *games;
    const plan_flags *flags;
    roster bots; /* The plan's, then any others that the file has. */
    bool has_rows;
    bool had_programs;
} resumption;

static _Noreturn void refuse(location at, phrase cause)
{
    fail(EXIT_BAD_DATA, "%s: line %d: cannot resume: %s", at.path, at.line, cause.text);
}

static phrase value_or_none(condition which, conditions all)
{
    return all.of[which] != 0 ? condition_text(which, all.of[which]) : phrase_of("none");
}

static void check_conditions(const plan *games, location at, conditions stated)
{
    if (stated.of[MOVE_CAP] == 0)
        refuse(at, phrase_of("this row has no 'conditions', as before version 1.2; play the other "
                             "seeds into a new file, and merge the two with --summary"));
    for (condition which = 0; which < CONDITION_COUNT; which++) {
        uint64_t old = stated.of[which], now = games->conditions.of[which];
        /* A run of built-in bots has no time limit, and a program may join it. */
        bool is_time = which == MOVE_TIME || which == FIRST_MOVE_TIME;
        if (old != now && (!is_time || (old != 0 && now != 0)))
            refuse(at, phrase_of("the file has another %s: %s, and this run has %s",
                                 condition_noun(which), value_or_none(which, stated).text,
                                 value_or_none(which, games->conditions).text));
    }
}

static void check_salt(resumption *self, location at, uint64_t salt)
{
    if (self->has_rows && salt != self->games->salt)
        refuse(at, phrase_of("the file has several salts"));
    if (self->flags->salt != NULL && salt != self->games->salt)
        refuse(at, phrase_of("the file has the salt %" PRIu64 "; leave --salt out", salt));
    if (self->flags->salt == NULL && looks_rounded(salt))
        refuse(at, phrase_of("a spreadsheet may have rounded the salt; confirm it with --salt"));
    self->games->salt = salt;
}

static void check_players(const resumption *self, location at, const result *game)
{
    const plan *games = self->games;
    if (game->round_robin != games->round_robin)
        refuse(at, phrase_of("the file was played %s --round-robin",
                             game->round_robin ? "with" : "without"));
    if ((game->has_baseline ? game->baseline : -1) != games->baseline)
        refuse(at, game->has_baseline ? phrase_of("the file was played with --baseline %s",
                                                  self->bots.names[game->baseline])
                                      : phrase_of("the file was played without --baseline"));
    int turn = turn_of(games, game);
    if (turn < 0 && games->round_robin && game->players == games->players)
        return; /* An entrant has left, and the others still compare with it. */
    if (turn < 0)
        refuse(at, phrase_of("this game has other --bots than this run would seat"));
    if (game->has_own_deal != take_seats(games, (uint64_t)turn, false).game.has_own_deal)
        refuse(at, phrase_of("this run would give %s another deal; keep the programs, and the "
                             "first of them in --bots, as they were",
                             self->bots.names[game->bots[game->first_bot_seat]]));
}

static void check_row(void *context, location at, const result *game, conditions stated)
{
    resumption *self = context;
    if (strcmp(self->bots.spec, self->games->roster.spec) != 0)
        refuse(at, phrase_of("the file has another game, %s", self->bots.spec));
    check_conditions(self->games, at, stated);
    check_salt(self, at, game->salt);
    check_players(self, at, game);
    if (looks_rounded(game->seed) && !has_seed(self->games, game->seed))
        refuse(at, phrase_of("a spreadsheet may have rounded this seed, which --seeds lacks"));
    self->has_rows = true;
    self->had_programs |= stated.of[MOVE_TIME] != 0;
}

static bool has_secrets(const plan *games)
{
    seating seats = take_seats(games, 0, false);
    games_state *start = deal(games, &seats), *other = require(games_state_clone(start, NULL));
    bool differs = games_state_resample(other, GAMES_NOBODY, ~salted(&seats)) != GAMES_OK ||
                   !games_state_equal(start, other);
    games_state_free(other);
    games_state_free(start);
    return differs;
}

/* Built-in bots need no salt, but a program that joins them does. */
static void guard_secrets(const resumption *self)
{
    const plan *games = self->games;
    if (games->salt == 0 && self->flags->salt == NULL && !self->had_programs &&
        games->conditions.of[MOVE_TIME] != 0 && has_secrets(games))
        fail(EXIT_BAD_DATA,
             "%s: cannot resume: the file has no salt, so a program could work out the deals; "
             "add --salt 0 if you trust it",
             self->flags->csv);
}

static int compare_indexes(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static void note_played(plan *games, const char *path, const results *all)
{
    uint64_t per_seed = (uint64_t)games->games_per_seed;
    games->played = require(calloc(all->count + 1, sizeof *games->played));
    for (size_t i = 0; i < all->count; i++) {
        const result *game = &all->games[i];
        int turn = turn_of(games, game);
        if (turn >= 0 && has_seed(games, game->seed))
            games->played[games->played_count++] =
                (game->seed - games->first_seed) * per_seed + (uint64_t)turn;
    }
    qsort(games->played, games->played_count, sizeof *games->played, compare_indexes);
    for (size_t i = 1; i < games->played_count; i++)
        if (games->played[i] == games->played[i - 1])
            fail(EXIT_BAD_DATA, "%s: cannot resume: a game of seed %" PRIu64 " stands twice", path,
                 games->first_seed + games->played[i] / per_seed);
}

/* Returns whether the last row is torn. */
static bool read_rows(plan *games, const plan_flags *flags, const char *text)
{
    resumption self = {.games = games, .flags = flags, .bots = games->roster};
    *self.bots.spec = '\0';
    results all = {.check_row = check_row, .context = &self};
    csv_shape shape = parse_results(flags->csv, text, &all, &self.bots);
    if (shape.lost_cells)
        fail(EXIT_BAD_DATA, "%s: cannot resume: the file has lost its salt or roles", flags->csv);
    if (shape.columns_as_written < csv_columns(games))
        fail(EXIT_BAD_DATA,
             "%s: cannot resume: its header is not the arena's own; save it with commas, and the "
             "columns in their first order",
             flags->csv);
    guard_secrets(&self);
    note_played(games, flags->csv, &all);
    games->has_old_salt = self.has_rows;
    for (int bot = games->roster.count; bot < self.bots.count; bot++)
        notify("%s: warning: this run does not list %s, whose games still count", flags->csv,
               self.bots.names[bot]);
    games_state_free(all.evidence.sample_game);
    free_results(&all);
    return shape.ends_torn;
}

static size_t size_of_whole_lines(const char *bytes, size_t size)
{
    while (size > 0 && bytes[size - 1] != '\n' && bytes[size - 1] != '\r')
        size--;
    return size;
}

void resume_plan(plan *games, const plan_flags *flags)
{
    *encoding_setting() = NULL; /* That was for the inputs. The arena's rows are UTF-8. */
    if (!claim_csv(flags->csv))
        return;
    size_t size;
    char *text = read_file_or_fail(flags->csv, MAX_CSV_FILE, &size);
    size_t whole = size_of_whole_lines(text, size);
    mask_torn_characters(text);
    if (utf8_span(text) < size)
        fail(EXIT_BAD_DATA, "%s: cannot resume: this is not text in UTF-8; save it so", flags->csv);
    bool is_torn = after_prefix(CSV_HEADER_WITH_SCORES, text) != NULL ||
                   read_rows(games, flags, plain_lines(text));
    continue_csv(is_torn ? whole : size, !is_torn && whole < size);
    games->is_resumed = true;
    free(text);
}

bool is_leftover_record(const plan *games, uint64_t index, const char *path)
{
    size_t size;
    char *text = read_file(path, GAMES_MAX_RECORD, &size);
    games_record *record = games_record_parse_among(loaded_games(), text, text ? size : 0, NULL);
    bool has_salt = text != NULL && strstr(text, salt_comment(games->salt).text) != NULL;
    free(text);
    if (record == NULL)
        return false;
    seating seats = take_seats(games, index, false);
    games_state *start = require(games_record_replay(record, 0, NULL)), *due = deal(games, &seats);
    /* A file without rows has lost its salt, and so its deals. */
    bool is_same = games->has_old_salt ? has_salt && games_state_equal(start, due)
                                       : games_state_players(start) == games->players;
    for (int seat = 0; is_same && seat < games->players; seat++)
        is_same = strcasecmp(games_record_player(record, seat),
                             games->roster.names[seats.game.bots[seat]]) == 0;
    games_state_free(due);
    games_state_free(start);
    games_record_free(record);
    return is_same;
}
