/* What a network is told: a list of the traits that a player or a move has. Traits are numbered in
 * runs, such as one for the kinds in play. Those here are public, and start every network's list.
 */
#ifndef LIB_GAMES_BANG_BOTS_HARD_TRAITS_H
#define LIB_GAMES_BANG_BOTS_HARD_TRAITS_H

#include "games/bang/bots/normal/belief.h"

enum {
    BANG_GRADES =
        8, /* The run that tells one number, with its last trait for all that are higher. */

    BANG_TRAIT_ABILITY = 0,
    BANG_TRAIT_IN_PLAY = BANG_TRAIT_ABILITY + BANG_CHARACTERS,
    BANG_TRAIT_GRADED = BANG_TRAIT_IN_PLAY + BANG_KINDS,
    BANG_PUBLIC_TRAITS = BANG_TRAIT_GRADED + 12 * BANG_GRADES,

    /* These follow, for a network that sees the hand. */
    BANG_TRAIT_HELD = BANG_PUBLIC_TRAITS,
    BANG_TRAIT_HELD_AGAIN = BANG_TRAIT_HELD + BANG_KINDS,
    BANG_TRAITS_WITH_HAND = BANG_TRAIT_HELD_AGAIN + BANG_KINDS,

    BANG_MOST_TRAITS = 80 /* In a list. Only a hoard of cards is cut short. */
};

typedef struct bang_traits {
    uint16_t count;
    uint16_t list[BANG_MOST_TRAITS];
} bang_traits;

/* What is worked out once for the whole table. */
typedef struct bang_survey {
    const bang_game *game;
    bang_seats in_range[BANG_MAX_PLAYERS];
    int wait[BANG_MAX_PLAYERS]; /* How many players have their turn first. */
    bang_role_chances repute;   /* As `normal` would guess it, from no seat. */
} bang_survey;

void bang_take_survey(const bang_game *game, const bang_weights *weights, bang_survey *table);

/* Starts the list of a living seat. */
void bang_note_public(const bang_survey *table, int seat, bang_traits *traits);
void bang_note_hand(const bang_hand *hand, bang_traits *traits);

/* The Sheriff, or at a table of three the seat's own quarry. */
int bang_centre_for(const bang_game *game, int seat);

static inline void bang_note(bang_traits *traits, int trait)
{
    traits->list[traits->count++] = (uint16_t)trait;
}

/* A number below 1 is not noted: the lack of a trait tells it as well, and takes no time. */
static inline void bang_note_grades(bang_traits *traits, int first, const int *numbers, int count)
{
    int noted = traits->count;
    for (int i = 0; i < count; i++, first += BANG_GRADES) {
        int grade = numbers[i] < BANG_GRADES ? numbers[i] : BANG_GRADES;
        traits->list[noted] = (uint16_t)(first + grade - 1);
        noted += grade > 0;
    }
    traits->count = (uint16_t)noted;
}

#define BANG_NOTE_GRADES(traits, first, end, numbers)                                              \
    _Static_assert((first) + COUNT_OF(numbers) * BANG_GRADES == (end), "A run for each number");   \
    bang_note_grades(traits, first, numbers, COUNT_OF(numbers))

static inline int bang_halves(double amount)
{
    return (int)(2 * amount + 0.5);
}

#endif
