#include "check/walk.h"

#include "check/shape.h"
#include "engine/format.h"
#include "engine/options.h"
#include "engine/start.h"
#include "engine/validate.h"

#include <string.h>

enum {
    EVERY_POSITION = 100, /* Past so many moves, the costly laws are tested ever more rarely. */
    SECOND_CHANCES = 24,
    HURRIED_STRIDE = 256,
    SHRINKING_EFFORT = 1000000,
    SHRINKING_TRIES = 4000
};

static games_law *const structure[] = {games_law_structure, games_law_names,  games_law_check,
                                       games_law_apply,     games_law_purity, NULL};

static void show_progress(const games_walk *walk)
{
    if (walk->plan.watch != NULL)
        walk->plan.watch(walk->plan.context, walk->text);
}

/* The text is written here, since a game that fails to start has no games_record. */
static void begin_path(games_walk *walk, uint64_t seed)
{
    const games_rules *rules = walk->trial->rules;
    walk->path.seed = seed;
    walk->path.length = 0;
    walk->record = games_writer_on(walk->text, sizeof walk->text);
    games_write_format(&walk->record, "libgames %d\ngame %s", GAMES_FORMAT, rules->name);
    games_options_write(games_options_of(rules), walk->settings, false, &walk->record);
    games_write_format(&walk->record, "\nversion %d\nseed %llu\nmoves\n", rules->version,
                       (unsigned long long)seed);
}

static void extend_path(games_walk *walk, games_action move)
{
    walk->path.moves[walk->path.length++] = move;
    games_write_format(&walk->record, "%s\n", MOVE_NAME(walk->trial, move));
}

/* Starts in a spare state, where a game that overruns its struct does no harm. */
static games_status start_in_spare(games_walk *walk, uint64_t seed, games_error *error)
{
    games_trial *trial = walk->trial;
    games_state *start = memset(trial->spares, 0, sizeof trial->spares);
    games_source source = {
        .rules = trial->rules, .settings = walk->settings, .seed = seed, .error = error};
    begin_path(walk, seed);
    show_progress(walk);
    walk->broken = NULL;
    TRY(games_begin(start, source, NULL));
    games_trailer *expected = (games_trailer *)&trial->spares[1];
    games_fill_trailer(expected, &source);
    if (games_check_overrun(trial, start, expected))
        games_demand(trial, games_validate_state(start, error) == GAMES_OK, "%s.", error->message);
    memset(expected, 0, sizeof *trial->spares);
    trial->effort += 10;
    return GAMES_OK;
}

games_status games_walk_begin(games_walk *walk, games_error *error)
{
    TRY(start_in_spare(walk, 0, error));
    if (games_is_lawful(walk->trial))
        games_trial_model(walk->trial, &walk->trial->spares[0].state);
    return GAMES_OK;
}

/* NULL after a fault. */
static games_record *start_record(games_walk *walk, uint64_t seed)
{
    games_trial *trial = walk->trial;
    games_error error;
    if (!games_demand(trial, start_in_spare(walk, seed, &error) == GAMES_OK,
                      "`start` refuses this seed, but not every seed: %s.", error.message))
        return NULL;
    games_record *record = games_record_new(&trial->spares[0].state, &error);
    games_had_memory(trial, error.status);
    games_demand(trial, record != NULL,
                 "A replay differs: one spec and seed start two different games. `start` must use "
                 "no global or static variable, rand(), clock or uninitialized memory, and keep no "
                 "pointer in the state; and it must read what `write_setup` writes. Take chance "
                 "from `with->turn->rng`.");
    return record;
}

static bool obeys(games_walk *walk, games_law *const *laws)
{
    for (; games_is_lawful(walk->trial) && *laws != NULL; laws++) {
        walk->broken = *laws;
        (*laws)(walk->trial);
    }
    return games_is_lawful(walk->trial);
}

/* One fault breaks several laws, some only by luck. The earliest law tells it best, so those get
 * more chances. */
static bool obeys_or_finds_cause(games_walk *walk, games_law *const *laws)
{
    games_trial *trial = walk->trial;
    if (obeys(walk, laws) || trial->status == GAMES_ERR_MEMORY)
        return games_is_lawful(trial);
    games_law *broken = walk->broken;
    trial->status = GAMES_OK;
    for (; *laws != broken; laws++)
        for (int i = 0; i < SECOND_CHANCES; i++)
            if (!obeys(walk, (games_law *const[]){*laws, NULL}))
                return false;
    trial->status = GAMES_ERR_BAD_RULES;
    walk->broken = broken;
    return false;
}

/* How to play a game: along a guide, where its moves are legal, and else at random. */
typedef struct route {
    uint64_t seed;
    size_t most_moves;
    games_law *const *laws;
    const games_path *guide; /* NULL for none. */
    size_t cut_at, cut;      /* The guide's moves that are left out. */
    size_t stray_at;         /* The move that is played at random all the same. */
} route;

