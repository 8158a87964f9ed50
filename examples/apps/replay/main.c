/* games-replay: checks a record of any game, and tells it. */
#include "shared/flags/options.h"
#include "shared/inputs/records.h"
#include "shared/text/fail.h"
#include "shared/text/language.h"
#include "shared/text/output.h"

#include <stdio.h>
#include <stdlib.h>

static int read_viewer(const char *view, const games_state *state)
{
    if (view == NULL || strcmp(view, "everything") == 0)
        return GAMES_EVERYTHING;
    if (strcmp(view, "spectator") == 0)
        return GAMES_NOBODY;
    return (int)flag_number("view", view, 0, (uint64_t)games_state_players(state) - 1);
}

/* The sentences of the events from `first` up to `end`, then the position that they lead to. */
static void show_step(const games_record *record, size_t first, size_t end,
                      const games_state *state, int viewer, const games_voice *voice)
{
    for (size_t event = first; event < end; event++) {
        phrase sentence = {""};
        if (APPEND_FROM(&sentence, games_record_sentence, record, event, viewer, voice) > 0)
            say_wrapped(2, "%s", sentence.text);
    }
    char *overview = require(view_as_text(state, viewer, voice));
    say_unbroken(overview);
    free(overview);
    phrase outlook = {""};
    APPEND_FROM(&outlook, games_state_prompt, state, viewer, voice);
    APPEND_FROM(&outlook, games_state_verdict, state, viewer, voice);
    say_wrapped(0, "%s", outlook.text);
}

static void show_game(const games_record *record, size_t moves, int viewer)
{
    games_voice *voice = require(games_voice_new(language(), NULL));
    games_state *state = require(games_record_replay(record, 0, NULL));
    phrase spec = {""};
    APPEND_FROM(&spec, games_state_spec, state);
    say("%s\n\n", spec.text);
    show_step(record, 0, games_record_event_count(record, 0), state, viewer, voice);
    for (size_t i = 0; i < moves; i++) {
        games_action action = games_record_action(record, i);
        int seat = games_state_to_move(state);
        phrase heading = phrase_of(TR("Move %zu, ", "Coup %zu, "), i + 1);
        APPEND_FROM(&heading, games_state_player_name, state, seat, voice);
        /* To others a move's name may be a secret, and the story tells what they saw of it. */
        if (viewer == GAMES_EVERYTHING || viewer == seat)
            append(&heading, TR(": %s", " : %s"), move_name(state, action).text);
        say("\n%s%s%s\n", ink(BOLD), heading.text, ink(PLAIN));
        require_ok(games_state_apply(state, action));
        show_step(record, games_record_event_count(record, i),
                  games_record_event_count(record, i + 1), state, viewer, voice);
    }
    games_state_free(state);
    games_voice_free(voice);
}

/* Each position's view, with one more field: the events that led to it. */
static void print_each_view(const games_record *record, size_t moves, int viewer)
{
    games_state *start = require(games_record_replay(record, 0, NULL));
    games_record *so_far = require(games_record_new(start, NULL));
    for (size_t move = 0, told = 0; move <= moves; move++) {
        if (move > 0)
            require_ok(games_record_apply(so_far, games_record_action(record, move - 1)));
        char *view = require(view_as_json(games_record_state(so_far), viewer));
        char *events = require(events_as_json(games_record_events(so_far), told, viewer));
        printf("%.*s,\"events\":%s}\n", (int)strlen(view) - 1, view, events);
        told = games_record_event_count(so_far, move);
        free(view);
        free(events);
    }
    games_record_free(so_far);
    games_state_free(start);
}

int main(int argc, char **argv)
{
    const char *json = NULL, *each = NULL, *view = NULL, *until = NULL;
    const flag flags[] = {
        {"json", NULL, "print only the last position's view, as JSON",
         "n'afficher que la vue de la dernière position, en JSON", &json, 0},
        {"each", NULL, "with --json: print a line for every position, with its events",
         "avec --json : afficher une ligne par position, avec ses événements", &each, 0},
        {"view", "SEAT", "whose view: a seat from 0, spectator, or everything (default)",
         "le point de vue : une place à partir de 0, spectator ou everything (défaut)", &view, 0},
        {"moves", "N", "stop after the first N moves", "s'arrêter après les N premiers coups",
         &until, 0},
        game_flag(),
        {0}};
    const program self = {
        "games-replay", "FILE", "Check a record and tell its game. The file - is standard input.",
        "Vérifier une partie enregistrée, et la raconter. Le fichier - est l'entrée standard.",
        flags};
    int operand = read_options(&self, argc, argv, NULL);
    require_flag("each", each, "json", json);
    if (operand != argc - 1)
        fail(EXIT_BAD_USAGE, TR("name one record", "indiquez une partie enregistrée"));

    games_record *record = load_record(argv[operand], self.name, NULL);
    int viewer = read_viewer(view, games_record_state(record));
    size_t moves = games_record_moves(record);
    if (until != NULL)
        moves = (size_t)flag_number("moves", until, 0, moves);
    if (each != NULL) {
        print_each_view(record, moves, viewer);
    } else if (json != NULL) {
        games_state *last = require(games_record_replay(record, moves, NULL));
        char *text = require(view_as_json(last, viewer));
        puts(text);
        free(text);
        games_state_free(last);
    } else {
        show_game(record, moves, viewer);
    }
    games_record_free(record);
    return finish_output();
}
