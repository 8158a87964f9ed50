/* Times the library's calls for tests/python/wide, which sets them beside baselines.
 *
 *   calls SPEC WORDS RECORD...
 *
 * WORDS is hangman's dictionary, or "". Each record ends with the move to try in the position
 * before it. For each call that a line of input names, it prints the mean processor time in seconds
 * over those positions, and the mean of what the call counts: bytes or moves. */
#include "../clock.h"

#include <games/rules.h>

#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_POSITIONS = 64, MAX_LEGAL = 8192, MOVE_CAP = 2000, STEPS = 200, ROWS = 64 };
static const double least_seconds = 0.002;

extern const games_rules liars_dice_rules;

typedef struct position {
    games_record *record;
    games_state *state;
    int seat;
    games_action move;
    char name[128];
    char *view;
    char *text;
} position;

/* A batch, and the random indexes that it was first played with. */
typedef struct episode {
    games_batch *batch;
    int32_t indexes[STEPS][ROWS];
} episode;

static const games_rules *const *own;
static const char *spec;
static hangman_dict *dict;
static games_state *scratch;
static games_bot *random_bot, *normal_bot, *hard_bot, *search_bot, *full_bot;
static uint64_t seed;
static char out[GAMES_MAX_JSON], copied[GAMES_MAX_JSON];
static games_action actions[MAX_LEGAL];
static games_evaluation values[MAX_LEGAL];

static void require(bool holds)
{
    if (!holds)
        abort();
}

static games_state *with_words(games_state *state)
{
    require(state != NULL);
    if (dict != NULL)
        hangman_set_dict(hangman_from_state(state), dict);
    return state;
}

static size_t freed(games_state *state, size_t count)
{
    games_state_free(with_words(state));
    return count;
}

static size_t done(games_status status)
{
    require(status == GAMES_OK);
    return 1;
}

static games_state *copy_of(const position *at)
{
    games_state_copy(scratch, at->state);
    return scratch;
}

static games_state *start(void)
{
    if (dict == NULL)
        return games_state_new_among(own, spec, seed++, NULL, 0, NULL);
    return hangman_as_state(hangman_new(dict, HANGMAN_NORMAL, HANGMAN_DEFAULT_TRIES, seed++, NULL));
}

static size_t play(games_state *state)
{
    size_t moves = 0;
    for (size_t count; moves < MOVE_CAP && (count = games_state_legal(state, actions, MAX_LEGAL));
         moves++)
        games_state_apply(state, actions[next_random(&seed) * count >> 32]);
    return moves;
}

static size_t index_and_back(const position *at)
{
    int32_t index;
    done(games_action_to_index(at->state, at->move, &index));
    return done(games_index_to_action(at->state, index, actions));
}

static size_t read_view(const position *at)
{
    size_t size = strlen(at->view);
    games_state *state = with_words(games_state_from_json_among(own, at->view, size, seed++, NULL));
    if (dict != NULL)
        done(games_state_resample(state, at->seat, seed));
    return freed(state, size);
}

static size_t parse_record(const position *at)
{
    games_record *record = games_record_parse_among(own, at->text, strlen(at->text), NULL);
    require(record != NULL);
    games_record_free(record);
    return games_record_moves(at->record);
}

static size_t evaluate(games_bot *bot, const position *at)
{
    size_t count;
    return done(games_bot_evaluate(bot, at->state, seed++, values, MAX_LEGAL, &count));
}

static size_t step(episode *run, size_t rows)
{
    static int8_t seats[ROWS];
    static uint8_t ended[ROWS];
    static float rewards[ROWS * GAMES_MAX_SEATS];
    uint8_t *observations = (uint8_t *)out, *masks = (uint8_t *)copied;
    bool is_new = run->batch == NULL;
    if (is_new)
        run->batch = games_batch_new_among(own, spec, rows, 1, NULL);
    if (is_new && dict != NULL)
        done(hangman_batch_set_dict(run->batch, dict));
    size_t count = is_new ? games_index_count(scratch) : 0;
    done(games_batch_set_seed(run->batch, 1));
    done(games_batch_reset(run->batch, observations, masks, seats));
    for (int i = 0; i < STEPS; i++) {
        for (size_t row = 0; is_new && row < rows; row++)
            do
                run->indexes[i][row] = (int32_t)(next_random(&seed) * count >> 32);
            while (!masks[row * count + (size_t)run->indexes[i][row]]);
        done(games_batch_step(run->batch, run->indexes[i], observations, masks, seats, rewards,
                              ended));
    }
    return STEPS * rows;
}

/* The least that is done with a text: each byte is looked at, and copied. */
static size_t pass(const char *text)
{
    size_t length = 0;
    for (; text[length] != '\0' && text[length] != '\n'; length++)
        copied[length] = text[length];
    return length;
}

static episode wide, narrow;

