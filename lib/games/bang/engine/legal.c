#include "games/bang/engine/legal.h"

#include "games/bang/engine/limits.h"
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/play.h"

/* Each function here writes moves from `next` on, and returns the place after the last. */
typedef games_action *cursor;

/* Where all the moves may not fit, they are written a batch at a time, and those wanted are kept.
 */
typedef struct selection {
    size_t first, capacity;
    games_action *out;
    size_t count; /* Of the moves so far, kept or not. */
    games_action batch[GAMES_LEGAL_WINDOW];
} selection;

/* A batch has a move for each card of a hand, and the takings of two cards, at most. */
_Static_assert(BANG_MAX_CARDS + 2 * BANG_MAX_IN_PLAY + 12 * BANG_MAX_PLAYERS <= GAMES_LEGAL_WINDOW,
               "A batch fits");

static cursor end_batch(cursor end, selection *wanted)
{
    for (const games_action *move = wanted->batch; move < end; move++, wanted->count++)
        if (wanted->count >= wanted->first && wanted->count - wanted->first < wanted->capacity)
            wanted->out[wanted->count - wanted->first] = *move;
    return wanted->batch;
}

/* Writes first and counts after, so that no branch hangs on whether the move is legal. */
static inline cursor add_if(cursor next, bool legal, games_action move)
{
    *next = move;
    return next + legal;
}

/* A move for each of four seats that is in a set, written without a loop. */
static inline cursor add_at_four_seats(cursor next, games_action move_at_first, unsigned set)
{
    enum { B = 1 << 4, C = 2 << 4, D = 3 << 4 };
    _Static_assert(BANG_AIMED(1, 0) - BANG_AIMED(0, 0) == B, "The step from a seat to the next");
    static const games_action members[16][4] = {
        {0}, {0},    {B},    {0, B},    {C},    {0, C},    {B, C},    {0, B, C},
        {D}, {0, D}, {B, D}, {0, B, D}, {C, D}, {0, C, D}, {B, C, D}, {0, B, C, D}};
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (int i = 0; i < 4; i++)
        next[i] = move_at_first + members[set][i];
    return next + sizes[set];
}

static inline cursor add_at_seats(cursor next, games_action move, bang_seats targets,
                                  bang_face target_card)
{
    next = add_at_four_seats(next, move | BANG_AIMED(0, target_card), targets & 15);
    return add_at_four_seats(next, move | BANG_AIMED(4, target_card), targets >> 4);
}

static cursor add_at_cards_in_play(cursor next, const bang_game *game, int seat, games_action move,
                                   bang_seats owners)
{
    for (int i = 0, count = game->laid_count; i < count; i++) {
        bang_laid laid = game->laid[i];
        bool takes_itself = bang_deed_of(move) == BANG_DO_USE && laid.card == bang_card_of(move) &&
                            laid.seat == seat;
        next = add_if(next, BANG_HAS(owners, laid.seat) && !takes_itself,
                      move | BANG_AIMED(laid.seat, laid.card));
    }
    return next;
}

static cursor add_takings(cursor next, const bang_game *game, int seat, games_action move,
                          bang_seats owners)
{
    next = add_at_seats(next, move, owners & bang_hands_to_take(game, seat), BANG_THE_HAND);
    return add_at_cards_in_play(next, game, seat, move, owners);
}

static inline cursor add_aimed(cursor next, const bang_game *game, int seat, games_action move,
                               const bang_effect *effect, bang_kind kind)
{
    bang_barred_seats barred = bang_seats_barred(game, seat, effect, kind);
    bang_seats targets =
        game->living & ~(barred.self | barred.too_far | barred.sheriff | barred.already_jailed);
    return effect->targets == BANG_A_CARD ? add_takings(next, game, seat, move, targets)
                                          : add_at_seats(next, move, targets, 0);
}

