/* The names of moves. */
#include "bang/text.h"

/* A name is the verb's first word, the fields that it uses, and its last word if it has one. */
static const struct {
    const char *first;
    const char *last;
} words[BANG_VERBS] = {
    [BANG_VERB_PLAY] = {"play", NULL},
    [BANG_VERB_PLAY_AT_SEAT] = {"play", NULL},
    [BANG_VERB_PLAY_AT_HAND] = {"play", "hand"},
    [BANG_VERB_PLAY_AT_CARD] = {"play", NULL},
    [BANG_VERB_HEAL] = {"heal", NULL},
    [BANG_VERB_END] = {"end", NULL},
    [BANG_VERB_ANSWER] = {"answer", NULL},
    [BANG_VERB_PASS] = {"pass", NULL},
    [BANG_VERB_DISCARD] = {"discard", NULL},
    [BANG_VERB_PICK] = {"pick", NULL},
    [BANG_VERB_RETURN] = {"return", NULL},
    [BANG_VERB_DRAW_DECK] = {"draw", "deck"},
    [BANG_VERB_DRAW_DISCARD] = {"draw", "discard"},
    [BANG_VERB_DRAW_HAND] = {"draw", NULL},
};

static void write_card_field(bang_face face, games_writer *out)
{
    if (face != 0) {
        games_write_char(out, ' ');
        bang_write_face(face, out);
    }
}

void bang_write_action(games_action action, games_writer *out)
{
    if (!bang_is_action(action))
        return;
    bang_verb verb = bang_action_verb(action);
    games_write(out, words[verb].first);
    write_card_field(bang_action_card(action), out);
    if (bang_set_has(BANG_VERBS_WITH_TARGET, verb))
        games_write_format(out, " %d", bang_action_target(action));
    write_card_field(bang_action_target_card(action), out);
    if (words[verb].last != NULL)
        games_write_format(out, " %s", words[verb].last);
}

static bool take_card(games_span *rest, bang_face *face)
{
    return bang_read_face(games_span_word(rest), face) == GAMES_OK;
}

static games_status parse_as(bang_verb verb, games_span rest, games_action *action)
{
    bang_face card = 0;
    bang_face target_card = 0;
    uint64_t target = 0;
    bool fits =
        games_span_is(games_span_word(&rest), words[verb].first) &&
        (!bang_set_has(BANG_VERBS_WITH_CARD, verb) || take_card(&rest, &card)) &&
        (!bang_set_has(BANG_VERBS_WITH_TARGET, verb) ||
         games_span_number(games_span_word(&rest), INT32_MAX, &target)) &&
        (verb != BANG_VERB_PLAY_AT_CARD || take_card(&rest, &target_card)) &&
        (words[verb].last == NULL || games_span_is(games_span_word(&rest), words[verb].last)) &&
        games_span_word(&rest).length == 0;
    if (!fits)
        return GAMES_ERR_NOT_A_MOVE;
    if (target >= BANG_MAX_PLAYERS)
        return GAMES_ERR_NO_SUCH_SEAT;
    *action = bang_action(verb, card, (int)target, target_card);
    return GAMES_OK;
}

games_status bang_parse_action(const games_span *name, games_action *action)
{
    games_status status = GAMES_ERR_NOT_A_MOVE;
    for (int verb = 0; verb < BANG_VERBS && status == GAMES_ERR_NOT_A_MOVE; verb++)
        status = parse_as((bang_verb)verb, *name, action);
    return status;
}
