#include "core/game.h"

const games_ops bs_ops = {.name = NULL};
