/* The indexes come in groups: one for playing each kind, one for using each kind, and one for each
 * other deed. Within a group they go by the kind, or by the target and then by the card to take. */
#include "games/bang/learn/indexes.h"

#include "games/bang/engine/legal.h"
#include "games/bang/engine/limits.h"
#include "games/bang/learn/faces.h"
#include "learn/bits.h"

/* The plan's `marks` hold each group's first index and shape, then each kind's place among the
 * things that can be taken from a player, the hand being 0, and how many such places there are. */
enum {
    OTHER_DEEDS = 2 * BANG_KINDS - BANG_DO_ABILITY,
    GROUPS = OTHER_DEEDS + BANG_DO_COPY + 1,
    PLACE_OF_KIND = GROUPS,
    PLACES = PLACE_OF_KIND + BANG_KINDS
};

_Static_assert(PLACES < COUNT_OF(((games_plan *)NULL)->marks), "The marks fit");

/* How the indexes of a group are told apart. */
typedef enum shape { NONE, ONE, BY_KIND, BY_RIVAL, BY_SEAT, BY_PLACE, BY_SEAT_AND_PLACE } shape;

/* A group's mark is its first index times this, plus its shape, which is slow to work out. The
 * largest game has under 2,000 indexes, so a mark fits in 15 bits. */
enum { SHAPES = 8 };

static int first_index(const games_plan *plan, int group)
{
    return plan->marks[group] / SHAPES;
}

static shape planned_shape(const games_plan *plan, int group)
{
    return (shape)(plan->marks[group] % SHAPES);
}

static shape shape_of_targets(bang_targets targets)
{
    static const shape shapes[] = {
        [BANG_NO_TARGET] = ONE,      [BANG_ALL_OTHERS] = ONE,           [BANG_A_RIVAL] = BY_RIVAL,
        [BANG_ANY_PLAYER] = BY_SEAT, [BANG_A_CARD] = BY_SEAT_AND_PLACE, [BANG_ONLY_ANSWERS] = NONE};
    return shapes[targets];
}

static shape shape_of(const bang_game *game, bang_deed deed, bang_kind kind)
{
    static const shape base_game[BANG_DO_COPY + 1] = {
        [BANG_DO_HEAL] = ONE,       [BANG_DO_END] = ONE,         [BANG_DO_ANSWER] = BY_KIND,
        [BANG_DO_PASS] = ONE,       [BANG_DO_DISCARD] = BY_KIND, [BANG_DO_PICK] = BY_KIND,
        [BANG_DO_RETURN] = BY_KIND, [BANG_DO_DRAW] = BY_SEAT,    [BANG_DO_DRAW_DISCARD] = ONE};
    static const shape dodge_city[BANG_DO_COPY + 1] = {[BANG_DO_ABILITY] = BY_SEAT,
                                                       [BANG_DO_DRAW] = BY_SEAT_AND_PLACE,
                                                       [BANG_DO_TAKE] = BY_PLACE,
                                                       [BANG_DO_COPY] = BY_RIVAL};
    if (deed > BANG_DO_USE)
        return game->dodge_city && dodge_city[deed] != NONE ? dodge_city[deed] : base_game[deed];
    const bang_card_rules *card = bang_rules_of(kind);
    if (kind == BANG_NO_CARD || (int)kind > bang_last_kind(game->dodge_city))
        return NONE;
    if (deed == BANG_DO_USE)
        return card->colour == BANG_GREEN ? shape_of_targets(card->effect.targets) : NONE;
    /* Calamity Janet can shoot it. */
    return kind == BANG_MISSED ? BY_RIVAL : shape_of_targets(bang_targets_when_played(card));
}

static int group_of(bang_deed deed, bang_kind kind)
{
    return deed <= BANG_DO_USE ? (int)deed * BANG_KINDS + (int)kind : OTHER_DEEDS + (int)deed;
}

static bang_deed deed_of_group(int group)
{
    return (bang_deed)(group < 2 * BANG_KINDS ? group / BANG_KINDS : group - OTHER_DEEDS);
}

