/* Listing the legal moves. */
#include "bang/legal.h"

typedef struct move_list {
    games_action *out;
    size_t capacity;
    size_t count;
} move_list;

/* Writes first and counts after, so that no branch hangs on whether the move is legal. */
static inline void add_if(move_list *list, bool legal, games_action action)
{
    if (list->count < list->capacity)
        list->out[list->count] = action;
    list->count += legal;
}

static inline void list_takings(const bang_game *game, int seat, bang_face face, unsigned targets,
                                move_list *list)
{
    for (int target = 0; target < game->base.players; target++)
        add_if(list, (targets >> target & 1) & has_hand_to_take(game, seat, target),
               bang_action(BANG_VERB_PLAY_AT_HAND, face, target, 0));
    uint64_t in_every_slot = targets * UINT64_C(0x0101010101010101);
    for (uint64_t slots = game->filled_slots & in_every_slot; slots != 0; slots &= slots - 1) {
        unsigned bit = (unsigned)games_lowest_bit(slots);
        bang_face in_play = bang_face_of(game, game->seats[bit % 8].in_play[bit / 8]);
        add_if(list, true, bang_action(BANG_VERB_PLAY_AT_CARD, face, (int)(bit % 8), in_play));
    }
}

static inline void list_aimed(const bang_game *game, int seat, bang_face face, move_list *list)
{
    bang_kind kind = bang_played_as(game, seat, face);
    barred_seats barred = seats_barred(game, seat, kind);
    unsigned targets =
        game->living & ~(barred.self | barred.too_far | barred.sheriff | barred.already_jailed);
    if (bang_kinds[kind].aim == BANG_AIM_SEAT) {
        for (int target = 0; target < game->base.players; target++)
            add_if(list, bang_set_has(targets, target),
                   bang_action(BANG_VERB_PLAY_AT_SEAT, face, target, 0));
    } else {
        list_takings(game, seat, face, targets, list);
    }
}

/* Identical cards lie side by side in a hand, and make one move. */
static inline unsigned is_last_copy(const bang_game *game, bang_id card)
{
    return bang_face_of(game, card) != bang_face_of(game, bang_next(game, card));
}

static inline void list_plays(const bang_game *game, int seat, move_list *list)
{
    barred_kinds barred = kinds_barred(game, seat);
    bang_face aimed[BANG_MAX_CARDS];
    int aimed_count = 0;
    for (bang_id card = game->seats[seat].hand.first; card != 0; card = bang_next(game, card)) {
        bang_face face = bang_face_of(game, card);
        bang_kind kind = bang_played_as(game, seat, face);
        bang_aim aim = bang_kinds[kind].aim;
        bool playable = is_last_copy(game, card) &
                        !bang_set_has(barred.second_bang | barred.already_in_play, kind);
        add_if(list, playable & (aim == BANG_AIM_NOWHERE), bang_action(BANG_VERB_PLAY, face, 0, 0));
        aimed[aimed_count] = face;
        aimed_count += playable & (aim == BANG_AIM_SEAT || aim == BANG_AIM_CARD);
    }
    for (int i = 0; i < aimed_count; i++)
        list_aimed(game, seat, aimed[i], list);
    add_if(list, may_heal(game, seat) == GAMES_OK, bang_action(BANG_VERB_HEAL, 0, 0, 0));
    add_if(list, true, bang_action(BANG_VERB_END, 0, 0, 0));
}

static inline void list_held(const bang_game *game, int seat, bang_verb verb, unsigned kinds,
                             move_list *list)
{
    for (bang_id card = game->seats[seat].hand.first; card != 0; card = bang_next(game, card))
        add_if(list, is_last_copy(game, card) & bang_set_has(kinds, bang_kind_of(game, card)),
               bang_action(verb, bang_face_of(game, card), 0, 0));
}

static inline void list_offered(const bang_game *game, bang_verb verb, move_list *list)
{
    for (int i = 0; i < game->offered_count; i++) {
        bang_face face = bang_face_of(game, game->offered[i]);
        add_if(list, bang_find_offered(game, face) == i, bang_action(verb, face, 0, 0));
    }
}

static inline void list_draws(const bang_game *game, int seat, unsigned verbs, move_list *list)
{
    add_if(list, true, bang_action(BANG_VERB_DRAW_DECK, 0, 0, 0));
    add_if(list, bang_set_has(verbs, BANG_VERB_DRAW_DISCARD),
           bang_action(BANG_VERB_DRAW_DISCARD, 0, 0, 0));
    for (int target = 0; bang_set_has(verbs, BANG_VERB_DRAW_HAND) && target < game->base.players;
         target++)
        add_if(list, has_hand_to_take(game, seat, target),
               bang_action(BANG_VERB_DRAW_HAND, 0, target, 0));
}

size_t bang_legal(const games_state *state, games_action *out, size_t capacity)
{
    const bang_game *game = (const bang_game *)state;
    bang_task question = bang_top_task(game);
    unsigned verbs = verbs_asked_for[question.type];
    move_list list = {out, capacity, 0};
    if (bang_set_has(verbs, BANG_VERB_PLAY)) {
        list_plays(game, question.seat, &list);
    } else if (bang_set_has(verbs, BANG_VERB_ANSWER)) {
        list_held(game, question.seat, BANG_VERB_ANSWER, kinds_that_answer(game, question), &list);
        add_if(&list, true, bang_action(BANG_VERB_PASS, 0, 0, 0));
    } else if (bang_set_has(verbs, BANG_VERB_DISCARD)) {
        list_held(game, question.seat, BANG_VERB_DISCARD, ~0U, &list);
    } else if (bang_set_has(verbs, BANG_VERB_DRAW_DECK)) {
        list_draws(game, question.seat, verbs, &list);
    } else {
        list_offered(game, bang_set_has(verbs, BANG_VERB_PICK) ? BANG_VERB_PICK : BANG_VERB_RETURN,
                     &list);
    }
    return list.count;
}

/* The most moves come when one hand holds every card. Only 52 faces of each of two kinds are aimed
 * at cards, and any other face makes a move for each seat at most. */
_Static_assert(2 * 52 * BANG_MAX_PLAYERS * (1 + BANG_SLOTS) +
                       (BANG_MAX_CARDS + 1) * BANG_MAX_PLAYERS <=
                   GAMES_MAX_LEGAL,
               "Every list of moves fits");

size_t bang_max_legal(const games_state *state)
{
    const bang_game *game = (const bang_game *)state;
    size_t most = state->players; /* For the moves without a card. */
    for (int card = 1; card <= game->card_count; card++) {
        if (game->cards[card].face == game->cards[card - 1].face)
            continue;
        bang_aim aim = bang_kinds[bang_kind_of(game, (bang_id)card)].aim;
        size_t targets = aim == BANG_AIM_NOWHERE ? 1 : state->players;
        most += targets * (aim == BANG_AIM_CARD ? 1 + BANG_SLOTS : 1);
    }
    return most;
}
