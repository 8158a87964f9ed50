/* Every call fits in 64 KiB of stack, all through the largest games. The `arguments` suite makes
 * each public call once under the same limit. */
#include "support/stack.h"

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <string.h>

enum { POSITIONS = 12, MOST_LEGAL = 16384 };

static const char *const specs[] = {
    "ttt",
    "hangman(difficulty=master,tries=26)",
    "battleship",
    "battleship(width=26,height=26,fleet=9;8;7;6;5;5;5;4;4;4;3;3;3;3;2;2;2;1;1,touching=false)",
    "bang(players=7)",
    "bang(players=7,dodge_city=true)",
    "mnk(width=19,height=19)",
    "mnk(width=19,height=19,line=19,gravity=true)",
    "mnk(width=7,height=6,line=4,gravity=true)",
    "mnk(width=4,height=15,line=4,gravity=true)",
};

static char text[GAMES_MAX_JSON];

static void use_everything_on(const games_record *record, games_bot *bot)
{
    static games_action legal[MOST_LEGAL];
    const games_state *state = games_record_state(record);
    int seat = games_state_to_move(state);
    games_action action;
    cr_assert_leq(games_state_legal(state, legal, 1), games_state_max_legal(state));
    cr_assert_eq(games_bot_choose(bot, state, 1, &action) == GAMES_OK, seat != GAMES_NOBODY);
    games_bot *search = games_bot_new("search(simulations=4)", NULL);
    cr_assert_eq(games_bot_choose(search, state, 1, &action) == GAMES_OK, seat != GAMES_NOBODY);
    games_bot_free(search);
    games_state_text(state, seat, text, sizeof text);
    games_record_story(record, 0, seat, NULL, text, sizeof text);
    games_state_observe(state, 0, (uint8_t *)text, sizeof text);
    games_state_mask(state, (uint8_t *)text, sizeof text);
    games_state_key(state, seat);
    for (int snapshot = 0; snapshot < 2; snapshot++) {
        size_t size = snapshot ? games_state_snapshot(state, text, sizeof text)
                               : games_state_json(state, seat, text, sizeof text);
        games_state *read = games_state_from_json(text, size, 1, NULL);
        assert_ok(games_state_resample(read, seat, 2));
        games_state_playout(read, 3, 50);
        games_state_free(read);
    }
    games_record *read =
        games_record_parse(text, games_record_text(record, text, sizeof text), NULL);
    cr_assert_not_null(read);
    games_record_free(read);
}

static void play_through(games_record *record)
{
    games_bot *hard = games_bot_new("hard", NULL), *random = games_bot_new("random", NULL);
    use_everything_on(record, hard);
    games_action action;
    for (uint64_t move = 0; move < 2000; move++)
        if (games_bot_choose(random, games_record_state(record), move, &action) == GAMES_OK)
            assert_ok(games_record_apply(record, action));
    size_t stride = games_record_moves(record) / POSITIONS + 1;
    do
        use_everything_on(record, hard);
    while (games_record_undo(record, stride) == GAMES_OK);
    games_bot_free(random);
    games_bot_free(hard);
    games_record_free(record);
}

static void play_spec(size_t index)
{
    games_state *start = state_from_spec(specs[index], 1);
    play_through(games_record_new(start, NULL));
    games_state_free(start);
}

Test(stack, the_largest_games_fit)
{
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++)
        run_on_small_stack(play_spec, i, specs[i]);
}

static void step_a_batch(size_t index)
{
    static uint8_t observation[1 << 16], mask[1 << 16];
    games_batch *batch = games_batch_new(specs[index], 1, 0, NULL);
    games_batch_set_bot(batch, 1, "hard(simulations=50)");
    int8_t seat;
    float rewards[BANG_MAX_PLAYERS];
    uint8_t ended;
    assert_ok(games_batch_reset(batch, observation, mask, &seat));
    for (int step = 0; step < POSITIONS; step++) {
        int32_t move = (int32_t)((uint8_t *)memchr(mask, 1, sizeof mask) - mask);
        assert_ok(games_batch_step(batch, &move, observation, mask, &seat, rewards, &ended));
    }
    games_batch_free(batch);
}

Test(stack, a_batch_with_a_bot_fits)
{
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++)
        run_on_small_stack(step_a_batch, i, specs[i]);
}

/* Long words that differ only at their ends make the sort and the bot's search go deepest. */
static void guess_among_long_words(size_t count)
{
    size_t size = 0;
    for (size_t word = 0; word < count; word++) {
        memset(text + size, 'a', HANGMAN_MAX_WORD);
        text[size + word % HANGMAN_MAX_WORD] = (char)('a' + word / HANGMAN_MAX_WORD % 26);
        text[size + HANGMAN_MAX_WORD - 1] = (char)('a' + word / HANGMAN_MAX_WORD / 26);
        size += HANGMAN_MAX_WORD;
        text[size++] = '\n';
    }
    hangman_dict *dict = hangman_dict_parse(text, size, NULL);
    hangman_t *game = hangman_new(dict, HANGMAN_MASTER, HANGMAN_MAX_TRIES, 1, NULL);
    games_bot *hard = games_bot_new("hard", NULL);
    for (games_action action;
         games_bot_choose(hard, hangman_as_state(game), 1, &action) == GAMES_OK;)
        assert_ok(games_state_apply(hangman_as_state(game), action));
    cr_assert_gt(games_state_moves(hangman_as_state(game)), 0);
    games_bot_free(hard);
    hangman_free(game);
    hangman_dict_free(dict);
}

Test(stack, a_large_dictionary_fits)
{
    run_on_small_stack(guess_among_long_words, 20000, "a dictionary");
}
