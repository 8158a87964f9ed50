/* What a tree search does with a batch: loading, copying, idling, and keeping ended games. */
#include "run.h"

#include <criterion/criterion.h>

#include <string.h>

static const char *const specs[] = {"ttt",
                                    "hangman",
                                    "battleship(width=4,height=3,fleet=3;2)",
                                    "bang(players=3)",
                                    "mnk(width=7,height=6,line=4,gravity=true)",
                                    "mnk(width=8,height=8,line=3)",
                                    "mnk(width=9,height=3,line=3)",
                                    "mnk(width=3,height=9,line=3)"};

static void in_every_spec(void (*test)(const char *spec))
{
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++)
        test(specs[i]);
}

static const games_state *row_of(const run *it, size_t i)
{
    return games_batch_state(it->batch, i);
}

static void look(run *it)
{
    for (size_t i = 0; i < GAMES; i++)
        it->indexes[i] = GAMES_BATCH_IDLE;
    assert_ok(step(it));
}

static void assert_row(const run *it, size_t i, const games_state *state)
{
    bool agrees = games_state_equal(row_of(it, i), state) && shows(it, i, state) &&
                  it->ended[i] == (games_state_to_move(state) == GAMES_NOBODY);
    for (int seat = 0; seat < it->players; seat++)
        agrees &=
            it->rewards[i * (size_t)it->players + (size_t)seat] == games_state_score(state, seat);
    if (!agrees)
        cr_assert_fail("row %zu: %s", i, view_json(state, GAMES_EVERYTHING));
}

/* Some rows, each from any row: chains, circles, forks and rows that stay all come up. */
static size_t pick_pairs(int32_t *targets, int32_t *sources, games_rng *rng)
{
    size_t count = 0;
    bool turns = games_rng_below(rng, 3) == 0;
    for (int32_t row = 0; row < GAMES; row++) {
        targets[count] = row;
        sources[count] = turns ? (row + 2) % GAMES : (int32_t)games_rng_below(rng, GAMES);
        count += turns || games_rng_below(rng, 3) == 0;
    }
    return count;
}

static void play_index(games_state *state, int32_t index)
{
    games_action action;
    if (index != GAMES_BATCH_IDLE && games_index_to_action(state, index, &action) == GAMES_OK)
        games_state_apply(state, action);
}

static void search_at_random(const char *spec)
{
    run *it = open_run(spec, GAMES, 3);
    assert_ok(games_batch_set_restart(it->batch, GAMES_RESTART_NEVER));
    assert_ok(games_batch_keep_records(it->batch));
    reset(it);
    games_rng rng = {1};
    for (int round = 0; round < 120; round++) {
        games_state *singles[GAMES];
        int32_t targets[GAMES], sources[GAMES];
        size_t count = pick_pairs(targets, sources, &rng);
        for (size_t i = 0; i < GAMES; i++)
            singles[i] = games_state_clone(row_of(it, i), NULL);
        for (size_t i = 0; i < count; i++)
            games_state_copy(singles[targets[i]], row_of(it, (size_t)sources[i]));
        assert_ok(games_batch_copy(it->batch, targets, it->batch, sources, count));
        look(it);
        choose(it, &rng);
        it->indexes[round % GAMES] = GAMES_BATCH_IDLE;
        assert_ok(step(it));
        for (size_t i = 0; i < GAMES; i++) {
            play_index(singles[i], it->indexes[i]);
            assert_row(it, i, singles[i]);
            games_state_free(singles[i]);
        }
    }
    for (size_t i = 0; i < GAMES; i++) {
        games_record *record = games_batch_record(it->batch, i, NULL);
        cr_assert(games_state_equal(games_record_state(record), row_of(it, i)), "%s", spec);
        games_record_free(record);
    }
    close_run(it);
}

Test(rows, that_are_copied_idled_and_ended_match_single_states_and_their_records)
{
    in_every_spec(search_at_random);
}

static void load_every_position(const char *spec)
{
    run *it = open_run(spec, GAMES, 3), *other = open_run(spec, GAMES, 4);
    games_rng rng = {2};
    games_state *state = state_from_spec(spec, 9);
    do {
        choose(other, &rng);
        assert_ok(step(other));
        assert_ok(games_batch_load(it->batch, 5, state));
        assert_ok(games_batch_copy(other->batch, (int32_t[]){7}, it->batch, (int32_t[]){5}, 1));
        look(other);
        assert_row(other, 7, state);
    } while (games_state_playout(state, games_rng_next(&rng), 3) > 0);
    choose(other, &rng);
    other->indexes[7] = 9999;
    assert_ok(step(other));
    cr_assert(games_state_moves(row_of(other, 7)) == 0 && other->ended[7] == 0, "%s", spec);
    games_state_free(state);
    close_run(it);
    close_run(other);
}

