/* How a game is to start. The builder and a record's set-up lines both fill a bang_setup. */
#ifndef LIB_GAMES_BANG_SETUP_SETUP_H
#define LIB_GAMES_BANG_SETUP_SETUP_H

#include "games/bang/table/game.h"

enum { BANG_FULL_LIFE = -1 };

typedef struct bang_seat_setup {
    bang_role role; /* BANG_NO_ROLE until the seat is given. */
    bang_character character;
    bang_character copies;
    int life; /* Or BANG_FULL_LIFE. */
    int line; /* Where a record gave it, for errors; otherwise 0. */
    bang_list hand;
    bang_list in_play;
} bang_seat_setup;

/* What a seat is sure to get in a deal. */
typedef struct bang_fixed {
    bang_role role;           /* Or BANG_NO_ROLE. */
    bang_character character; /* Or BANG_NO_CHARACTER. */
    int line;
} bang_fixed;

struct bang_setup {
    int players;
    bool open;
    bool deals_sid;
    bool dodge_city;
    bang_ending ending;
    games_name names[BANG_MAX_PLAYERS];

    bool has_deck; /* Or else the usual one. */
    bool shuffle;
    bang_list deck;
    bang_fixed fixed[BANG_MAX_PLAYERS];

    bool is_position;
    bang_seat_setup seats[BANG_MAX_PLAYERS];
    bang_list draw_pile;
    bang_list discard_pile;
    int turn; /* GAMES_NOBODY for whoever starts a game. */
    int turn_line;
    bang_step step;
};

games_status bang_setup_init(bang_setup *setup, int players, games_error *error);
bool bang_is_default_name(const char *name, int seat);

#endif
