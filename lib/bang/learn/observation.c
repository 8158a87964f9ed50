#include "bang/learn/observation.h"

#include "bang/rules/distance.h"
#include "bang/rules/flip.h"
#include "bang/rules/play.h"
#include "bang/rules/turn.h"

#include <string.h>

typedef enum part {
    HANDS,
    IN_PLAY,
    CHARACTER,
    ROLE,
    LIFE,
    MAX_LIFE,
    HAND_COUNT,
    RANGE,
    DISTANCE_TO,
    DISTANCE_FROM,
    ATTACKS,
    FAVOURS,
    HIDDEN_ROLES,
    TURN,
    ASKED,
    OTHER,
    QUESTION,
    CAUSE,
    RESOLVING,
    COUNT,
    BANGS_PLAYED,
    OFFERED,
    OFFERED_SAVES,
    DISCARDS,
    TOP_DISCARD,
    DRAW_COUNT,
    NEXT_CARD,
    NEXT_SUIT,
    LEFT_OUT,
    COPIES,
    FRESH,
    ABILITIES_USED,
    DIAMONDS,
    PARTS
} part;

_Static_assert((int)PARTS <= GAMES_MAX_PARTS, "The parts fit");

/* Counts stop at these, so that the rare large one does not set the scale of all the others. */
enum { FEW = 7, SOME = 15, MANY = 31, MOST_LIFE = 5, MOST_DISTANCE = 7, ROLES = BANG_ROLES - 1 };

void bang_plan_observation(const bang_game *game, games_plan *plan)
{
    int seats = game->base.players;
    int kinds = bang_last_kind(game->dodge_city);
    int characters = bang_last_character(game->dodge_city);
    const struct {
        const char *name;
        int rows, columns, max;
    } parts[PARTS] = {
        [HANDS] = {"hands", seats, kinds, FEW},
        [IN_PLAY] = {"in_play", seats, kinds, 1},
        [CHARACTER] = {"character", seats, characters, 1},
        [ROLE] = {"role", seats, ROLES, 1},
        [LIFE] = {"life", 0, seats, MOST_LIFE},
        [MAX_LIFE] = {"max_life", 0, seats, MOST_LIFE},
        [HAND_COUNT] = {"hand_count", 0, seats, SOME},
        [RANGE] = {"range", 0, seats, bang_kind_range(BANG_WINCHESTER)},
        [DISTANCE_TO] = {"distance_to", 0, seats, MOST_DISTANCE},
        [DISTANCE_FROM] = {"distance_from", 0, seats, MOST_DISTANCE},
        [ATTACKS] = {"attacks", seats, seats, SOME},
        [FAVOURS] = {"favours", seats, seats, FEW},
        [HIDDEN_ROLES] = {"hidden_roles", 0, ROLES, seats - 1},
        [TURN] = {"turn", 0, seats, 1},
        [ASKED] = {"asked", 0, seats, 1},
        [OTHER] = {"other", 0, seats, 1},
        [QUESTION] = {"question", 0, game->dodge_city ? BANG_ASK_COPY : BANG_ASK_DRAW_DISCARD, 1},
        [CAUSE] = {"cause", 0, kinds, 1},
        [RESOLVING] = {"resolving", 0, kinds, 1},
        [COUNT] = {"count", 0, 1, FEW},
        [BANGS_PLAYED] = {"bangs_played", 0, 1, FEW},
        [OFFERED] = {"offered", 0, kinds, FEW},
        [OFFERED_SAVES] = {"offered_saves", 0, kinds, 1},
        [DISCARDS] = {"discards", 0, kinds, MANY},
        [TOP_DISCARD] = {"top_discard", 0, kinds, 1},
        [DRAW_COUNT] = {"draw_count", 0, 1, BANG_MAX_CARDS},
        [NEXT_CARD] = {"next_card", 0, kinds, 1},
        [NEXT_SUIT] = {"next_suit", 0, BANG_SPADES + 1, 1},
        [LEFT_OUT] = {"left_out", 0, kinds, FEW},
        [COPIES] = {"copies", seats, characters, 1},
        [FRESH] = {"fresh", 0, kinds, 1},
        [ABILITIES_USED] = {"abilities_used", 0, 1, 2},
        [DIAMONDS] = {"diamonds", 0, kinds, FEW},
    };
    for (int i = 0; i < (game->dodge_city ? PARTS : COPIES); i++)
        games_plan_add(plan, i, parts[i].name, parts[i].rows, parts[i].columns, parts[i].max);
}

typedef struct observer {
    const bang_game *game;
    const games_part *parts;
    uint8_t *out;
    int viewer;
    uint8_t row_of[BANG_MAX_PLAYERS + 1]; /* Each seat's place, counted from the viewer. */
} observer;

static inline uint8_t *at(const observer *eye, part which)
{
    return eye->out + eye->parts[which].offset;
}

static inline uint8_t *row_at(const observer *eye, part which, int seat)
{
    return at(eye, which) + (size_t)eye->row_of[seat] * eye->parts[which].columns;
}

static inline uint8_t up_to(int count, int max)
{
    return (uint8_t)(count < max ? count : max);
}

/* Sets the flag of a kind, a character, a role or a question, which count from 1. 0 has none. */
static inline void flag(uint8_t *flags, int value)
{
    flags[value - (value > 0)] |= value > 0;
}

static inline void tally(uint8_t *counts, bang_face card, bool counted, int max)
{
    uint8_t *count = &counts[bang_kind_of(card) - 1];
    *count += counted & (*count < max);
}

