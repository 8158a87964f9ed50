/* A match of a game for two from random two-move openings, each played with both colours.
 *
 *   openings SPEC BOT OTHER FIRST_SEED COUNT
 *
 * It prints BOT's score, with a draw as a half, and the processor time of its moves. */
#include <games/games.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct tally {
    int results[3]; /* Lost, drawn, won. */
    double moves, seconds, slowest;
} tally;

static double play(const char *spec, games_bot *const bots[2], uint64_t seed, int seat, tally *into)
{
    games_state *state = games_state_new(spec, seed, NULL);
    if (games_state_playout(state, seed, 2) != 2)
        exit(EXIT_FAILURE);
    for (int mover; (mover = games_state_to_move(state)) != GAMES_NOBODY;) {
        games_action action = GAMES_NO_ACTION;
        clock_t start = clock();
        games_bot_choose(bots[mover != seat], state, seed << 16 | games_state_moves(state),
                         &action);
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        if (games_state_apply(state, action) != GAMES_OK)
            exit(EXIT_FAILURE);
        if (mover == seat) {
            into->moves++;
            into->seconds += seconds;
            into->slowest = fmax(into->slowest, seconds);
        }
    }
    int result = 1 + (int)games_state_score(state, seat);
    into->results[result]++;
    games_state_free(state);
    return result / 2.0;
}

int main(int argc, char **argv)
{
    if (argc != 6)
        return 2;
    games_bot *const bots[] = {games_bot_new(argv[2], NULL), games_bot_new(argv[3], NULL)};
    uint64_t first = strtoull(argv[4], NULL, 10), count = strtoull(argv[5], NULL, 10);
    tally all = {0};
    double sum = 0, squares = 0, pairs = (double)count;
    for (uint64_t seed = first; seed < first + count; seed++) {
        double score = play(argv[1], bots, seed, 0, &all);
        score = (score + play(argv[1], bots, seed, 1, &all)) / 2;
        sum += score;
        squares += score * score;
    }
    double mean = sum / pairs, error = sqrt((squares / pairs - mean * mean) / (pairs - 1));
    printf("%s: %s scores %.1f%% ± %.1f (won %d, drawn %d, lost %d); a move takes %.1f ms, at most "
           "%.0f\n",
           argv[1], argv[2], 100 * mean, 100 * error, all.results[2], all.results[1],
           all.results[0], 1000 * all.seconds / all.moves, 1000 * all.slowest);
    games_bot_free(bots[0]);
    games_bot_free(bots[1]);
    return 0;
}