Test(rows, take_any_position_and_pass_it_to_another_batch_where_an_ended_one_restarts)
{
    in_every_spec(load_every_position);
}

static void idle_among_plain_steps(const char *spec)
{
    run *it = open_run(spec, GAMES, 3);
    games_rng rng = {3};
    for (int round = 0; round < 60; round++) {
        choose(it, &rng);
        it->indexes[1] = round % 3 == 2 ? GAMES_BATCH_IDLE : it->indexes[1];
        games_state *before = games_state_clone(row_of(it, 1), NULL);
        assert_ok(step(it));
        if (round % 3 == 2)
            assert_row(it, 1, before);
        games_state_free(before);
    }
    close_run(it);
}

Test(rows, can_idle_in_a_batch_with_no_other_setting)
{
    in_every_spec(idle_among_plain_steps);
}

Test(rows, show_the_last_position_to_the_caller_and_restart_at_the_next_step)
{
    run *it = open_run("ttt", 1, 0);
    assert_ok(games_batch_set_restart(it->batch, GAMES_RESTART_NEXT_STEP));
    assert_ok(games_batch_set_bot(it->batch, 0, "hard"));
    assert_ok(games_batch_keep_records(it->batch));
    assert_ok(games_batch_keep_records(it->batch));
    reset(it);
    do {
        it->indexes[0] = (int32_t)((uint8_t *)memchr(it->masks, 1, 9) - it->masks);
        assert_ok(step(it));
    } while (!it->ended[0]);
    look(it);
    cr_assert(it->seats[0] == 1 && it->rewards[1] == -1);
    games_record *record = games_batch_record(it->batch, 0, NULL);
    assert_row(it, 0, games_record_state(record));
    games_record_free(record);
    it->indexes[0] = -1;
    assert_ok(step(it));
    cr_assert(it->ended[0] == 0 && it->rewards[1] == 0 && games_state_moves(row_of(it, 0)) == 1);
    close_run(it);
}

Test(rows, keep_a_game_that_was_cut_off_with_no_legal_index)
{
    run *it = open_run("battleship(players=1,repeats=true)", 1, 0);
    assert_ok(games_batch_set_restart(it->batch, GAMES_RESTART_NEVER));
    for (int i = 0; i < GAMES_MAX_BATCH_MOVES + 2; i++)
        if (step(it) != GAMES_OK)
            cr_assert_fail("step %d", i);
    cr_assert_eq(it->ended[0], GAMES_BATCH_CUT_OFF);
    cr_assert_eq(games_state_moves(row_of(it, 0)), GAMES_MAX_BATCH_MOVES);
    cr_assert_null(memchr(it->masks, 1, it->index_count));
    close_run(it);
}

Test(rows, that_are_loaded_have_their_bots_play_and_no_record_unless_they_are_starts)
{
    run *it = open_run("hangman", 2, 0), *plain = open_run("hangman", 2, 0);
    games_error error;
    cr_assert_null(games_batch_record(it->batch, 0, &error));
    cr_assert_str_eq(error.message, "This batch keeps no records");
    games_state *state = state_from_spec("hangman", 1);
    assert_ok(games_batch_keep_records(it->batch));
    assert_status(games_batch_load(it->batch, 0, state), GAMES_ERR_NOT_NOW);
    int32_t rows[] = {1};
    assert_status(games_batch_copy(it->batch, rows, plain->batch, rows, 1), GAMES_ERR_NOT_NOW);
    assert_status(games_batch_copy(plain->batch, rows, it->batch, rows, 1), GAMES_ERR_NOT_NOW);
    reset(it);
    play_move(state, "E");
    assert_ok(games_batch_load(it->batch, 0, state));
    cr_assert_null(games_batch_record(it->batch, 0, &error));
    assert_status(error.status, GAMES_ERR_NOT_A_START);
    assert_ok(games_batch_copy(it->batch, rows, plain->batch, rows, 1));
    games_record *record = games_batch_record(it->batch, 1, NULL);
    cr_assert(games_state_equal(games_record_state(record), row_of(plain, 1)));
    games_record_free(record);
    games_state_free(state);
    close_run(it), close_run(plain);

    it = open_run("ttt", 2, 0), plain = open_run("ttt", 2, 0);
    assert_ok(games_batch_set_bot(it->batch, 0, "random"));
    reset(it);
    assert_ok(games_batch_load(it->batch, 0, row_of(plain, 0)));
    cr_assert_eq(games_state_to_move(row_of(it, 0)), 1);
    assert_status(games_batch_copy(it->batch, rows, plain->batch, rows, 1), GAMES_ERR_WRONG_GAME);
    close_run(it), close_run(plain);
}

