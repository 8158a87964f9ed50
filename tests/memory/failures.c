/* Each allocation fails in turn: the call must say so, leak nothing and change nothing. */
#include "allocator.h"

#include <games/games.h>

#include <criterion/criterion.h>

#include <string.h>

static games_error error;

/* Each scenario gives the status of its first call that failed. */
typedef games_status scenario(const char *spec);

static void fail_each_allocation(scenario *run, const char *spec)
{
    for (long failing = 1;; failing++) {
        heap = (allocator){.failing_call = failing};
        games_status status = run(spec);
        allocator after = heap;
        heap.failing_call = 0;
        cr_assert_eq(after.live_blocks, 0, "%s leaks when allocation %ld fails", spec, failing);
        bool reached = after.calls >= failing;
        cr_assert_eq(status, reached && !after.only_shrank ? GAMES_ERR_MEMORY : GAMES_OK,
                     "%s gives %s when allocation %ld fails", spec, games_status_name(status),
                     failing);
        if (!reached) {
            cr_assert_gt(failing, 1);
            return;
        }
    }
}

static void in_every_game(scenario *run)
{
    for (size_t i = 0; games_default_spec(i) != NULL; i++)
        fail_each_allocation(run, games_default_spec(i));
}

/* A constructor gives NULL exactly when it reports a failure. */
static bool made(const void *handle)
{
    cr_assert_eq(handle != NULL, error.status == GAMES_OK);
    return handle != NULL;
}

static games_action some_move(const games_state *state)
{
    games_action legal[256];
    size_t count = games_state_legal(state, legal, 256);
    return legal[games_state_moves(state) * 7 % (count < 256 ? count : 256)];
}

static games_status play_logged(const char *spec)
{
    games_state *state = NULL, *before = NULL;
    games_events *events = NULL;
    if (made(state = games_state_new(spec, 1, &error)) &&
        made(before = games_state_clone(state, &error)))
        made(events = games_events_new(&error));
    games_status status = error.status;
    while (status == GAMES_OK && games_state_to_move(state) != GAMES_NOBODY) {
        size_t count = games_events_count(events);
        cr_assert_eq(games_state_copy(before, state), GAMES_OK);
        status = games_state_apply_logged(state, some_move(state), events);
        if (status != GAMES_OK) {
            cr_assert(games_state_equal(state, before) && games_events_count(events) == count);
            cr_assert_eq(games_state_apply_logged(state, some_move(state), events), GAMES_OK);
        }
    }
    games_events_free(events);
    games_state_free(before);
    games_state_free(state);
    return status;
}

Test(allocation_failure, in_states_and_events)
{
    in_every_game(play_logged);
}

static games_status read_a_view(const char *spec)
{
    static char view[16384];
    games_state *state = NULL, *read = NULL;
    if (made(state = games_state_new(spec, 1, &error)))
        made(read = games_state_from_json(view, games_state_json(state, 0, view, sizeof view), 1,
                                          &error));
    games_state_free(read);
    games_state_free(state);
    return error.status;
}

Test(allocation_failure, in_states_from_json)
{
    in_every_game(read_a_view);
}

extern const games_rules liars_dice_rules;

static games_status read_a_snapshot(const char *spec)
{
    static char json[4096];
    const games_rules *own[] = {&liars_dice_rules, NULL};
    games_state *state = NULL, *read = NULL;
    if (made(state = games_state_new_among(own, spec, 1, NULL, 0, &error)))
        made(read = games_state_from_json_among(
                 own, json, games_state_snapshot(state, json, sizeof json), 1, &error));
    games_state_free(read);
    games_state_free(state);
    return error.status;
}

Test(allocation_failure, in_the_snapshot_of_a_game_from_outside)
{
    fail_each_allocation(read_a_snapshot, "liars_dice");
}

static games_status take_advice(const char *spec)
{
    games_state *state = NULL;
    games_bot *bot = NULL;
    if (made(state = games_state_new(spec, 1, &error)))
        made(bot = games_bot_new("hard(simulations=30)", &error));
    games_status status = error.status;
    if (status == GAMES_OK)
        status = games_bot_judge(bot, state, some_move(state), 1, &(games_judgement){.cost = 0});
    if (status == GAMES_OK && games_bot_beliefs(bot, state, 0, 1, NULL, 0) == 0)
        status = GAMES_ERR_MEMORY;
    if (status == GAMES_OK)
        status = games_bot_imagine(bot, state, 0, 1);
    games_bot_free(bot);
    games_state_free(state);
    return status;
}

Test(allocation_failure, in_a_bots_advice)
{
    in_every_game(take_advice);
}

