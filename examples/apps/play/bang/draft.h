/* A draft is a move that a person has given in part, and a menu lists the legal moves that fit it.
 * A card is known here by its name alone, so a new one needs no code. */
#ifndef PLAY_BANG_DRAFT_H
#define PLAY_BANG_DRAFT_H

#include "bang_console.h"

/* A part that is empty, no card or nobody is still open. So is a card's face if its rank is 0. */
typedef struct draft {
    folded verb; /* As it was typed. */
    bang_card card;
    int target;
    bool from_hand;
    bang_card target_card;
} draft;

#define NO_DRAFT ((draft){.target = GAMES_NOBODY})

/* The verbs that make a draft all alone. */
#define ABILITY_WORDS "ability|use ability|use my ability|trade|capacite|pouvoir|echanger"

typedef struct choice {
    games_action action;
    bang_move move;
    bool asks_more; /* It stands for all the ways to aim its card, or the ability. */
} choice;

enum { MAX_CHOICES = 256 };

typedef struct menu {
    choice entries[MAX_CHOICES];
    size_t count;
} menu;

/* draft.c */

bool is_begun(const draft *so_far);

/* The moves that fit, in a steady order. Cards of one kind share an entry where that is harmless.
 */
menu menu_for(const session *game, const draft *so_far);

/* Where a legal move stands in a menu, or its count if it does not. */
size_t place_of(const session *game, const menu *list, games_action action);

/* The draft for that entry's card, whatever its target. */
draft draft_for_card(const session *game, choice entry);

/* The draft's target, or one that goes without asking, or GAMES_NOBODY. */
int implied_target(const session *game, const draft *so_far);

/* The move that the draft leaves no doubt about, or GAMES_NO_ACTION. */
games_action settled(const session *game, const draft *so_far);

/* Why no legal move fits. */
games_status why_not(const session *game, draft so_far);

phrase label_of(const session *game, games_action action);

/* Every way to start a move in words, with "|" between them. */
phrase known_verbs(const session *game);

/* typed.c */

/* The move that a line names whole, legal or not, or GAMES_NO_ACTION. */
games_action read_move(const session *game, const char *line);

/* Adds a line of names to a draft, or starts another. False if it makes no sense. */
bool read_draft(const session *game, const char *line, draft *so_far);

#endif
