#include "session.h"

#include "fail.h"
#include "fold.h"
#include "interrupt.h"
#include "language.h"
#include "output.h"
#include "prompt.h"
#include "records.h"
#include "safe_text.h"
#include "saving.h"
#include "seed.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The name that the library and saved games know, for one in any letter case or in French. */
static void write_usual_name(char name[MAX_BOT_SPEC])
{
    static const char *const names[] = {HUMAN_NAMES, COMPUTER_NAMES, "random|hasard|aléatoire",
                                        "normal|moyen", "hard|difficile"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (is_one_of(safe(name).text, names[i]))
            snprintf(name, MAX_BOT_SPEC, "%.*s", (int)strcspn(names[i], "|"), names[i]);
}

/* A bad name in `--seats` is bad usage; in a saved game it is bad data. */
static void seat_player(session *game, int seat, const char *source, int failure)
{
    games_error error;
    if (strcmp(game->players[seat], "human") != 0 &&
        (game->bots[seat] = games_bot_new(game->players[seat], &error)) == NULL)
        fail_with(failure, source, &error);
}

/* Returns what is left of the list once every seat has a name. */
static const char *name_players(session *game, const char *list, const char *level)
{
    for (int seat = 0; seat < games_state_players(session_state(game)); seat++) {
        int length = (int)strcspn(list, ",\r\n");
        snprintf(game->players[seat], MAX_BOT_SPEC, "%.*s", length, list);
        write_usual_name(game->players[seat]);
        if (strcmp(game->players[seat], "computer") == 0)
            snprintf(game->players[seat], MAX_BOT_SPEC, "%s", level);
        bool last_seat = seat == games_state_players(session_state(game)) - 1;
        if (last_seat || list[length] == ',')
            list += length + !last_seat;
    }
    return list;
}

static void seat_players(session *game, const game_options *options, const char *default_seats,
                         const char *level, const char *saved_text)
{
    static const char note[] = "\n# seats ";
    const char *saved = saved_text != NULL ? strstr(saved_text, note) : NULL;
    const char *list = options->seats != NULL ? options->seats : default_seats;
    bool from_file = list == NULL && saved != NULL;
    if (list == NULL)
        list = from_file ? saved + strlen(note) : "human";
    int players = games_state_players(session_state(game));
    if (*name_players(game, list, level) == ',' && options->seats != NULL)
        fail(EXIT_BAD_USAGE,
             TR("--seats lists more players than the game's %d",
                "--seats compte plus de joueurs que la partie, qui en a %d"),
             players);
    const char *source = options->seats != NULL ? "--seats" : "--level";
    for (int seat = 0; seat < players; seat++)
        seat_player(game, seat, from_file ? options->resume : source,
                    from_file ? EXIT_BAD_DATA : EXIT_BAD_USAGE);
}

static void check_level(const char *level)
{
    games_error error;
    games_bot *bot = games_bot_new(level, &error);
    if (bot == NULL)
        fail_with(EXIT_BAD_USAGE, "--level", &error);
    games_bot_free(bot);
}

session session_open(const char *game_name, const games_state *start, const game_options *options,
                     const char *default_seats, session_hooks hooks)
{
    char level[MAX_BOT_SPEC];
    snprintf(level, sizeof level, "%s", options->level != NULL ? options->level : "normal");
    write_usual_name(level);
    check_level(level);
    session game = {.options = *options, .hooks = hooks};
    char *saved_text = NULL;
    game.record = options->resume != NULL ? load_record(options->resume, &saved_text)
                                          : require(games_record_new(start, NULL));
    const char *found = games_state_game(session_state(&game));
    if (strcmp(found, game_name) != 0)
        fail(EXIT_BAD_DATA,
             TR("%s: this is a game of %s; resume it with games-%s",
                "%s : c'est une partie de %s ; reprenez-la avec games-%s"),
             options->resume, found, found);
    seat_players(&game, options, default_seats, level, saved_text);
    free(saved_text);
    snprintf(game.file, sizeof game.file, "%s", options->resume != NULL ? options->resume : "");
    if (at_keyboard()) {
        recall_abandoned_games(game_name);
        defer_interrupts();
    }
    return game;
}

void session_close(session *game)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        games_bot_free(game->bots[seat]);
    games_record_free(game->record);
    if (at_keyboard()) {
        flush_output();
        allow_interrupts();
    }
}

const games_state *session_state(const session *game)
{
    return games_record_state(game->record);
}

bool session_is_bot(const session *game, int seat)
{
    return seat >= 0 && game->bots[seat] != NULL;
}

int session_people(const session *game)
{
    int people = 0;
    for (int seat = 0; seat < games_state_players(session_state(game)); seat++)
        people += !session_is_bot(game, seat);
    return people;
}

bool session_play(session *game, games_action action)
{
    games_status status = games_record_apply(game->record, action);
    if (status != GAMES_OK)
        say_refusal(status);
    return status == GAMES_OK;
}

games_action session_choice(const session *game, games_bot *bot)
{
    games_state *state = require(games_state_clone(session_state(game), NULL));
    if (game->hooks.prepare != NULL)
        game->hooks.prepare(game, state);
    games_action action = GAMES_NO_ACTION;
    uint64_t seed = derived_seed(game->options.seed, games_state_moves(state));
    games_status status = games_bot_choose(bot, state, seed, &action);
    games_state_free(state);
    require_ok(status);
    return action;
}

void session_play_bot(session *game)
{
    if (interruption() != 0) {
        say("\n");
        abandon_game(game);
    }
    games_bot *bot = game->bots[games_state_to_move(session_state(game))];
    require_ok(games_record_apply(game->record, session_choice(game, bot)));
}
