/* The state of a game of Bang!, and the plain facts that can be read from it. */
#ifndef LIB_BANG_GAME_H
#define LIB_BANG_GAME_H

#include "bang/face.h"
#include "core/events.h"
#include "core/game.h"
#include "core/name.h"
#include "core/rng.h"

/* One physical card: an index into bang_game.cards, from 1. 0 is no card. */
typedef uint8_t bang_id;

/* Hands and piles are chains through `next`, so moving a card shifts nothing. */
typedef struct bang_piece {
    bang_face face;
    bang_id next;
    uint8_t known_to; /* The viewers who know that it is where it is, as in games_event. */
} bang_piece;

typedef struct bang_chain {
    bang_id first; /* The top of a pile, or the lowest card of a hand. */
    uint8_t count;
} bang_chain;

/* In front of a player there is a slot for each blue kind, and one for all weapons. */
enum { BANG_WEAPON_SLOT = BANG_VOLCANIC - BANG_BARREL, BANG_SLOTS = BANG_WEAPON_SLOT + 1 };

typedef struct bang_seat {
    uint32_t kinds_in_play;
    bang_id in_play[BANG_SLOTS];
    bang_chain hand; /* Sorted, so that its order tells nothing. */
    int8_t life;     /* Below 1 only for the dead, at 0, and for a dying Sid Ketchum. */
    uint8_t max_life;
    uint8_t role;
    uint8_t character;
} bang_seat;

/* Pending work is a question, which has its bang_question_type, or one of these. */
typedef enum bang_job {
    BANG_FIRST_JOB = BANG_ASK_DRAW_DISCARD + 1,
    BANG_JOB_TURN = BANG_FIRST_JOB, /* Begin the turn of `seat`. */
    BANG_JOB_AFTER_DYNAMITE,        /* Go on with that turn, if `seat` lives. */
    BANG_JOB_AFTER_CARD,            /* The card `cause` is wholly resolved. */
    BANG_JOB_NEXT_VICTIM,           /* The Gatling or Indians! of `other` is done with `seat`. */
    BANG_JOB_SHOT,                  /* `seat` needs `count` Missed!, and has `barrels` to try. */
    BANG_TASK_TYPES
} bang_job;

/* The fields of a bang_question, in one word with no padding. */
typedef struct bang_task {
    unsigned type : 5;
    unsigned seat : 3;
    signed other : 4;
    unsigned cause : 5;
    unsigned barrels : 7;
    unsigned count : 8;
} bang_task;

/* A task is popped before it runs, and pushes only tasks from later in this list, or itself:
 * the rest of the turn, the next victim, a shot, and a question, which stops the run. */
enum { BANG_MAX_TASKS = 4 };

enum { BANG_MAX_STEPS = BANG_MAX_PLAYERS / 2 };

typedef enum bang_origin_type {
    BANG_ORIGIN_ERASED,
    BANG_ORIGIN_SHUFFLED_DECK,
    BANG_ORIGIN_ORDERED_DECK,
    BANG_ORIGIN_POSITION
} bang_origin_type;

/* How the game began, for a record to write. All of it is secret. */
typedef struct bang_origin {
    uint64_t seed;
    bang_id cards[BANG_MAX_CARDS]; /* Each seat's hand and cards in play, then the two piles. */
    uint8_t hand_count[BANG_MAX_PLAYERS];
    uint8_t in_play_count[BANG_MAX_PLAYERS];
    uint8_t life[BANG_MAX_PLAYERS];
    uint8_t fixed_roles; /* The seats whose role was not left to the deal. */
    uint8_t fixed_characters;
    uint8_t draw_count;
    uint8_t type;
    uint8_t turn;
    uint8_t step;
} bang_origin;

