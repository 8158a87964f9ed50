/* Usage: transcript RECORD...
 * Prints what must be the same on every platform: where the records lead, and all that seeds
 * decide. It is plain C11, so that it builds wherever the library does. */
#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Bang!, and battleship with repeats, have no limit on length. */
enum { MAX_MOVES = 3000, PLAYOUT_STEPS = 6, PLAYOUT_STEP = 3 };

static const char *const specs[] = {
    "ttt",
    "hangman",
    "hangman(lang=fr,difficulty=hard,tries=12)",
    "hangman(word=\xC3\x89l\xC3\xA9phant)",
    "battleship",
    "battleship(players=1)",
    "battleship(players=1,width=26,height=5,fleet=20;6;1)",
    "battleship(width=4,height=3,fleet=3;3;2;1,repeats=true)",
    "battleship(touching=false,again=true)",
    "battleship(players=1,width=7,height=6,touching=false)",
    "bang(players=4,open=true)",
    "bang(players=5)",
    "bang(players=7)",
    "mnk(width=9,height=8)",
    "mnk(width=7,height=6,line=4,gravity=true)",
};

/* The wide ones catch a seed that passes through a 32-bit or a signed type. */
static const uint64_t seeds[] = {1, UINT64_C(0x123456789ABCDEF0), UINT64_MAX};

static const char *const bots[] = {"random", "normal", "hard(simulations=20)",
                                   "search(simulations=20)"};

static char text[1 << 20];

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "transcript: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static void require_ok(games_status status)
{
    require(status == GAMES_OK, games_status_message(status));
}

static void print_text(size_t length)
{
    require(length > 0 && length < sizeof text, "a text is empty or too long");
    puts(text);
}

static void print_view(const games_state *state, int viewer)
{
    print_text(games_state_json(state, viewer, text, sizeof text));
}

static void print_record(const games_record *record)
{
    const games_state *state = games_record_state(record);
    print_text(games_record_text(record, text, sizeof text));
    print_text(games_events_json(games_record_events(record), 0, 0, text, sizeof text));
    print_text(games_state_text(state, GAMES_EVERYTHING, text, sizeof text));
    print_view(state, GAMES_EVERYTHING);
}

static void replay(const char *path)
{
    printf("== replay %s\n", path);
    FILE *file = fopen(path, "rb");
    require(file != NULL, "a record cannot be opened");
    size_t size = fread(text, 1, sizeof text, file);
    require(feof(file), "a record cannot be read whole");
    fclose(file);
    games_error error;
    games_record *record = games_record_parse(text, size, &error);
    require(record != NULL, error.message);
    print_record(record);
    games_record_free(record);
}

static games_state *deal(const char *spec, uint64_t seed)
{
    games_error error;
    games_state *state = games_state_new(spec, seed, &error);
    require(state != NULL, error.message);
    return state;
}

static void play_out(const char *spec, uint64_t seed)
{
    printf("== deal, resample and play out %s\n", spec);
    games_state *state = deal(spec, seed);
    for (int step = 0; step < PLAYOUT_STEPS; step++) {
        int viewer = step % (games_state_players(state) + 1) - 1;
        print_view(state, GAMES_EVERYTHING);
        print_view(state, viewer);
        require_ok(games_state_resample(state, viewer, ++seed));
        print_view(state, GAMES_EVERYTHING);
        games_state_playout(state, ++seed, PLAYOUT_STEP);
    }
    games_state_playout(state, ++seed, MAX_MOVES);
    print_view(state, GAMES_EVERYTHING);
    games_state_free(state);
}

/* Values are printed as their bits, which must be the same too. */
static void print_advice(games_bot *bot, const games_state *state, uint64_t seed)
{
    static char beliefs[1 << 14];
    games_evaluation best[3];
    size_t count = 0;
    games_bot_evaluate(bot, state, seed, best, COUNT_OF(best), &count);
    for (size_t i = 0; i < count && i < COUNT_OF(best); i++) {
        unsigned long long bits[2];
        memcpy(bits, (double[]){best[i].value, best[i].ends_in}, sizeof bits);
        printf("%d: %d %llx %llx\n", (int)best[i].action, best[i].proven, bits[0], bits[1]);
    }
    games_bot_beliefs(bot, state, games_state_to_move(state), seed, beliefs, sizeof beliefs);
    puts(beliefs);
}

static void play_with_bot(const char *spec, const char *level, uint64_t seed)
{
    printf("== %s plays %s\n", level, spec);
    games_state *start = deal(spec, seed);
    games_record *record = games_record_new(start, NULL);
    games_bot *bot = games_bot_new(level, NULL);
    require(record != NULL && bot != NULL, "no record or no bot");
    const games_state *state = games_record_state(record);
    for (int move = 0; move < MAX_MOVES && games_state_to_move(state) != GAMES_NOBODY; move++) {
        games_action action;
        if (move % 16 == 3)
            print_advice(bot, state, seed);
        require_ok(games_bot_choose(bot, state, ~seed + (uint64_t)move, &action));
        require_ok(games_record_apply(record, action));
    }
    print_record(record);
    games_bot_free(bot);
    games_record_free(record);
    games_state_free(start);
}

int main(int argc, char **argv)
{
    require(argc > 1, "no records were named");
    for (int i = 1; i < argc; i++)
        replay(argv[i]);
    for (size_t game = 0; game < COUNT_OF(specs); game++)
        for (size_t seed = 0; seed < COUNT_OF(seeds); seed++) {
            play_out(specs[game], seeds[seed]);
            for (size_t bot = 0; bot < COUNT_OF(bots); bot++)
                play_with_bot(specs[game], bots[bot], seeds[seed]);
        }
    return 0;
}
