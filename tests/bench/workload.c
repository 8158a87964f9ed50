/* One piece of work to time, through the public API of the shared library.
 *
 *   workload loop SPEC SECONDS      copy the start, then `legal` and `apply` to the end
 *   workload playout SPEC SECONDS   copy the start, then games_state_playout
 *   workload deck CARDS SECONDS     the loop, for five players of Bang! with that many cards
 *   workload record MOVES SECONDS   read a record of that many moves
 *
 * Each prints how many times a second it ran, then the moves in one run. */
#include "clock.h"

#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Several deals, so that no one set of characters decides the figure. */
enum { DEALS = 64, MAX_LEGAL = 8192, MOVE_CAP = 100000 };

typedef struct work {
    games_state *starts[DEALS];
    games_state *state;
    char *text;
    size_t size;
    uint64_t random;
} work;

static size_t run_loop(work *job)
{
    games_action legal[MAX_LEGAL];
    games_state *state = job->state;
    uint64_t random = job->random;
    games_state_copy(state, job->starts[next_random(&random) % DEALS]);
    size_t moves = 0;
    for (size_t count; moves < MOVE_CAP && (count = games_state_legal(state, legal, MAX_LEGAL));
         moves++)
        if (games_state_apply(state, legal[next_random(&random) * count >> 32]) != GAMES_OK)
            abort();
    job->random = random;
    return moves;
}

static size_t run_playout(work *job)
{
    games_state_copy(job->state, job->starts[++job->random % DEALS]);
    return games_state_playout(job->state, job->random, MOVE_CAP);
}

static size_t run_record(work *job)
{
    games_record *record = games_record_parse(job->text, job->size, NULL);
    size_t moves = games_record_moves(record);
    games_record_free(record);
    return moves;
}

static games_state *deal_from_deck(size_t size, uint64_t seed)
{
    bang_card cards[BANG_MAX_CARDS];
    size_t standard = bang_standard_deck(cards, BANG_MAX_CARDS);
    for (size_t i = standard; i < BANG_MAX_CARDS; i++)
        cards[i] = cards[i - standard];
    bang_setup *setup = bang_setup_new(5, NULL);
    bang_game *game = bang_setup_deck(setup, cards, size, true) == GAMES_OK
                          ? bang_game_new_from_setup(setup, seed, NULL)
                          : NULL;
    bang_setup_free(setup);
    return bang_game_as_state(game);
}

static void write_long_record(work *job, size_t moves)
{
    FILE *out = open_memstream(&job->text, &job->size);
    fputs("libgames 2\ngame battleship(players=1,repeats=true)\nmoves\n", out);
    for (size_t i = 0; i < moves; i++)
        fprintf(out, "A%zu\n", i % 10);
    fclose(out);
}

static void measure(size_t (*run)(work *), work *job, double seconds)
{
    double start = now(), elapsed, runs = 0, moves = 0;
    size_t batch = 1;
    do {
        size_t played = 0;
        for (size_t i = 0; i < batch; i++)
            played += run(job);
        runs += (double)batch;
        moves += (double)played;
        elapsed = now() - start;
        batch *= elapsed < seconds / 100 ? 2 : 1;
    } while (elapsed < seconds);
    printf("%f %.2f\n", runs / elapsed, moves / runs);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    static work job;
    const char *kind = argv[1];
    size_t number = strtoul(argv[2], NULL, 10);
    if (strcmp(kind, "record") == 0) {
        write_long_record(&job, number);
        measure(run_record, &job, strtod(argv[3], NULL));
        return 0;
    }
    for (uint64_t seed = 0; seed < DEALS; seed++)
        job.starts[seed] = strcmp(kind, "deck") == 0 ? deal_from_deck(number, seed)
                                                     : games_state_new(argv[2], seed, NULL);
    /* A game without a deal has one start, which should not fill the cache 64 times over. */
    for (int deal = 1; deal < DEALS; deal++) {
        if (games_state_equal(job.starts[deal], job.starts[0])) {
            games_state_free(job.starts[deal]);
            job.starts[deal] = job.starts[0];
        }
    }
    job.state = games_state_clone(job.starts[0], NULL);
    if (job.state == NULL)
        return 1;
    measure(strcmp(kind, "playout") == 0 ? run_playout : run_loop, &job, strtod(argv[3], NULL));
    return 0;
}
