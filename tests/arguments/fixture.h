/* Good arguments for every public function, named after their types. generate.py uses them. */
#ifndef TESTS_ARGUMENTS_FIXTURE_H
#define TESTS_ARGUMENTS_FIXTURE_H

#include <games/extras.h>
#include <games/games.h>

typedef struct fixture {
    /* Of the game under test. The record and the events have one move. */
    games_state *games_state;
    games_record *games_record;
    games_events *games_events;
    games_action action;
    games_action next_action;
    char action_name[64];
    char view[8192];
    int players;
    size_t told_event; /* One that has a sentence. */

    games_state *other_game;
    games_bot *games_bot;
    games_batch *games_batch; /* Of one game. */
    int32_t index;            /* That of `action`. */
    int32_t batch_index;      /* One that is legal in the batch. */
    games_voice *games_voice;
    games_error reported;
    ttt_board *ttt_board;
    hangman_t *hangman_t;
    hangman_dict *hangman_dict;
    bs_grid *bs_grid;
    bs_game *bs_game;
    bs_ship ship;
    bang_setup *bang_setup;
    bang_game *bang_game;
    bang_move move;
    mnk_board *mnk_board;

    /* Where results go. All of it starts as UNWRITTEN. */
    games_error error;
    char text[16384];
    _Alignas(max_align_t) char out[16384];
} fixture;

extern const games_rules nim_rules;

enum { UNWRITTEN = 'U' };

/* `game` is an index for games_default_spec(). */
fixture *open_fixture(size_t game);

/* Fails the test, with the text of the call, unless its answer was right. */
void close_fixture(fixture *given, bool right, const char *call);

/* Whether every handle, and `out`, are as open_fixture() left them. */
bool is_unchanged(const fixture *given, size_t game);

/* Whether `error` has a status and a message. */
bool has_cause(const fixture *given);

#endif
