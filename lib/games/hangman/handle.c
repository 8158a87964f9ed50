/* The hangman_t handle: copies, guesses as typed, and conversions. */
#include "games/hangman/rules.h"

#include "engine/events.h"
#include "games/hangman/text.h"
#include "text/error.h"

#include <stdlib.h>

games_status hangman_set_dict(hangman_t *game, const hangman_dict *dict)
{
    if (game == NULL || dict == NULL)
        return GAMES_ERR_ARGUMENT;
    game->dict = dict;
    return GAMES_OK;
}

const hangman_dict *hangman_get_dict(const hangman_t *game)
{
    return game != NULL ? game->dict : NULL;
}

hangman_difficulty hangman_get_difficulty(const hangman_t *game)
{
    return game != NULL ? (hangman_difficulty)game->options.difficulty : HANGMAN_EASY;
}

hangman_t *hangman_clone(const hangman_t *game, games_error *error)
{
    return games_duplicate(game, sizeof *game, error);
}

void hangman_free(hangman_t *game)
{
    free(game);
}

static games_status read_guess(const hangman_t *game, const char *letter, games_action *action)
{
    if (game == NULL || letter == NULL)
        return GAMES_ERR_ARGUMENT;
    if (hangman_is_over(game))
        return GAMES_ERR_GAME_OVER;
    games_span name = games_span_of(letter);
    return hangman_parse_action(&name, action);
}

games_status hangman_check(const hangman_t *game, const char *letter)
{
    games_action action;
    TRY(read_guess(game, letter, &action));
    return hangman_check_action(&game->base, action);
}

games_status hangman_apply(hangman_t *game, const char *letter)
{
    games_action action;
    TRY(read_guess(game, letter, &action));
    return hangman_play_action(&game->base, action);
}

hangman_t *hangman_after(const hangman_t *game, const char *letter, games_error *error)
{
    if (games_report(error, hangman_check(game, letter)) != GAMES_OK)
        return NULL;
    hangman_t *next = hangman_clone(game, error);
    hangman_apply(next, letter);
    return next;
}

int hangman_length(const hangman_t *game)
{
    return game != NULL ? game->length : 0;
}

games_status hangman_event_at(const games_events *events, size_t index, int viewer,
                              hangman_event *event)
{
    games_event stored;
    if (event == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(games_events_read(events, index, viewer, &hangman_rules, &stored));
    bool hit = stored.type == HANGMAN_EVENT_HIT;
    *event = (hangman_event){.type = (hangman_event_type)stored.type,
                             .seat = stored.seat,
                             .letter = (char)('A' + stored.value),
                             .count = hit ? stored.detail : 0,
                             .tries_left = hit ? 0 : stored.detail};
    return GAMES_OK;
}

games_state *hangman_as_state(hangman_t *game)
{
    return (games_state *)game;
}

const games_state *hangman_as_const_state(const hangman_t *game)
{
    return (const games_state *)game;
}

hangman_t *hangman_from_state(games_state *state)
{
    return games_is(state, &hangman_rules) ? (hangman_t *)state : NULL;
}

const hangman_t *hangman_from_const_state(const games_state *state)
{
    return games_is(state, &hangman_rules) ? (const hangman_t *)state : NULL;
}
