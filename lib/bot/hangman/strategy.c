#include "bot/strategy.h"

const games_strategy hangman_strategy = {.hard = NULL};
