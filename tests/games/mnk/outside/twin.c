/* Built as a game from outside, m,n,k answers every call as the built-in game does. */
#include "support/files.h"
#include "support/play.h"

#include <games/extras.h>
#include <games/mnk.h>

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

enum { BUILT_IN, OUTSIDE, ROOM = 1 << 17, ROWS = 4, ACTIONS = 32 * MNK_MAX_SIDE };

static const char *const names[] = {[BUILT_IN] = "mnk", [OUTSIDE] = "outside_mnk"};

static const char *const boards[] = {
    "(width=3,height=3,line=3)", "(width=7,height=6,line=4,gravity=true)",
    "(width=1,height=5,line=2)", "(width=4,height=3,line=4,gravity=true)",
    "(width=5,height=8,line=4)", "(width=19,height=19,line=3)"};

/* All that one of the two has answered. */
typedef struct transcript {
    const char *name;
    const games_rules *own[2];
    games_voice *voices[2];
    char *text;
    size_t size;
    FILE *out;
} transcript;

static char answer[ROOM];

static void erase(char *text, const char *part)
{
    for (size_t length = strlen(part); (text = strstr(text, part)) != NULL;)
        memmove(text, text + length, strlen(text + length) + 1);
}

/* Notes the text that a call has put in `answer`, but for the name and a record's version. */
static void note(transcript *to, size_t length)
{
    if (length >= ROOM)
        cr_assert_fail("An answer has %zu bytes", length);
    erase(answer, "outside_");
    erase(answer, "version 1\n");
    fprintf(to->out, "%s\n", answer);
}

#define NOTE(to, call, ...) note(to, call(__VA_ARGS__, answer, ROOM))

static void note_bytes(transcript *to, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        fputc('0' + bytes[i], to->out);
    fputc('\n', to->out);
}

static void note_error(transcript *to, const games_error *error)
{
    fprintf(to->out, "status %d\n", error->status);
    for (int lang = 0; lang < 2; lang++)
        NOTE(to, games_error_form_text, error, to->name, to->voices[lang]);
}

static void note_moves(transcript *to, const games_state *state)
{
    games_action legal[MNK_MAX_CELLS];
    size_t count = games_state_legal(state, legal, MNK_MAX_CELLS);
    for (size_t i = 0; i < count; i++) {
        int32_t index = -1;
        games_action_to_index(state, legal[i], &index);
        fprintf(to->out, "%d at %d ", legal[i], index);
    }
    for (games_action action = -1; action <= ACTIONS; action++)
        fprintf(to->out, "%d: %d\n", action, games_state_check(state, action));
    /* The table has no way from an illegal index to a move, so only a shortcut can say why it is.
     */
    for (int32_t index = -1; index <= (int32_t)games_index_count(state); index++) {
        games_action action = GAMES_NO_ACTION;
        games_status status = games_index_to_action(state, index, &action);
        fprintf(to->out, "%d\n", status == GAMES_OK ? action : GAMES_NO_ACTION);
    }
    uint8_t mask[MNK_MAX_CELLS];
    note_bytes(to, mask, games_state_mask(state, mask, sizeof mask));
}

static void note_view(transcript *to, const games_state *state, int viewer)
{
    uint8_t seen[2 * MNK_MAX_CELLS + 1];
    note_bytes(to, seen, games_state_observe(state, viewer, seen, sizeof seen));
    fprintf(to->out, "score %g\n", games_state_score(state, viewer));
    size_t length = games_state_json(state, viewer, answer, ROOM);
    games_state *read = games_state_from_json_among(to->own, answer, length, 0, NULL);
    cr_assert_eq(games_state_key(read, viewer), games_state_key(state, viewer), "%s", answer);
    note(to, length);
    NOTE(to, games_state_json, read, viewer);
    games_state_free(read);
    NOTE(to, games_state_text, state, viewer);
    for (int lang = 0; lang < 2; lang++) {
        const games_voice *voice = to->voices[lang];
        NOTE(to, games_state_player_name, state, viewer, voice);
        NOTE(to, games_state_overview, state, viewer, voice);
        NOTE(to, games_state_items, state, viewer, voice);
        NOTE(to, games_state_prompt, state, viewer, voice);
        NOTE(to, games_state_verdict, state, viewer, voice);
    }
}

static void note_record(transcript *to, const games_record *record)
{
    NOTE(to, games_record_text, record);
    for (int viewer = GAMES_NOBODY; viewer < 2; viewer++) {
        note_view(to, games_record_state(record), viewer);
        NOTE(to, games_events_json, games_record_events(record), 0, viewer);
        for (int lang = 0; lang < 2; lang++)
            NOTE(to, games_record_story, record, 0, viewer, to->voices[lang]);
    }
}

