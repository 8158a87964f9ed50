/* The legal moves of any game, as a numbered menu that is shown a page at a time. These are hooks
 * for a session, whose `context` they use. */
#ifndef PLAY_ANY_MENU_H
#define PLAY_ANY_MENU_H

#include "play/session/console.h"

void ask_from_menu(session *game);
void explain_menu(const session *game, const char *topic);

/* A legal move as the menu shows it, while `ask_from_menu` waits for an answer. */
phrase menu_entry(const session *game, games_action action);

#endif
