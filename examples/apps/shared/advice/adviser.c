#include "adviser.h"

static games_bot *made(games_bot **bot, const char *spec)
{
    return *bot != NULL ? *bot : (*bot = games_bot_new(spec, NULL));
}

games_bot *adviser_for(advisers *both, const games_state *state)
{
    if (made(&both->perfect, "perfect") == NULL)
        return NULL;
    return games_bot_speed(both->perfect, state) == GAMES_SPEED_QUICK ? both->perfect
                                                                      : made(&both->hard, "hard");
}

void dismiss_advisers(advisers *both)
{
    games_bot_free(both->perfect);
    games_bot_free(both->hard);
    *both = (advisers){0};
}
