#include "match.h"

#include "console/fail.h"
#include "console/records.h"
#include "console/seed.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Through the spec, so that a record of the game keeps its language and difficulty. */
static games_state *deal_word(const plan *games, uint64_t seed, games_error *error)
{
    const char *word =
        games->every_word
            ? hangman_dict_word_by_difficulty(games->dict, games->difficulty, seed - 1)
            : hangman_dict_pick_by_difficulty(games->dict, games->difficulty, seed, NULL);
    char spec[2 * SPEC_SIZE];
    snprintf(spec, sizeof spec, "%.*s,word=%s)", (int)strlen(games->roster.spec) - 1,
             games->roster.spec, word);
    games_state *state = games_state_new(spec, seed, error);
    hangman_set_dict(hangman_from_state(state), games->dict);
    return state;
}

static games_state *deal(const plan *games, uint64_t seed)
{
    games_error error;
    games_state *state = games->dict != NULL ? deal_word(games, seed, &error)
                                             : games_state_new(games->spec, seed, &error);
    if (state == NULL)
        fail(EXIT_BAD_DATA, "seed %" PRIu64 ": %s", seed, error.message);
    return state;
}

static games_action choose(games_bot *bot, games_state *copy, uint64_t seed, uint64_t move)
{
    /* If a crowded fleet cannot be dealt afresh, play without looking at anything. */
    games_bot *blind = NULL;
    if (games_state_resample(copy, games_state_to_move(copy), derived_seed(seed, 2 * move)) !=
        GAMES_OK)
        bot = blind = require(games_bot_new("random", NULL));
    games_action action = GAMES_NO_ACTION;
    require_ok(games_bot_choose(bot, copy, derived_seed(seed, 2 * move + 1), &action));
    games_bot_free(blind);
    return action;
}

/* `record` may be NULL. */
static void play_out(const plan *games, games_state *state, games_bot *const *bots,
                     const result *seating, games_record *record)
{
    games_state *view = require(games_state_clone(state, NULL));
    for (uint64_t move = 0; move < games->max_moves; move++) {
        int seat = games_state_to_move(state);
        if (seat == GAMES_NOBODY)
            break;
        games_state_copy(view, state);
        games_action action = choose(bots[seating->bots[seat]], view, seating->seed, move);
        require_ok(games_state_apply(state, action));
        if (record != NULL)
            require_ok(games_record_apply(record, action));
    }
    games_state_free(view);
}

static void save_record(const plan *games, uint64_t index, const result *game,
                        const games_record *record)
{
    char path[4096];
    int turn = (int)(index % (uint64_t)games->games_per_seed) + 1;
    if (games->games_per_seed > 1)
        snprintf(path, sizeof path, "%s/%" PRIu64 "-%d.txt", games->records, game->seed, turn);
    else
        snprintf(path, sizeof path, "%s/%" PRIu64 ".txt", games->records, game->seed);
    char *text = require(record_as_text(record));
    FILE *file = fopen(path, "w");
    if (file == NULL || fputs(text, file) == EOF || fclose(file) != 0)
        fail(EXIT_BAD_DATA, "%s: %s", path, strerror(errno));
    free(text);
}

/* The rotation comes from the seed, so a game is the same in whichever range it is played. */
static result take_seats(const plan *games, uint64_t index)
{
    result game = {.seed = games->first_seed + index / (uint64_t)games->games_per_seed,
                   .players = (uint8_t)games->players};
    game.first_bot_seat = (uint8_t)(game.seed % game.players);
    const uint8_t *lineup = games->lineup + index % (uint64_t)games->games_per_seed;
    for (int i = 0; i < game.players; i++)
        game.bots[(game.first_bot_seat + i) % game.players] = lineup[i];
    return game;
}

static void note_ending(result *game, const games_state *state)
{
    game->moves = (uint32_t)games_state_moves(state);
    game->capped = games_state_to_move(state) != GAMES_NOBODY;
    for (int seat = 0; seat < game->players; seat++) {
        game->winners |= (uint8_t)((games_state_score(state, seat) > 0) << seat);
        game->roles[seat] =
            (uint8_t)bang_game_role(bang_game_from_const_state(state), GAMES_EVERYTHING, seat);
    }
    hangman_word(hangman_from_const_state(state), GAMES_EVERYTHING, game->word, sizeof game->word);
}

static void play_baseline(const plan *games, result *game, games_bot *const *bots)
{
    result seating = *game;
    seating.bots[game->first_bot_seat] = (uint8_t)games->baseline;
    games_state *state = deal(games, game->seed);
    play_out(games, state, bots, &seating, NULL);
    game->has_baseline = true;
    game->baseline = (uint8_t)games->baseline;
    game->baseline_won = games_state_score(state, game->first_bot_seat) > 0;
    games_state_free(state);
}

result play_match(const plan *games, uint64_t index, games_bot *const *bots)
{
    result game = take_seats(games, index);
    games_state *state = deal(games, game.seed);
    games_record *record = games->records != NULL ? require(games_record_new(state, NULL)) : NULL;
    play_out(games, state, bots, &game, record);
    note_ending(&game, state);
    if (record != NULL)
        save_record(games, index, &game, record);
    games_record_free(record);
    games_state_free(state);
    if (games->baseline >= 0)
        play_baseline(games, &game, bots);
    return game;
}
