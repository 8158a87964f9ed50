#include "streaks.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

/* Quick forfeits cost the others little, and a weak bot makes several in a row by bad luck, or from
 * one seat: a round robin gives it that seat up to 63 times running. */
enum { SEVERAL = 5, MOST_LOST_US = 60 * 1000000, MOST_QUICK = 100 };

typedef struct streak {
    int forfeits;
    int timeouts;
    int64_t lost;
} streak;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static streak streaks[MAX_BOTS];
static atomic_bool withdrawn[MAX_BOTS];

static bool is_too_long(streak so_far)
{
    return so_far.timeouts >= SEVERAL || so_far.forfeits >= MOST_QUICK ||
           (so_far.forfeits >= SEVERAL && so_far.lost >= MOST_LOST_US);
}

/* A game counts once, however many seats the bot has. One that its rival gave up proves nothing. */
static void extend(streak *so_far, int bot, const result *game, const int64_t *lost)
{
    bool forfeited = false, timed_out = false;
    for (int seat = 0; seat < game->players; seat++) {
        if (game->bots[seat] != bot || game->faults[seat] == BOT_OK)
            continue;
        forfeited = true;
        timed_out |= game->faults[seat] == BOT_TIMEOUT;
        so_far->lost += lost[seat];
    }
    so_far->forfeits += forfeited;
    so_far->timeouts += timed_out;
    if (!forfeited && !is_abandoned(game))
        *so_far = (streak){0};
}

void add_to_streaks(const result *game, const int64_t lost[GAMES_MAX_SEATS])
{
    pthread_mutex_lock(&lock);
    for (int seat = 0; seat < game->players; seat++) {
        int bot = game->bots[seat];
        if (is_withdrawn(bot) || memchr(game->bots, bot, (size_t)seat) != NULL)
            continue;
        extend(&streaks[bot], bot, game, lost);
        atomic_store(&withdrawn[bot], is_too_long(streaks[bot]));
    }
    pthread_mutex_unlock(&lock);
}

bool is_withdrawn(int bot)
{
    return atomic_load(&withdrawn[bot]);
}
