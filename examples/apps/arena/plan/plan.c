#include "plan.h"

#include "shared/flags/options.h"
#include "shared/inputs/deck.h"
#include "shared/inputs/loaded_games.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_SEEDS = 1000, DEFAULT_MOVE_CAP = 20000, MAX_OPENING = 1000 };

static const uint64_t max_seeds = 1000000000000;
static const uint64_t max_random_salt = 999999999999999; /* A spreadsheet keeps 15 digits. */

static int read_bot(plan *games, const char *source, const char *name, size_t length)
{
    games_error error;
    int index = roster_index(&games->roster, name, length, OF_THIS_RUN, &error);
    if (index < 0)
        fail_with(EXIT_BAD_USAGE, source, &error);
    games->programs[index] = find_program(games->roster.names[index]);
    return index;
}

static bool takes_turns(const plan *games)
{
    return games->players == 1 || games->round_robin;
}

static void add_to_lineup(plan *games, const char *source, const char *name, size_t length)
{
    int room = takes_turns(games) ? MAX_BOTS : games->players;
    if (games->entrants == room)
        fail(EXIT_BAD_USAGE, "%s lists more than the %d that this game takes%s", source, room,
             takes_turns(games) ? "" : "; add --round-robin to rate them all");
    int bot = read_bot(games, source, name, length);
    if (takes_turns(games) && bot != games->entrants)
        fail(EXIT_BAD_USAGE, "%s lists %s twice", source, games->roster.names[bot]);
    games->lineup[games->entrants++] = (uint8_t)bot;
}

static void add_entrant(plan *games, const bot_program *entrant)
{
    for (int bot = 0; bot < games->roster.count; bot++)
        if (games->programs[bot] == entrant)
            return;
    add_to_lineup(games, "--entrants", entrant->name, strlen(entrant->name));
}

static void read_lineup(plan *games, const plan_flags *flags)
{
    const char *list = flags->bots == NULL && flags->entrants == NULL ? "normal" : flags->bots;
    while (list != NULL) {
        size_t length = strcspn(list, ",");
        add_to_lineup(games, "--bots", list, length);
        list = list[length] == ',' ? list + length + 1 : NULL;
    }
    for (size_t i = flags->first_entrant; flags->entrants != NULL && program_at(i) != NULL; i++)
        add_entrant(games, program_at(i));
    bool in_turn = takes_turns(games);
    int count = games->entrants;
    if (games->round_robin && count < 2)
        fail(EXIT_BAD_USAGE, "--round-robin needs two or more --bots");
    if (games->round_robin && games->players > 2)
        games->normal = read_bot(games, "--round-robin", "normal", strlen("normal"));
    games->games_per_seed = !in_turn ? 1 : games->players == 2 ? count * (count - 1) : count;
    for (int seat = count; seat < games->players; seat++)
        games->lineup[seat] = games->lineup[count - 1];
}

static void read_seeds(plan *games, const char *range, uint64_t *last)
{
    const char *dots = strstr(range, "..");
    char first[32];
    snprintf(first, sizeof first, "%.*s", (int)(dots ? (size_t)(dots - range) : strlen(range)),
             range);
    if (!parse_number(first, 0, UINT64_MAX, &games->first_seed) ||
        !parse_number(dots != NULL ? dots + 2 : range, games->first_seed, UINT64_MAX, last))
        fail(EXIT_BAD_USAGE, "--seeds takes a rising range such as 1..10000, not '%s'", range);
    if (*last - games->first_seed >= max_seeds)
        fail(EXIT_BAD_USAGE, "--seeds takes %" PRIu64 " seeds at most", max_seeds);
}

/* In a valid spec of hangman, these letters can only be the option or its value. */
static bool gives_its_word(const char *spec)
{
    for (; *spec != '\0'; spec++)
        if (strncasecmp(spec, "word", strlen("word")) == 0)
            return true;
    return false;
}

/* Returns how many words there are to play. */
static size_t choose_words(plan *games, const hangman_t *sample_game, const hangman_dict *dict)
{
    if (sample_game == NULL)
        fail(EXIT_BAD_USAGE, "--dict and --every-word are for hangman");
    if (gives_its_word(games->spec))
        fail(EXIT_BAD_USAGE, "--dict and --every-word do not go with a spec that has a word");
    games->dict = dict != NULL ? dict : hangman_get_dict(sample_game);
    games->difficulty = hangman_get_difficulty(sample_game);
    games_error error;
    if (hangman_dict_pick_by_difficulty(games->dict, games->difficulty, 0, &error) == NULL)
        fail_with(EXIT_BAD_DATA, "--dict", &error);
    return hangman_dict_count_by_difficulty(games->dict, games->difficulty);
}

static uint64_t choose_salt(const plan *games, const char *given)
{
    if (given != NULL)
        return flag_number("salt", given, 0, UINT64_MAX);
    for (int bot = 0; bot < games->roster.count; bot++)
        if (games->programs[bot] != NULL)
            return 1 + secure_seed() % max_random_salt;
    return 0;
}

