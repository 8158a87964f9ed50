/* Events as sentences. An event says little by itself, so its neighbours give the reason: a card
 * that is discarded may have been replaced, set aside, or lost to a Cat Balou. */
#include "games/bang/table/log.h"
#include "games/bang/words/words.h"

enum { LIST_SIZE = BANG_MAX_CARDS * 32 };

/* An event, with the list that it is in. */
typedef struct scene {
    const games_teller *teller;
    games_story story;
    bang_event event;
    ptrdiff_t length; /* Of the run of events, from this one on, that differ only by their cards. */
} scene;

/* Past either end of the story it gives a shuffle, which no sentence looks for. */
static bang_event nearby(const scene *at, ptrdiff_t offset)
{
    games_event stored;
    if (!games_story_event(at->teller, at->story, offset, &stored))
        return (bang_event){.type = BANG_EVENT_SHUFFLE, .seat = GAMES_NOBODY};
    return bang_event_unpack(&stored);
}

/* Whether the event at an offset is of the same run as the scene's. It need not be unpacked. */
static bool same_run(const scene *at, ptrdiff_t offset)
{
    uint64_t come_in_runs = BANG_BIT(BANG_EVENT_DEAL) | BANG_BIT(BANG_EVENT_DRAW) |
                            BANG_BIT(BANG_EVENT_OFFER) | BANG_BIT(BANG_EVENT_TAKE) |
                            BANG_BIT(BANG_EVENT_DISCARD) | BANG_BIT(BANG_EVENT_RESCUE);
    games_event other;
    return BANG_HAS(come_in_runs, (int)at->event.type) &&
           games_story_event(at->teller, at->story, offset, &other) &&
           (bang_event_type)other.type == at->event.type && other.seat == at->event.seat &&
           other.other == at->event.other;
}

static bool is_deed(bang_event event, bang_deed deed)
{
    return event.type == BANG_EVENT_MOVE && bang_forms[event.move.verb].deed == deed;
}

/* The kind of card that is being resolved: that of the last play, use or ability. */
static bang_kind kind_under_way(const scene *at)
{
    for (ptrdiff_t back = 1; (size_t)back <= at->story.index; back++) {
        bang_event event = nearby(at, -back);
        if (is_deed(event, BANG_DO_PLAY) || is_deed(event, BANG_DO_USE) ||
            is_deed(event, BANG_DO_ABILITY))
            return event.move.card.kind;
        if (event.type == BANG_EVENT_TURN)
            break;
    }
    return BANG_NO_CARD;
}

static games_key plain_key(bang_move move)
{
    return games_key_of("bang.story.move.%s", bang_forms[move.verb].name);
}

static games_key taking_key(const scene *at)
{
    bang_move move = at->event.move;
    /* A cost comes first, or the target keeps its card. */
    if (bang_rules_of(move.card.kind)->effect.cost > 0 || nearby(at, 1).type == BANG_EVENT_IMMUNE)
        return games_key_of("bang.story.aim_at_%s", move.target == at->event.seat ? "own" : "card");
    bool discards = move.card.kind == BANG_CAT_BALOU || move.card.kind == BANG_CAN_CAN;
    return games_key_of("bang.story.%s.%s", move.target == at->event.seat ? "at_own" : "at_card",
                        discards ? "discard" : "take");
}

/* For a card that is played or used. It goes by the events alone, since abilities change. */
static games_key card_key(const scene *at)
{
    bang_move move = at->event.move;
    bang_kind kind = move.card.kind;
    if (is_deed(at->event, BANG_DO_PLAY) && bang_kind_is_green(kind))
        return games_key_of("bang.story.lay_green");
    if (bang_rules_of(kind)->effect.targets == BANG_ONLY_ANSWERS)
        return games_key_of("bang.story.play_as_bang");
    if (bang_forms[move.verb].aim == BANG_AT_CARD)
        return taking_key(at);
    if (kind == BANG_BEER && nearby(at, 1).type != BANG_EVENT_HEAL)
        return games_key_of("bang.story.idle_beer");
    if (kind == BANG_TEQUILA && move.target == at->event.seat)
        return games_key_of("bang.story.own_tequila");
    games_key own = games_key_of("bang.story.play.%s", bang_kind_name(kind));
    if (games_phrase_text(at->teller->book, own.text) != NULL)
        return own;
    if (bang_kind_range(kind) > 0)
        return games_key_of("bang.story.weapon");
    return bang_kind_is_blue(kind) ? games_key_of("bang.story.lay_down") : plain_key(move);
}

