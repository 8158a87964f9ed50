#include "bot_pool.h"

#include "shared/text/fail.h"

#include <stdlib.h>

typedef struct pooled_process {
    bot_process process;
    char *last_record; /* NULL until it plays a game that is saved. */
    int last_seat;
} pooled_process;

games_bot *builtin_of(bot_pool *pool, const plan *games, int bot)
{
    const char *name = games->programs[bot] != NULL ? "normal" : games->roster.names[bot];
    if (pool->builtin[bot] == NULL)
        pool->builtin[bot] = require(games_bot_new(name, NULL));
    return pool->builtin[bot];
}

/* The baseline's games are not saved. */
static bool has_saved_games(const plan *games, int bot)
{
    int listed = games->entrants > games->players ? games->entrants : games->players;
    return games->records != NULL && memchr(games->lineup, bot, (size_t)listed) != NULL;
}

bot_process *process_at(bot_pool *pool, const plan *games, const result *game, int seat,
                        const char *record)
{
    int bot = game->bots[seat], earlier = 0;
    for (int other = 0; other < seat; other++)
        earlier += game->bots[other] == bot;
    pooled_process *pooled = pool->programs[bot][earlier];
    if (pooled == NULL) {
        pooled = pool->programs[bot][earlier] = require(calloc(1, sizeof *pooled));
        pooled->process.program = games->programs[bot];
        if (has_saved_games(games, bot))
            pooled->process.errors = require(calloc(1, sizeof(error_log)));
    }
    if (record != NULL) {
        free(pooled->last_record);
        pooled->last_record = require(strdup(record));
        pooled->last_seat = seat;
    }
    return &pooled->process;
}

static void each_process(bot_pool *pools, int count, void (*visit)(pooled_process *pooled))
{
    for (const bot_pool *each = pools; each < pools + count; each++)
        for (int bot = 0; bot < MAX_BOTS; bot++)
            for (int i = 0; i < GAMES_MAX_SEATS; i++)
                if (each->programs[bot][i] != NULL)
                    visit(each->programs[bot][i]);
}

static void dismiss_process(pooled_process *pooled)
{
    dismiss_bot(&pooled->process);
}

static void free_process(pooled_process *pooled)
{
    close_bot(&pooled->process);
    if (pooled->last_record != NULL) {
        seat_notes rest = {.errors = take_errors(pooled->process.errors, LOG_TAIL)};
        add_to_game_notes(pooled->last_record, pooled->last_seat, &rest);
        free(rest.errors);
    }
    free(pooled->last_record);
    free(pooled->process.errors);
    free(pooled);
}

void close_pools(bot_pool *pools, int count)
{
    each_process(pools, count, dismiss_process);
    each_process(pools, count, free_process);
    for (const bot_pool *each = pools; each < pools + count; each++)
        for (int bot = 0; bot < MAX_BOTS; bot++)
            games_bot_free(each->builtin[bot]);
}
