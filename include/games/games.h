/** @file
 *  All of libgames but what a game of your own is written with, which is rules.h and extras.h.
 *  Start with core.h, which states the conventions. */
#ifndef GAMES_GAMES_H
#define GAMES_GAMES_H

#include <games/bang.h>
#include <games/battleship.h>
#include <games/bot.h>
#include <games/check.h>
#include <games/core.h>
#include <games/hangman.h>
#include <games/learn.h>
#include <games/mnk.h>
#include <games/record.h>
#include <games/state.h>
#include <games/ttt.h>
#include <games/words.h>

#endif