static games_status start_a_batch(const char *spec)
{
    static uint8_t observations[2 * 4096], masks[2 * 4096];
    int8_t seats[2];
    games_batch *batch = games_batch_new(spec, 2, 1, &error);
    games_status status = made(batch) ? GAMES_OK : error.status;
    if (status == GAMES_OK && games_state_players(games_batch_state(batch, 0)) > 1)
        status = games_batch_set_bot(batch, 0, "normal");
    if (status == GAMES_OK)
        status = games_batch_reset(batch, observations, masks, seats);
    games_batch_free(batch);
    return status;
}

Test(allocation_failure, in_batches)
{
    in_every_game(start_a_batch);
}

static games_status keep_a_rows_record(const char *spec)
{
    static uint8_t observations[2 * 4096], masks[2 * 4096];
    int8_t seats[2];
    float rewards[2 * BANG_MAX_PLAYERS];
    uint8_t ended[2];
    games_batch *batch = games_batch_new(spec, 2, 1, &error);
    games_status status = made(batch) ? games_batch_keep_records(batch) : error.status;
    if (status == GAMES_OK)
        status = games_batch_reset(batch, observations, masks, seats);
    if (status == GAMES_OK) {
        int32_t indexes[] = {(int32_t)((uint8_t *)memchr(masks, 1, 4096) - masks),
                             GAMES_BATCH_IDLE};
        status = games_batch_step(batch, indexes, observations, masks, seats, rewards, ended);
    }
    if (status == GAMES_OK) {
        status = games_batch_copy(batch, (int32_t[]){0, 1}, batch, (int32_t[]){1, 0}, 2);
        cr_assert_eq(games_state_moves(games_batch_state(batch, 1)), status == GAMES_OK);
    }
    if (status == GAMES_OK) {
        games_record *record = games_batch_record(batch, 1, &error);
        status = made(record) ? GAMES_OK : error.status;
        games_record_free(record);
    }
    games_batch_free(batch);
    return status;
}

Test(allocation_failure, in_the_records_of_a_batch)
{
    in_every_game(keep_a_rows_record);
}

/* A bot takes its memory at its first choice, which here comes in a step. The batch must then be
 * reset, since some of its games have moved. */
static games_status step_with_a_bot(const char *spec)
{
    static uint8_t observation[4096], mask[4096];
    int8_t seat;
    float rewards[BANG_MAX_PLAYERS];
    uint8_t ended;
    games_batch *batch = games_batch_new(spec, 1, 1, &error);
    games_status status =
        made(batch) ? games_batch_set_bot(batch, 1, "hard(simulations=9)") : error.status;
    if (status == GAMES_OK)
        status = games_batch_reset(batch, observation, mask, &seat);
    for (int steps = 0; status == GAMES_OK && steps < 12; steps++) {
        int32_t index = (int32_t)((uint8_t *)memchr(mask, 1, sizeof mask) - mask);
        status = games_batch_step(batch, &index, observation, mask, &seat, rewards, &ended);
        if (status == GAMES_OK)
            continue;
        cr_assert_eq(games_batch_step(batch, &index, observation, mask, &seat, rewards, &ended),
                     GAMES_ERR_NOT_NOW);
        cr_assert_eq(games_batch_reset(batch, observation, mask, &seat), GAMES_OK);
    }
    games_batch_free(batch);
    return status;
}

Test(allocation_failure, in_a_step_with_bots)
{
    fail_each_allocation(step_with_a_bot, "ttt");
    fail_each_allocation(step_with_a_bot, "battleship");
    fail_each_allocation(step_with_a_bot, "mnk");
}

static games_status record_to_the_end(games_record *record)
{
    while (games_state_to_move(games_record_state(record)) != GAMES_NOBODY) {
        size_t moves = games_record_moves(record);
        size_t events = games_record_event_count(record, moves);
        games_status status = games_record_apply(record, some_move(games_record_state(record)));
        if (status != GAMES_OK) {
            cr_assert_eq(games_record_moves(record), moves);
            cr_assert_eq(games_state_moves(games_record_state(record)), moves);
            cr_assert_eq(games_record_event_count(record, moves), events);
            return status;
        }
    }
    return GAMES_OK;
}

static games_status write_and_read(const char *spec)
{
    static char text[1 << 16];
    games_state *start = NULL, *middle = NULL;
    games_record *record = NULL, *read = NULL;
    if (made(start = games_state_new(spec, 1, &error)) &&
        made(record = games_record_new(start, &error)) &&
        (error.status = record_to_the_end(record)) == GAMES_OK &&
        made(middle = games_record_replay(record, 3, &error)))
        made(read = games_record_parse(text, games_record_text(record, text, sizeof text), &error));
    games_record_free(read);
    games_record_free(record);
    games_state_free(middle);
    games_state_free(start);
    return error.status;
}

