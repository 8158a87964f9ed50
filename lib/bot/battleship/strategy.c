#include "bot/strategy.h"

const games_strategy bs_strategy = {.hard = NULL};