static inline void observe_seat(const observer *eye, int seat)
{
    const bang_game *game = eye->game;
    const bang_seat *player = &game->seats[seat];
    const bang_hand *hand = &game->hands[seat];
    int row = eye->row_of[seat];
    uint8_t *held = row_at(eye, HANDS, seat);
    for (int i = 0, count = hand->count; i < count; i++)
        tally(held, hand->cards[i], BANG_HAS(hand->known_to[i], eye->viewer), FEW);
    flag(row_at(eye, CHARACTER, seat), player->character);
    bool sees_role = bang_sees_role(game, eye->viewer, seat);
    (sees_role ? row_at(eye, ROLE, seat) : at(eye, HIDDEN_ROLES))[player->role - 1]++;
    at(eye, LIFE)[row] = (uint8_t)(player->life > 0 ? player->life : 0);
    at(eye, MAX_LIFE)[row] = player->max_life;
    at(eye, HAND_COUNT)[row] = up_to(hand->count, SOME);
    at(eye, RANGE)[row] = (uint8_t)bang_range(game, seat);
    bool apart = (row != 0) & bang_is_alive(game, seat) & bang_is_alive(game, eye->viewer);
    at(eye, DISTANCE_TO)[row] =
        apart * up_to(bang_distance(game, eye->viewer, seat), MOST_DISTANCE);
    at(eye, DISTANCE_FROM)[row] =
        apart * up_to(bang_distance(game, seat, eye->viewer), MOST_DISTANCE);
    uint8_t *attacks = row_at(eye, ATTACKS, seat);
    uint8_t *favours = row_at(eye, FAVOURS, seat);
    for (int target = 0, players = game->base.players; target < players; target++) {
        attacks[eye->row_of[target]] = up_to(game->attacks[seat][target], SOME);
        favours[eye->row_of[target]] = up_to(game->favours[seat][target], FEW);
    }
}

static inline void observe_question(const observer *eye)
{
    const bang_game *game = eye->game;
    bang_task question = bang_top_task(game);
    at(eye, ASKED)[eye->row_of[question.seat]] = 1;
    if (question.other != GAMES_NOBODY)
        at(eye, OTHER)[eye->row_of[question.other]] = 1;
    flag(at(eye, QUESTION), question.type);
    flag(at(eye, CAUSE), question.cause);
    flag(at(eye, RESOLVING), (int)bang_kind_under_way(game));
    *at(eye, COUNT) = up_to(question.count, FEW);
    for (int i = 0; BANG_HAS(game->offered_to, eye->viewer) && i < game->offered_count; i++) {
        bang_face card = game->offered[i];
        tally(at(eye, OFFERED), card, true, FEW);
        tally(at(eye, OFFERED_SAVES), card,
              question.type == BANG_ASK_FLIP && bang_flip_saves(question.cause, card), 1);
    }
}

static inline void count_kinds(uint8_t *counts, const bang_list *list, int kinds, int max)
{
    for (int i = 0, count = list->count; i < count; i++)
        counts[bang_kind_of(list->cards[i]) - 1]++;
    for (int kind = 0; list->count > max && kind < kinds; kind++)
        counts[kind] = up_to(counts[kind], max);
}

static inline void observe_piles(const observer *eye)
{
    const bang_game *game = eye->game;
    const bang_list *discards = &game->discard_pile;
    count_kinds(at(eye, DISCARDS), discards, eye->parts[DISCARDS].columns, MANY);
    count_kinds(at(eye, LEFT_OUT), &game->held_over.cards, eye->parts[LEFT_OUT].columns, FEW);
    flag(at(eye, TOP_DISCARD),
         (int)bang_kind_of(discards->cards[discards->count - (discards->count > 0)]));
    *at(eye, DRAW_COUNT) = (uint8_t)game->draw_pile.count;
    if (BANG_HAS(game->top_known_to, eye->viewer)) {
        bang_face next = game->draw_pile.cards[game->draw_pile.count - 1];
        flag(at(eye, NEXT_CARD), (int)bang_kind_of(next));
        at(eye, NEXT_SUIT)[bang_suit_of(next)] = 1;
    }
}

static void observe_dodge_city(const observer *eye)
{
    const bang_game *game = eye->game;
    for (int seat = 0; seat < game->base.players; seat++)
        flag(row_at(eye, COPIES, seat), (int)bang_copied_by(game, seat));
    for (bang_kinds fresh = game->fresh; fresh != 0; fresh &= fresh - 1)
        flag(at(eye, FRESH), games_lowest_bit(fresh));
    *at(eye, ABILITIES_USED) = up_to(game->powers_used, eye->parts[ABILITIES_USED].max);
    for (const bang_face *card = game->hands[eye->viewer].cards; *card != 0; card++)
        tally(at(eye, DIAMONDS), *card, bang_suit_of(*card) == BANG_DIAMONDS, FEW);
}

void bang_observe(const games_row *row, int seat, uint8_t *out)
{
    const bang_game *game = (const bang_game *)row->state;
    int players = game->base.players;
    observer eye = {game, row->plan->parts, memset(out, 0, row->plan->size), seat, {0}};
    for (int other = 0; other <= BANG_MAX_PLAYERS; other++)
        eye.row_of[other] = (uint8_t)(other - seat + (other < seat) * players);
    for (int other = 0; other < players; other++)
        observe_seat(&eye, other);
    for (int i = 0, count = game->laid_count; i < count; i++)
        row_at(&eye, IN_PLAY, game->laid[i].seat)[bang_kind_of(game->laid[i].card) - 1] = 1;
    at(&eye, TURN)[eye.row_of[game->turn]] = 1;
    *at(&eye, BANGS_PLAYED) = up_to(game->bangs_played, FEW);
    if (!games_is_over(&game->base))
        observe_question(&eye);
    observe_piles(&eye);
    if (game->dodge_city)
        observe_dodge_city(&eye);
}
