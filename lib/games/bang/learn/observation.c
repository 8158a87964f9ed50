#include "games/bang/learn/observation.h"

#include "games/bang/rules/distance.h"
#include "games/bang/rules/flip.h"
#include "games/bang/rules/play.h"
#include "games/bang/rules/turn.h"

#include <stddef.h>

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
    OFFERED_HEARTS,
    OFFERED_EXPLODES,
    DISCARDS,
    TOP_DISCARD,
    DRAW_COUNT,
    NEXT_CARD,
    NEXT_SUIT,
    NEXT_EXPLODES,
    LEFT_OUT,
    COPIES,
    FRESH,
    ABILITIES_USED,
    DIAMONDS,
    OFFERED_DIAMONDS,
    ONLY_DIAMONDS,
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
        [OFFERED_HEARTS] = {"offered_hearts", 0, kinds, FEW},
        [OFFERED_EXPLODES] = {"offered_explodes", 0, kinds, FEW},
        [DISCARDS] = {"discards", 0, kinds, MANY},
        [TOP_DISCARD] = {"top_discard", 0, kinds, 1},
        [DRAW_COUNT] = {"draw_count", 0, 1, BANG_MAX_CARDS},
        [NEXT_CARD] = {"next_card", 0, kinds, 1},
        [NEXT_SUIT] = {"next_suit", 0, BANG_SPADES + 1, 1},
        [NEXT_EXPLODES] = {"next_explodes", 0, 1, 1},
        [LEFT_OUT] = {"left_out", 0, kinds, FEW},
        [COPIES] = {"copies", seats, characters, 1},
        [FRESH] = {"fresh", 0, kinds, 1},
        [ABILITIES_USED] = {"abilities_used", 0, 1, 2},
        [DIAMONDS] = {"diamonds", 0, kinds, FEW},
        [OFFERED_DIAMONDS] = {"offered_diamonds", 0, kinds, FEW},
        [ONLY_DIAMONDS] = {"only_diamonds", 0, 1, 1},
    };
    for (int i = 0; i < (game->dodge_city ? PARTS : COPIES); i++)
        games_plan_add(plan, i, parts[i].name, parts[i].rows, parts[i].columns, parts[i].max);
}

typedef struct observer {
    const bang_game *game;
    const games_part *parts;
    int viewer;
    int players;
} observer;

/* A seat's place, counted from the viewer. */
static inline int row_of(observer eye, int seat)
{
    return seat - eye.viewer + (seat < eye.viewer) * eye.players;
}

/* `out` is a parameter everywhere, and restricted, so that writing a byte does not make the
 * compiler read the game again. */
#define AT(part) (out + eye.parts[part].offset)
#define ROW_AT(part, row) (AT(part) + (size_t)(row)*eye.parts[part].columns)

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
    uint8_t *count = &counts[(size_t)bang_kind_of(card) - 1];
    *count += counted & (*count < max);
}

/* A seat's counts for each target, stopped at `max` and turned to start at the viewer, as one word.
 * Its bytes past the last seat are 0, so rows can be written in order, each over the end of the
 * last. */
static inline uint64_t turned(observer eye, const uint8_t *counts, unsigned max)
{
    const uint64_t each = UINT64_C(0x0101010101010101);
    uint64_t seats = (UINT64_C(1) << 8 * eye.players) - 1;
    uint64_t word = games_load_word(counts) & seats;
    for (int shift = 0; (word & ~(max * each)) != 0; shift += 8)
        if ((word >> shift & 0xff) > max)
            word = (word & ~(UINT64_C(0xff) << shift)) | (uint64_t)max << shift;
    return (word >> 8 * eye.viewer | word << 8 * (eye.players - eye.viewer)) & seats;
}

static inline int seat_at(observer eye, int row)
{
    return eye.viewer + row - (eye.viewer + row >= eye.players) * eye.players;
}

static inline void observe_deeds(observer eye, uint8_t *restrict out)
{
    const uint8_t *game = (const uint8_t *)eye.game;
    for (int row = 0; row < eye.players; row++)
        games_store_word(ROW_AT(ATTACKS, row),
                         turned(eye,
                                game + offsetof(bang_game, attacks) +
                                    (size_t)seat_at(eye, row) * BANG_MAX_PLAYERS,
                                SOME));
    for (int row = 0; row < eye.players; row++)
        games_store_word(ROW_AT(FAVOURS, row),
                         turned(eye,
                                game + offsetof(bang_game, favours) +
                                    (size_t)seat_at(eye, row) * BANG_MAX_PLAYERS,
                                FEW));
}