static void note_reading(transcript *to, const char *text)
{
    games_error error;
    games_record *record = games_record_parse_among(to->own, text, strlen(text), &error);
    if (record != NULL)
        note_record(to, record);
    else
        note_error(to, &error);
    games_record_free(record);
}

static games_state *start(transcript *to, const char *board)
{
    games_error error;
    games_state *state =
        games_state_new_among(to->own, formatted("%s%s", to->name, board), 0, NULL, 0, &error);
    if (state == NULL)
        note_error(to, &error);
    return state;
}

static void expect_same_lines(const char *built_in, const char *outside)
{
    const char *line = built_in;
    for (; *built_in == *outside && *built_in != '\0'; built_in++, outside++)
        line = *built_in == '\n' ? built_in + 1 : line;
    cr_assert_eq(*built_in, *outside, "Built in:\n%.400s\nFrom outside:\n%.400s", line,
                 outside - (built_in - line));
}

/* Has both go through a script, whose transcript must hold `landmark`. */
static void compare(void (*script)(transcript *, const char *), const char *input,
                    const char *landmark)
{
    transcript both[2];
    for (int side = BUILT_IN; side <= OUTSIDE; side++) {
        transcript *to = &both[side];
        *to = (transcript){names[side], .own = {side == OUTSIDE ? games_exported_rules : NULL}};
        to->out = open_memstream(&to->text, &to->size);
        for (size_t lang = 0; lang < 2; lang++) {
            to->voices[lang] = games_voice_new(games_language(lang), NULL);
            assert_ok(games_voice_set_games(to->voices[lang], to->own));
        }
        script(to, input);
        fclose(to->out);
        games_voice_free(to->voices[0]);
        games_voice_free(to->voices[1]);
    }
    expect_same_lines(both[BUILT_IN].text, both[OUTSIDE].text);
    cr_assert_not_null(strstr(both[OUTSIDE].text, landmark), "No '%s' for %s in:\n%.400s", landmark,
                       input, both[OUTSIDE].text);
    cr_assert_null(strstr(both[OUTSIDE].text, "<?>"));
    free(both[BUILT_IN].text);
    free(both[OUTSIDE].text);
}

static void compare_on_each_board(void (*script)(transcript *, const char *), const char *landmark)
{
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++)
        compare(script, boards[i], landmark);
}

static void play_random_games(transcript *to, const char *board)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        games_state *first = start(to, board);
        games_record *record = games_record_new(first, NULL);
        games_state_free(first);
        games_rng rng = {seed};
        games_action legal[MNK_MAX_CELLS];
        const games_state *state = games_record_state(record);
        for (size_t count; (count = games_state_legal(state, legal, MNK_MAX_CELLS)) > 0;) {
            games_action action = legal[games_rng_below(&rng, (uint32_t)count)];
            note_moves(to, state);
            note_view(to, state, (int)games_rng_below(&rng, 4) + GAMES_EVERYTHING);
            NOTE(to, games_action_json, state, action);
            for (int lang = 0; lang < 2; lang++)
                NOTE(to, games_action_text, state, action, to->voices[lang]);
            assert_ok(games_record_apply(record, action));
        }
        note_moves(to, state);
        note_record(to, record);
        games_record_free(record);
    }
}

Test(outside_mnk, plays_random_games_alike)
{
    cr_assert_null(games_exported_rules->shortcuts);
    compare_on_each_board(play_random_games, "\"over\":true");
}

static void describe(transcript *to, const char *board)
{
    games_state *state = start(to, board);
    if (state == NULL)
        return;
    NOTE(to, games_state_spec, state);
    NOTE(to, games_observation_layout, state);
    for (int lang = 0; lang < 2; lang++)
        NOTE(to, games_state_rules, state, to->voices[lang]);
    fprintf(to->out, "%zu %zu\n", games_state_max_legal(state), games_observation_size(state));
    games_state_free(state);
}

Test(outside_mnk, takes_and_refuses_the_same_specs)
{
    compare_on_each_board(describe, "\"theirs\"");
    compare(describe, "", "width=15");
    compare(describe, "(width=3,height=3,line=4)", "« Marques à aligner » doit aller de 2");
    compare(describe, "(width=20)", "from 1 to 19");
}

static void resume_positions(transcript *to, const char *board)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        games_state *state = start(to, board);
        games_state_playout(state, seed, 1 + seed * seed);
        games_error error;
        games_record *record = games_record_new(state, &error);
        cr_assert_not_null(record, "%s", error.message);
        games_record_text(record, answer, ROOM);
        note_reading(to, formatted("%s", answer));
        games_record_free(record);
        games_state_free(state);
    }
}

