#include <games/core.h>

const char *games_version(void)
{
    return GAMES_VERSION;
}
