/* Which moves are legal. Each rule is stated once, and serves both to check and to list. */
#include "bang/rules.h"

/* The rules. */

static games_status may_play(const bang_game *game, int seat, bang_kind kind)
{
    if (bang_kinds[kind].aim == BANG_AIM_NEVER)
        return GAMES_ERR_ONLY_AN_ANSWER;
    if (kind == BANG_BANG && game->bangs_played > 0 && bang_copies(game, seat, BANG_VOLCANIC) == 0)
        return GAMES_ERR_SECOND_BANG;
    /* A new weapon replaces the old, and a Jail goes to another seat. */
    bool stays_beside = bang_kinds[kind].range == 0 && bang_kinds[kind].aim == BANG_AIM_NOWHERE;
    return stays_beside && bang_has_in_play(game, seat, kind) ? GAMES_ERR_ALREADY_IN_PLAY
                                                              : GAMES_OK;
}

static games_status may_target(const bang_game *game, int target)
{
    if (!games_is_seat(&game->base, target))
        return GAMES_ERR_NO_SUCH_SEAT;
    return bang_is_alive(game, target) ? GAMES_OK : GAMES_ERR_TARGET_DEAD;
}

/* `target` is alive, here and below. */
static inline games_status may_aim(const bang_game *game, int seat, bang_kind kind, int target)
{
    const bang_kind_rules *rules = &bang_kinds[kind];
    if (target == seat)
        return rules->aim == BANG_AIM_CARD ? GAMES_OK : GAMES_ERR_TARGET_SELF;
    if (rules->reach != BANG_REACH_ANY) {
        int reach = rules->reach == BANG_REACH_WEAPON ? bang_range(game, seat) : 1;
        return bang_distance(game, seat, target) <= reach ? GAMES_OK : GAMES_ERR_OUT_OF_RANGE;
    }
    if (kind == BANG_JAIL && target == game->sheriff)
        return GAMES_ERR_SHERIFF_IN_JAIL;
    return bang_has_in_play(game, target, kind) ? GAMES_ERR_ALREADY_IN_PLAY : GAMES_OK;
}

static games_status may_take_from_hand(const bang_game *game, int seat, int target)
{
    if (target == seat)
        return GAMES_ERR_TARGET_SELF;
    return game->seats[target].hand.count > 0 ? GAMES_OK : GAMES_ERR_NOTHING_TO_TAKE;
}

static games_status may_heal(const bang_game *game, int seat)
{
    const bang_seat *player = &game->seats[seat];
    if (!bang_ability(game, seat)->heals_with_pairs)
        return GAMES_ERR_NO_SUCH_ABILITY;
    if (player->life == player->max_life)
        return GAMES_ERR_NOT_HURT;
    return player->hand.count >= BANG_CARDS_PER_HEAL ? GAMES_OK : GAMES_ERR_NEEDS_TWO_CARDS;
}

static unsigned kinds_that_answer(const bang_game *game, bang_task question)
{
    return bang_usable_as(game, question.seat,
                          question.type == BANG_ASK_SHOT ? BANG_MISSED : BANG_BANG);
}

enum {
    PLAYS = BANG_BIT(BANG_PLAY) | BANG_BIT(BANG_PLAY_AT_SEAT) | BANG_BIT(BANG_PLAY_AT_HAND) |
            BANG_BIT(BANG_PLAY_AT_CARD),
    ANSWERS = BANG_BIT(BANG_ANSWER) | BANG_BIT(BANG_PASS)
};

static const uint16_t verbs_asked_for[BANG_FIRST_JOB] = {
    [BANG_ASK_PLAY] = PLAYS | BANG_BIT(BANG_HEAL) | BANG_BIT(BANG_END),
    [BANG_ASK_SHOT] = ANSWERS,
    [BANG_ASK_INDIANS] = ANSWERS,
    [BANG_ASK_DUEL] = ANSWERS,
    [BANG_ASK_DISCARD] = BANG_BIT(BANG_DISCARD),
    [BANG_ASK_HEAL] = BANG_BIT(BANG_DISCARD),
    [BANG_ASK_SURVIVE] = BANG_BIT(BANG_DISCARD),
    [BANG_ASK_STORE] = BANG_BIT(BANG_PICK),
    [BANG_ASK_FLIP] = BANG_BIT(BANG_PICK),
    [BANG_ASK_RETURN] = BANG_BIT(BANG_RETURN),
    [BANG_ASK_DRAW_HAND] = BANG_BIT(BANG_DRAW_DECK) | BANG_BIT(BANG_DRAW_HAND),
    [BANG_ASK_DRAW_DISCARD] = BANG_BIT(BANG_DRAW_DECK) | BANG_BIT(BANG_DRAW_DISCARD),
};

