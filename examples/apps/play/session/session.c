/* A game's record, and who plays it. */
#include "session.h"

#include "play/terminal/interrupt.h"
#include "play/terminal/private_screen.h"
#include "play/terminal/prompt.h"
#include "reminders.h"
#include "shared/inputs/loaded_games.h"
#include "shared/inputs/records.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"
#include "shared/text/fold.h"
#include "shared/text/language.h"
#include "shared/text/output.h"
#include "shared/text/safe_text.h"

#include <stdio.h>
#include <stdlib.h>

/* The name that the library and saved games know, for one in any letter case or in French. */
static phrase usual_name(const char *name)
{
    static const char *const names[] = {
        HUMAN_NAMES,      COMPUTER_NAMES,     "random|hasard|aléatoire", "normal|moyen",
        "hard|difficile", "search|chercheur", "perfect|parfait",         NULL};
    int known = find_program(name) == NULL ? find_spelling(safe(name).text, names) : -1;
    return known >= 0 ? usual_spelling(names[known]) : phrase_of("%s", name);
}

static bool is_interrupted(const void *unused)
{
    (void)unused;
    return interruption() != 0;
}

static const char *slowness_text(games_speed speed)
{
    return speed == GAMES_SPEED_REFUSED
               ? games_status_text(GAMES_ERR_UNSOLVABLE, language())
               : TR("The bot 'perfect' would keep you waiting too long here; 'hard' would not",
                    "Le robot « perfect » vous ferait trop attendre ici ; pas « hard »");
}

/* For a program, the bot that stands in if it fails. */
static games_bot *make_bot(const session *game, const char *name, int failure, const char *source)
{
    games_error error;
    games_bot *bot = new_builtin_bot(find_program(name) != NULL ? "normal" : name, &error);
    if (bot == NULL && failure == EXIT_BAD_DATA && is_program_name(name))
        fail(failure,
             TR("%s: Unknown bot '%s': give it with --program, or choose others with --seats",
                "%s : robot inconnu « %s » : donnez-le par --program, ou choisissez avec --seats"),
             source, name);
    if (bot == NULL)
        fail_with(failure, source, &error);
    games_speed speed = games_bot_speed(bot, game->state);
    if (speed != GAMES_SPEED_QUICK) /* Nothing could interrupt a slow one. */
        fail(failure, "%s%s%s", source, TR(": ", " : "), slowness_text(speed));
    return bot;
}

/* A list that is too short repeats its last entry. Returns what is left of it. */
static const char *seat_list(session *game, const char *list, int failure, const char *source)
{
    phrase level = usual_name(game->options.level != NULL ? game->options.level : "normal");
    games_bot_free(make_bot(game, level.text, EXIT_BAD_USAGE, "--level"));
    for (int seat = 0, last = games_state_players(game->state) - 1; seat <= last; seat++) {
        int length = (int)strcspn(list, ",\r\n");
        phrase name = usual_name(phrase_of("%.*s", length, list).text);
        snprintf(game->players[seat], MAX_BOT_SPEC, "%.*s", MAX_BOT_SPEC - 1,
                 strcmp(name.text, "computer") == 0 ? level.text : name.text);
        if (strcmp(name.text, "human") == 0)
            game->owner = game->people++ == 0 ? seat : GAMES_NOBODY;
        else
            game->bots[seat] = make_bot(game, game->players[seat], failure, source);
        game->programs[seat] =
            (bot_process){.program = find_program(game->players[seat]), .gives_up = is_interrupted};
        if (seat == last || list[length] == ',')
            list += length + (seat < last);
    }
    return list;
}

/* A bad name in a flag is bad usage; in a saved game it is bad data. */
static void seat_players(session *game, const char *saved_text)
{
    static const char note[] = "\n# seats ";
    const game_options *options = &game->options;
    const char *saved = saved_text != NULL ? strstr(saved_text, note) : NULL;
    int players = games_state_players(game->state);
    if (options->seats == NULL && options->usual_seats == NULL && saved != NULL)
        seat_list(game, saved + strlen(note), EXIT_BAD_DATA, options->resume);
    else if (options->seats == NULL)
        seat_list(game, options->usual_seats != NULL ? options->usual_seats : "human",
                  EXIT_BAD_USAGE, "--level");
    else if (*seat_list(game, options->seats, EXIT_BAD_USAGE, "--seats") == ',')
        fail(EXIT_BAD_USAGE,
             TR("--seats lists more players than the game's %d",
                "--seats compte plus de joueurs que la partie, qui en a %d"),
             players);
    for (int seat = 0; seat < players; seat++)
        if (game->bots[seat] != NULL && game->people == players - 1 && players <= 2)
            games_voice_set_name(game->voice, seat, TR("Computer", "Robot"));
}

