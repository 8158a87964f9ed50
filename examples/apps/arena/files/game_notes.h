/* What a row and a record do not hold of a game with programs. It is saved beside the record, as
 * SEED.notes for SEED.txt; docs/arena.md has the format. */
#ifndef ARENA_FILES_GAME_NOTES_H
#define ARENA_FILES_GAME_NOTES_H

#include "shared/text/phrase.h"

#include <games/games.h>

/* Times are in microseconds. Each text is NULL if there is none. One that was read from a file is
 * UTF-8, and has no control character but tabs and newlines. */
typedef struct seat_notes {
    uint64_t start;  /* For the first answer of a new process, which is not among `times`; or 0. */
    uint64_t *times; /* For each of its other legal answers, in order. */
    size_t time_count;
    char *forfeit; /* What it did wrong, as words that follow its name. */
    char *view;    /* The JSON that it had been sent then, without a newline. */
    char *errors;  /* Its standard error, in whole lines. One of them says what was left out. */
} seat_notes;

/* Zero it first. The seat of a built-in bot stays empty. */
typedef struct game_notes {
    seat_notes seats[GAMES_MAX_SEATS];
} game_notes;

void add_thinking_time(seat_notes *seat, uint64_t time);

phrase notes_path(const char *record_path);

/* Replaces the notes of the record at that path; empty ones leave no file. It exits if they cannot
 * be written. For any thread. */
void save_game_notes(const char *record_path, const game_notes *notes);

/* Adds to a seat's saved notes. It exits as save_game_notes() does. */
void add_to_game_notes(const char *record_path, int seat, const seat_notes *more);

/* The notes of the record at that path. They are empty if it has none; and also, with a warning, if
 * they cannot be read. */
game_notes load_game_notes(const char *record_path);

/* The same from a file's text, which it changes. Returns 0, or the number of a bad line. */
int parse_game_notes(char *text, size_t size, game_notes *notes);

/* Leaves them empty. */
void free_game_notes(game_notes *notes);

#endif