/* Checking one move. */

static games_status check_held(const bang_game *game, int seat, bang_face face)
{
    return bang_find_in_hand(game, seat, face) != 0 ? GAMES_OK : GAMES_ERR_NOT_IN_HAND;
}

static games_status check_in_play(const bang_game *game, int seat, bang_face face)
{
    bang_kind kind = bang_face_kind(face);
    bool is_there = bang_is_blue(kind) &&
                    bang_face_of(game, game->seats[seat].in_play[bang_slot_for(kind)]) == face;
    return is_there ? GAMES_OK : GAMES_ERR_NOT_IN_PLAY;
}

/* For each way to aim a card, what is wrong with each of the four ways to play it. */
static const games_status misaimed[][BANG_PLAY_AT_CARD + 1] = {
    [BANG_AIM_NOWHERE] = {GAMES_OK, GAMES_ERR_TAKES_NO_TARGET, GAMES_ERR_TAKES_NO_TARGET,
                          GAMES_ERR_TAKES_NO_TARGET},
    [BANG_AIM_SEAT] = {GAMES_ERR_NEEDS_TARGET, GAMES_OK, GAMES_ERR_TAKES_NO_TARGET,
                       GAMES_ERR_TAKES_NO_TARGET},
    [BANG_AIM_CARD] = {GAMES_ERR_NEEDS_TARGET, GAMES_ERR_NEEDS_TARGET_CARD, GAMES_OK, GAMES_OK},
};

static games_status check_play(const bang_game *game, int seat, games_action play)
{
    bang_verb verb = bang_action_verb(play);
    bang_kind kind = bang_played_as(game, seat, bang_action_card(play));
    int target = bang_action_target(play);
    TRY(check_held(game, seat, bang_action_card(play)));
    TRY(may_play(game, seat, kind));
    TRY(misaimed[bang_kinds[kind].aim][verb]);
    if (verb == BANG_PLAY)
        return GAMES_OK;
    TRY(may_target(game, target));
    TRY(may_aim(game, seat, kind, target));
    if (verb == BANG_PLAY_AT_SEAT)
        return GAMES_OK;
    return verb == BANG_PLAY_AT_HAND ? may_take_from_hand(game, seat, target)
                                     : check_in_play(game, target, bang_action_target_card(play));
}

games_status bang_check(const games_state *state, games_action action)
{
    const bang_game *game = (const bang_game *)state;
    bang_task question = bang_top_task(game);
    bang_face card = bang_action_card(action);
    if (!bang_is_action(action))
        return GAMES_ERR_NOT_A_MOVE;
    if (!bang_set_has(verbs_asked_for[question.type], bang_action_verb(action)))
        return GAMES_ERR_NOT_NOW;
    switch (bang_action_verb(action)) {
    case BANG_END:
    case BANG_PASS:
    case BANG_DRAW_DECK:
    case BANG_DRAW_DISCARD:
        return GAMES_OK;
    case BANG_HEAL:
        return may_heal(game, question.seat);
    case BANG_ANSWER:
        TRY(check_held(game, question.seat, card));
        return bang_set_has(kinds_that_answer(game, question), bang_face_kind(card))
                   ? GAMES_OK
                   : GAMES_ERR_WRONG_ANSWER;
    case BANG_DISCARD:
        return check_held(game, question.seat, card);
    case BANG_PICK:
    case BANG_RETURN:
        return bang_find_offered(game, card) >= 0 ? GAMES_OK : GAMES_ERR_NOT_OFFERED;
    case BANG_DRAW_HAND:
        TRY(may_target(game, bang_action_target(action)));
        return may_take_from_hand(game, question.seat, bang_action_target(action));
    default:
        return check_play(game, question.seat, action);
    }
}