Test(outside_mnk, writes_and_reads_the_same_board_lines)
{
    compare_on_each_board(resume_positions, "\nboard ");
}

static void read_lines(transcript *to, const char *lines)
{
    note_reading(to, formatted("libgames 2\ngame %s(width=3,height=2,line=3,gravity=true)\n%s%s\n",
                               to->name, to->own[0] != NULL ? "version 1\n" : "\n", lines));
}

Test(outside_mnk, refuses_the_same_records)
{
    static const char *const cases[][2] = {
        {"BoArD\xc2\xa0... / xo.\nmoves\n0 ,\t0", "board ###/XO#\nmoves\n0,0"},
        {"boards ###/###\nmoves", "Il faut au plus une ligne"},
        {"boa\nmoves", "found 'boa'"},
        {"board ###/###\nboard ###/###\nmoves", "one 'board' line at most"},
        {"board\nmoves", "Expected a row"},
        {"board ###/##\nmoves", "3, not 2"},
        {"board ###\nmoves", "this one is 3x1"},
        {"board ####################\nmoves", "at most 19"},
        {"board é##\nmoves", "« é » n'est pas"},
        {"board €€\nmoves", "'€' is not"},
        {"board 🎲#\nmoves", "'🎲' is not"},
        {"board \xe0\x80\x80\nmoves", "'\\xe0' is not"},
        {"board \xed\xa0\x80\nmoves", "'\\xed' is not"},
        {"board \xf4\x90\x80\x80\nmoves", "'\\xf4' is not"},
        {"board \xff#\nmoves", "'\\xff' is not"},
        {"board #\xc3\nmoves", "'\\xc3' is not"},
        {"board X##/###\nmoves", "status"},
        {"board ###/O##\nmoves", "status"},
        {"moves\n0,0", "Cannot play '0,0'"},
        {"moves\n1,19", "Cannot play '1,19'"},
        {"moves\n1,2147483648", "Cannot play"},
        {"moves\n1,", "Cannot play '1,'"},
        {"moves\n-1,a", "Cannot play '-1,a'"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        compare(read_lines, cases[i][0], cases[i][1]);
}

/* Through the table, since a games_bot draws once more for a game from outside, to resample it. */
static void let_bots_play(transcript *to, const char *board)
{
    for (int hard = 0; hard < 2; hard++) {
        games_state *state = start(to, board);
        games_bot *bot = games_bot_new(hard ? "hard(simulations=300)" : "normal", NULL);
        for (games_action action;
             games_bot_choose(bot, state, games_state_moves(state), &action) == GAMES_OK;) {
            assert_ok(games_state_apply(state, action));
            fprintf(to->out, "%s plays %d\n", hard ? "hard" : "normal", action);
        }
        games_bot_free(bot);
        games_state_free(state);
    }
}

Test(outside_mnk, has_bots_that_choose_alike)
{
    compare_on_each_board(let_bots_play, "hard plays");
}

static void step_a_batch(transcript *to, const char *board)
{
    games_batch *batch =
        games_batch_new_among(to->own, formatted("%s%s", to->name, board), ROWS, 1, NULL);
    size_t size = games_observation_size(games_batch_state(batch, 0));
    size_t count = games_index_count(games_batch_state(batch, 0));
    uint8_t seen[ROWS * (2 * MNK_MAX_CELLS + 1)];
    uint8_t masks[ROWS * MNK_MAX_CELLS];
    uint8_t ended[ROWS];
    int8_t seats[ROWS];
    float rewards[2 * ROWS];
    int32_t indexes[ROWS];
    games_rng rng = {1};
    assert_ok(games_batch_reset(batch, seen, masks, seats));
    for (int step = 0; step < 100; step++) {
        for (size_t row = 0; row < ROWS; row++)
            do
                indexes[row] = (int32_t)games_rng_below(&rng, (uint32_t)count);
            while (!masks[row * count + (size_t)indexes[row]]);
        assert_ok(games_batch_step(batch, indexes, seen, masks, seats, rewards, ended));
        note_bytes(to, seen, ROWS * size);
        note_bytes(to, masks, ROWS * count);
        for (size_t row = 0; row < ROWS; row++)
            fprintf(to->out, "%d ended=%d %g\n", seats[row], ended[row], rewards[2 * row]);
    }
    games_batch_free(batch);
}

Test(outside_mnk, steps_in_a_batch_alike)
{
    compare_on_each_board(step_a_batch, "ended=1");
}
