/* How a game is to start. The builder and a record's set-up lines both fill a bang_setup. */
#ifndef LIB_BANG_SETUP_H
#define LIB_BANG_SETUP_H

#include "bang/game.h"

typedef struct bang_list {
    int count;
    bang_face faces[BANG_MAX_CARDS];
} bang_list;

enum { BANG_FULL_LIFE = -1 };

typedef struct bang_seat_setup {
    bang_role role; /* BANG_NO_ROLE until the seat is given. */
    bang_character character;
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
    bang_ending ending;
    games_name names[BANG_MAX_PLAYERS];

    bool has_deck;
    bool shuffle;
    bang_list deck;
    bang_fixed fixed[BANG_MAX_PLAYERS];

    bool is_position;
    bang_seat_setup seats[BANG_MAX_PLAYERS];
    bang_list draw_pile;
    bang_list discard_pile;
    int turn; /* GAMES_NOBODY for the Sheriff. */
    int turn_line;
    bang_step step;
};

/* setup.c */
games_status bang_setup_init(bang_setup *setup, int players, games_error *error);
bool bang_is_default_name(const char *name, int seat);

/* options.c */
games_status bang_setup_init_from(bang_setup *setup, const struct games_setting *settings,
                                  games_error *error);

/* deck.c */
extern const uint8_t bang_table_roles[BANG_MAX_PLAYERS]; /* A table of n takes the first n. */
void bang_list_standard_deck(bang_list *deck);
void bang_sort_faces(bang_face *faces, int count);

/* position.c */
games_status bang_check_deal(const bang_setup *setup, games_error *error);
games_status bang_check_position(const bang_setup *setup, games_error *error);

/* start.c: fills a zeroed game, and runs it up to its first question. */
games_status bang_begin(bang_game *game, const bang_setup *setup, uint64_t seed, games_events *log,
                        games_error *error);

#endif
