/* What the files of the rules share: the tables of cards and characters, and the task stack.
 *
 * A step that can hurt a player can end the game, which empties the stack. So it is the last thing
 * that its caller does, and whatever must follow it is pushed first. */
#ifndef LIB_BANG_RULES_H
#define LIB_BANG_RULES_H

#include "bang/piles.h"

/* How a card is aimed on its owner's turn. */
typedef enum bang_aim {
    BANG_AIM_NEVER,   /* It is only an answer. */
    BANG_AIM_NOWHERE, /* `play CARD` */
    BANG_AIM_SEAT,    /* `play CARD SEAT` */
    BANG_AIM_CARD     /* `play CARD SEAT hand` or `play CARD SEAT CARD` */
} bang_aim;

typedef enum bang_reach { BANG_REACH_ANY, BANG_REACH_ONE, BANG_REACH_WEAPON } bang_reach;

typedef struct bang_kind_rules {
    uint8_t aim;
    uint8_t reach;
    uint8_t range; /* Of a weapon. */
    /* What an orange card does, once it is on the discard pile. A blue card has none. */
    void (*effect)(bang_game *game, int seat, games_action play, games_events *log);
} bang_kind_rules;

/* A character: some numbers, and hooks at named moments. Zero or NULL is the usual rule. */
typedef struct bang_character_rules {
    uint32_t built_in;        /* Kinds that work as if they were in play. */
    uint32_t interchangeable; /* Kinds that may be used as each other. */
    uint8_t less_life;
    uint8_t extra_missed; /* Needed against this player's BANG!. */
    uint8_t extra_flips;  /* To choose from, in a draw!. */
    bool heals_with_pairs;
    /* In place of drawing two cards. */
    void (*on_draw)(bang_game *game, int seat, games_events *log);
    /* After surviving the loss of `points`, to a card of `by` or of nobody. */
    void (*on_wound)(bang_game *game, int seat, int points, int by, games_events *log);
    /* At the moments when an empty hand counts. */
    void (*on_empty_hand)(bang_game *game, int seat, games_events *log);
    /* When another player dies and the game goes on, before their cards are discarded. */
    void (*on_other_death)(bang_game *game, int seat, int dead, games_events *log);
} bang_character_rules;

extern const bang_kind_rules bang_kinds[BANG_KINDS];
extern const bang_character_rules bang_characters[BANG_CHARACTERS];

enum { BANG_CARDS_PER_TURN = 2, BANG_CARDS_PER_HEAL = 2, BANG_MAX_DISTANCE = BANG_MAX_STEPS + 2 };

static inline bool bang_is_blue(bang_kind kind)
{
    return kind >= BANG_BARREL;
}

static inline const bang_character_rules *bang_ability(const bang_game *game, int seat)
{
    return &bang_characters[game->seats[seat].character];
}

static inline int bang_max_life(bang_role role, bang_character character)
{
    return 4 - bang_characters[character].less_life + (role == BANG_SHERIFF);
}

/* How many of a blue kind work for a seat: the one in play, and a built-in one. */
static inline int bang_copies(const bang_game *game, int seat, bang_kind kind)
{
    return bang_has_in_play(game, seat, kind) +
           bang_set_has(bang_ability(game, seat)->built_in, kind);
}

/* The kinds that a seat may use as `wanted`. */
static inline unsigned bang_usable_as(const bang_game *game, int seat, bang_kind wanted)
{
    unsigned interchangeable = bang_ability(game, seat)->interchangeable;
    return bang_set_has(interchangeable, wanted) ? interchangeable : BANG_BIT(wanted);
}

/* What a card counts as when it is played on its owner's turn. */
static inline bang_kind bang_played_as(const bang_game *game, int seat, bang_face face)
{
    bang_kind kind = bang_face_kind(face);
    return bang_set_has(bang_usable_as(game, seat, BANG_BANG), kind) ? BANG_BANG : kind;
}

static inline unsigned bang_neighbours(const bang_game *game, int seat, int steps)
{
    steps = steps > 0 ? steps : 0;
    return game->neighbours[seat][steps < BANG_MAX_STEPS ? steps : BANG_MAX_STEPS];
}

/* The other living seats that `seat` sees at `distance` or nearer. Each of its Scopes gains a step,
 * and each of their Mustangs costs one. */