static games_key answer_key(const scene *at)
{
    bang_kind attack = kind_under_way(at);
    bang_kind kind = at->event.move.card.kind;
    bang_kind wanted = attack == BANG_DUEL || attack == BANG_INDIANS ? BANG_BANG : BANG_MISSED;
    if (kind == wanted)
        return plain_key(at->event.move);
    bool is_swapped = kind == BANG_BANG || kind == BANG_MISSED;
    return games_key_of("bang.story.answer_as.%s", is_swapped ? bang_kind_name(wanted) : "other");
}

/* The play or ability that the scene's discard pays for, or else the discard itself. */
static bang_event move_paid_for(const scene *at)
{
    /* Only an ability costs two cards. */
    bang_event before = nearby(at, -1), earlier = nearby(at, -2);
    if (is_deed(before, BANG_DO_DISCARD) && is_deed(earlier, BANG_DO_ABILITY) &&
        earlier.move.target != GAMES_NOBODY)
        return earlier;
    bool costs =
        is_deed(before, BANG_DO_ABILITY) ||
        (is_deed(before, BANG_DO_PLAY) && bang_rules_of(before.move.card.kind)->effect.cost > 0);
    return costs ? before : at->event;
}

static games_key payment_key(const scene *at)
{
    bang_event paid_for = move_paid_for(at);
    if (is_deed(paid_for, BANG_DO_DISCARD))
        return plain_key(paid_for.move);
    /* No event reports the taking of a card that the move has named. */
    bool takes =
        paid_for.move.verb == BANG_VERB_PLAY_AT_CARD && nearby(at, 1).type != BANG_EVENT_IMMUNE;
    return games_key_of("bang.story.%s", takes ? "pay_and_take" : "pay");
}

static games_key move_key(const scene *at)
{
    bang_move move = at->event.move;
    switch (bang_forms[move.verb].deed) {
    case BANG_DO_PLAY:
    case BANG_DO_USE:
        return card_key(at);
    case BANG_DO_ANSWER:
        return answer_key(at);
    case BANG_DO_DISCARD:
        return payment_key(at);
    case BANG_DO_ABILITY:
        return nearby(at, 1).type == BANG_EVENT_HURT ? games_key_of("bang.story.trade_life")
                                                     : plain_key(move);
    case BANG_DO_TAKE:
        return games_key_of("%s%s", plain_key(move).text,
                            kind_under_way(at) == BANG_BRAWL ? ".brawl" : "");
    case BANG_DO_DRAW:
        return move.target == at->event.seat ? games_key_of("bang.story.draw_own_card")
                                             : plain_key(move);
    default:
        return plain_key(move);
    }
}

/* "" for a Jail that has done its work, which the next sentence tells. */
static const char *discard_key(const scene *at)
{
    bang_event before = nearby(at, -1);
    bang_event after = nearby(at, at->length);
    if (at->event.other != GAMES_NOBODY)
        return "bang.story.forced_discard";
    if (after.type == BANG_EVENT_FREED || after.type == BANG_EVENT_SKIP)
        return "";
    if (after.type == BANG_EVENT_FLIP && after.seat == at->event.seat)
        return "bang.story.set_aside";
    return is_deed(before, BANG_DO_PLAY) && bang_kind_range(before.move.card.kind) > 0
               ? "bang.story.replaced"
               : "bang.story.discard";
}

