/* The word, the gallows and move names as text. */
#ifndef LIB_GAMES_HANGMAN_TEXT_H
#define LIB_GAMES_HANGMAN_TEXT_H

#include "games/hangman/game.h"
#include "text/writer.h"

void hangman_write_pattern(const hangman_t *game, const char *separator, games_writer *out);
void hangman_write_gallows(const hangman_t *game, games_writer *out);
void hangman_write_action(games_action action, games_writer *out);
games_status hangman_parse_action(const games_span *name, games_action *action);

#endif
