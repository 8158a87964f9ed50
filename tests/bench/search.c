/* How fast and how well `search` plays: the figures of docs/bots.md. It reads the search's own
 * count of simulations, since a proof can end one early. */
#include "bots/search.h"

#include <games/bot.h>
#include <games/state.h>

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { FIRST_SEED = 2000001, MOVE_CAP = 3000 };

extern const games_rules nim_rules, liars_dice_rules;

static void require(bool holds)
{
    if (!holds) {
        fputs("search: a call has failed\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static games_state *deal(const char *spec, uint64_t seed)
{
    static const games_rules *const own[] = {&nim_rules, &liars_dice_rules, NULL};
    games_state *state = games_state_new_among(own, spec, seed, NULL, 0, NULL);
    require(state != NULL);
    return state;
}

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void time_simulations(const char *spec)
{
    static games_action legal[GAMES_MAX_LEGAL];
    games_state *state = deal(spec, 0);
    games_search *search = games_search_new();
    require(search != NULL);
    games_decision decision = {state, legal,
                               .legal_count = games_state_legal(state, legal, GAMES_MAX_LEGAL)};
    double simulations = 0, searches = 0;
    clock_t start = clock();
    for (; seconds_since(start) < 0.3; searches++) {
        require(games_search_run(search, &decision, games_search_budget(20000)) == GAMES_OK);
        for (size_t i = 0; i < decision.legal_count; i++)
            simulations += games_search_move(search, i).visits;
    }
    printf("%s: %.0f simulations a second, %.0f a move\n", spec, simulations / seconds_since(start),
           simulations / searches);
    games_search_free(search);
    games_state_free(state);
}

/* The bot takes each seat in turn, and the rival all the others. */
static void match(const char *spec, const char *bot_spec, const char *rival_spec, int games)
{
    games_bot *bot = games_bot_new(bot_spec, NULL), *rival = games_bot_new(rival_spec, NULL);
    double wins = 0, losses = 0, seconds = 0, slowest = 0, choices = 0;
    games_rng seeds = {FIRST_SEED};
    for (int game = 0; game < games; game++) {
        games_state *state = deal(spec, FIRST_SEED + (uint64_t)game);
        int seat = game % state->players;
        while (!games_is_over(state) && state->moves < MOVE_CAP) {
            games_action move = GAMES_NO_ACTION;
            bool is_ours = state->to_move == seat;
            clock_t start = clock();
            require(games_bot_choose(is_ours ? bot : rival, state, games_rng_next(&seeds), &move) ==
                    GAMES_OK);
            double taken = is_ours ? seconds_since(start) : 0;
            seconds += taken;
            slowest = fmax(slowest, taken);
            choices += is_ours;
            require(games_state_apply(state, move) == GAMES_OK);
        }
        wins += games_state_score(state, seat) > 0;
        losses += games_state_score(state, seat) < 0;
        games_state_free(state);
    }
    double rate = wins / games;
    printf("%s, %s against %s: wins %.1f%% ± %.1f of %d, loses %.0f; a move takes %.0f ms, at most "
           "%.0f\n",
           spec, bot_spec, rival_spec, 100 * rate, 100 * sqrt(rate * (1 - rate) / games), games,
           losses, 1000 * seconds / choices, 1000 * slowest);
    fflush(stdout);
    games_bot_free(bot);
    games_bot_free(rival);
}

int main(int argc, char **argv)
{
    if (argc == 2) {
        time_simulations(argv[1]);
    } else if (argc == 5) {
        match(argv[1], argv[2], argv[3], (int)strtol(argv[4], NULL, 10));
    } else {
        fputs("Usage: search GAME [BOT RIVAL GAMES]\n", stderr);
        return 2;
    }
    return EXIT_SUCCESS;
}
