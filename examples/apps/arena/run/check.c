#include "check.h"

#include "runnable.h"
#include "signals.h"

#include "shared/inputs/loaded_games.h"
#include "shared/programs/bot_process.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"
#include "shared/text/output.h"

#include <games/rules.h>

#include <stdio.h>

enum { GAMES = 3, MOST_MOVES = 15 };

/* The program has one seat, and the others play at random. Past its first few moves it does too,
 * so that it soon sees an ending. */
static bot_fault play(bot_process *bot, const char *spec, int number, int *moves)
{
    games_error error;
    games_state *state = new_game(spec, (uint64_t)number, &error);
    if (state == NULL)
        fail_to_start(spec, &error);
    int seat = number % games_state_players(state), mover;
    bot_fault fault = BOT_OK;
    *moves = 0;
    for (uint64_t step = 0; step < 100000 && (mover = games_state_to_move(state)) >= 0; step++) {
        games_action action;
        if (mover != seat || *moves == MOST_MOVES) {
            games_state_playout(state, derived_seed((uint64_t)number, step), 1);
        } else if ((fault = ask_bot(bot, state, &action)) == BOT_OK) {
            require_ok(games_state_apply(state, action));
            ++*moves;
        } else {
            break;
        }
    }
    if (fault == BOT_OK)
        send_last_view(bot, state, seat, GAMES_NOBODY);
    games_state_free(state);
    return fault;
}

static const char *advice_on_a_move(bot_process *bot, bot_fault fault, bool opens_later_game)
{
    if (fault == BOT_TIMEOUT && bot->answer_size > 0)
        return "End each move with a newline.";
    if (fault == BOT_TIMEOUT && answers_at_end_of_input(bot))
        return "It answers only once its input has ended, so it does not flush its output, or it "
               "waits to read everything. Read one line at a time, and flush after each move: "
               "print(move, flush=True) in Python, fflush(stdout) in C.";
    if (fault == BOT_TIMEOUT)
        return "It is too slow, is stuck, or writes no move on its standard output. --move-time "
               "sets the limit, and --start-time adds to it for the first move.";
    if (fault == BOT_ILLEGAL_MOVE && bot->answers == 1 && writes_banner(bot))
        return "That is a banner: it writes it before it has read any view. Its standard output is "
               "for moves alone, so write a greeting on standard error.";
    if (fault == BOT_ILLEGAL_MOVE || fault == BOT_FLOOD)
        return "Answer each view with one line: one of the names in its \"legal\", without quotes. "
               "Write anything else, such as a greeting or a trace, on standard error.";
    if (opens_later_game)
        return "It is started once, and plays many games: after a view that has \"over\": true, "
               "go on reading.";
    return "It must keep its input and output open, and answer every view until its input ends. If "
           "it gave a reason, that is above.";
}

static const char *advice_on_quitting(bot_fault fault)
{
    if (fault == BOT_FLOOD)
        return "A game's last view has \"over\": true. Write nothing in answer to it, and nothing "
               "but moves at any other time.";
    if (fault == BOT_TIMEOUT)
        return "When its input ends, it must exit.";
    return "It fails on a game's last view, which has \"over\": true and no legal move, or at the "
           "end of its input. Write nothing for that view, and exit with 0 when the input ends.";
}

/* The first game has a process to itself, so that what follows its ending can be seen apart. */
static bot_fault check_game(bot_process *bot, const char *spec)
{
    bot_fault fault = BOT_OK;
    const char *name = bot->program->name, *advice = NULL;
    int all_moves = 0;
    for (int number = 0, moves; number < GAMES && fault == BOT_OK; number++, all_moves += moves) {
        fault = play(bot, spec, number, &moves);
        if (fault == BOT_NOT_RUN)
            fail(EXIT_BAD_DATA, "%s %s", name, bot->fault_text);
        bool quits = fault == BOT_OK && (number == 0 || number == GAMES - 1);
        if (quits)
            fault = close_bot(bot);
        require_it_ran(bot, fault);
        if (fault == BOT_CRASH && all_moves + moves == 0)
            require_runnable(&bot->program, 1);
        if (fault != BOT_OK && quits) {
            printf("%s: after the game, %s %s\n", spec, name, bot->fault_text);
            advice = advice_on_quitting(fault);
        } else if (fault != BOT_OK) {
            printf("%s: %s %s\n  Its view: %s", spec, name, bot->fault_text, bot->view);
            advice = advice_on_a_move(bot, fault, number > 1 && moves == 0);
        }
    }
    if (fault == BOT_OK)
        printf("%s: ok, %d moves in %d games\n", spec, all_moves, GAMES);
    else
        say_wrapped(2, "  %s", advice);
    flush_output();
    close_bot(bot);
    return fault;
}

/* The built-in games, then the loaded ones. NULL past the last. */
static const char *spec_at(size_t index)
{
    size_t built_in = 0;
    while (games_default_spec(built_in) != NULL)
        built_in++;
    if (index < built_in)
        return games_default_spec(index);
    const games_rules *rules = loaded_games()[index - built_in];
    return rules != NULL ? rules->name : NULL;
}

int check_program(const char *name, const char *spec)
{
    bot_process bot = {.program = find_program(name)};
    if (bot.program == NULL)
        fail(EXIT_BAD_USAGE, "--check takes the name of a --program, not '%s'", name);
    watch_for_signals();
    bot_fault fault = spec != NULL ? check_game(&bot, spec) : BOT_OK;
    bool sound = fault == BOT_OK;
    /* A timeout would only come again, and as slowly. */
    for (size_t i = 0; spec == NULL && fault != BOT_TIMEOUT && spec_at(i) != NULL; i++) {
        fault = check_game(&bot, spec_at(i));
        sound &= fault == BOT_OK;
    }
    if (sound)
        printf("%s follows the protocol.\n", bot.program->name);
    finish_output();
    return sound ? 0 : EXIT_BAD_DATA;
}