/* Identical cards lie side by side and make one move, so all but the last count as no card. */
static inline bang_kind kind_to_list(const bang_face *card)
{
    return bang_kind_of((bang_face)(card[0] & -(card[0] != card[1])));
}

/* A hand is read several places at a time, empty or not, since its end is mispredicted. */
enum { HELD_AT_A_TIME = 5, PLAYS_AT_A_TIME = 3 };
_Static_assert(BANG_MAX_CARDS % HELD_AT_A_TIME == 0 && BANG_MAX_CARDS % PLAYS_AT_A_TIME == 0,
               "The last of them are still places of the hand");

static inline cursor add_held(cursor next, const bang_hand *hand, bang_deed deed, bang_kinds kinds)
{
    const bang_face *card = hand->cards;
    kinds &= ~BANG_BIT(BANG_NO_CARD);
    do {
        for (int i = 0; i < HELD_AT_A_TIME; i++, card++)
            next = add_if(next, BANG_HAS(kinds, kind_to_list(card)), BANG_MOVE(deed, *card));
    } while (*card != 0);
    return next;
}

static cursor add_aimed_card(cursor next, const bang_game *game, int seat, bang_face card)
{
    bang_kind kind = bang_played_as(game, seat, card);
    return add_aimed(next, game, seat, BANG_MOVE(BANG_DO_PLAY, card), &bang_rules_of(kind)->effect,
                     kind);
}

/* Cards that need no aim are listed in a first pass, which sets the others aside without a branch.
 */
static inline cursor list_plays(cursor next, const bang_game *game, int seat, selection *wanted)
{
    const bang_hand *hand = &game->hands[seat];
    bang_barred_kinds barred = bang_kinds_barred(game, seat);
    bang_kinds allowed =
        ~(BANG_BIT(BANG_NO_CARD) | barred.second_bang | barred.already_in_play | barred.unpaid);
    bang_kinds aimed = allowed & (game->kinds.aimed | game->as_bang[seat]);
    bang_kinds unaimed = allowed & game->kinds.unaimed;
    bang_face to_aim[BANG_MAX_CARDS + 1];
    size_t to_aim_count = 0;
    const bang_face *card = hand->cards;
    do {
        for (int i = 0; i < PLAYS_AT_A_TIME; i++, card++) {
            bang_kind kind = kind_to_list(card);
            next = add_if(next, BANG_HAS(unaimed, kind), BANG_MOVE(BANG_DO_PLAY, *card));
            to_aim[to_aim_count] = *card;
            to_aim_count += BANG_HAS(aimed, kind);
        }
    } while (*card != 0);
    for (size_t i = 0; i < to_aim_count; i++) {
        bang_kind kind = bang_kind_of(to_aim[i]);
        if (BANG_HAS(game->kinds.at_rivals, kind))
            next = add_at_seats(next, BANG_MOVE(BANG_DO_PLAY, to_aim[i]),
                                bang_seats_in_reach(game, bang_rules_of(kind)->effect.reach), 0);
        else
            next = add_aimed_card(next, game, seat, to_aim[i]);
        if (wanted != NULL)
            next = end_batch(next, wanted);
    }
    return next;
}

static cursor add_effect(cursor next, const bang_game *game, int seat, games_action move,
                         const bang_effect *effect)
{
    return bang_is_aimed(effect->targets)
               ? add_aimed(next, game, seat, move, effect, bang_kind_of(bang_card_of(move)))
               : add_if(next, true, move);
}

NOINLINE static cursor list_uses(cursor next, const bang_game *game, int seat)
{
    bang_kinds ready = game->seats[seat].in_play & game->kinds.usable & ~game->fresh;
    for (; ready != 0; ready &= ready - 1) {
        bang_kind kind = (bang_kind)games_lowest_bit(ready);
        next = add_effect(next, game, seat,
                          BANG_MOVE(BANG_DO_USE, bang_card_in_play(game, seat, kind)),
                          &bang_rules_of(kind)->effect);
    }
    if (bang_may_use_ability(game, seat) == GAMES_OK)
        next = add_effect(next, game, seat, BANG_MOVE(BANG_DO_ABILITY, 0),
                          &bang_ability(game, seat)->power.effect);
    return next;
}

