#include "bot/strategy.h"

const games_strategy bang_strategy = {.hard = NULL};
