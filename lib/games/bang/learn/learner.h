/* Bang!'s part in learn.h. */
#ifndef LIB_GAMES_BANG_LEARN_LEARNER_H
#define LIB_GAMES_BANG_LEARN_LEARNER_H

#include "learn/learner.h"

extern const games_learner bang_learner;

#endif
