/* Bang!'s part in learn.h. */
#ifndef LIB_BANG_LEARN_LEARNER_H
#define LIB_BANG_LEARN_LEARNER_H

#include "core/learner.h"

extern const games_learner bang_learner;

#endif