static void note_conditions(plan *games, const games_state *sample_game)
{
    conditions *all = &games->conditions;
    if (games->dict == NULL)
        *all = builtin_conditions(sample_game);
    const hangman_t *hangman = hangman_from_const_state(sample_game);
    if (hangman != NULL && gives_its_word(games->spec)) {
        char word[HANGMAN_MAX_WORD + 1];
        hangman_word(hangman, GAMES_EVERYTHING, word, sizeof word);
        all->of[DICTIONARY] = dictionary_fingerprint(hangman_get_dict(hangman), word);
    }
    if (games->dict != NULL)
        all->of[DICTIONARY] = dictionary_fingerprint(games->dict, "");
    if (games->deck.count > 0)
        all->of[DECK] = deck_fingerprint(games->deck.cards, games->deck.count);
    all->of[GAME_VERSION] = (uint64_t)outside_version(sample_game);
    all->of[EVERY_WORD] = games->every_word;
    all->of[MOVE_CAP] = games->max_moves;
    all->of[OPENINGS] = games->opening;
    for (int bot = 0; bot < games->roster.count; bot++) {
        const bot_program *entrant = games->programs[bot];
        if (entrant == NULL)
            continue;
        all->of[MOVE_TIME] = (uint64_t)entrant->move_time;
        all->of[FIRST_MOVE_TIME] = all->of[MOVE_TIME] + (uint64_t)entrant->start_time;
    }
}

plan make_plan(const char *spec, const plan_flags *flags, const hangman_dict *dict)
{
    games_error error;
    games_state *sample_game = new_game(spec, 0, &error);
    if (sample_game == NULL)
        fail_to_start(spec, &error);
    plan games = {.spec = spec,
                  .players = games_state_players(sample_game),
                  .round_robin = flags->round_robin != NULL,
                  .baseline = -1,
                  .first_seed = 1,
                  .max_moves = DEFAULT_MOVE_CAP,
                  .records = flags->records,
                  .force = flags->force != NULL,
                  .may_resume = flags->resume != NULL,
                  .every_word = flags->every_word != NULL};
    games_state_spec(sample_game, games.roster.spec, sizeof games.roster.spec);
    if (dict != NULL || games.every_word)
        games.words = choose_words(&games, hangman_from_state(sample_game), dict);
    if (flags->deck != NULL && bang_game_from_state(sample_game) == NULL)
        fail(EXIT_BAD_USAGE, "--deck is for bang");
    if (flags->deck != NULL)
        games.deck = load_deck(flags->deck);

    read_lineup(&games, flags);
    refuse_together("baseline", flags->baseline, "round-robin", flags->round_robin);
    if (flags->baseline != NULL && games.games_per_seed > 1)
        fail(EXIT_BAD_USAGE, "in a solo game, --baseline goes with one bot");
    if (flags->baseline != NULL)
        games.baseline = read_bot(&games, "--baseline", flags->baseline, strlen(flags->baseline));
    for (int bot = 0; bot < games.roster.count; bot++)
        if (speed_of(games.roster.names[bot], sample_game) == GAMES_SPEED_REFUSED)
            fail(EXIT_BAD_USAGE, "%s", games_status_message(GAMES_ERR_UNSOLVABLE));
    if (flags->max_moves != NULL)
        games.max_moves = (uint32_t)flag_number("max-moves", flags->max_moves, 1, MAX_MOVE_CAP);
    if (flags->openings != NULL)
        games.opening = (uint32_t)flag_number("openings", flags->openings, 0, MAX_OPENING);
    if (games.opening >= games.max_moves)
        fail(EXIT_BAD_USAGE, "--openings must be less than --max-moves");

    uint64_t last_seed = games.every_word ? games.words : DEFAULT_SEEDS;
    if (flags->seeds != NULL)
        read_seeds(&games, flags->seeds, &last_seed);
    if (games.every_word && (games.first_seed == 0 || last_seed > games.words))
        fail(EXIT_BAD_USAGE, "with --every-word, --seeds numbers the words: 1..%zu", games.words);
    games.games = (last_seed - games.first_seed + 1) * (uint64_t)games.games_per_seed;
    games.salt = choose_salt(&games, flags->salt);
    if (flags->csv != NULL)
        note_conditions(&games, sample_game);
    games_state_free(sample_game);
    return games;
}

bool has_seed(const plan *games, uint64_t seed)
{
    return seed - games->first_seed < games->games / (uint64_t)games->games_per_seed;
}

/* How many of the played games come before a game that is given by its index or, `among_left`, by
 * its place among those left. */
static size_t played_before(const plan *games, uint64_t number, bool among_left)
{
    size_t low = 0, high = games->played_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (among_left ? games->played[middle] - middle <= number : games->played[middle] < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool was_played(const plan *games, uint64_t index)
{
    size_t place = played_before(games, index, false);
    return place < games->played_count && games->played[place] == index;
}

uint64_t games_left(const plan *games)
{
    return games->games - games->played_count;
}

uint64_t index_of_left(const plan *games, uint64_t n)
{
    return n + played_before(games, n, true);
}
