/* Trains the network of `hard` by self-play, from nothing, and writes its weights as C.
 *
 *   train-mnk FILE */
#include "course.h"
#include "write.h"

#include <stdlib.h>

static const course full = {
    .rounds = 200, .samples = 9000, .steps = 400, .first_budget = 100, .last_budget = 1500};

/* Opened to append, a file is tested and keeps what it holds. */
static bool can_write(const char *path)
{
    FILE *file = fopen(path, "a");
    return file != NULL && fclose(file) == 0;
}

static bool save(const char *path, const mnk_weights *weights)
{
    FILE *file = fopen(path, "w");
    if (file == NULL)
        return false;
    write_weights(file, weights);
    bool failed = ferror(file) != 0;
    return fclose(file) == 0 && !failed;
}

int main(int argc, char **argv)
{
    static mnk_weights weights;
    if (argc != 2) {
        fputs("usage: train-mnk FILE\n", stderr);
        return EXIT_FAILURE;
    }
    if (can_write(argv[1]) && train(&full, stderr, &weights) == GAMES_OK && save(argv[1], &weights))
        return EXIT_SUCCESS;
    perror(argv[1]);
    return EXIT_FAILURE;
}
