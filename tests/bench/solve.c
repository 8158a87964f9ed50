/* Holds a bot to the exact scores of m,n,k positions, and times it, with a new bot for each.
 *
 *   solve SPEC BOT POSITIONS COUNT [SCORE]
 *
 * POSITIONS is a number of random marks, or a file whose lines have the columns played, as digits
 * from 0, and the score. A score is 0 for a draw, and else 1 more than the moves that the winner
 * has to spare, with a minus sign for a loss. `perfect` scores every move, and must agree with the
 * file or SCORE. Any other bot only chooses, and should keep a win or a draw. */
#include <games/games.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_MOVES = 32, UNKNOWN = 99 };

typedef struct tally {
    int positions, right;
    double seconds, slowest;
} tally;

static void require(bool is_done)
{
    if (!is_done) {
        fputs("solve: bad arguments, a bad position, or no memory\n", stderr);
        exit(2);
    }
}

static int score_of(const games_state *state, games_evaluation move)
{
    const mnk_board *board = mnk_board_from_const_state(state);
    int left = mnk_board_width(board) * mnk_board_height(board) - (int)games_state_moves(state) -
               (int)move.ends_in;
    return (int)move.value * (left / 2 + 1);
}

/* The best move first. */
static void score_moves(const games_state *state, games_evaluation moves[MOST_MOVES])
{
    games_bot *bot = games_bot_new("perfect", NULL);
    size_t count;
    require(games_bot_evaluate(bot, state, 1, moves, MOST_MOVES, &count) == GAMES_OK);
    games_bot_free(bot);
}

static void count(tally *all, clock_t start)
{
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    all->positions++;
    all->seconds += seconds;
    all->slowest = fmax(all->slowest, seconds);
}

static void try_perfect(const games_state *state, int score, tally *all)
{
    games_evaluation moves[MOST_MOVES];
    clock_t start = clock();
    score_moves(state, moves);
    count(all, start);
    all->right += score == UNKNOWN || score == score_of(state, moves[0]);
}

static void try_other(const char *spec, const games_state *state, tally *all)
{
    games_evaluation moves[MOST_MOVES];
    score_moves(state, moves);
    if (moves[0].value < 0)
        return;
    clock_t start = clock();
    games_bot *bot = games_bot_new(spec, NULL);
    games_action choice;
    require(games_bot_choose(bot, state, 1, &choice) == GAMES_OK);
    games_bot_free(bot);
    count(all, start);
    const games_evaluation *chosen = moves;
    while (chosen->action != choice)
        chosen++;
    all->right += chosen->value == moves[0].value;
}

static void read_position(FILE *file, games_state *state, int *score)
{
    char line[128], *next = line;
    require(fgets(line, sizeof line, file) != NULL);
    mnk_board *board = mnk_board_from_state(state);
    for (mnk_cell cell; *next > ' '; next++)
        require(mnk_board_landing(board, *next - '0', &cell) == GAMES_OK &&
                mnk_board_apply(board, cell.row, cell.column) == GAMES_OK);
    *score = (int)strtol(next, NULL, 10);
}

int main(int argc, char **argv)
{
    require(argc == 5 || argc == 6);
    char *end;
    size_t marks = strtoul(argv[3], &end, 10);
    FILE *file = *end != '\0' ? fopen(argv[3], "r") : NULL;
    require(file != NULL || *end == '\0');
    bool is_perfect = strcmp(argv[2], "perfect") == 0;
    int score = argc == 6 ? (int)strtol(argv[5], NULL, 10) : UNKNOWN;
    tally all = {0};
    for (uint64_t seed = 1, last = strtoull(argv[4], NULL, 10); seed <= last; seed++) {
        games_state *state = games_state_new(argv[1], 0, NULL);
        require(mnk_board_from_state(state) != NULL);
        if (file != NULL)
            read_position(file, state, &score);
        else
            games_state_playout(state, seed, marks);
        if (games_state_to_move(state) != GAMES_NOBODY && is_perfect)
            try_perfect(state, score, &all);
        else if (games_state_to_move(state) != GAMES_NOBODY)
            try_other(argv[2], state, &all);
        games_state_free(state);
    }
    printf("%s, %s: %s takes %.3f ms, at most %.0f, over %d positions", argv[1], argv[3], argv[2],
           1000 * all.seconds / all.positions, 1000 * all.slowest, all.positions);
    printf(is_perfect && score == UNKNOWN ? "\n" : ", and is right in %d\n", all.right);
    if (file != NULL)
        fclose(file);
    return is_perfect && all.right < all.positions;
}
