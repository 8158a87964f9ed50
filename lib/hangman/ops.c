#include "core/game.h"

const games_ops hangman_ops = {.name = NULL};
