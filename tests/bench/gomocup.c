/* A match at 15x15 freestyle against a program that speaks the Gomocup protocol.
 *
 *   gomocup BOT FIRST_SEED COUNT MARGIN PROGRAM [INFO...]
 *
 * An opening is three random marks, at least MARGIN cells from the edges, and is played with both
 * colours. Each INFO, such as "max_node 20000", is sent before each game. It prints BOT's score,
 * with a draw as a half, and the processor time of each side's moves. */
#include <games/games.h>
#include <games/rng.h>

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SIDE = 15, OPENING = 3, LINE_ROOM = 4096 };

typedef struct timing {
    clockid_t clock;
    double moves, seconds, slowest;
} timing;

typedef struct match {
    games_bot *bot;
    int margin;
    char **infos;
    FILE *to, *from;
    timing ours, theirs;
    int results[3]; /* Lost, drawn, won. */
} match;

static _Noreturn void fail(const char *why)
{
    fprintf(stderr, "gomocup: %s\n", why);
    exit(EXIT_FAILURE);
}

static double seconds_of(const timing *side)
{
    struct timespec time = {0};
    clock_gettime(side->clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void count_move(timing *side, double start)
{
    double seconds = seconds_of(side) - start;
    side->moves++;
    side->seconds += seconds;
    side->slowest = fmax(side->slowest, seconds);
}

static void start_program(match *it, const char *program)
{
    int to[2], from[2];
    pid_t child = pipe(to) == 0 && pipe(from) == 0 ? fork() : -1;
    if (child < 0)
        fail("cannot start a process");
    if (child == 0) {
        dup2(to[0], STDIN_FILENO);
        dup2(from[1], STDOUT_FILENO);
        close(to[1]);
        close(from[0]);
        execlp(program, program, (char *)NULL);
        perror(program);
        _exit(EXIT_FAILURE);
    }
    close(to[0]);
    close(from[1]);
    it->to = fdopen(to[1], "w");
    it->from = fdopen(from[0], "r");
    if (it->to == NULL || it->from == NULL || clock_getcpuclockid(child, &it->theirs.clock) != 0)
        fail("cannot follow the program");
}

static void read_answer(match *it, char line[LINE_ROOM])
{
    fflush(it->to);
    do {
        if (fgets(line, LINE_ROOM, it->from) == NULL)
            fail("the program has ended");
    } while (strncmp(line, "MESSAGE", 7) == 0 || strncmp(line, "DEBUG", 5) == 0);
}

/* The program is told the whole game at its first turn, and after that only the latest move. */
static mnk_cell ask_program(match *it, const mnk_cell *cells, int count)
{
    char line[LINE_ROOM], *rest;
    double start = seconds_of(&it->theirs);
    if (count <= OPENING + 1) {
        fputs("BOARD\n", it->to);
        for (int i = 0; i < count; i++)
            fprintf(it->to, "%d,%d,%d\n", cells[i].column, cells[i].row, 1 + (count - i) % 2);
        fputs("DONE\n", it->to);
    } else {
        fprintf(it->to, "TURN %d,%d\n", cells[count - 1].column, cells[count - 1].row);
    }
    read_answer(it, line);
    count_move(&it->theirs, start);
    int column = (int)strtol(line, &rest, 10);
    if (*rest != ',')
        fail(line);
    return (mnk_cell){(int)strtol(rest + 1, NULL, 10), column};
}

static mnk_cell ask_bot(match *it, const games_state *state, uint64_t seed)
{
    games_action action = GAMES_NO_ACTION;
    double start = seconds_of(&it->ours);
    games_bot_choose(it->bot, state, seed, &action);
    count_move(&it->ours, start);
    mnk_cell cell = {-1, -1};
    mnk_cell_from_action(action, &cell);
    return cell;
}

static double play(match *it, uint64_t seed, int seat)
{
    char line[LINE_ROOM];
    fprintf(it->to, "START %d\n", SIDE);
    read_answer(it, line);
    if (strncmp(line, "OK", 2) != 0)
        fail(line);
    fputs("INFO rule 0\n", it->to);
    for (char **info = it->infos; *info != NULL; info++)
        fprintf(it->to, "INFO %s\n", *info);

    mnk_board *board = mnk_board_new(SIDE, SIDE, 5, false, NULL);
    games_state *state = mnk_board_as_state(board);
    mnk_cell cells[SIDE * SIDE];
    int count = 0;
    for (games_rng rng = {seed}; count < OPENING;) {
        cells[count].row = it->margin + (int)games_rng_below(&rng, SIDE - 2 * it->margin);
        cells[count].column = it->margin + (int)games_rng_below(&rng, SIDE - 2 * it->margin);
        count += mnk_board_apply(board, cells[count].row, cells[count].column) == GAMES_OK;
    }
    for (int mover; (mover = games_state_to_move(state)) != GAMES_NOBODY; count++) {
        cells[count] = mover == seat ? ask_bot(it, state, seed << 16 | (uint64_t)count)
                                     : ask_program(it, cells, count);
        if (mnk_board_apply(board, cells[count].row, cells[count].column) != GAMES_OK)
            fail("a move is illegal");
    }
    int result = 1 + (int)games_state_score(state, seat);
    it->results[result]++;
    mnk_board_free(board);
    return result / 2.0;
}

int main(int argc, char **argv)
{
    if (argc < 6)
        fail("usage: gomocup BOT FIRST_SEED COUNT MARGIN PROGRAM [INFO...]");
    uint64_t first = strtoull(argv[2], NULL, 10), count = strtoull(argv[3], NULL, 10);
    match it = {.bot = games_bot_new(argv[1], NULL),
                .margin = (int)strtol(argv[4], NULL, 10),
                .infos = argv + 6,
                .ours.clock = CLOCK_PROCESS_CPUTIME_ID};
    if (it.bot == NULL)
        fail("BOT is not the spec of a bot");
    if (count < 2 || it.margin < 0 || it.margin >= SIDE / 2)
        fail("COUNT must be 2 or more, and MARGIN from 0 to 6");
    signal(SIGPIPE, SIG_IGN);
    start_program(&it, argv[5]);
    double sum = 0, squares = 0, pairs = (double)count;
    for (uint64_t seed = first; seed < first + count; seed++) {
        double score = play(&it, seed, 0);
        score = (score + play(&it, seed, 1)) / 2;
        sum += score;
        squares += score * score;
    }
    fputs("END\n", it.to);
    fclose(it.to);
    wait(NULL);
    double mean = sum / pairs, error = sqrt((squares / pairs - mean * mean) / (pairs - 1));
    printf("%s scores %.1f%% ± %.1f (won %d, drawn %d, lost %d); a move takes %.1f ms, at most "
           "%.0f, and the program's %.1f ms\n",
           argv[1], 100 * mean, 100 * error, it.results[2], it.results[1], it.results[0],
           1000 * it.ours.seconds / it.ours.moves, 1000 * it.ours.slowest,
           1000 * it.theirs.seconds / it.theirs.moves);
    games_bot_free(it.bot);
    return 0;
}
