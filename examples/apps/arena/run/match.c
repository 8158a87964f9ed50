#include "match.h"

#include "runnable.h"
#include "streaks.h"

#include "arena/files/record_files.h"
#include "arena/plan/deal.h"
#include "arena/plan/opening.h"
#include "arena/report/forfeits.h"

#include "shared/inputs/loaded_games.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"

#include <inttypes.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { USUAL_LOG_TAIL = 1024 }; /* Without a forfeit to explain, less of it is worth keeping. */

/* One playing of a deal. */
typedef struct match {
    const plan *games;
    bot_pool *players;
    uint64_t index;
    bool is_baseline;
    result game;
    uint64_t seed; /* Salted. The bots' seeds come from it. */
    games_state *state;
    games_record *record;          /* Or NULL. */
    int64_t lost[GAMES_MAX_SEATS]; /* As add_to_streaks() takes it. */
} match;

/* The bot gets a copy in which all that its seat cannot see is dealt afresh. */
static games_action ask_builtin(match *now, games_state *copy, uint64_t move)
{
    int seat = games_state_to_move(now->state);
    games_state_copy(copy, now->state);
    games_status status = games_state_resample(copy, seat, derived_seed(now->seed, 2 * move));
    if (status != GAMES_OK)
        fail(EXIT_BAD_DATA, "seed %" PRIu64 ", move %" PRIu64 ": cannot resample for seat %d: %s",
             now->game.seed, move + 1, seat, games_status_text(status, "en"));
    games_action action = GAMES_NO_ACTION;
    require_ok(games_bot_choose(builtin_of(now->players, now->games, now->game.bots[seat]), copy,
                                derived_seed(now->seed, 2 * move + 1), &action));
    return action;
}

static void note_errors(seat_notes *notes, bot_process *process, size_t tail)
{
    collect_errors(process);
    notes->errors = process->errors != NULL ? take_errors(process->errors, tail) : NULL;
}

static void note_answer(seat_notes *notes, bot_process *process, bot_fault fault)
{
    if (fault != BOT_OK) {
        notes->forfeit = require(strdup(process->fault_text));
        notes->view = require(strndup(process->view, strcspn(process->view, "\n")));
        note_errors(notes, process, LOG_TAIL);
    } else if (process->answers == 1) {
        notes->start = (uint64_t)process->waited;
    } else {
        add_thinking_time(notes, (uint64_t)process->waited);
    }
}

static phrase record_path(const match *now)
{
    return phrase_of("%s/%s", now->games->records, record_name(now->games, &now->game).text);
}

static void forfeit(match *now, int seat, bot_fault fault)
{
    now->game.faults[seat] = (uint8_t)fault;
    if (now->record != NULL)
        require_ok(games_record_set_forfeit(now->record, seat, fault_name(fault)));
}

/* False if the seat forfeits. */
static bool ask_program(match *now, int seat, bot_process *process, games_action *action)
{
    static atomic_bool has_moved[MAX_BOTS];
    bot_fault fault = ask_bot(process, now->state, action);
    if (fault == BOT_NOT_RUN)
        fail(EXIT_BAD_DATA, "%s %s", process->program->name, process->fault_text);
    if (!atomic_load(&has_moved[now->game.bots[seat]])) {
        require_it_ran(process, fault);
        if (fault == BOT_OK)
            atomic_store(&has_moved[now->game.bots[seat]], true);
    }
    if (fault != BOT_OK || process->answers == 1)
        now->lost[seat] += process->waited;
    if (now->games->records != NULL)
        note_answer(&now->players->notes.seats[seat], process, fault);
    if (fault == BOT_OK)
        return true;
    forfeit(now, seat, fault);
    bool has_errors = now->record != NULL && now->players->notes.seats[seat].errors != NULL;
    note_forfeit(2 * now->index + now->is_baseline, &now->game, seat, process,
                 has_errors ? notes_path(record_path(now).text).text : "");
    return false;
}

/* Far cheaper than derived_seed(), since every move pays for it. Its high bits are the best. */
static uint64_t mixed(uint64_t hash, uint64_t value)
{
    return (hash + value + 1) * UINT64_C(0x9e3779b97f4a7c15);
}

static int32_t score_of(const result *game, const games_state *state, int seat, int by_forfeit)
{
    if (game->faults[seat] != BOT_OK)
        return -FULL_SCORE;
    double score = seat == by_forfeit ? 1 : games_state_score(state, seat);
    return (int32_t)lround(FULL_SCORE * fmin(fmax(score, -1), 1));
}

static void note_ending(result *game, const games_state *state, int by_forfeit)
{
    game->moves = (uint32_t)games_state_moves(state);
    game->capped = games_state_to_move(state) != GAMES_NOBODY && !is_abandoned(game);
    game->has_scores = outside_version(state) != 0;
    for (int seat = 0; seat < game->players; seat++) {
        game->scores[seat] = game->has_scores ? score_of(game, state, seat, by_forfeit) : 0;
        bool won = games_state_score(state, seat) > 0 && game->faults[seat] == BOT_OK;
        game->winners |= (uint8_t)((won || seat == by_forfeit) << seat);
        game->roles[seat] =
            (uint8_t)bang_game_role(bang_game_from_const_state(state), GAMES_EVERYTHING, seat);
    }
    hangman_word(hangman_from_const_state(state), GAMES_EVERYTHING, game->word, sizeof game->word);
    uint64_t hash = mixed(game->fingerprint, game->winners);
    hash = *game->word != '\0' ? hash_text(hash, game->word) : hash;
    game->fingerprint = hash >> 16 | 1; /* Twelve hexadecimal digits, and never 0. */
}