static games_action next_move(games_walk *walk, const route *way)
{
    games_trial *trial = walk->trial;
    size_t at = walk->path.length;
    size_t place = at < way->cut_at ? at : at + way->cut;
    if (way->guide != NULL && at != way->stray_at && place < way->guide->length &&
        games_state_check(trial->state, way->guide->moves[place]) == GAMES_OK)
        return way->guide->moves[place];
    return games_random_move(trial, trial->state, trial->legal, trial->legal_count);
}

/* A large game would take minutes if every move of every position were tried. */
static bool is_hurried(games_walk *walk)
{
    games_trial *trial = walk->trial;
    return trial->effort > walk->effort_limit && walk->path.length > 0 &&
           !games_is_over(trial->state) && games_rng_below(&trial->rng, HURRIED_STRIDE) != 0;
}

static bool passes(games_walk *walk, const route *way)
{
    games_trial *trial = walk->trial;
    if (way->guide == NULL && is_hurried(walk)) {
        if (!obeys(walk, (games_law *const[]){games_law_structure, NULL}))
            return false;
        trial->legal[0] = next_move(walk, way);
        trial->legal_count = 1;
        return obeys(walk, (games_law *const[]){games_law_names, games_law_apply, NULL});
    }
    bool is_due = way->guide != NULL || games_is_over(trial->state) ||
                  games_rng_below(&trial->rng, (uint32_t)walk->path.length + 1) < EVERY_POSITION;
    return obeys(walk, structure) && (!is_due || obeys_or_finds_cause(walk, way->laws));
}

static void follow(games_walk *walk, const route *way)
{
    games_trial *trial = walk->trial;
    games_record *record = start_record(walk, way->seed);
    while (games_is_lawful(trial)) {
        games_trial_open(trial, record);
        walk->positions++;
        if (!passes(walk, way) || games_is_over(trial->state))
            break;
        if (walk->path.length == GAMES_LONG_GAME)
            obeys(walk, (games_law *const[]){games_law_ending, NULL});
        if (walk->path.length == way->most_moves)
            break;
        games_action move = next_move(walk, way);
        extend_path(walk, move);
        show_progress(walk);
        games_status status = games_record_apply(record, move);
        games_had_memory(trial, status);
        games_demand(trial, status == GAMES_OK,
                     "A legal move fails: the last of this record is refused with %s.",
                     games_status_name(status));
    }
    games_record_free(record);
}

/* Short seeds are easier to read and to type. */
static uint64_t next_seed(games_walk *walk)
{
    return games_rng_below(&walk->trial->rng, 1000000);
}

void games_walk_game(games_walk *walk, games_law *const *laws)
{
    follow(walk, &(route){.seed = next_seed(walk), .most_moves = GAMES_LONG_GAME, .laws = laws});
}

void games_walk_start(games_walk *walk, games_law *const *laws)
{
    follow(walk, &(route){.laws = laws});
}

/* The best game again, then with a run of moves left out and one changed, or another game. */
static route shorter_route(games_walk *walk, int attempt, games_law *const *laws)
{
    games_rng *rng = &walk->trial->rng;
    uint32_t length = (uint32_t)walk->best.length;
    route way = {walk->best.seed, length - 1, laws, &walk->best, .stray_at = SIZE_MAX};
    if (attempt == 0)
        return way;
    way.cut_at = games_rng_below(rng, length);
    way.cut = 1 + games_rng_below(rng, 1 + games_rng_below(rng, length - (uint32_t)way.cut_at));
    if (attempt % 2 == 0)
        way.stray_at = games_rng_below(rng, length);
    if (attempt % 3 == 0)
        way.seed = next_seed(walk);
    if (attempt % 5 == 0) {
        way.cut_at = 0;
        way.cut = length;
    }
    return way;
}

void games_walk_shrink(games_walk *walk)
{
    games_trial *trial = walk->trial;
    games_law *const laws[] = {walk->broken, NULL};
    const char *fault = trial->fault;
    char message[sizeof trial->message];
    memcpy(message, trial->message, sizeof message);
    walk->best = walk->path;
    /* It takes many moves to see that a game goes on. */
    uint64_t limit =
        trial->effort + (uint64_t)SHRINKING_EFFORT * (walk->broken == games_law_ending ? 20 : 1);
    for (int i = 0; i < SHRINKING_TRIES && walk->best.length > 0 && trial->effort < limit; i++) {
        route way = shorter_route(walk, i, laws);
        trial->status = GAMES_OK;
        follow(walk, &way);
        if (trial->status == GAMES_ERR_MEMORY)
            return;
        if (!games_is_lawful(trial) && trial->fault == fault) {
            walk->best = walk->path;
            memcpy(message, trial->message, sizeof message);
        }
    }
    trial->status = GAMES_ERR_BAD_RULES;
    memcpy(trial->message, message, sizeof message);
    begin_path(walk, walk->best.seed);
    for (size_t i = 0; i < walk->best.length; i++)
        extend_path(walk, walk->best.moves[i]);
}