void bang_plan_indexes(const bang_game *game, games_plan *plan)
{
    int kinds = bang_last_kind(game->dodge_city);
    int places = 1;
    for (bang_kind kind = BANG_BANG; (int)kind <= kinds; kind++) {
        places += bang_rules_of(kind)->colour != BANG_ORANGE &&
                  (!bang_is_weapon(kind) || kind == BANG_VOLCANIC);
        plan->marks[PLACE_OF_KIND + kind] = (uint16_t)(places - 1);
    }
    plan->marks[PLACES] = (uint16_t)places;
    int players = game->base.players;
    for (int group = 0; group < GROUPS; group++) {
        bang_deed deed = deed_of_group(group);
        const int sizes[] = {[ONE] = 1,
                             [BY_KIND] =
                                 deed == BANG_DO_ANSWER && !game->dodge_city ? BANG_MISSED : kinds,
                             [BY_RIVAL] = players - 1,
                             [BY_SEAT] = players,
                             [BY_PLACE] = places,
                             [BY_SEAT_AND_PLACE] = players * places};
        shape form = shape_of(game, deed, (bang_kind)(group % BANG_KINDS));
        plan->marks[group] = (uint16_t)(plan->index_count * SHAPES + form);
        plan->index_count += (size_t)sizes[form];
    }
}

int32_t bang_index_of(const games_plan *plan, const games_state *state, games_action action)
{
    bang_deed deed = bang_deed_of(action);
    bang_kind kind = bang_kind_of(bang_card_of(action));
    int target = bang_target_of(action);
    int seats_on = target == GAMES_NOBODY
                       ? 0
                       : target - state->to_move + (target < state->to_move) * state->players;
    int place = plan->marks[PLACE_OF_KIND + bang_kind_of(bang_target_card_of(action))];
    const int within[] = {[BY_KIND] = (int)kind - 1,
                          [BY_RIVAL] = seats_on - 1,
                          [BY_SEAT] = seats_on,
                          [BY_PLACE] = place,
                          [BY_SEAT_AND_PLACE] = seats_on * plan->marks[PLACES] + place};
    int group = group_of(deed, kind);
    return first_index(plan, group) + within[planned_shape(plan, group)];
}

void bang_allow(const games_row *row, uint8_t *legal)
{
    games_legal_list moves;
    bang_list_legal((const bang_game *)row->state, &moves);
    /* Backwards, since the last move is nearly always `end` or `pass`, which predicts well. */
    for (size_t i = moves.count; i > 0; i--)
        games_bits_add(legal,
                       (size_t)bang_index_of(row->plan, row->state, games_legal_at(&moves, i - 1)));
}

static games_action aim_at_place(const games_plan *plan, const bang_game *game, int target,
                                 int place)
{
    int kind = BANG_NO_CARD;
    while (plan->marks[PLACE_OF_KIND + kind] != place)
        kind++;
    return BANG_AIMED(target, place == 0 ? BANG_THE_HAND
                                         : bang_face_in_play(game, target, (bang_kind)kind));
}

/* The part of a move that says whom and what it is aimed at. */
static games_action aim_of(const games_plan *plan, const bang_game *game, bang_deed deed,
                           shape form, int within)
{
    /* The first index of these two deeds is the one with no target. */
    if (form <= BY_KIND || (within == 0 && (deed == BANG_DO_DRAW || deed == BANG_DO_ABILITY)))
        return 0;
    int mover = game->base.to_move;
    if (form == BY_PLACE) {
        int loser = bang_top_task(game).other;
        return aim_at_place(plan, game, loser != GAMES_NOBODY ? loser : mover, within);
    }
    int places = plan->marks[PLACES];
    int seats_on = form == BY_SEAT_AND_PLACE ? within / places : within + (form == BY_RIVAL);
    int target = (mover + seats_on) % game->base.players;
    if (form == BY_SEAT_AND_PLACE)
        return aim_at_place(plan, game, target, within % places);
    return BANG_AIMED(target, deed == BANG_DO_DRAW ? BANG_THE_HAND : 0);
}

/* Counting signed 16-bit numbers compiles to a few vector steps, which beat a binary search. */
static int group_with(const games_plan *plan, int32_t index)
{
    int16_t next_mark = (int16_t)((index + 1) * SHAPES);
    uint16_t groups_begun = 0;
    for (int group = 0; group < GROUPS; group++)
        groups_begun += (int16_t)plan->marks[group] < next_mark;
    return groups_begun - 1;
}

games_action bang_action_at(const games_plan *plan, const games_state *state, int32_t index)
{
    const bang_game *game = (const bang_game *)state;
    int group = group_with(plan, index);
    int within = index - first_index(plan, group);
    bang_deed deed = deed_of_group(group);
    shape form = planned_shape(plan, group);
    int kind = form == BY_KIND       ? within + 1
               : deed <= BANG_DO_USE ? group % BANG_KINDS
                                     : BANG_NO_CARD;
    games_action aim = aim_of(plan, game, deed, form, within);
    bang_face card = kind != BANG_NO_CARD
                         ? bang_face_for_move(game, BANG_MOVE(deed, 0) | aim, (bang_kind)kind)
                         : 0;
    return BANG_MOVE(deed, card) | aim;
}