static inline void observe_seats(observer eye, uint8_t *restrict out)
{
    const bang_game *game = eye.game;
    bang_seats roles_seen = bang_roles_seen(game, eye.viewer);
    bang_seats apart = bang_is_alive(game, eye.viewer) ? game->living & ~BANG_BIT(eye.viewer) : 0;
    for (int row = 0; row < eye.players; row++) {
        int seat = seat_at(eye, row);
        const bang_seat *player = &game->seats[seat];
        const bang_hand *hand = &game->hands[seat];
        /* Mostly the viewer knows nothing of another's hand, which one test can tell. */
        uint64_t known =
            games_load_word(hand->known_to) >> eye.viewer & UINT64_C(0x0101010101010101);
        bool may_know = (known != 0) | (hand->count > 8);
        for (int i = 0, count = may_know ? hand->count : 0; i < count; i++)
            tally(ROW_AT(HANDS, row), hand->cards[i], BANG_HAS(hand->known_to[i], eye.viewer), FEW);
        flag(ROW_AT(CHARACTER, row), player->character);
        /* Both are written, since a branch on this would often be mispredicted. */
        bool role_is_seen = BANG_HAS(roles_seen, seat);
        ROW_AT(ROLE, row)[player->role - 1] = role_is_seen;
        AT(HIDDEN_ROLES)[player->role - 1] += !role_is_seen;
        AT(LIFE)[row] = (uint8_t)(player->life > 0 ? player->life : 0);
        AT(MAX_LIFE)[row] = player->max_life;
        AT(HAND_COUNT)[row] = up_to(hand->count, SOME);
        AT(RANGE)[row] = (uint8_t)bang_range(game, seat);
        AT(DISTANCE_TO)
        [row] = (uint8_t)(BANG_HAS(apart, seat) * bang_distance(game, eye.viewer, seat));
        AT(DISTANCE_FROM)
        [row] = (uint8_t)(BANG_HAS(apart, seat) * bang_distance(game, seat, eye.viewer));
    }
    for (int i = 0; i < game->laid_count; i++)
        ROW_AT(IN_PLAY, row_of(eye, game->laid[i].seat))[bang_kind_of(game->laid[i].card) - 1] = 1;
}

static inline void observe_question(observer eye, uint8_t *restrict out)
{
    const bang_game *game = eye.game;
    bang_task question = bang_top_task(game);
    AT(ASKED)[row_of(eye, question.seat)] = 1;
    if (question.other != GAMES_NOBODY)
        AT(OTHER)[row_of(eye, question.other)] = 1;
    flag(AT(QUESTION), question.type);
    flag(AT(CAUSE), question.cause);
    flag(AT(RESOLVING), (int)bang_kind_under_way(game));
    *AT(COUNT) = up_to(question.count, FEW);
    for (int i = 0; BANG_HAS(game->offered_to, eye.viewer) && i < game->offered_count; i++) {
        bang_face card = game->offered[i];
        tally(AT(OFFERED), card, true, FEW);
        tally(AT(OFFERED_SAVES), card,
              question.type == BANG_ASK_FLIP && bang_flip_saves(question.cause, card), 1);
        tally(AT(OFFERED_HEARTS), card, bang_suit_of(card) == BANG_HEARTS, FEW);
        tally(AT(OFFERED_EXPLODES), card, !bang_flip_saves(BANG_DYNAMITE, card), FEW);
        if (game->dodge_city)
            tally(AT(OFFERED_DIAMONDS), card, bang_suit_of(card) == BANG_DIAMONDS, FEW);
    }
}

static inline void count_kinds(uint8_t *restrict counts, const bang_list *list, int kinds, int max)
{
    for (size_t i = 0, count = list->count; i < count; i++)
        counts[(size_t)bang_kind_of(list->cards[i]) - 1]++;
    for (int kind = 0; list->count > max && kind < kinds; kind++)
        counts[kind] = up_to(counts[kind], max);
}

static inline void observe_piles(observer eye, uint8_t *restrict out)
{
    const bang_game *game = eye.game;
    const bang_list *discards = &game->discard_pile;
    count_kinds(AT(DISCARDS), discards, eye.parts[DISCARDS].columns, MANY);
    count_kinds(AT(LEFT_OUT), &game->held_over.cards, eye.parts[LEFT_OUT].columns, FEW);
    flag(AT(TOP_DISCARD),
         (int)bang_kind_of(discards->cards[discards->count - (discards->count > 0)]));
    *AT(DRAW_COUNT) = (uint8_t)game->draw_pile.count;
    if (BANG_HAS(game->top_known_to, eye.viewer)) {
        bang_face next = game->draw_pile.cards[game->draw_pile.count - 1];
        flag(AT(NEXT_CARD), (int)bang_kind_of(next));
        AT(NEXT_SUIT)[bang_suit_of(next)] = 1;
        *AT(NEXT_EXPLODES) = !bang_flip_saves(BANG_DYNAMITE, next);
    }
}

static void observe_dodge_city(observer eye, uint8_t *restrict out)
{
    const bang_game *game = eye.game;
    for (int seat = 0; seat < game->base.players; seat++)
        flag(ROW_AT(COPIES, row_of(eye, seat)), (int)bang_copied_by(game, seat));
    for (bang_kinds fresh = game->fresh; fresh != 0; fresh &= fresh - 1)
        flag(AT(FRESH), games_lowest_bit(fresh));
    *AT(ABILITIES_USED) = up_to(game->powers_used, eye.parts[ABILITIES_USED].max);
    for (const bang_face *card = game->hands[eye.viewer].cards; *card != 0; card++)
        tally(AT(DIAMONDS), *card, bang_suit_of(*card) == BANG_DIAMONDS, FEW);
    *AT(ONLY_DIAMONDS) = game->suits_played == BANG_BIT(BANG_DIAMONDS);
}

void bang_observe(const games_row *row, int seat, uint8_t *out)
{
    const bang_game *game = (const bang_game *)row->state;
    observer eye = {game, row->plan->parts, seat, game->base.players};
    memset(out, 0, row->plan->size);
    observe_deeds(eye, out);
    observe_seats(eye, out);
    AT(TURN)[row_of(eye, game->turn)] = 1;
    *AT(BANGS_PLAYED) = up_to(game->bangs_played, FEW);
    if (!games_is_over(&game->base))
        observe_question(eye, out);
    observe_piles(eye, out);
    if (game->dodge_city)
        observe_dodge_city(eye, out);
}