static inline cursor list_step_three(cursor next, const bang_game *game, int seat,
                                     selection *wanted)
{
    next = list_plays(next, game, seat, wanted);
    if (game->dodge_city)
        next = list_uses(next, game, seat);
    if (BANG_HAS(game->heal_with_pairs, seat))
        next = add_if(next, bang_may_heal(game, seat) == GAMES_OK, BANG_MOVE(BANG_DO_HEAL, 0));
    return add_if(next, true, BANG_MOVE(BANG_DO_END, 0));
}

FLATTEN static cursor list_all_of_step_three(cursor next, const bang_game *game, int seat)
{
    return list_step_three(next, game, seat, NULL);
}

static cursor list_answers(cursor next, const bang_game *game, bang_task question)
{
    bang_kinds in_hand = bang_answers_in_hand(game, question);
    next = add_held(next, &game->hands[question.seat], BANG_DO_ANSWER, in_hand);
    for (bang_kinds left = bang_answers_in_play(game, question); left != 0; left &= left - 1) {
        bang_kind kind = (bang_kind)games_lowest_bit(left);
        bang_face card = bang_card_in_play(game, question.seat, kind);
        bool is_listed = BANG_HAS(in_hand, kind) && bang_holds(game, question.seat, card);
        next = add_if(next, !is_listed, BANG_MOVE(BANG_DO_ANSWER, card));
    }
    return add_if(next, true, BANG_MOVE(BANG_DO_PASS, 0));
}

static cursor list_discards(cursor next, const bang_game *game, bang_task question)
{
    return add_held(next, &game->hands[question.seat], BANG_DO_DISCARD,
                    question.type == BANG_ASK_COST
                        ? bang_kinds_that_pay(game, bang_effect_under_way(game))
                        : UINT64_MAX);
}

static cursor list_offered(cursor next, const bang_game *game, bang_task question)
{
    bang_deed deed = question.type == BANG_ASK_RETURN ? BANG_DO_RETURN : BANG_DO_PICK;
    for (int i = 0; i < game->offered_count; i++) {
        bool is_first_copy = true;
        for (int earlier = 0; earlier < i; earlier++)
            is_first_copy &= game->offered[earlier] != game->offered[i];
        next = add_if(next, is_first_copy, BANG_MOVE(deed, game->offered[i]));
    }
    return next;
}

static cursor list_draws(cursor next, const bang_game *game, bang_task question)
{
    games_action draw = BANG_MOVE(BANG_DO_DRAW, 0);
    next = add_if(next, true, draw);
    if (question.type == BANG_ASK_DRAW_DISCARD)
        return add_if(next, true, BANG_MOVE(BANG_DO_DRAW_DISCARD, 0));
    if (question.type == BANG_ASK_DRAW_HAND)
        return add_at_seats(next, draw, bang_hands_to_take(game, question.seat), BANG_THE_HAND);
    return add_at_cards_in_play(next, game, question.seat, draw, game->living);
}

static cursor list_takes(cursor next, const bang_game *game, bang_task question)
{
    return add_takings(next, game, question.seat, BANG_MOVE(BANG_DO_TAKE, 0),
                       BANG_BIT(question.other));
}

static cursor list_copies(cursor next, const bang_game *game, bang_task question)
{
    return add_at_seats(next, BANG_MOVE(BANG_DO_COPY, 0), game->living & ~BANG_BIT(question.seat),
                        0);
}

