/* The CPU time to judge every move of a game, and the share of moves that are called mistakes. */
#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FIRST_SEED = 7100000, SEEDS_PER_GAME = 9973, MOST_MOVES = 20000 };

static games_action moves[MOST_MOVES];

static games_state *start(const char *spec, uint64_t seed)
{
    games_error error;
    games_state *state = games_state_new(spec, seed, &error);
    if (state == NULL) {
        fprintf(stderr, "review: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
    return state;
}

/* Returns the number of moves. */
static long play(const char *spec, uint64_t seed, games_bot *bot)
{
    games_state *state = start(spec, seed);
    long count = 0;
    while (count < MOST_MOVES &&
           games_bot_choose(bot, state, seed * SEEDS_PER_GAME + (uint64_t)count, &moves[count]) ==
               GAMES_OK)
        games_state_apply(state, moves[count++]);
    games_state_free(state);
    return count;
}

/* Returns the number of mistakes. */
static long review(const char *spec, uint64_t seed, long count, games_bot *judge)
{
    games_state *state = start(spec, seed);
    long mistakes = 0;
    for (long i = 0; i < count; i++) {
        games_judgement judgement;
        if (games_bot_judge(judge, state, moves[i], (uint64_t)i + 1, &judgement) != GAMES_OK)
            abort();
        mistakes += judgement.cost > 0;
        games_state_apply(state, moves[i]);
    }
    games_state_free(state);
    return mistakes;
}

int main(int argc, char **argv)
{
    games_bot *player = argc == 5 ? games_bot_new(argv[2], NULL) : NULL;
    if (player == NULL) {
        fputs("Usage: review SPEC BOT GAMES LEAST_MOVES\n", stderr);
        return 2;
    }
    games_bot *judge = games_bot_new("hard", NULL);
    long games = strtol(argv[3], NULL, 10), least = strtol(argv[4], NULL, 10);
    long judged = 0, mistakes = 0;
    double total = 0, worst = 0;
    uint64_t seed = FIRST_SEED;
    for (long done = 0; done < games; seed++) {
        long count = play(argv[1], seed, player);
        if (count < least)
            continue;
        clock_t began = clock();
        mistakes += review(argv[1], seed, count, judge);
        double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        total += seconds;
        worst = seconds > worst ? seconds : worst;
        judged += count;
        done++;
    }
    printf("%s, %ld games of %s: mean %.2f s, worst %.2f s, %ld mistakes in %ld moves\n", argv[1],
           games, argv[2], total / (double)games, worst, mistakes, judged);
    games_bot_free(player);
    games_bot_free(judge);
    return EXIT_SUCCESS;
}