struct bang_game {
    games_state base;
    games_rng rng;
    uint64_t filled_slots; /* A byte for each slot: the set of seats that have a card in it. */
    bang_task tasks[BANG_MAX_TASKS]; /* The last is the question. None once the game is over. */
    uint8_t task_count;
    uint8_t turn;
    uint16_t bangs_played;
    uint8_t living; /* A set of seats. */
    uint8_t living_count;
    uint8_t winners;   /* A set of seats. */
    uint8_t onlookers; /* The viewers who see into every hand: all in an open game, else none. */
    /* For each seat, the other living seats at most 0, 1, 2 and 3 steps round the table. */
    uint8_t neighbours[BANG_MAX_PLAYERS][BANG_MAX_STEPS + 1];
    uint8_t born_mounted; /* The seats with a built-in Mustang. */
    uint8_t sheriff;
    bang_id offered[BANG_MAX_PLAYERS]; /* The holding place, in the order lifted. */
    uint8_t offered_count;
    bang_chain draw_pile;
    bang_chain discard_pile;
    uint8_t card_count;
    bool deals_sid;
    uint8_t ending;          /* A bang_ending. */
    uint8_t mind_empty_hand; /* The seats with that hook, so that no card has to search for them. */
    bang_seat seats[BANG_MAX_PLAYERS];
    bang_piece cards[1 + BANG_MAX_CARDS]; /* Sorted by face, so an id tells no more than that. */
    uint8_t attacks[BANG_MAX_PLAYERS][BANG_MAX_PLAYERS];
    uint8_t favours[BANG_MAX_PLAYERS][BANG_MAX_PLAYERS];
    games_name names[BANG_MAX_PLAYERS];
    bang_origin origin;
};

_Static_assert(sizeof(bang_game) <= 2048, "A search copies the state for every playout");

static inline bang_face bang_face_of(const bang_game *game, bang_id card)
{
    return game->cards[card].face;
}

static inline bang_kind bang_kind_of(const bang_game *game, bang_id card)
{
    return bang_face_kind(bang_face_of(game, card));
}

static inline bang_id bang_next(const bang_game *game, bang_id card)
{
    return game->cards[card].next;
}

/* The game must not be over. */
static inline bang_task bang_top_task(const bang_game *game)
{
    return game->tasks[game->task_count - 1];
}

static inline bool bang_is_alive(const bang_game *game, int seat)
{
    return bang_set_has(game->living, seat);
}

static inline bool bang_is_hurt(const bang_game *game, int seat)
{
    return game->seats[seat].life < game->seats[seat].max_life;
}

/* The first of a set of seats, which must not be empty, that comes after `seat` in turn order. */
static inline int bang_first_after(unsigned seats, int seat)
{
    return (seat + 1 + games_lowest_bit((seats | seats << 8) >> (seat + 1))) & 7;
}

static inline int bang_next_living(const bang_game *game, int seat)
{
    return bang_first_after(game->living, seat);
}

static inline int bang_slot_for(bang_kind kind)
{
    return kind < BANG_VOLCANIC ? (int)kind - BANG_BARREL : BANG_WEAPON_SLOT;
}

static inline bool bang_has_in_play(const bang_game *game, int seat, bang_kind kind)
{
    return bang_set_has(game->seats[seat].kinds_in_play, kind);
}

/* The seats that have a blue kind, other than a weapon, in play. */
static inline unsigned bang_holders(const bang_game *game, bang_kind kind)
{
    return (uint8_t)(game->filled_slots >> 8 * bang_slot_for(kind));
}

/* The first card with that face in a hand, or 0. */
static inline bang_id bang_find_in_hand(const bang_game *game, int seat, bang_face face)
{
    bang_id card = game->seats[seat].hand.first;
    while (card != 0 && bang_face_of(game, card) != face)
        card = bang_next(game, card);
    return card;
}

/* The first place that holds that face among the cards offered, or -1. */
static inline int bang_find_offered(const bang_game *game, bang_face face)
{
    for (int i = 0; i < game->offered_count; i++)
        if (bang_face_of(game, game->offered[i]) == face)
            return i;
    return -1;
}

/* A seat or the spectator, as a set of viewers. */
static inline uint8_t bang_viewer_bit(int viewer)
{
    return (uint8_t)BANG_BIT(viewer >= 0 ? viewer : BANG_MAX_PLAYERS);
}

static inline bool bang_knows(const bang_game *game, int viewer, bang_id card)
{
    return viewer == GAMES_EVERYTHING || (game->cards[card].known_to & bang_viewer_bit(viewer));
}

/* The viewers who see what only this seat is meant to. */
static inline uint8_t bang_eyes_of(const bang_game *game, int seat)
{
    return (uint8_t)(BANG_BIT(seat) | game->onlookers);
}

static inline bool bang_sees_hand(const bang_game *game, int viewer, int seat)
{
    return viewer == GAMES_EVERYTHING || (bang_eyes_of(game, seat) & bang_viewer_bit(viewer));
}

static inline bool bang_sees_role(const bang_game *game, int viewer, int seat)
{
    return bang_sees_hand(game, viewer, seat) || seat == game->sheriff ||
           !bang_is_alive(game, seat) || games_is_over(&game->base);
}

#endif
