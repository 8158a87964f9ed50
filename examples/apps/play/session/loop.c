/* A game from start to end: who has the screen, and what they are told. */
#include "console.h"
#include "play/terminal/interrupt.h"
#include "play/terminal/private_screen.h"
#include "reminders.h"
#include "saving.h"

#include <signal.h>
#include <stdlib.h>

enum { SPEED_UP = 5 }; /* How much faster the game goes once every person is out of it. */

static void draw(session *game, int viewer)
{
    if (game->hooks.draw != NULL) {
        game->hooks.draw(game, viewer);
    } else {
        char *overview = require(view_as_text(game->state, viewer, game->voice));
        say_unbroken("\n");
        say_unbroken(overview);
        free(overview);
    }
    game->redraw = false;
}

void say_prompt(const session *game, int viewer)
{
    phrase prompt = {""};
    APPEND_FROM(&prompt, games_state_prompt, game->state, viewer, game->voice);
    say_wrapped(0, "%s", prompt.text);
}

/* Only where a score says more than the verdict does. */
static void say_scores(const session *game)
{
    int players = games_state_players(game->state);
    bool has_fraction = false;
    for (int seat = 0; seat < players; seat++) {
        double score = games_state_score(game->state, seat);
        has_fraction |= score != 0 && score > -1 && score < 1;
    }
    for (int seat = 0; seat < players && has_fraction; seat++) {
        phrase score = phrase_of("%+.3g", games_state_score(game->state, seat));
        char *point = strchr(score.text, '.');
        if (point != NULL && in_french())
            *point = ',';
        say(TR("Score of %s: %s\n", "Score de %s : %s\n"), player_name(game, seat).text,
            score.text);
    }
}

void say_verdict(const session *game)
{
    say_scores(game);
    phrase verdict = {""};
    APPEND_FROM(&verdict, games_state_verdict, game->state, game->owner, game->voice);
    double score = games_state_score(game->state, game->owner);
    say_wrapped(0, "%s%s%s",
                ink(score > 0   ? GREEN
                    : score < 0 ? RED
                                : BOLD),
                verdict.text, ink(PLAIN));
}

static size_t count_events(const session *game)
{
    return games_events_count(games_record_events(game->record));
}

static void tell(const session *game, size_t first, int viewer)
{
    for (size_t event = first; event < count_events(game); event++) {
        phrase sentence = {""};
        APPEND_FROM(&sentence, games_record_sentence, game->record, event, viewer, game->voice);
        if (*sentence.text != '\0' && game->hooks.tell != NULL)
            game->hooks.tell(game, event, sentence.text);
        else if (*sentence.text != '\0')
            say_wrapped(2, "%s", sentence.text);
    }
}

/* The first event of a seat's last move. */
static size_t first_event_of_last_move(const session *game, int seat)
{
    size_t move = last_move_of(game, seat);
    return move != NO_MOVE ? games_record_event_count(game->record, move) : 0;
}

static void give_screen(session *game, int seat)
{
    if (at_keyboard())
        begin_private_screen();
    game->holder = seat;
}

/* Tells the new events, as far as everybody at the screen may know them. */
static void tell_public_events(session *game)
{
    session_hide_secrets(game);
    if (*game->notice.text != '\0')
        say("%s%s%s", ink(YELLOW), game->notice.text, ink(PLAIN));
    *game->notice.text = '\0';
    tell(game, game->told_to_all, game->owner);
    game->told_to_all = count_events(game);
}

static bool is_shared(const session *game)
{
    return game->people > 1 && !game->has_no_secrets;
}

static void hand_over(session *game, int seat)
{
    tell_public_events(game);
    say_wrapped(0,
                TR("\nPass the terminal to %s%s%s. Everybody else, look away.",
                   "\nPassez le terminal à %s%s%s. Les autres, ne regardez pas."),
                ink(BOLD), player_name(game, seat).text, ink(PLAIN));
    session_hand_over(game, TR("Press Enter when ready. ", "Appuyez sur Entrée. "));
    clear_screen();
    give_screen(game, seat);
    game->told_to_holder = first_event_of_last_move(game, seat);
    game->redraw = true;
}

/* A move cannot be undone after a hand-over, so on a terminal its player confirms it first. False
 * if they typed `undo` or `show`, and so keep the screen. */
static bool confirm_hand_over(session *game)
{
    if (!at_keyboard() || game->holder == GAMES_NOBODY || game->hooks.undo_refusal == NULL ||
        game->hooks.undo_refusal(game) != NULL)
        return true;
    draw(game, game->holder);
    const char *answer;
    do
        answer = session_ask(
            game, TR("Before you pass the terminal, hide this with Enter; or type undo\n",
                     "Avant de passer le terminal, cachez ceci avec Entrée ; ou tapez annuler\n"));
    while (answer != NULL && *answer != '\0');
    return answer != NULL;
}

static void introduce_once(session *game, int seat)
{
    if (game->hooks.introduce != NULL && seat >= 0 && !game->introduced[seat]) {
        game->hooks.introduce(game, seat);
        game->introduced[seat] = true;
    }
}

static void play_by_name(session *game, const char *name)
{
    games_action action;
    games_status status = games_action_parse(game->state, name, &action);
    if (status == GAMES_OK)
        session_play(game, action);
    else
        say_refusal(status);
}

