#include "match.h"

#include "arena/files/game_notes.h"
#include "arena/files/record_files.h"
#include "arena/plan/deal.h"
#include "arena/report/forfeits.h"

#include "shared/inputs/loaded_games.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"

#include <inttypes.h>
#include <math.h>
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
    games_record *record; /* Or NULL. */
    game_notes notes;     /* Empty unless records are saved. */
} match;

/* In a program's seat, the bot that plays on after a forfeit. */
static games_bot *builtin_at(match *now, int seat)
{
    int bot = now->game.bots[seat];
    const char *name = now->games->roster.names[bot];
    games_bot **builtin = &now->players->builtin[bot];
    if (*builtin == NULL)
        *builtin =
            require(games_bot_new(now->games->programs[bot] != NULL ? "normal" : name, NULL));
    return *builtin;
}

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
    require_ok(games_bot_choose(builtin_at(now, seat), copy, derived_seed(now->seed, 2 * move + 1),
                                &action));
    return action;
}

/* The baseline's games are not saved. */
static bool has_saved_games(const plan *games, int bot)
{
    int listed = games->entrants > games->players ? games->entrants : games->players;
    return memchr(games->lineup, bot, (size_t)listed) != NULL;
}

/* NULL for a built-in bot. */
static bot_process *process_at(match *now, int seat)
{
    int bot = now->game.bots[seat], earlier = 0;
    const bot_program *program = now->games->programs[bot];
    for (int other = 0; other < seat; other++)
        earlier += now->game.bots[other] == bot;
    bot_process **process = &now->players->programs[bot][earlier];
    if (*process == NULL && program != NULL) {
        *process = require(calloc(1, sizeof **process));
        (*process)->program = program;
        if (now->games->records != NULL && has_saved_games(now->games, bot))
            (*process)->errors = require(calloc(1, sizeof(error_log)));
    }
    return *process;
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

/* False if the seat forfeits. */
static bool ask_program(match *now, int seat, bot_process *process, games_action *action)
{
    bot_fault fault = ask_bot(process, now->state, action);
    if (fault == BOT_NOT_RUN)
        fail(EXIT_BAD_DATA, "%s %s", process->program->name, process->fault_text);
    now->game.faults[seat] = (uint8_t)fault;
    if (now->games->records != NULL)
        note_answer(&now->notes.seats[seat], process, fault);
    if (fault != BOT_OK)
        note_forfeit(2 * now->index + now->is_baseline, &now->game, seat, process);
    if (fault != BOT_OK && now->record != NULL)
        require_ok(games_record_set_forfeit(now->record, seat, fault_name(fault)));
    return fault == BOT_OK;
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
    bool abandoned = game->players <= 2 && has_forfeit(game);
    game->moves = (uint32_t)games_state_moves(state);
    game->capped = games_state_to_move(state) != GAMES_NOBODY && !abandoned;
    game->has_scores = outside_version(state) != 0;
    for (int seat = 0; seat < game->players; seat++) {
        game->scores[seat] = game->has_scores ? score_of(game, state, seat, by_forfeit) : 0;
        bool won = games_state_score(state, seat) > 0 && game->faults[seat] == BOT_OK;
        game->winners |= (uint8_t)((won || seat == by_forfeit) << seat);
        game->roles[seat] =
            (uint8_t)bang_game_role(bang_game_from_const_state(state), GAMES_EVERYTHING, seat);
    }
    hangman_word(hangman_from_const_state(state), GAMES_EVERYTHING, game->word, sizeof game->word);
}

static void play_out(match *now)
{
    games_state *state = now->state, *view = require(games_state_clone(state, NULL));
    int players = now->game.players, by_forfeit = GAMES_NOBODY;
    bot_process *processes[GAMES_MAX_SEATS] = {NULL};
    for (int seat = 0; seat < players; seat++)
        processes[seat] = process_at(now, seat);
    for (uint64_t move = 0; move < now->games->max_moves; move++) {
        int seat = games_state_to_move(state);
        if (seat == GAMES_NOBODY)
            break;
        games_action action = GAMES_NO_ACTION;
        if (processes[seat] != NULL && !ask_program(now, seat, processes[seat], &action)) {
            processes[seat] = NULL;
            by_forfeit = players == 2 ? 1 - seat : GAMES_NOBODY;
            if (players <= 2)
                break;
        }
        if (processes[seat] == NULL)
            action = ask_builtin(now, view, move);
        require_ok(games_state_apply(state, action));
        if (now->record != NULL)
            require_ok(games_record_apply(now->record, action));
    }
    games_state_free(view);
    for (int seat = 0; seat < players; seat++) {
        if (processes[seat] == NULL)
            continue;
        note_errors(&now->notes.seats[seat], processes[seat], USUAL_LOG_TAIL);
        send_last_view(processes[seat], state, seat, by_forfeit);
    }
    note_ending(&now->game, state, by_forfeit);
}

static match start_match(const plan *games, uint64_t index, bot_pool *players, bool is_baseline)
{
    seating seats = take_seats(games, index, is_baseline);
    return (match){.games = games,
                   .players = players,
                   .index = index,
                   .is_baseline = is_baseline,
                   .game = seats.game,
                   .seed = salted(&seats),
                   .state = deal(games, &seats)};
}

static void play_baseline(match *first)
{
    match again = start_match(first->games, first->index, first->players, true);
    play_out(&again);
    games_state_free(again.state);
    free_game_notes(&again.notes);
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
    now.record = games->records != NULL ? require(games_record_new(now.state, NULL)) : NULL;
    play_out(&now);
    if (now.record != NULL) {
        save_record(games, &now.game, now.record);
        save_game_notes(phrase_of("%s/%s", games->records, record_name(games, &now.game).text).text,
                        &now.notes);
    }
    games_record_free(now.record);
    free_game_notes(&now.notes);
    games_state_free(now.state);
    if (games->baseline >= 0)
        play_baseline(&now);
    return now.game;
}

static void each_process(bot_pool *pools, int count, void (*visit)(bot_process *process))
{
    for (const bot_pool *each = pools; each < pools + count; each++)
        for (int bot = 0; bot < MAX_BOTS; bot++)
            for (int i = 0; i < GAMES_MAX_SEATS && each->programs[bot][i] != NULL; i++)
                visit(each->programs[bot][i]);
}

static void free_process(bot_process *process)
{
    close_bot(process);
    free(process->errors);
    free(process);
}

void close_pools(bot_pool *pools, int count)
{
    each_process(pools, count, dismiss_bot);
    each_process(pools, count, free_process);
    for (const bot_pool *each = pools; each < pools + count; each++)
        for (int bot = 0; bot < MAX_BOTS; bot++)
            games_bot_free(each->builtin[bot]);
}