static cursor (*const listers[BANG_FIRST_JOB])(cursor, const bang_game *, bang_task) = {
    [BANG_ASK_SHOT] = list_answers,       [BANG_ASK_INDIANS] = list_answers,
    [BANG_ASK_DUEL] = list_answers,       [BANG_ASK_DISCARD] = list_discards,
    [BANG_ASK_HEAL] = list_discards,      [BANG_ASK_SURVIVE] = list_discards,
    [BANG_ASK_STORE] = list_offered,      [BANG_ASK_FLIP] = list_offered,
    [BANG_ASK_RETURN] = list_offered,     [BANG_ASK_DRAW_HAND] = list_draws,
    [BANG_ASK_DRAW_DISCARD] = list_draws, [BANG_ASK_COST] = list_discards,
    [BANG_ASK_BRAWL] = list_takes,        [BANG_ASK_INHERIT] = list_takes,
    [BANG_ASK_DRAW_CARD] = list_draws,    [BANG_ASK_COPY] = list_copies,
};

static size_t list_all(const bang_game *game, games_action *out)
{
    bang_task question = bang_top_task(game);
    cursor end = question.type == BANG_ASK_PLAY ? list_all_of_step_three(out, game, question.seat)
                                                : listers[question.type](out, game, question);
    return (size_t)(end - out);
}

NOINLINE size_t bang_legal_from(const games_state *state, size_t first, games_action *out,
                                size_t capacity)
{
    const bang_game *game = (const bang_game *)state;
    selection wanted; /* Not zeroed, since the batch is large. */
    wanted.first = first;
    wanted.capacity = capacity;
    wanted.out = out;
    wanted.count = 0;
    end_batch(bang_top_task(game).type == BANG_ASK_PLAY
                  ? list_step_three(wanted.batch, game, state->to_move, &wanted)
                  : wanted.batch + list_all(game, wanted.batch),
              &wanted);
    return wanted.count;
}

/* Room is checked once for the list, and not for each move. At worst, each card in the hand and two
 * in play can take any card, and the other green cards and the ability aim at each seat. */
size_t bang_legal(const games_state *state, games_action *out, size_t capacity)
{
    const bang_game *game = (const bang_game *)state;
    size_t takers = (size_t)bang_hand_size(game, state->to_move) + 2;
    size_t room = takers * (BANG_MAX_PLAYERS + game->laid_count) + 10 * (size_t)BANG_MAX_PLAYERS;
    return room <= capacity ? list_all(game, out) : bang_legal_from(state, 0, out, capacity);
}

size_t bang_all_legal(const games_state *state, games_action *out)
{
    return bang_legal(state, out, GAMES_MAX_LEGAL);
}

/* The most moves come when half the cards are in one hand and can take any of the other half, which
 * are in play. The last term is for the green cards among those, and the moves without a card. */
enum { HALF = (BANG_MAX_CARDS + BANG_MAX_PLAYERS + 1) / 2, MOST_TAKINGS = HALF * HALF };
_Static_assert(MOST_TAKINGS + 3 * BANG_MAX_CARDS <= GAMES_MAX_LEGAL, "Every list of moves fits");

size_t bang_max_legal(const games_state *state)
{
    bang_list all;
    bang_list_all_cards((const bang_game *)state, &all);
    size_t copies[BANG_KINDS] = {0};
    size_t in_play = 0;
    for (int i = 0; i < all.count; i++) {
        bang_kind kind = bang_kind_of(all.cards[i]);
        if (bang_rules_of(kind)->colour != BANG_ORANGE && copies[kind]++ < (size_t)state->players)
            in_play++;
    }
    size_t most = (size_t)state->players + 1; /* For the moves without a card. */
    for (int i = 0; i < all.count; i++) {
        const bang_card_rules *card = bang_rules_of(bang_kind_of(all.cards[i]));
        if (i > 0 && all.cards[i] == all.cards[i - 1])
            continue;
        /* Any card may be aimed at each seat as a BANG!, or be taken from each. */
        most += (size_t)state->players + (card->effect.targets == BANG_A_CARD ? in_play + 1 : 0);
    }
    return most < GAMES_MAX_LEGAL ? most : GAMES_MAX_LEGAL;
}