static void play_move(match *now, games_action action)
{
    require_ok(games_state_apply(now->state, action));
    if (now->record != NULL)
        require_ok(games_record_apply(now->record, action));
    now->game.fingerprint = mixed(now->game.fingerprint, (uint64_t)action);
}

/* Fills `processes` for the seats that programs will play. False if a forfeit has decided the game
 * already. */
static bool seat_programs(match *now, bot_process **processes)
{
    for (int seat = 0; seat < now->game.players; seat++) {
        int bot = now->game.bots[seat];
        if (now->games->programs[bot] == NULL)
            continue;
        if (!is_withdrawn(bot)) {
            processes[seat] = process_at(now->players, now->games, &now->game, seat,
                                         now->record != NULL ? record_path(now).text : NULL);
            continue;
        }
        forfeit(now, seat, BOT_WITHDRAWN);
        if (now->record != NULL)
            now->players->notes.seats[seat].forfeit = require(strdup(WITHDRAWAL));
    }
    return !is_abandoned(&now->game);
}

/* A seat that forfeits loses its entry in `processes`. */
static void play_moves(match *now, bot_process **processes)
{
    games_state *copy = require(games_state_clone(now->state, NULL));
    for (uint64_t move = now->game.opening; move < now->games->max_moves; move++) {
        int seat = games_state_to_move(now->state);
        if (seat == GAMES_NOBODY)
            break;
        games_action action = GAMES_NO_ACTION;
        if (processes[seat] != NULL && !ask_program(now, seat, processes[seat], &action)) {
            processes[seat] = NULL;
            if (is_abandoned(&now->game))
                break;
        }
        play_move(now, processes[seat] != NULL ? action : ask_builtin(now, copy, move));
    }
    games_state_free(copy);
}

static int winner_by_forfeit(const result *game)
{
    if (game->players != 2 || (game->faults[0] == BOT_OK) == (game->faults[1] == BOT_OK))
        return GAMES_NOBODY;
    return game->faults[0] == BOT_OK ? 0 : 1;
}

static void play_out(match *now)
{
    bot_process *processes[GAMES_MAX_SEATS] = {NULL};
    bool is_played = seat_programs(now, processes);
    if (is_played)
        play_moves(now, processes);
    int by_forfeit = winner_by_forfeit(&now->game);
    for (int seat = 0; is_played && seat < now->game.players; seat++) {
        if (processes[seat] == NULL)
            continue;
        note_errors(&now->players->notes.seats[seat], processes[seat], USUAL_LOG_TAIL);
        send_last_view(processes[seat], now->state, seat, by_forfeit);
    }
    note_ending(&now->game, now->state, by_forfeit);
    if (has_program(now->games, &now->game))
        add_to_streaks(&now->game, now->lost);
}

/* Deals the game, and plays its opening. */
static match start_match(const plan *games, uint64_t index, bot_pool *players, bool is_baseline)
{
    seating seats = take_seats(games, index, is_baseline);
    match now = {.games = games,
                 .players = players,
                 .index = index,
                 .is_baseline = is_baseline,
                 .game = seats.game,
                 .seed = salted(&seats),
                 .state = deal(games, &seats)};
    if (games->records != NULL && !is_baseline)
        now.record = require(games_record_new(now.state, NULL));
    if (games->opening == 0)
        return now;
    games_action *opening = choose_opening(games, &seats, now.state);
    for (uint32_t move = 0; move < games->opening; move++)
        play_move(&now, opening[move]);
    free(opening);
    if (now.record != NULL)
        require_ok(games_record_set_opening_moves(now.record, games->opening));
    return now;
}

static void play_baseline(match *first)
{
    match again = start_match(first->games, first->index, first->players, true);
    play_out(&again);
    games_state_free(again.state);
    if (first->games->records != NULL)
        free_game_notes(&first->players->notes);
    result *game = &first->game;
    game->has_baseline = true;
    game->baseline = (uint8_t)first->games->baseline;
    game->baseline_won = seat_won(&again.game, game->first_bot_seat);
    game->baseline_has_own_deal = again.seed != first->seed;
    game->baseline_role = again.game.roles[game->first_bot_seat];
    for (int seat = 0; seat < game->players; seat++)
        game->baseline_forfeits += again.game.faults[seat] != BOT_OK;
}

result play_match(const plan *games, uint64_t index, bot_pool *players)
{
    match now = start_match(games, index, players, false);
    play_out(&now);
    if (now.record != NULL) {
        save_record(games, &now.game, now.record);
        save_game_notes(record_path(&now).text, &players->notes);
        free_game_notes(&players->notes);
    }
    games_record_free(now.record);
    games_state_free(now.state);
    if (games->baseline >= 0)
        play_baseline(&now);
    return now.game;
}
