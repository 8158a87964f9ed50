#include "games/bang/names/moves.h"

#include "games/bang/names/cards.h"
#include "games/bang/table/move.h"

const char *const bang_event_names[] = {
    [BANG_EVENT_MOVE] = "move",       [BANG_EVENT_TURN] = "turn",
    [BANG_EVENT_DEAL] = "deal",       [BANG_EVENT_DRAW] = "draw",
    [BANG_EVENT_SHOW] = "show",       [BANG_EVENT_OFFER] = "offer",
    [BANG_EVENT_TAKE] = "take",       [BANG_EVENT_DISCARD] = "discard",
    [BANG_EVENT_FLIP] = "flip",       [BANG_EVENT_DODGE] = "dodge",
    [BANG_EVENT_FREED] = "freed",     [BANG_EVENT_SKIP] = "skip",
    [BANG_EVENT_EXPLODE] = "explode", [BANG_EVENT_HAND_ON] = "hand_on",
    [BANG_EVENT_HURT] = "hurt",       [BANG_EVENT_HEAL] = "heal",
    [BANG_EVENT_RESCUE] = "rescue",   [BANG_EVENT_DEATH] = "death",
    [BANG_EVENT_REWARD] = "reward",   [BANG_EVENT_PENALTY] = "penalty",
    [BANG_EVENT_SHUFFLE] = "shuffle", [BANG_EVENT_WIN] = "win",
    [BANG_EVENT_IMMUNE] = "immune",   [BANG_EVENT_COPY] = "copy",
};

const char *const bang_question_names[] = {
    [BANG_ASK_PLAY] = "play",           [BANG_ASK_SHOT] = "shot",
    [BANG_ASK_INDIANS] = "indians",     [BANG_ASK_DUEL] = "duel",
    [BANG_ASK_DISCARD] = "discard",     [BANG_ASK_HEAL] = "heal",
    [BANG_ASK_SURVIVE] = "survive",     [BANG_ASK_STORE] = "store",
    [BANG_ASK_FLIP] = "flip",           [BANG_ASK_RETURN] = "return",
    [BANG_ASK_DRAW_HAND] = "draw_hand", [BANG_ASK_DRAW_DISCARD] = "draw_discard",
    [BANG_ASK_COST] = "cost",           [BANG_ASK_BRAWL] = "brawl",
    [BANG_ASK_INHERIT] = "inherit",     [BANG_ASK_DRAW_CARD] = "draw_card",
    [BANG_ASK_COPY] = "copy",
};

static void write_card_field(bang_face face, games_writer *out)
{
    games_write_char(out, ' ');
    bang_write_face(face, out);
}

void bang_write_action(games_action action, games_writer *out)
{
    if (!bang_is_action(action))
        return;
    const bang_form *form = &bang_forms[bang_verb_of(action)];
    games_write(out, form->first_word);
    if (form->has_card)
        write_card_field(bang_card_of(action), out);
    if (form->aim != BANG_AT_NOTHING) {
        games_write_char(out, ' ');
        games_write_number(out, bang_target_of(action));
    }
    if (form->aim == BANG_AT_CARD)
        write_card_field(bang_target_card_of(action), out);
    if (form->last_word != NULL) {
        games_write_char(out, ' ');
        games_write(out, form->last_word);
    }
}

static bool take_card(games_span *rest, bang_face *face)
{
    return bang_read_face(games_span_word(rest), face) == GAMES_OK;
}

static games_status parse_as(const bang_form *form, games_span rest, games_action *action)
{
    bang_face card = 0;
    bang_face target_card = form->aim == BANG_AT_HAND ? BANG_THE_HAND : 0;
    uint64_t target = 0;
    bool is_aimed = form->aim != BANG_AT_NOTHING;
    bool fits =
        games_span_is(games_span_word(&rest), form->first_word) &&
        (!form->has_card || take_card(&rest, &card)) &&
        (!is_aimed || games_span_number(games_span_word(&rest), INT32_MAX, &target)) &&
        (form->aim != BANG_AT_CARD || take_card(&rest, &target_card)) &&
        (form->last_word == NULL || games_span_is(games_span_word(&rest), form->last_word)) &&
        games_span_word(&rest).length == 0;
    if (!fits)
        return GAMES_ERR_NOT_A_MOVE;
    if (target >= BANG_MAX_PLAYERS)
        return GAMES_ERR_NO_SUCH_SEAT;
    *action = BANG_MOVE(form->deed, card) | (is_aimed ? BANG_AIMED((int)target, target_card) : 0);
    return GAMES_OK;
}

games_status bang_parse_action(const games_span *name, games_action *action)
{
    games_status status = GAMES_ERR_NOT_A_MOVE;
    for (int verb = 0; verb < BANG_VERBS && status == GAMES_ERR_NOT_A_MOVE; verb++)
        status = parse_as(&bang_forms[verb], *name, action);
    return status;
}
