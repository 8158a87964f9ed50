/* What a kind of card and a character are made of. Their rows are in cards/ and characters/, and
 * the rules read nothing else of them. In a row, zero or NULL is the usual rule. */
#ifndef LIB_GAMES_BANG_RULES_RULEBOOK_H
#define LIB_GAMES_BANG_RULES_RULEBOOK_H

#include "games/bang/table/tasks.h"

typedef enum bang_colour {
    BANG_ORANGE, /* Takes effect as it is played. */
    BANG_BLUE,   /* Stays in play. */
    BANG_GREEN   /* Is laid down, and takes effect when it is used on a later turn. */
} bang_colour;

/* What an effect is aimed at. */
typedef enum bang_targets {
    BANG_NO_TARGET,
    BANG_ALL_OTHERS, /* It runs once for each, in turn order. */
    BANG_A_RIVAL,    /* Another player. */
    BANG_ANY_PLAYER,
    BANG_A_CARD,      /* Anybody's card in play, or one from another player's hand. */
    BANG_ONLY_ANSWERS /* It cannot be set off on its owner's turn. */
} bang_targets;

/* A card or an ability, as it takes effect. */
typedef struct bang_play {
    int seat;
    int target;
    bang_kind kind;  /* What the card counts as. None for an ability. */
    int target_card; /* A face, or BANG_THE_HAND. */
} bang_play;

/* How far a rule has got, as a view shows it. */
typedef struct bang_progress {
    bang_question_type type;
    int seat, other, count; /* As in the question. At a Barrel, `count` is that of the shot. */
    bang_kind cause;        /* Of a draw!. */
    int barrels;            /* Still to count against a shot, with the one being flipped for. */
    int offered;            /* How many cards are lifted. They are back on the draw pile. */
} bang_progress;

typedef struct bang_effect {
    void (*run)(bang_game *game, bang_play play);
    /* For an effect that asks several times: goes on from there, if it can get there. Without it,
     * a game that is read from a view finds its question by running the effect again. */
    void (*resume)(bang_game *game, bang_play play, bang_progress shown);
    uint8_t targets;
    uint8_t reach;
    uint8_t asks;    /* The bang_question_type that it may lead to. */
    uint8_t damage;  /* The life points that it may cost its target. */
    uint8_t cost;    /* Cards to discard first: for a card, one at most. */
    bool costs_blue; /* They must be blue. */
    bool is_kindness;
} bang_effect;

typedef struct bang_card_rules {
    const char *name;
    bang_effect effect;
    bang_reply_step *on_reply; /* To a question that the effect asked. */
    uint8_t colour;
    bang_perks perks; /* While it is in play. */
    bool is_burden;   /* Its holder would rather be rid of it. */
    bool dodges;      /* It is a Missed!: from the hand if orange, from play if green. */
    uint8_t draws_on_dodge;
} bang_card_rules;

/* What the move `ability` does. */
typedef struct bang_power {
    bang_effect effect;
    uint8_t uses_per_turn; /* 0 for no limit. */
    uint8_t life_cost;     /* Never the last point. */
} bang_power;

typedef struct bang_character_rules {
    const char *name;
    bang_kinds as_bang;   /* Kinds in the hand that serve as a BANG!, */
    bang_kinds as_missed; /* and as a Missed!. */
    bang_perks perks;
    uint8_t less_life;
    uint8_t hand_limit;   /* In place of the life points. */
    uint8_t extra_missed; /* Needed against this player's BANG!. */
    uint8_t extra_flips;  /* To choose from, in a draw!. */
    uint8_t extra_beer;   /* Life points from each. */
    uint8_t immune_to;    /* A set of suits. */
    bool heals_with_pairs;
    bool draws_discards; /* So the order of the discard pile matters. */
    bool inherits;       /* The cards of the dead. */
    bool disarms_others; /* On this player's turn, their cards in play do nothing. */
    /* Takes another player's ability as step 2 begins. This field alone is read from the seat's own
     * character, whatever it has copied. */
    bool copies;
    bang_power power;

    /* In place of drawing two cards. */
    void (*on_draw)(bang_game *game, int seat);
    /* To the question that on_draw asked. */
    bang_reply_step *on_reply;
    /* After surviving the loss of `points`, to a card of `by` or of nobody. */
    void (*on_wound)(bang_game *game, int seat, int points, int by);
    /* After surviving an attack, and spending `cards` from the hand on it, out of turn. */
    void (*on_attack_over)(bang_game *game, int seat, int cards);
    /* At the moments when an empty hand counts. */
    void (*on_empty_hand)(bang_game *game, int seat);
    /* When another player has died and the game goes on, before any reward. */
    void (*on_other_death)(bang_game *game, int seat);
} bang_character_rules;

/* The last kind and character of the base game. Later ones need the option `dodge_city`. */
enum { BANG_LAST_BASE_KIND = BANG_WINCHESTER, BANG_LAST_BASE_CHARACTER = BANG_WILLY_THE_KID };

static inline int bang_last_kind(bool dodge_city)
{
    return dodge_city ? BANG_KINDS - 1 : BANG_LAST_BASE_KIND;
}

static inline int bang_last_character(bool dodge_city)
{
    return dodge_city ? BANG_CHARACTERS - 1 : BANG_LAST_BASE_CHARACTER;
}

extern const bang_card_rules bang_base_cards[BANG_LAST_BASE_KIND + 1];
extern const bang_card_rules bang_dodge_city_cards[BANG_KINDS];
extern const bang_character_rules bang_base_characters[BANG_LAST_BASE_CHARACTER + 1];
extern const bang_character_rules bang_dodge_city_characters[BANG_CHARACTERS];

/* The rows of all the sets, by number. */
extern const bang_card_rules *const bang_card_rows[];
extern const bang_character_rules *const bang_character_rows[];

static inline const bang_card_rules *bang_rules_of(bang_kind kind)
{
    return bang_card_rows[kind];
}

static inline const bang_character_rules *bang_rules_for(bang_character character)
{
    return bang_character_rows[character];
}

/* The ability that a seat has now. perks.h changes it. */
static inline const bang_character_rules *bang_ability(const bang_game *game, int seat)
{
    return bang_rules_for((bang_character)game->seats[seat].ability);
}

/* What a card counts as when it is played on its owner's turn. */
static inline bang_kind bang_played_as(const bang_game *game, int seat, bang_face card)
{
    bang_kind kind = bang_kind_of(card);
    return BANG_HAS(game->as_bang[seat], kind) ? BANG_BANG : kind;
}

#endif