/* Once, though a program may open several sessions. */
static void hide_command_line(const session *game)
{
    static bool hidden;
    if (game->options.names_a_secret && game->people > 0 && on_terminal() && !hidden) {
        clear_screen();
        hidden = true;
    }
}

session session_open(games_state *start, const game_options *options, const game_hooks *hooks)
{
    session game = {.options = *options, .hooks = *hooks, .redraw = true};
    game.owner = game.holder = GAMES_NOBODY;
    game.hooks.pace = options->pace >= 0 ? options->pace : hooks->pace;
    game.voice = require(new_voice(language()));
    char *saved_text = NULL;
    game.record = options->resume != NULL ? load_record(options->resume, "games-play", &saved_text)
                                          : require(games_record_new(start, NULL));
    games_state_free(start);
    game.state = games_record_state(game.record);
    const char *found = games_state_game(game.state);
    if (!options->plays_any && strcmp(console_of(found), console_name(options)) != 0)
        fail(EXIT_BAD_DATA,
             TR("%s: this is a game of %s; resume it with games-%s",
                "%s : c'est une partie de %s ; reprenez-la avec games-%s"),
             options->resume, found, console_of(found));
    seat_players(&game, saved_text);
    free(saved_text);
    snprintf(game.file, sizeof game.file, "%s", options->resume != NULL ? options->resume : "");
    if (at_keyboard()) {
        hide_command_line(&game);
        if (options->resume == NULL) /* Else it waits until the screen has been cleared. */
            recall_abandoned_games(console_name(options));
        defer_interrupts();
    }
    return game;
}

void session_end_programs(session *game)
{
    flush_output();
    close_seats(game->programs, GAMES_MAX_SEATS, game->state);
}

void session_close(session *game)
{
    session_end_programs(game);
    for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
        games_bot_free(game->bots[seat]);
    games_record_free(game->record);
    games_voice_free(game->voice);
    if (at_keyboard()) {
        while (early_line() != NULL) /* Neither a menu nor the shell must get these keys. */
            continue;
        flush_output();
        allow_interrupts();
    }
}

phrase player_name(const session *game, int seat)
{
    phrase name = {""};
    APPEND_FROM(&name, games_state_player_name, game->state, seat, game->voice);
    return name;
}

size_t last_move_of(const session *game, int seat)
{
    size_t last = NO_MOVE;
    games_state *state = require(games_record_replay(game->record, 0, NULL));
    for (size_t move = 0; move < games_record_moves(game->record); move++) {
        int mover = games_state_to_move(state);
        if (seat == GAMES_NOBODY ? game->bots[mover] == NULL : mover == seat)
            last = move;
        games_state_apply(state, games_record_action(game->record, move));
    }
    games_state_free(state);
    return last;
}

games_state *session_copy_for_bot(const session *game)
{
    games_state *state = require(games_state_clone(game->state, NULL));
    if (game->hooks.prepare != NULL)
        game->hooks.prepare(game, state);
    return state;
}

uint64_t session_seed(const session *game)
{
    return derived_seed(game->options.seed, games_state_moves(game->state));
}

static games_action choice_of(const session *game, games_bot *bot)
{
    games_state *state = session_copy_for_bot(game);
    games_action action = GAMES_NO_ACTION;
    games_status status = games_bot_choose(bot, state, session_seed(game), &action);
    games_state_free(state);
    require_ok(status);
    return action;
}

games_action session_bot_move(session *game)
{
    int seat = games_state_to_move(game->state);
    bot_process *process = &game->programs[seat];
    if (process->program != NULL) {
        flush_output();
        games_action action;
        if (ask_bot(process, game->state, &action) == BOT_OK)
            return action;
        if (interruption() != 0)
            return GAMES_NO_ACTION;
        append(&game->notice,
               TR("The program %s %s. From here on, normal plays its seat.\n",
                  "Le programme %s %s. Désormais, normal joue à sa place.\n"),
               process->program->name, process->fault_text);
        process->program = NULL;
    }
    return choice_of(game, game->bots[seat]);
}

void session_play(session *game, games_action action)
{
    games_status status = games_record_apply(game->record, action);
    if (status != GAMES_OK)
        say_refusal(status);
}

void tell_who_took_hints(const session *game)
{
    for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
        if (game->took_hint[seat])
            say_wrapped(0, TR("%s%s took a hint.%s", "%s%s a pris un conseil.%s"), ink(YELLOW),
                        player_name(game, seat).text, ink(PLAIN));
}

static void take_screen_back(session *game)
{
    if (at_keyboard())
        end_private_screen();
    else
        clear_screen();
    game->holder = GAMES_NOBODY;
    game->redraw = true;
}

void session_hide_secrets(session *game)
{
    if (game->holder != GAMES_NOBODY)
        take_screen_back(game);
    tell_who_took_hints(game);
    memset(game->took_hint, 0, sizeof game->took_hint);
}