static inline unsigned bang_seats_within(const bang_game *game, int seat, int distance)
{
    int steps = distance + bang_copies(game, seat, BANG_SCOPE);
    unsigned mounted = bang_holders(game, BANG_MUSTANG);
    return (bang_neighbours(game, seat, steps) & ~(mounted | game->born_mounted)) |
           (bang_neighbours(game, seat, steps - 1) & ~(mounted & game->born_mounted)) |
           bang_neighbours(game, seat, steps - 2);
}

/* Between two different living players. */
static inline int bang_distance(const bang_game *game, int seat, int target)
{
    int distance = 1;
    while (distance < BANG_MAX_DISTANCE &&
           !bang_set_has(bang_seats_within(game, seat, distance), target))
        distance++;
    return distance;
}

static inline int bang_range(const bang_game *game, int seat)
{
    bang_id weapon = game->seats[seat].in_play[BANG_WEAPON_SLOT];
    return weapon != 0 ? bang_kinds[bang_kind_of(game, weapon)].range : 1;
}

/* `type` is a bang_question_type or a bang_job. */
static inline bang_task bang_task_for(int type, int seat, int other, bang_kind cause, int count)
{
    return (bang_task){.type = (unsigned)type,
                       .seat = (unsigned)seat,
                       .other = other,
                       .cause = cause,
                       .count = (unsigned)count};
}

static inline void bang_push(bang_game *game, bang_task task)
{
    game->tasks[game->task_count++] = task;
}

/* Pushes a task that needs only its seat. */
static inline void bang_push_for(bang_game *game, int type, int seat)
{
    bang_push(game, bang_task_for(type, seat, GAMES_NOBODY, BANG_NO_CARD, 0));
}

/* Adds to game->attacks or game->favours. */
static inline void bang_tally(uint8_t *count)
{
    *count += *count < UINT8_MAX;
}

/* Runs a job, or takes the legal reply to a question. Either way, the task is off the stack. */
typedef void bang_job_step(bang_game *game, bang_task task, games_events *log);
typedef void bang_reply_step(bang_game *game, bang_task question, games_action reply,
                             games_events *log);

/* engine.c */
void bang_run(bang_game *game, games_events *log);

/* turn.c */
bang_job_step bang_begin_turn, bang_after_dynamite, bang_after_card;
bang_reply_step bang_reply_to_play, bang_reply_to_discard, bang_reply_to_flip;
/* Whether a draw! for that cause goes well for its player. */
bool bang_flip_saves(bang_kind cause, bang_face flipped);
void bang_draw_to_test(bang_game *game, int seat, bang_kind cause, games_events *log);

/* cards.c */
bang_reply_step bang_reply_to_store;
void bang_play_card(bang_game *game, int seat, games_action play, games_events *log);

/* attacks.c */
bang_job_step bang_face_shot, bang_next_victim;
bang_reply_step bang_reply_to_attack;
void bang_shoot(bang_game *game, int shooter, int target, bang_kind cause, games_events *log);
void bang_demand_answer(bang_game *game, bang_task question, games_events *log);
void bang_resolve_barrel(bang_game *game, bang_face flipped, games_events *log);

/* life.c */
bang_reply_step bang_reply_to_heal;
void bang_heal(bang_game *game, int seat, bang_kind cause, games_events *log);
void bang_hurt(bang_game *game, int seat, int points, int by, bang_kind cause, games_events *log);
bool bang_beer_works(const bang_game *game);
/* Sets who is alive, and who are then neighbours. */
void bang_set_living(bang_game *game, unsigned living);
bool bang_is_decided(unsigned living_roles);
void bang_end_if_decided(bang_game *game, games_events *log);

/* characters.c */
bang_reply_step bang_reply_to_draw, bang_reply_to_return;
/* A moment when an empty hand counts: for one seat, or for the whole table. */
void bang_notice_empty_hand(bang_game *game, int seat, games_events *log);
void bang_notice_empty_hands(bang_game *game, games_events *log);

/* The rules' part of games_ops. */
size_t bang_max_legal(const games_state *state);
size_t bang_legal(const games_state *state, games_action *out, size_t capacity);
games_status bang_check(const games_state *state, games_action action);
games_status bang_apply(games_state *state, games_action action, games_events *events);
double bang_score(const games_state *state, int seat);
games_status bang_resample(games_state *state, int viewer, uint64_t seed);

/* bang_apply() without the check, for a move that is known to be legal. */
void bang_apply_legal(bang_game *game, games_action action, games_events *log);

#endif
