/* All that a game's program needs: read_options(), start_game(), then a session. */
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "fail.h"
#include "fold.h"
#include "language.h"
#include "output.h"
#include "prompt.h"
#include "records.h"
#include "safe_text.h"
#include "session.h"
#include "spec.h"

#endif