static games_status read_full_record(const char *head)
{
    static char text[GAMES_MAX_RECORD];
    memset(text, '#', sizeof text);
    memcpy(text, head, strlen(head) + 1);
    text[strlen(head)] = '#';
    games_record *record = games_record_parse(text, sizeof text, &error);
    made(record);
    games_record_free(record);
    return error.status;
}

static games_status name_players(const char *text)
{
    games_record *record = games_record_parse(text, strlen(text), &error);
    if (made(record))
        error.status = games_record_set_player(record, 0, "Ann");
    if (record != NULL && error.status == GAMES_OK)
        error.status = games_record_set_forfeit(record, 0, "crash");
    games_record_free(record);
    return error.status;
}

Test(allocation_failure, in_records)
{
    fail_each_allocation(name_players, "libgames 2\ngame ttt\nmoves\n");
    fail_each_allocation(name_players, "libgames 2\ngame ttt\nplayer 1 \"Bob\"\nmoves\n");
    in_every_game(write_and_read);
    fail_each_allocation(read_full_record, "libgames 1\ngame bang\nmoves\n");
}

static games_status speak(const char *spec)
{
    games_voice *voice = NULL;
    games_state *state = NULL;
    if (made(voice = games_voice_new("fr", &error)))
        made(state = games_state_new_with_names(spec, 1, (const char *[]){"Ann"}, 1, &error));
    games_state_free(state);
    games_voice_free(voice);
    return error.status;
}

Test(allocation_failure, in_voices_and_named_games)
{
    in_every_game(speak);
}

static games_status play_with_bot(const char *spec, const char *level)
{
    games_state *state = NULL;
    games_bot *bot = NULL;
    if (made(state = games_state_new(spec, 1, &error)))
        made(bot = games_bot_new(level, &error));
    games_status status = error.status;
    for (int move = 0; status == GAMES_OK && move < 14 && games_state_legal(state, NULL, 0);
         move++) {
        games_action action = GAMES_NO_ACTION;
        status = games_bot_choose(bot, state, 1, &action);
        if (status != GAMES_OK) {
            cr_assert_eq(action, GAMES_NO_ACTION);
            cr_assert_eq(games_bot_choose(bot, state, 1, &action), GAMES_OK);
        }
        cr_assert_eq(games_state_apply(state, action), GAMES_OK);
    }
    games_bot_free(bot);
    games_state_free(state);
    return status;
}

static games_status play_normal(const char *spec)
{
    return play_with_bot(spec, "normal");
}

static games_status play_hard(const char *spec)
{
    return play_with_bot(spec, "hard(simulations=50)");
}

static games_status play_search(const char *spec)
{
    return play_with_bot(spec, "search(simulations=5)");
}

static games_status play_perfect(const char *spec)
{
    return play_with_bot(spec, "perfect");
}

Test(allocation_failure, in_bots)
{
    fail_each_allocation(play_perfect, "mnk(width=5,height=4,line=4,gravity=true)");
    fail_each_allocation(play_hard, "mnk(width=5,height=4,line=4,gravity=true)");
    in_every_game(play_search);
    in_every_game(play_normal);
    in_every_game(play_hard);
}

static games_status typed_mnk(const char *text)
{
    mnk_board *boards[4] = {0};
    if (made(boards[0] = mnk_board_new(7, 6, 4, true, &error)) &&
        made(boards[1] = mnk_board_parse(text, 3, true, &error)) &&
        made(boards[2] = mnk_board_clone(boards[1], &error)))
        made(boards[3] = mnk_board_after(boards[1], 1, 1, &error));
    for (int i = 0; i < 4; i++)
        mnk_board_free(boards[i]);
    return error.status;
}

static games_status typed_ttt(const char *text)
{
    ttt_board *boards[4] = {0};
    if (made(boards[0] = ttt_board_new(&error)) &&
        made(boards[1] = ttt_board_parse(text, &error)) &&
        made(boards[2] = ttt_board_clone(boards[1], &error)))
        made(boards[3] = ttt_board_after(boards[1], 2, 2, &error));
    for (int i = 0; i < 4; i++)
        ttt_board_free(boards[i]);
    return error.status;
}

static games_status typed_hangman(const char *text)
{
    hangman_dict *dicts[3] = {0};
    hangman_t *games[4] = {0};
    if (made(dicts[0] = hangman_dict_parse(text, strlen(text), &error)) &&
        made(dicts[1] = hangman_dict_with_word(dicts[0], "zèbres", &error)) &&
        made(dicts[2] = hangman_dict_merge(dicts[1], hangman_dict_builtin("fr"), &error)) &&
        made(games[0] = hangman_new(dicts[2], HANGMAN_EASY, 8, 1, &error)) &&
        made(games[1] = hangman_new_with_word("cœur", 8, &error)) &&
        made(games[2] = hangman_clone(games[0], &error)))
        made(games[3] = hangman_after(games[0], "e", &error));
    for (int i = 0; i < 4; i++)
        hangman_free(games[i]);
    for (int i = 0; i < 3; i++)
        hangman_dict_free(dicts[i]);
    return error.status;
}

