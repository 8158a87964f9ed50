/* The state of a game of Bang!, and the plain facts that can be read from it. */
#ifndef LIB_GAMES_BANG_TABLE_GAME_H
#define LIB_GAMES_BANG_TABLE_GAME_H

#include "engine/events.h"
#include "engine/game.h"
#include "games/bang/table/list.h"
#include "games/bang/table/move.h"
#include "text/name.h"

/* A set of viewers: the seats, then the spectator. */
typedef uint8_t bang_viewers;
enum { BANG_ALL_VIEWERS = 0xff };

/* Places past the last card are empty. There is always one, and the second saves padding. */
enum { BANG_HAND_PLACES = BANG_MAX_CARDS + 2 };

/* Sorted, so that its order tells nothing. */
typedef struct bang_hand {
    uint16_t count;
    bang_face cards[BANG_HAND_PLACES];
    bang_viewers known_to[BANG_HAND_PLACES];
} bang_hand;

typedef struct bang_laid {
    bang_face card;
    uint8_t seat;
    uint8_t slot; /* Its kind, but one for all weapons. */
} bang_laid;

/* Each seat can have one of each of the 21 kinds that stay in play, weapons counting as one. */
enum { BANG_MAX_IN_PLAY = 21 * BANG_MAX_PLAYERS };

/* What cards in play, or a character, give a player for as long as they last. They add up. */
typedef struct bang_perks {
    uint8_t nearer;     /* The others are, as with a Scope. */
    uint8_t further;    /* For the others, as with a Mustang. */
    uint8_t barrels;    /* Draws! against a shot. */
    uint8_t range;      /* Of a weapon. */
    uint8_t rapid_fire; /* No limit on BANG!. */
    uint8_t unused[3];  /* They are added as one word. */
} bang_perks;

typedef struct bang_seat {
    bang_kinds in_play;
    bang_perks gear;  /* Of those cards. */
    bang_perks perks; /* Of the gear and the ability, as they work now. */
    int8_t life;      /* Below 1 only for the dead, at 0, and for a dying Sid Ketchum. */
    uint8_t max_life;
    uint8_t role;
    uint8_t character;
    uint8_t ability; /* The character whose ability works here now: none once dead. */
} bang_seat;

/* Pending work. Its type is a bang_question_type, with the fields of a bang_question, or a job. */
typedef struct bang_task {
    unsigned type : 8;
    unsigned seat : 3;
    signed other : 4;
    unsigned is_lucky : 1; /* The outcome of the draw! that this task waited for. */
    unsigned barrels : 2;  /* Left to try against a shot. */
    unsigned cause : 6;
    unsigned count : 8;
} bang_task;

enum { BANG_MAX_TASKS = 10 };

/* The kinds that share a trait, gathered from their rows when a game starts. */
typedef struct bang_kind_index {
    bang_kinds unaimed;   /* `play CARD` */
    bang_kinds aimed;     /* `play CARD SEAT`, with or without a card. */
    bang_kinds at_rivals; /* Of those, the orange ones that only their reach limits. */
    bang_kinds one_each;  /* A player lays no second one. */
    bang_kinds blue;
    bang_kinds costly;
    bang_kinds missed;   /* Those that answer a shot from the hand. */
    bang_kinds defences; /* Those that answer one from play. */
    bang_kinds usable;
} bang_kind_index;

/* How far an effect goes. */
typedef enum bang_reach { BANG_ANY_DISTANCE, BANG_DISTANCE_ONE, BANG_WEAPON_RANGE } bang_reach;
enum { BANG_REACHES = BANG_WEAPON_RANGE + 1 };

/* A byte for each seat, from the low bits up, so that one sum serves the whole table. */
typedef uint64_t bang_per_seat;

/* A card that a reshuffle left out is in a hand, or in BANG_LIFTED: the cards that Kit Carlson had
 * lifted, of which one may then lie on top of the draw pile. */
enum { BANG_LIFTED = BANG_MAX_PLAYERS, BANG_HOLDERS };

/* What everybody knows from the last reshuffle: the hidden cards that did not go into it, and
 * those that have gone into a hand in plain sight since. */
typedef struct bang_held_over {
    uint16_t has_begun;          /* There has been a reshuffle. */
    uint8_t least[BANG_HOLDERS]; /* How many of them each holder must have, */
    uint8_t most[BANG_HOLDERS];  /* and may have. */
    bang_list cards;             /* Sorted. A card leaves the list when it is seen again. */
} bang_held_over;

typedef enum bang_origin_type {
    BANG_ORIGIN_ERASED,
    BANG_ORIGIN_SHUFFLED_DECK,
    BANG_ORIGIN_ORDERED_DECK,
    BANG_ORIGIN_POSITION
} bang_origin_type;

/* How the game began, for a record to write. All of it is secret. */
typedef struct bang_origin {
    uint64_t seed;
    bang_list cards; /* The deck; or each seat's hand and cards in play, then the two piles. */
    uint8_t hand_count[BANG_MAX_PLAYERS];
    uint8_t in_play_count[BANG_MAX_PLAYERS];
    uint8_t life[BANG_MAX_PLAYERS];
    uint8_t copies[BANG_MAX_PLAYERS];
    uint8_t fixed_roles; /* The seats whose role was not left to the deal. */
    uint8_t fixed_characters;
    uint8_t draw_count;
    uint8_t type;
    uint8_t turn;
    uint8_t step;
} bang_origin;