static games_key event_key(const scene *at)
{
    bang_event event = at->event;
    const bang_game *game = bang_told(at->teller);
    const char *variant = "";
    switch (event.type) {
    case BANG_EVENT_MOVE:
        return move_key(at);
    case BANG_EVENT_DISCARD:
        return games_key_of("%s", discard_key(at));
    case BANG_EVENT_WIN:
        return games_key_of("bang.story.win%s.%s", bang_is_game_for_three(game) ? "_alone" : "",
                            event.role != BANG_NO_ROLE ? bang_role_name(event.role) : "nobody");
    case BANG_EVENT_FLIP:
        return games_key_of("bang.story.flip.%s",
                            event.card.kind != BANG_NO_CARD ? bang_kind_name(event.cause) : "none");
    case BANG_EVENT_DEAL:
        variant = event.seat == game->sheriff ? "_sheriff" : "";
        break;
    case BANG_EVENT_REWARD:
        variant = bang_is_game_for_three(game) ? "_any" : "";
        break;
    case BANG_EVENT_OFFER:
        variant = event.card.kind == BANG_NO_CARD ? "_hidden" : "";
        break;
    case BANG_EVENT_TAKE:
    case BANG_EVENT_DEATH:
        variant = event.other == GAMES_NOBODY ? "_alone" : "";
        break;
    default:
        break;
    }
    return games_key_of("bang.story.%s%s", bang_event_names[event.type], variant);
}

static bang_card card_of(bang_event event)
{
    return event.type == BANG_EVENT_MOVE ? event.move.card : event.card;
}

static bang_card card_in_run(const scene *at, ptrdiff_t offset)
{
    return card_of(offset > 0 ? nearby(at, offset) : at->event);
}

/* "Beer 6♥, Duel 8♣ and 2 cards": those that the viewer saw, then a count of the others. */
static void write_run(const scene *at, games_writer *out)
{
    size_t hidden = 0;
    for (ptrdiff_t i = 0; i < at->length; i++)
        hidden += card_in_run(at, i).kind == BANG_NO_CARD;
    size_t items = (size_t)at->length - hidden + (hidden > 0);
    size_t listed = 0;
    for (ptrdiff_t i = 0; i < at->length; i++) {
        bang_card card = card_in_run(at, i);
        if (card.kind != BANG_NO_CARD) {
            games_say_separator(out, at->teller->book, listed++, items);
            games_write(out, bang_title_of(at->teller, card).text);
        }
    }
    if (hidden > 0) {
        games_say_separator(out, at->teller->book, listed, items);
        SAY(out, at->teller->book, listed > 0 ? "bang.other_cards" : "bang.cards",
            NUMBER("count", hidden));
    }
}

void bang_say_sentence(const games_teller *teller, games_story story, games_writer *out)
{
    scene at = {teller, story, .length = 1};
    at.event = nearby(&at, 0);
    if (story.index > story.first && same_run(&at, -1))
        return;
    while (same_run(&at, at.length))
        at.length++;
    games_key key = event_key(&at);
    if (key.text[0] == '\0')
        return;

    char cards[LIST_SIZE];
    games_writer list = games_writer_on(cards, sizeof cards);
    write_run(&at, &list);
    bang_event event = at.event;
    bool is_move = event.type == BANG_EVENT_MOVE;
    int other = is_move ? event.move.target : event.other;
    SAY(out, teller->book, key.text, games_person(teller, "who", event.seat),
        games_person(teller, "other", other),
        bang_character_slot(teller, "character", bang_game_character(bang_told(teller), other)),
        WORDS("cards", cards), bang_kind_slot(teller, "kind", card_of(event).kind),
        bang_kind_slot(teller, "target_kind", event.move.target_card.kind),
        bang_kind_slot(teller, "paid_for", nearby(&at, -1).move.target_card.kind),
        NUMBER("count", is_move ? bang_kind_range(event.move.card.kind) : event.count),
        bang_one_of_role_slot(teller, "role", event.role));
}
