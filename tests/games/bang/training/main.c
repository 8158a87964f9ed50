/* Writes lib/games/bang/bots/generated/weights.c and networks.c, from fixed seeds. It reads
 * neither, so what it writes does not depend on what they hold now. */
#include "trainers.h"
#include "tuner.h"
#include "write.h"

#include <stdlib.h>
#include <string.h>

enum {
    TUNING_DEALS = 1200000,
    PRACTICE_GAMES = 560000,
    INFERENCE_GAMES = 120000,
    QUICK_SHARE = 1000, /* --quick plays one in this many. */
    MOST_PATH = 4096
};

/* A file is written beside the old one, which it then replaces. */
typedef struct output {
    char path[MOST_PATH];
    char draft[MOST_PATH];
    FILE *file;
} output;

static void fail(const char *path)
{
    perror(path);
    exit(EXIT_FAILURE);
}

static void open_output(output *out, const char *folder, const char *name)
{
    snprintf(out->path, sizeof out->path, "%s/%s", folder, name);
    snprintf(out->draft, sizeof out->draft, "%s/%s.new", folder, name);
    if ((out->file = fopen(out->draft, "w")) == NULL)
        fail(out->draft);
}

static void close_output(output *out)
{
    if (ferror(out->file) || fclose(out->file) != 0)
        fail(out->draft);
}

int main(int argc, char **argv)
{
    bool is_quick = argc == 3 && strcmp(argv[1], "--quick") == 0;
    const char *folder = argv[argc - 1];
    if (argc != 2 + is_quick || *folder == '-' || strlen(folder) > MOST_PATH / 2) {
        fputs("Usage: train-bang [--quick] FOLDER\n", stderr);
        return 2;
    }
    if (!can_write_every_weight()) {
        fputs("train-bang: write_weights.c does not list every field of bang_weights\n", stderr);
        return EXIT_FAILURE;
    }
    static output files[2];
    open_output(&files[0], folder, "weights.c");
    open_output(&files[1], folder, "networks.c");

    static bang_networks networks;
    bang_weights weights = first_guess();
    long share = is_quick ? QUICK_SHARE : 1;
    fputs("Tuning the weights...\n", stderr);
    tune(&weights, TUNING_DEALS / share);
    fputs("Training the value and the policy...\n", stderr);
    train_value_and_policy(&networks, &weights, PRACTICE_GAMES / share);
    fputs("Training the inference...\n", stderr);
    train_inference(&networks.inference, &weights, INFERENCE_GAMES / share);

    write_weights(files[0].file, &weights);
    write_networks(files[1].file, &networks);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        close_output(&files[i]);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (rename(files[i].draft, files[i].path) != 0)
            fail(files[i].path);
    return EXIT_SUCCESS;
}