/* Listing them all. */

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

static inline void list_takings(const bang_game *game, int seat, bang_face face, int target,
                                move_list *list)
{
    add_if(list, may_take_from_hand(game, seat, target) == GAMES_OK,
           bang_action(BANG_PLAY_AT_HAND, face, target, 0));
    for (int slot = 0; slot < BANG_SLOTS; slot++) {
        bang_face in_play = bang_face_of(game, game->seats[target].in_play[slot]);
        add_if(list, in_play != 0, bang_action(BANG_PLAY_AT_CARD, face, target, in_play));
    }
}

static inline void list_plays_of(const bang_game *game, int seat, bang_face face, move_list *list)
{
    bang_kind kind = bang_played_as(game, seat, face);
    bool playable = may_play(game, seat, kind) == GAMES_OK;
    if (!playable || bang_kinds[kind].aim == BANG_AIM_NOWHERE) {
        add_if(list, playable, bang_action(BANG_PLAY, face, 0, 0));
        return;
    }
    for (unsigned seats = game->living; seats != 0; seats &= seats - 1) {
        int target = games_lowest_bit(seats);
        bool in_sight = may_aim(game, seat, kind, target) == GAMES_OK;
        if (bang_kinds[kind].aim == BANG_AIM_SEAT)
            add_if(list, in_sight, bang_action(BANG_PLAY_AT_SEAT, face, target, 0));
        else if (in_sight)
            list_takings(game, seat, face, target, list);
    }
}

/* Identical cards lie side by side in a hand, and make one move. */
static inline bool is_last_copy(const bang_game *game, bang_id card)
{
    return bang_face_of(game, card) != bang_face_of(game, bang_next(game, card));
}

static inline void list_plays(const bang_game *game, int seat, move_list *list)
{
    for (bang_id card = game->seats[seat].hand.first; card != 0; card = bang_next(game, card))
        if (is_last_copy(game, card))
            list_plays_of(game, seat, bang_face_of(game, card), list);
    add_if(list, may_heal(game, seat) == GAMES_OK, bang_action(BANG_HEAL, 0, 0, 0));
    add_if(list, true, bang_action(BANG_END, 0, 0, 0));
}

static inline void list_held(const bang_game *game, int seat, bang_verb verb, unsigned kinds,
                             move_list *list)
{
    for (bang_id card = game->seats[seat].hand.first; card != 0; card = bang_next(game, card))
        add_if(list, is_last_copy(game, card) && bang_set_has(kinds, bang_kind_of(game, card)),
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
    add_if(list, true, bang_action(BANG_DRAW_DECK, 0, 0, 0));
    add_if(list, bang_set_has(verbs, BANG_DRAW_DISCARD), bang_action(BANG_DRAW_DISCARD, 0, 0, 0));
    for (int target = 0; bang_set_has(verbs, BANG_DRAW_HAND) && target < game->base.players;
         target++)
        add_if(list, may_take_from_hand(game, seat, target) == GAMES_OK,
               bang_action(BANG_DRAW_HAND, 0, target, 0));
}

size_t bang_legal(const games_state *state, games_action *out, size_t capacity)
{
    const bang_game *game = (const bang_game *)state;
    bang_task question = bang_top_task(game);
    unsigned verbs = verbs_asked_for[question.type];
    move_list list = {out, capacity, 0};
    if (bang_set_has(verbs, BANG_PLAY)) {
        list_plays(game, question.seat, &list);
    } else if (bang_set_has(verbs, BANG_ANSWER)) {
        list_held(game, question.seat, BANG_ANSWER, kinds_that_answer(game, question), &list);
        add_if(&list, true, bang_action(BANG_PASS, 0, 0, 0));
    } else if (bang_set_has(verbs, BANG_DISCARD)) {
        list_held(game, question.seat, BANG_DISCARD, ~0U, &list);
    } else if (bang_set_has(verbs, BANG_DRAW_DECK)) {
        list_draws(game, question.seat, verbs, &list);
    } else {
        list_offered(game, bang_set_has(verbs, BANG_PICK) ? BANG_PICK : BANG_RETURN, &list);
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
