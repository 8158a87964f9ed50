/* How well Bang!'s bots play. One seat is changed: each deal is played with the bot in it, and with
 * the bot that fills the rest of the table. It prints the tables of docs/bots-bang.md. */
#include <games/bang.h>
#include <games/bot.h>
#include <games/state.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOVE_CAP = 20000, ALL_ROLES = BANG_NO_ROLE };

typedef struct match {
    const char *name;
    const char *game;
    const char *bot;
    const char *table; /* The bot in the other seats. */
    long deals;
} match;

#define FIVE "bang(players=5)"
#define DODGE_CITY(players) "bang(players=" #players ",dodge_city=true)"

static const match matches[] = {
    {"hard", FIVE, "hard", "normal", 1500},
    {"hard-random", FIVE, "hard", "random", 300},
    {"normal-random", FIVE, "normal", "random", 3000},
    {"dodge-hard", DODGE_CITY(5), "hard", "normal", 600},
    {"dodge-normal", DODGE_CITY(5), "normal", "random", 3000},
    {"seven-hard", DODGE_CITY(7), "hard", "normal", 60},
    {"three-hard", "bang(players=3)", "hard", "normal", 300},
    {"three-normal", "bang(players=3)", "normal", "random", 3000},
    {"three-dodge-hard", DODGE_CITY(3), "hard", "normal", 300},
};

typedef struct tally {
    double deals, wins, usual_wins;
    double changes; /* The deals that one of the two won, and the other lost. */
} tally;

typedef struct outcome {
    bool has_won;
    bang_role role;
} outcome;

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "strength: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static games_action choose(games_bot *bot, const games_state *game, uint64_t seed)
{
    games_action move = GAMES_NO_ACTION;
    require(games_bot_choose(bot, game, seed, &move) == GAMES_OK, "a bot cannot choose");
    return move;
}

/* `slowest` is in milliseconds of CPU time. A virtual machine's pause counts as that too, so a move
 * that would set a record is timed again, and its best time stands. */
static games_action choose_on_the_clock(games_bot *bot, const games_state *game, uint64_t seed,
                                        double *slowest)
{
    games_action move = GAMES_NO_ACTION;
    double best = INFINITY;
    for (int tries = 0; tries < 3 && best > *slowest; tries++) {
        clock_t start = clock();
        move = choose(bot, game, seed);
        best = fmin(best, 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    *slowest = fmax(*slowest, best);
    return move;
}

static outcome play(const char *spec, uint64_t seed, games_bot *bot, games_bot *table,
                    double *slowest)
{
    games_state *game = games_state_new(spec, seed, NULL);
    require(game != NULL, "no memory");
    int seat = (int)(seed % (uint64_t)games_state_players(game));
    outcome result = {.role = bang_game_role(bang_game_from_const_state(game), seat, seat)};
    for (int mover; (mover = games_state_to_move(game)) != GAMES_NOBODY;) {
        require(games_state_moves(game) < MOVE_CAP, "a game does not end");
        uint64_t move_seed = seed * MOVE_CAP + games_state_moves(game);
        games_bot *chooser = mover == seat ? bot : table;
        games_action move = chooser == table ? choose(table, game, move_seed)
                                             : choose_on_the_clock(bot, game, move_seed, slowest);
        require(games_state_apply(game, move) == GAMES_OK, "a bot's move is illegal");
    }
    result.has_won = games_state_score(game, seat) > 0;
    games_state_free(game);
    return result;
}

static void add(tally *sum, bool has_won, bool usually_wins)
{
    sum->deals++;
    sum->wins += has_won;
    sum->usual_wins += usually_wins;
    sum->changes += has_won != usually_wins;
}

static void print_row(const char *name, const char *role, tally sum)
{
    double wins = sum.wins / sum.deals;
    double gain = (sum.wins - sum.usual_wins) / sum.deals;
    printf("%-17s %-9s %6.0f %6.1f ± %4.1f %6.1f %+6.1f ± %4.1f", name, role, sum.deals, 100 * wins,
           100 * sqrt(wins * (1 - wins) / sum.deals), 100 * (wins - gain), 100 * gain,
           100 * sqrt((sum.changes / sum.deals - gain * gain) / sum.deals));
}

static void run(match plan)
{
    games_bot *bot = games_bot_new(plan.bot, NULL);
    games_bot *table = games_bot_new(plan.table, NULL);
    require(bot != NULL && table != NULL, "no memory");
    tally sums[BANG_RENEGADE + 1] = {0};
    double slowest = 0;
    for (long seed = 1; seed <= plan.deals; seed++) {
        outcome tried = play(plan.game, (uint64_t)seed, bot, table, &slowest);
        outcome usual = play(plan.game, (uint64_t)seed, table, table, &slowest);
        add(&sums[ALL_ROLES], tried.has_won, usual.has_won);
        add(&sums[tried.role], tried.has_won, usual.has_won);
    }
    print_row(plan.name, "all", sums[ALL_ROLES]);
    printf(" %7.1f\n", slowest);
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
        if (sums[role].deals > 0) {
            print_row("", bang_role_name(role), sums[role]);
            putchar('\n');
        }
    }
    fflush(stdout);
    games_bot_free(bot);
    games_bot_free(table);
}

static const match *match_named(const char *name)
{
    for (size_t i = 0; i < sizeof matches / sizeof *matches; i++)
        if (strcmp(matches[i].name, name) == 0)
            return &matches[i];
    fprintf(stderr, "strength: no match is called '%s'. There are:\n", name);
    for (size_t i = 0; i < sizeof matches / sizeof *matches; i++)
        fprintf(stderr, "  %s\n", matches[i].name);
    exit(2);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        match_named(argv[i]);
    puts(
        "Percentages, with their standard errors. 'usual' is for the table's own bot in the seat.\n"
        "match             role       deals   wins         usual   gain        slowest ms");
    for (int i = 1; i < argc; i++)
        run(*match_named(argv[i]));
    for (size_t i = 0; argc == 1 && i < sizeof matches / sizeof *matches; i++)
        run(matches[i]);
    return EXIT_SUCCESS;
}