Test(rows, that_get_one_position_again_and_again_have_their_bots_reply_afresh)
{
    run *it = open_run("ttt", 2, 0);
    assert_ok(games_batch_set_bot(it->batch, 1, "random"));
    reset(it);
    games_state *state = state_from_spec("ttt", 0);
    play_move(state, "1,1");
    unsigned after_load = 0, after_copy = 0;
    for (int round = 0; round < 100; round++) {
        assert_ok(games_batch_load(it->batch, 0, state));
        look(it);
        after_load |= 1U << ((uint8_t *)memchr(it->observations + 9, 1, 9) - it->observations);
    }
    for (int round = 0; round < 100; round++) {
        assert_ok(games_batch_copy(it->batch, (int32_t[]){0}, it->batch, (int32_t[]){1}, 1));
        it->indexes[0] = 4;
        assert_ok(step(it));
        after_copy |= 1U << ((uint8_t *)memchr(it->observations + 9, 1, 9) - it->observations);
    }
    cr_assert_eq(after_load >> 9, 0757, "every cell but the centre");
    cr_assert_eq(after_copy, after_load);
    games_state_free(state);
    close_run(it);
}

Test(rows, refuse_another_spec_and_a_row_that_is_written_twice)
{
    run *it = open_run("battleship(fleet=3;2)", 3, 0);
    static const char *const others[] = {"ttt", "battleship(fleet=3;3)", "battleship(fleet=3)"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        run *other = open_run(others[i], 1, 0);
        assert_status(games_batch_load(it->batch, 0, row_of(other, 0)), GAMES_ERR_WRONG_GAME);
        assert_status(games_batch_copy(it->batch, (int32_t[]){0}, other->batch, (int32_t[]){0}, 1),
                      GAMES_ERR_WRONG_GAME);
        close_run(other);
    }
    choose(it, &(games_rng){1});
    assert_ok(step(it));
    int32_t sources[] = {0, 0, 0};
    assert_status(games_batch_copy(it->batch, (int32_t[]){1, 2, 1}, it->batch, sources, 3),
                  GAMES_ERR_ARGUMENT);
    cr_assert_not(games_state_equal(row_of(it, 0), row_of(it, 1)));
    assert_ok(games_batch_copy(it->batch, (int32_t[]){1, 2}, it->batch, sources, 2));
    cr_assert(games_state_equal(row_of(it, 0), row_of(it, 1)));
    close_run(it);
}

Test(rows, of_hangman_are_dealt_from_the_callers_dictionary)
{
    hangman_dict *dict = hangman_dict_parse("quokka\nwombat", 13, NULL);
    run *it = open_run("hangman", GAMES, 0), *master = open_run("hangman(difficulty=master)", 1, 0);
    assert_status(hangman_batch_set_dict(master->batch, dict), GAMES_ERR_NO_WORD_FITS);
    assert_ok(step(master));
    assert_ok(hangman_batch_set_dict(it->batch, dict));
    assert_status(step(it), GAMES_ERR_NOT_NOW);
    cr_assert_eq(hangman_get_dict(hangman_from_const_state(row_of(it, 0))), dict);
    reset(it);
    int quokkas = 0;
    for (size_t i = 0; i < GAMES; i++) {
        const hangman_t *game = hangman_from_const_state(row_of(it, i));
        char word[HANGMAN_MAX_WORD + 1];
        hangman_word(game, GAMES_EVERYTHING, word, sizeof word);
        cr_assert(hangman_dict_contains(dict, word) && hangman_get_dict(game) == dict);
        quokkas += word[0] == 'Q';
    }
    cr_assert(quokkas > 0 && quokkas < GAMES);
    close_run(it), close_run(master);
    it = open_run("ttt", 1, 0);
    assert_status(hangman_batch_set_dict(it->batch, dict), GAMES_ERR_WRONG_GAME);
    close_run(it);
    hangman_dict_free(dict);
}

static void restart_a_row(const char *spec)
{
    for (int when = GAMES_RESTART_SAME_STEP; when <= GAMES_RESTART_NEVER; when++) {
        run *it = open_run(spec, GAMES, 3), *twin = open_run(spec, GAMES, 3);
        assert_ok(games_batch_set_restart(it->batch, (games_restart)when));
        reset(it);
        reset(twin);
        reset(twin);
        for (size_t i = 0; i < GAMES; i++)
            for (it->indexes[i] = 0; games_index_to_action(row_of(it, i), it->indexes[i],
                                                           &(games_action){0}) != GAMES_OK;)
                it->indexes[i]++;
        assert_ok(step(it));
        games_state *other = games_state_clone(row_of(it, 0), NULL);
        look(it);
        it->indexes[1] = GAMES_BATCH_RESTART;
        assert_ok(step(it));
        assert_row(it, 0, other);
        assert_row(it, 1, row_of(twin, 1));
        games_state_free(other);
        close_run(it);
        close_run(twin);
    }
}

Test(rows, can_be_given_their_next_deal_in_the_middle_of_a_game)
{
    in_every_spec(restart_a_row);
}