static void play_person(session *game, int seat)
{
    if (was_suspended())
        session_hide_secrets(game);
    if (!is_shared(game)) {
        tell_public_events(game);
    } else if (game->holder != seat) {
        if (!confirm_hand_over(game))
            return;
        hand_over(game, seat);
    }
    introduce_once(game, seat);
    if (is_shared(game))
        tell(game, game->told_to_holder, seat);
    game->told_to_holder = count_events(game);
    draw(game, seat);
    if (game->hooks.ask != NULL) {
        game->hooks.ask(game);
    } else {
        say_prompt(game, seat);
        session_ask_move(game, "> ", play_by_name);
    }
}

static bool a_person_is_in(const session *game)
{
    for (int seat = 0; seat < games_state_players(game->state); seat++)
        if (game->bots[seat] == NULL &&
            (game->hooks.is_out == NULL || !game->hooks.is_out(game, seat)))
            return true;
    return false;
}

void session_play_bot(session *game)
{
    let_read(game->pause);
    games_action action = interruption() == 0 ? session_bot_move(game) : GAMES_NO_ACTION;
    if (action == GAMES_NO_ACTION) {
        say("\n");
        abandon_game(game);
    }
    require_ok(games_record_apply(game->record, action));
}

static void play_bot(session *game)
{
    bool all_out = game->people > 0 && !a_person_is_in(game);
    bool quiet = is_shared(game) && !all_out; /* Events wait for the next person. */
    game->pause = quiet ? 0 : all_out ? game->hooks.pace / SPEED_UP : game->hooks.pace;
    if (!quiet)
        tell_public_events(game);
    if (all_out && game->owner != GAMES_NOBODY && !game->told_all_are_out)
        say_prompt(game, game->owner); /* It says how they can still win. */
    game->told_all_are_out = all_out;
    if (game->hooks.play_bot != NULL) {
        game->hooks.play_bot(game);
        return;
    }
    if (game->people == 0)
        draw(game, GAMES_NOBODY);
    session_play_bot(game);
}

/* Several people at a keyboard need a screen that can be cleared. It may still hold what they were
 * shown before the game was saved. */
static void prepare_shared_screen(const session *game)
{
    if (!obeys_codes())
        fail(EXIT_BAD_USAGE,
             TR("this screen cannot be cleared, so each player would see the others' secrets: "
                "play with no | or > after the command, on a terminal whose TERM is not dumb",
                "cet écran ne peut pas être effacé, et chacun verrait les secrets des autres : "
                "jouez sans | ni > après la commande, sur un terminal dont TERM n'est pas dumb"));
    if (game->options.resume != NULL)
        clear_screen();
}

static void open_screen(session *game)
{
    int first = games_state_to_move(game->state);
    if (at_keyboard() && is_shared(game) && first != GAMES_NOBODY)
        prepare_shared_screen(game);
    bool resumed_at_keyboard = at_keyboard() && game->options.resume != NULL;
    if (resumed_at_keyboard)
        recall_abandoned_games(console_name(&game->options));
    games_entry about = game_entry(games_state_game(game->state), game->voice);
    if (on_terminal() && game->people > 0)
        say_wrapped(0,
                    TR("%s%s%s - Type rules to learn how to play, or help, at any time.",
                       "%s%s%s - Tapez règles pour apprendre à jouer, ou aide, à tout moment."),
                    ink(BOLD), about.title, ink(PLAIN));
    bool has_pauses =
        game->hooks.pace > 0 && !is_shared(game) && game->people < games_state_players(game->state);
    if (on_terminal() && at_keyboard() && has_pauses)
        say_line(TR("While the computer plays, any key skips ahead.",
                    "Quand l'ordinateur joue, toute touche accélère."));
    introduce_once(game, game->owner);
    /* A resumed game is told from a person's last move, if somebody else may have played since. */
    bool alone = games_state_players(game->state) == 1;
    game->told_to_all = alone ? count_events(game) : first_event_of_last_move(game, GAMES_NOBODY);
    /* Nobody has a secret yet, unless a record's set-up gave them one. */
    if (is_shared(game) && game->hooks.introduce == NULL && games_record_moves(game->record) == 0 &&
        !resumed_at_keyboard)
        give_screen(game, first);
}

void session_run(session *game)
{
    if (at_keyboard() && game->people > 0)
        signal(SIGPIPE, SIG_IGN); /* If the output's reader goes, the game must still be saved. */
    open_screen(game);
    int bot_moves = 0, most = game->hooks.most_bot_moves;
    for (int seat; (seat = games_state_to_move(game->state)) != GAMES_NOBODY;) {
        bot_moves = game->bots[seat] != NULL ? bot_moves + 1 : 0;
        if (most > 0 && bot_moves > most)
            break;
        if (bot_moves > 0)
            play_bot(game);
        else
            play_person(game, seat);
    }
    tell_public_events(game);
    game->redraw = true;
    if (game->hooks.conclude != NULL)
        game->hooks.conclude(game);
    else
        draw(game, game->options.plays_any ? game->owner : GAMES_NOBODY);
    if (games_state_to_move(game->state) != GAMES_NOBODY)
        say_wrapped(0,
                    TR("Stopped without a winner: the computer players made %d moves in a row.",
                       "Partie arrêtée sans vainqueur : l'ordinateur a joué %d coups d'affilée."),
                    most);
    else if (game->hooks.conclude == NULL)
        say_verdict(game);
    session_close(game);
}