extern const games_rules bang_rules;

struct bang_game {
    games_state base;
    games_rng rng;
    games_events *log; /* Where events go while a move is played; NULL between moves. */

    bang_task tasks[BANG_MAX_TASKS]; /* The last is the question. None once the game is over. */
    uint32_t task_count;

    uint8_t turn;
    uint16_t bangs_played;
    games_action play; /* The card or ability that is being resolved, or 0. */
    bang_kinds fresh;  /* The green cards laid this turn. */
    uint8_t powers_used;
    uint8_t suits_played; /* The suits behind `play`, as a set. */
    uint8_t cards_spent;  /* Against the attack under way, for an ability that counts them. */

    uint8_t living; /* A set of seats. */
    uint8_t living_count;
    uint8_t winners; /* A set of seats. */
    int8_t sheriff;  /* GAMES_NOBODY at a table of three. */

    bang_viewers onlookers; /* Who sees into every hand: all in an open game, else none. */
    bool deals_sid;
    bool dodge_city;
    uint8_t ending; /* A bang_ending. */

    uint8_t offered_count;
    bang_viewers offered_to;
    bang_viewers top_known_to; /* Who knows the top card of the draw pile. */
    uint8_t laid_count;
    bang_face offered[BANG_MAX_PLAYERS]; /* The cards to choose from, in the order lifted. */

    /* These are kept for speed, each by one function, and the tests hold them to their sources. */
    bang_kind_index kinds;
    bang_kinds twinned; /* The kinds of which the game has two identical cards. */
    bang_per_seat steps[BANG_MAX_PLAYERS]; /* Round the table, between the living. */
    bang_per_seat further;                 /* The seats' perks of that name. */
    bang_kinds as_bang[BANG_MAX_PLAYERS];  /* Of each seat's ability. */
    uint8_t heal_with_pairs;               /* The seats whose ability has heals_with_pairs. */
    uint8_t acts_on_empty_hand;            /* The seats whose ability has on_empty_hand. */
    uint8_t in_reach[BANG_REACHES];        /* The seats that the player of the turn reaches. */

    bang_seat seats[BANG_MAX_PLAYERS];
    uint8_t attacks[BANG_MAX_PLAYERS][BANG_MAX_PLAYERS];
    uint8_t favours[BANG_MAX_PLAYERS][BANG_MAX_PLAYERS];
    bang_hand hands[BANG_MAX_PLAYERS];
    bang_laid laid[BANG_MAX_IN_PLAY]; /* Every card in play, by slot and then by seat. */
    bang_list draw_pile;
    bang_list discard_pile;
    bang_held_over held_over;

    games_name names[BANG_MAX_PLAYERS];
    bang_origin origin;
};

_Static_assert(sizeof(bang_game) <= GAMES_MAX_STATE, "The common code keeps a state on the stack");

/* Visits a set of seats in rising order. */
#define BANG_FOR_EACH(seat, set)                                                                   \
    for (int rest_##seat = (int)(set), seat;                                                       \
         rest_##seat != 0 && ((seat) = games_lowest_bit((unsigned)rest_##seat), true);             \
         rest_##seat &= rest_##seat - 1)

static inline bool bang_is_alive(const bang_game *game, int seat)
{
    return BANG_HAS(game->living, seat);
}

/* The next living seat in turn order. The set is doubled, so that the search need not wrap. */
static inline int bang_next_living(const bang_game *game, int seat)
{
    unsigned twice = game->living * 0x101U;
    return (seat + 1 + games_lowest_bit(twice >> (seat + 1))) & 7;
}

/* The viewers who see what only this seat is meant to. */
static inline bang_viewers bang_eyes_of(const bang_game *game, int seat)
{
    return (bang_viewers)(BANG_BIT(seat) | game->onlookers);
}

bool bang_is_hurt(const bang_game *game, int seat);
bool bang_is_game_for_three(const bang_game *game);
bang_seats bang_seats_with(const bang_game *game, bang_role role);

/* A seat or the spectator as a set. Empty for GAMES_EVERYTHING. */
bang_viewers bang_viewer_set(int viewer);

/* Whether a seat, the spectator or GAMES_EVERYTHING is among those who know something. */
bool bang_knows(int viewer, unsigned known_to);
bool bang_sees_hand(const bang_game *game, int viewer, int seat);
bang_seats bang_roles_seen(const bang_game *game, int viewer);
bool bang_sees_role(const bang_game *game, int viewer, int seat);

/* Sets `twinned` from every card of the game, sorted. */
void bang_note_twins(bang_game *game, const bang_list *all);

/* Every card of the game, sorted. Nobody's secret, since it does not say where they are. */
void bang_list_all_cards(const bang_game *game, bang_list *all);
/* The same, unsorted, and so in an order that is secret. */
void bang_gather_all_cards(const bang_game *game, bang_list *all);

#endif
