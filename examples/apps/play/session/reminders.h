/* Telling people how to resume a saved game, even if its terminal has closed. */
#ifndef PLAY_SESSION_REMINDERS_H
#define PLAY_SESSION_REMINDERS_H

/* Shows the command that resumes a game. If nobody can read it now, keeps it for the next run. */
void give_reminder(const char *game_name, const char *command);

/* Shows, once, the commands that were kept. */
void recall_abandoned_games(const char *game_name);

#endif
