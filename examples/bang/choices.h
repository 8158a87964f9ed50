/* The legal moves as short menus: a card, then its target, then what to take. */
#ifndef BANG_CHOICES_H
#define BANG_CHOICES_H

#include "words.h"

typedef enum stage { CHOSE_NOTHING, CHOSE_CARD, CHOSE_TARGET, CHOSE_ALL } stage;

/* A move, of which only the parts up to `stage` are settled. */
typedef struct choice {
    stage stage;
    bang_move move;
} choice;

enum { MAX_ENTRIES = 32 }; /* Above the kinds of card, with `heal` and `end`. */

typedef struct menu {
    choice entries[MAX_ENTRIES];
    size_t count;
} menu;

/* choices.c */

/* Cards of one kind share an entry, unless the choice is about what gets flipped or drawn next. */
bool is_same_card(const bang_game *game, bang_card a, bang_card b);

/* The ways to go on from a choice; none if no legal move starts with it. */
menu menu_after(const bang_game *game, choice so_far);

/* Whether the move is one way to finish the choice. */
bool leads_to(const bang_game *game, choice so_far, bang_move move);

/* The choice, with what goes without asking filled in. */
choice settled(const bang_game *game, choice so_far);

/* Why no legal move starts with the choice. */
games_status why_not(const bang_game *game, choice so_far);

/* typed.c: adds a line of names to a choice, legal or not. False if it makes no sense. */
bool read_names(const bang_game *game, const char *line, choice *so_far);

/* question.c */
void show_question(const bang_game *game, choice so_far);
phrase move_words(const bang_game *game, bang_move move);

#endif
