#include "core/game.h"

const games_ops bang_ops = {.name = NULL};