static games_status typed_hunspell(const char *text)
{
    hangman_dict *dict = hangman_dict_parse_hunspell(text, strlen(text), "NOSUGGEST !", 11, &error);
    made(dict);
    hangman_dict_free(dict);
    return error.status;
}

static games_status typed_battleship(const char *name)
{
    bs_grid *grids[3] = {0};
    bs_game *games[4] = {0};
    if (made(grids[0] = bs_grid_new(3, 3, &error)) &&
        bs_grid_put(grids[0], name, (bs_position){2, {0, 0}, BS_DOWN}) == GAMES_OK &&
        made(grids[1] = bs_grid_clone(grids[0], &error)) &&
        made(grids[2] = bs_grid_after(grids[0], (bs_coord){0, 0}, NULL, &error)) &&
        made(games[0] = bs_game_new_solo(grids[0], false, &error)) &&
        made(games[1] = bs_game_new_match(10, 10, NULL, 0, false, &error)) &&
        made(games[2] = bs_game_clone(games[1], &error)))
        made(games[3] = bs_game_after(games[0], (bs_move){.verb = BS_SHOOT}, NULL, &error));
    for (int i = 0; i < 4; i++)
        bs_game_free(games[i]);
    for (int i = 0; i < 3; i++)
        bs_grid_free(grids[i]);
    return error.status;
}

static games_status typed_bang(const char *name)
{
    bang_setup *setup = NULL;
    bang_game *games[4] = {0};
    bang_move move;
    if (made(setup = bang_setup_new_from_spec("bang(players=5)", &error)) &&
        bang_setup_name(setup, 0, name) == GAMES_OK &&
        made(games[0] = bang_game_new_from_setup(setup, 1, &error)) &&
        made(games[1] = bang_game_new(4, 1, &error)) &&
        made(games[2] = bang_game_clone(games[0], &error)) &&
        bang_game_legal(games[0], GAMES_EVERYTHING, &move, 1) > 0)
        made(games[3] = bang_game_after(games[0], move, &error));
    for (int i = 0; i < 4; i++)
        bang_game_free(games[i]);
    bang_setup_free(setup);
    return error.status;
}

Test(allocation_failure, in_each_games_own_constructors)
{
    fail_each_allocation(typed_mnk, "O###/X##X");
    fail_each_allocation(typed_ttt, "X##/###/###");
    fail_each_allocation(typed_hangman, "maison\nordinateur\nélèves\nmaison\njardin\n");
    fail_each_allocation(typed_hunspell, "3\ngarden/!\nwindow/!\nplanet\n");
    fail_each_allocation(typed_battleship, "Dinghy");
    fail_each_allocation(typed_bang, "Zoë");
}

static games_status check_rules(const char *spec)
{
    return games_rules_check(&liars_dice_rules, &(games_check_plan){spec, .games = 1}, NULL, 0);
}

Test(allocation_failure, in_a_check_of_rules)
{
    fail_each_allocation(check_rules, "liars_dice(dice=1)");
}

/* It goes back and forth by uneven steps, and plays other moves each time. */
static void undo_at_random(const char *spec, bool has_memory)
{
    games_state *played = games_state_new(spec, 1, NULL);
    games_record *record = games_record_new(played, NULL);
    games_state *start = games_state_clone(played, NULL);
    for (size_t round = 0; round < 40; round++) {
        games_action legal[256];
        size_t count;
        for (size_t i = 0; i < round * 5 % 19; i++)
            if ((count = games_state_legal(games_record_state(record), legal, 256)) > 0)
                games_record_apply(record, legal[(round + i) % (count < 256 ? count : 256)]);
        size_t moves = games_record_moves(record);
        heap.failing_call = has_memory ? 0 : heap.calls + 1;
        cr_assert_eq(games_record_undo(record, round * 7 % 17 % (moves + 1)), GAMES_OK);
        heap.failing_call = 0;
        games_state_copy(played, start);
        for (size_t i = 0; i < games_record_moves(record); i++)
            games_state_apply(played, games_record_action(record, i));
        cr_assert(games_state_equal(played, games_record_state(record)), "%s", spec);
    }
    games_state_free(start);
    games_state_free(played);
    games_record_free(record);
}

Test(allocation_failure, does_not_change_what_undo_gives)
{
    for (size_t i = 0; games_default_spec(i) != NULL; i++) {
        heap = (allocator){0};
        undo_at_random(games_default_spec(i), true);
        undo_at_random(games_default_spec(i), false);
        cr_assert_eq(heap.live_blocks, 0);
    }
}
