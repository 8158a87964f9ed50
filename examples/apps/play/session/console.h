/* All that a game's program needs: read_game_options(), start_game(), then a session. */
#ifndef PLAY_SESSION_CONSOLE_H
#define PLAY_SESSION_CONSOLE_H

#include "play/terminal/prompt.h"
#include "session.h"
#include "shared/inputs/records.h"
#include "shared/text/fail.h"
#include "shared/text/fold.h"
#include "shared/text/language.h"
#include "shared/text/output.h"
#include "shared/text/safe_text.h"
#include "spec.h"

#endif
