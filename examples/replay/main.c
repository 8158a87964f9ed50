/* games-replay: checks a record of any game, and shows it. */
#include "console/fail.h"
#include "console/options.h"
#include "console/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int read_viewer(const char *view, const games_state *state)
{
    if (view == NULL || strcmp(view, "everything") == 0)
        return GAMES_EVERYTHING;
    if (strcmp(view, "spectator") == 0)
        return GAMES_NOBODY;
    return (int)flag_number("view", view, 0, (uint64_t)games_state_players(state) - 1);
}

static void print_and_free(char *text)
{
    fputs(require(text), stdout);
    free(text);
}

/* A move's own event knows whether its name is a secret. */
static bool is_hidden(const games_events *caused, int viewer)
{
    char *json = require(events_as_json(caused, 0, viewer));
    bool hidden = strstr(json, "\"move\":null") != NULL;
    free(json);
    return hidden;
}

static void show_game(const games_record *record, size_t moves, int viewer)
{
    games_state *state = require(games_record_replay(record, 0, NULL));
    games_events *caused = require(games_events_new(NULL));
    char text[1024];
    games_state_spec(state, text, sizeof text);
    printf("%s\n\n", text);
    print_and_free(view_as_text(state, viewer));
    for (size_t i = 0; i < moves; i++) {
        games_action action = games_record_action(record, i);
        int seat = games_state_to_move(state);
        games_events_clear(caused);
        require_ok(games_state_apply_logged(state, action, caused));
        games_action_name(state, action, text, sizeof text);
        printf("\nMove %zu, seat %d: %s\n", i + 1, seat,
               is_hidden(caused, viewer) ? "(hidden)" : text);
        print_and_free(view_as_text(state, viewer));
    }
    games_events_free(caused);
    games_state_free(state);
}

/* In a valid hangman record, only the spec's option and the set-up line can hold these letters. */
static bool gives_its_word(const char *text)
{
    for (; *text != '\0'; text += *text == '#' ? strcspn(text, "\r\n") : 1)
        if (strncasecmp(text, "word", strlen("word")) == 0)
            return true;
    return false;
}

static games_record *load_and_warn(const char *path)
{
    char *text;
    games_record *record = load_record(path, &text);
    if (hangman_from_const_state(games_record_state(record)) != NULL && !gives_its_word(text))
        notify("%s: no 'word' line: the seed picked the word, and another version may pick "
               "another; add the line to keep this game",
               path);
    free(text);
    return record;
}

int main(int argc, char **argv)
{
    const char *json = NULL, *view = NULL, *until = NULL;
    const flag flags[] = {
        {"json", NULL, "print only the last position's view, as JSON", NULL, &json, 0},
        {"view", "SEAT", "whose view: a seat from 0, spectator, or everything (default)", NULL,
         &view, 0},
        {"moves", "N", "stop after the first N moves", NULL, &until, 0},
        {0}};
    const program self = {"games-replay", "FILE",
                          "Check a record and show its game. The file - is standard input.", NULL,
                          flags};
    int operand = read_options(&self, argc, argv, NULL);
    if (operand != argc - 1)
        fail(EXIT_BAD_USAGE, "name one record");

    games_record *record = load_and_warn(argv[operand]);
    int viewer = read_viewer(view, games_record_state(record));
    size_t moves = games_record_moves(record);
    if (until != NULL)
        moves = (size_t)flag_number("moves", until, 0, moves);
    if (json != NULL) {
        games_state *last = require(games_record_replay(record, moves, NULL));
        print_and_free(view_as_json(last, viewer));
        putchar('\n');
        games_state_free(last);
    } else {
        show_game(record, moves, viewer);
    }
    games_record_free(record);
    return finish_output();
}