#define OUT out, sizeof out
#define BYTES (uint8_t *)out, sizeof out
#define SEEN at->state, at->seat
#define CALLS(X)                                                                                   \
    X(pass, pass(at->view))                                                                        \
    X(format, (size_t)snprintf(OUT, "%s %d", at->name, at->seat))                                  \
    X(fill, (memset(out, at->seat, 4096), 4096))                                                   \
    X(copy, copy_of(at) != NULL)                                                                   \
    X(clone, freed(games_state_clone(at->state, NULL), 1))                                         \
    X(new, freed(start(), 1))                                                                      \
    X(spec, games_state_spec(at->state, OUT))                                                      \
    X(legal, games_state_legal(at->state, actions, MAX_LEGAL))                                     \
    X(play, play(copy_of(at)))                                                                     \
    X(playout, games_state_playout(copy_of(at), seed++, MOVE_CAP))                                 \
    X(name, games_action_name(at->state, at->move, OUT))                                           \
    X(parse, done(games_action_parse(at->state, at->name, actions)) * strlen(at->name))            \
    X(index, index_and_back(at))                                                                   \
    X(view, games_state_json(SEEN, OUT))                                                           \
    X(read, read_view(at))                                                                         \
    X(key, games_state_key(SEEN) != 0)                                                             \
    X(observe, games_state_observe(SEEN, BYTES))                                                   \
    X(mask, games_state_mask(at->state, BYTES))                                                    \
    X(rules, games_state_rules(at->state, NULL, OUT))                                              \
    X(overview, games_state_overview(SEEN, NULL, OUT))                                             \
    X(prompt, games_state_prompt(SEEN, NULL, OUT))                                                 \
    X(label, games_action_text(at->state, at->move, NULL, OUT))                                    \
    X(story, games_record_story(at->record, 0, at->seat, NULL, OUT))                               \
    X(save, games_record_text(at->record, OUT))                                                    \
    X(load, parse_record(at))                                                                      \
    X(events, games_events_json(games_record_events(at->record), 0, at->seat, OUT))                \
    X(undo,                                                                                        \
      (done(games_record_apply(at->record, at->move)), done(games_record_undo(at->record, 1))))    \
    X(resample, done(games_state_resample(copy_of(at), at->seat, seed++)))                         \
    X(random, done(games_bot_choose(random_bot, at->state, seed++, actions)))                      \
    X(normal, done(games_bot_choose(normal_bot, at->state, seed++, actions)))                      \
    X(hard, done(games_bot_choose(hard_bot, at->state, seed++, actions)))                          \
    X(search, done(games_bot_choose(search_bot, at->state, seed++, actions)))                      \
    X(evaluate, evaluate(hard_bot, at))                                                            \
    X(judge, done(games_bot_judge(hard_bot, at->state, at->move, seed++, &(games_judgement){0})))  \
    X(beliefs, games_bot_beliefs(hard_bot, SEEN, seed++, OUT))
/* These take long, so they are timed in the middle position alone. */
#define LONG_CALLS(X)                                                                              \
    X(hint, evaluate(full_bot, at))                                                                \
    X(step, step(&wide, ROWS))                                                                     \
    X(step1, step(&narrow, 1))

#define DEFINE(name, work)                                                                         \
    static size_t call_##name(const position *at)                                                  \
    {                                                                                              \
        (void)at;                                                                                  \
        return work;                                                                               \
    }
CALLS(DEFINE)
LONG_CALLS(DEFINE)

typedef struct call {
    const char *line;
    size_t (*run)(const position *at);
    bool is_long;
} call;

#define ENTRY(name, work) {#name "\n", call_##name, false},
#define LONG_ENTRY(name, work) {#name "\n", call_##name, true},
static const call calls[] = {CALLS(ENTRY) LONG_CALLS(LONG_ENTRY){0}};

static void time_call(const call *timed, const position *positions, size_t count)
{
    double began = now(), spent = 0, made = 0, counted = 0;
    for (size_t rounds = 1; spent < least_seconds; rounds *= 2) {
        size_t sum = 0;
        for (size_t round = 0; round < rounds; round++)
            for (size_t i = 0; i < count; i++)
                sum += timed->run(&positions[i]);
        counted += (double)sum;
        made += (double)(rounds * count);
        spent = now() - began;
    }
    printf("%g %g\n", spent / made, counted / made);
    fflush(stdout);
}

static char *read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    char *text = NULL;
    require(file != NULL && getdelim(&text, &(size_t){0}, '\0', file) > 0);
    fclose(file);
    return text;
}

static void load_position(position *at, const char *path)
{
    char *text = read_file(path);
    at->record = games_record_parse_among(own, text, strlen(text), NULL);
    free(text);
    size_t moves = games_record_moves(at->record) - 1;
    at->move = games_record_action(at->record, moves);
    done(games_record_undo(at->record, 1));
    at->state = with_words(games_record_replay(at->record, moves, NULL));
    at->seat = games_state_to_move(at->state);
    games_action_name(at->state, at->move, at->name, sizeof at->name);
    call_view(at);
    at->view = strdup(out);
    call_save(at);
    at->text = strdup(out);
}

int main(int argc, char **argv)
{
    static const games_rules *const outside[] = {&liars_dice_rules, NULL};
    static position positions[MAX_POSITIONS];
    size_t count = (size_t)argc - 3;
    if (argc < 4 || count > MAX_POSITIONS)
        return 2;
    spec = argv[1];
    own = strstr(spec, liars_dice_rules.name) != NULL ? outside : NULL;
    if (*argv[2] != '\0') {
        char *words = read_file(argv[2]);
        dict = hangman_dict_parse(words, strlen(words), NULL);
        free(words);
    }
    for (size_t i = 0; i < count; i++)
        load_position(&positions[i], argv[3 + i]);
    scratch = with_words(start());
    random_bot = games_bot_new("random", NULL);
    normal_bot = games_bot_new("normal", NULL);
    hard_bot = games_bot_new("hard(simulations=100)", NULL);
    search_bot = games_bot_new("search(simulations=100)", NULL);
    full_bot = games_bot_new("hard", NULL);
    for (char line[64]; fgets(line, sizeof line, stdin) != NULL;) {
        const call *timed = calls;
        while (timed->line != NULL && strcmp(timed->line, line) != 0)
            timed++;
        if (timed->line == NULL)
            return 2;
        time_call(timed, positions + (timed->is_long ? count / 2 : 0), timed->is_long ? 1 : count);
    }
    return 0;
}
