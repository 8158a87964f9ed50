/* Events, told as sentences.
 *
 * In a sentence's pattern, $S is the event's seat and $O the other one, $C the cards, $K the kind
 * of card that is played or to blame, $T the kind aimed at, $N the count and $R the role. Brackets
 * hold two forms, of which the second is for: {|} $S being "you"; <|> $O being "you"; [|] a count
 * above one. */
#include "bang_console.h"
#include "words.h"

#include "console/fail.h"
#include "console/language.h"
#include "console/screen.h"

#include <stdio.h>
#include <string.h>

/* One event, or a run of events that differ by their cards alone. */
typedef struct story {
    bang_event event;
    bang_card cards[BANG_MAX_CARDS]; /* Those that the viewer may see. */
    size_t seen;
    size_t length;
} story;

static const char *play_pattern(const bang_event *event)
{
    bool own = event->other == event->seat;
    if (event->move.verb == BANG_VERB_PLAY_AT_CARD && own)
        return TR("$S {plays|play} $K on {their|your} own $T.",
                  "$S {joue|jouez} $K sur {sa|votre} propre carte $T.");
    if (event->move.verb != BANG_VERB_PLAY)
        return TR("$S {plays|play} $K on $O.", "$S {joue|jouez} $K sur $O.");
    if (bang_kind_is_blue(event->cause))
        return TR("$S {puts|put} $K in play.", "$S {pose|posez} $K.");
    return TR("$S {plays|play} $K.", "$S {joue|jouez} $K.");
}

/* NULL for a move that the events after it tell better. */
static const char *move_pattern(const story *told)
{
    switch (told->event.move.verb) {
    case BANG_VERB_PLAY:
    case BANG_VERB_PLAY_AT_SEAT:
    case BANG_VERB_PLAY_AT_HAND:
    case BANG_VERB_PLAY_AT_CARD:
        return play_pattern(&told->event);
    case BANG_VERB_HEAL:
        return TR("$S {gives|give} up cards to heal.",
                  "$S {sacrifie|sacrifiez} des cartes pour {se|vous} soigner.");
    case BANG_VERB_ANSWER:
        return TR("$S {answers|answer} with $K.", "$S {répond|répondez} par $K.");
    case BANG_VERB_DISCARD:
        return TR("$S {discards|discard} $C.", "$S {défausse|défaussez} $C.");
    case BANG_VERB_PICK:
        return TR("$S {picks|pick} $C.", "$S {choisit|choisissez} $C.");
    case BANG_VERB_RETURN:
        return TR("$S {puts|put} $C back on the draw pile.",
                  "$S {remet|remettez} $C sur la pioche.");
    default:
        return NULL;
    }
}

static const char *card_pattern(const story *told)
{
    const bang_event *event = &told->event;
    bool alone = event->other == GAMES_NOBODY || event->other == event->seat;
    switch (event->type) {
    case BANG_EVENT_DRAW:
        return TR("$S {draws|draw} $C.", "$S {pioche|piochez} $C.");
    case BANG_EVENT_SHOW:
        return TR("$S {shows|show} $C.", "$S {montre|montrez} $C.");
    case BANG_EVENT_OFFER:
        return told->seen == 0 ? TR("$S {looks|look} at $C.", "$S {regarde|regardez} $C.")
                               : TR("$S {turns|turn} up $C.", "$S {retourne|retournez} $C.");
    case BANG_EVENT_TAKE:
        return alone ? TR("$S {takes|take} $C.", "$S {prend|prenez} $C.")
                     : TR("$S {takes|take} $C from $O.", "$S <|vous >{prend|prenez} $C< à $O|>.");
    case BANG_EVENT_DISCARD:
        return alone ? TR("$S {discards|discard} $C.", "$S {défausse|défaussez} $C.")
                     : TR("$S {loses|lose} $C.", "$S {perd|perdez} $C.");
    case BANG_EVENT_FLIP:
        return told->seen == 0 ? TR("$K: $S {has|have} no card to flip.",
                                    "$K : $S {n'a|n'avez} aucune carte à retourner.")
                               : TR("$K: $S {flips|flip} $C.", "$K : $S {dégaine|dégainez} $C.");
    case BANG_EVENT_SHUFFLE:
        return TR("The discards are shuffled into a new draw pile.",
                  "La défausse est mélangée pour refaire la pioche.");
    default:
        return NULL;
    }
}

static const char *win_pattern(bang_role role)
{
    if (role == BANG_NO_ROLE)
        return TR("Nobody wins.", "Personne ne gagne.");
    if (role == BANG_RENEGADE)
        return TR("The $R wins!", "Le $R l'emporte !");
    return role == BANG_OUTLAW ? TR("The Outlaws win!", "Les Hors-la-loi l'emportent !")
                               : TR("The law wins!", "La loi l'emporte !");
}

static const char *pattern_of(const story *told)
{
    const bang_event *event = &told->event;
    switch (event->type) {
    case BANG_EVENT_MOVE:
        return move_pattern(told);
    case BANG_EVENT_TURN:
        return TR("{$S's|Your} turn", "À $S de jouer");
    case BANG_EVENT_DODGE:
        return TR("$S {ducks|duck} behind the barrel.", "$S {se met|vous mettez} à l'abri.");
    case BANG_EVENT_FREED:
        return TR("$S {gets|get} out of jail.", "$S {sort|sortez} de prison.");
    case BANG_EVENT_SKIP:
        return TR("$S {spends|spend} the turn in jail.", "$S {passe|passez} le tour en prison.");
    case BANG_EVENT_EXPLODE:
        return TR("The Dynamite blows up on $S!", "La Dynamite explose devant $S !");
    case BANG_EVENT_HAND_ON:
        return TR("The Dynamite passes to $O.", "La Dynamite passe devant $O.");
    case BANG_EVENT_HURT:
        return TR("$S {loses|lose} $N life [point|points].",
                  "$S {perd|perdez} $N [point|points] de vie.");
    case BANG_EVENT_HEAL:
        return TR("$S {regains|regain} $N life [point|points].",
                  "$S {regagne|regagnez} $N [point|points] de vie.");
    case BANG_EVENT_RESCUE:
        return TR("At death's door, $S {drinks|drink} $C.", "À l'agonie, $S {boit|buvez} $C.");
    case BANG_EVENT_DEATH:
        return event->other == GAMES_NOBODY
                   ? TR("$S {dies|die}! Role: $R.", "$S {meurt|mourez} ! Rôle : $R.")
                   : TR("$O <kills|kill> $S! Role: $R.",
                        "$O {|vous }<élimine|éliminez>{ $S|} ! Rôle : $R.");
    case BANG_EVENT_REWARD:
        return TR("$S {collects|collect} the reward.", "$S {touche|touchez} la prime.");
    case BANG_EVENT_PENALTY:
        return TR("$S {pays|pay} for killing a Deputy.", "$S {paie|payez} la mort d'un Adjoint.");
    case BANG_EVENT_WIN:
        return win_pattern(event->role);
    default:
        return card_pattern(told);
    }
}

static phrase cards_of(const story *told)
{
    phrase list = card_list(told->cards, told->seen);
    size_t hidden = told->length - told->seen;
    append(&list, "%s", told->seen > 0 && hidden > 0 ? TR(" and ", " et ") : "");
    if (hidden == 1)
        append(&list, "%s", TR("a card", "une carte"));
    else if (hidden > 1)
        append(&list, TR("%zu cards", "%zu cartes"), hidden);
    return list;
}

static phrase field(const bang_game *game, const story *told, char letter, int viewer, bool first)
{
    const bang_event *event = &told->event;
    int seat = letter == 'S' ? event->seat : event->other;
    switch (letter) {
    case 'C':
        return cards_of(told);
    case 'K':
        return kind_words(event->cause);
    case 'T':
        return kind_words(event->move.target_card.kind);
    case 'N':
        return phrase_of("%d", event->count);
    case 'R':
        return phrase_of("%s%s%s", ink(BOLD), bang_role_title(event->role, language()), ink(PLAIN));
    default:
        if (seat != viewer)
            return player_name(game, seat);
        return phrase_of("%s%s%s", ink(BOLD), first ? TR("You", "Vous") : TR("you", "vous"),
                         ink(PLAIN));
    }
}

static phrase sentence(const bang_game *game, const story *told, const char *pattern, int viewer)
{
    const bang_event *event = &told->event;
    phrase out = {""};
    bool skipping = false;
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at == '{' || *at == '<')
            skipping = viewer >= 0 && viewer == (*at == '{' ? event->seat : event->other);
        else if (*at == '[')
            skipping = event->count > 1;
        else if (strchr("|}>]", *at) != NULL)
            skipping = *at == '|' && !skipping;
        else if (!skipping && *at == '$')
            append(&out, "%s", field(game, told, *++at, viewer, *out.text == '\0').text);
        else if (!skipping && *at == '.')
            end_sentence(&out);
        else if (!skipping)
            append(&out, "%c", *at);
    }
    return out;
}

/* A move's card and target go where other events keep theirs. */
static bang_event event_at(const games_events *events, size_t index, int viewer)
{
    bang_event event;
    require_ok(bang_event_at(events, index, viewer, &event));
    if (event.type == BANG_EVENT_MOVE) {
        event.card = event.move.card;
        event.cause = event.move.card.kind;
        event.other = event.move.target;
    }
    return event;
}

static bool continues(const bang_event *first, const bang_event *next)
{
    if (first->type != next->type || first->seat != next->seat || first->other != next->other)
        return false;
    if (first->type == BANG_EVENT_MOVE)
        return first->move.verb == BANG_VERB_DISCARD && next->move.verb == BANG_VERB_DISCARD;
    return first->type == BANG_EVENT_DRAW || first->type == BANG_EVENT_OFFER ||
           first->type == BANG_EVENT_TAKE || first->type == BANG_EVENT_DISCARD ||
           first->type == BANG_EVENT_RESCUE;
}

static story story_at(const games_events *events, size_t index, int viewer)
{
    story told = {.event = event_at(events, index, viewer)};
    for (; index < games_events_count(events) && told.length < BANG_MAX_CARDS; index++) {
        bang_event next = event_at(events, index, viewer);
        if (told.length > 0 && !continues(&told.event, &next))
            break;
        told.length++;
        if (next.card.kind != BANG_NO_CARD)
            told.cards[told.seen++] = next.card;
    }
    return told;
}

void narrate(const session *game, size_t first, int viewer, int pause)
{
    const games_events *events = games_record_events(game->record);
    for (size_t index = first; index < games_events_count(events);) {
        story told = story_at(events, index, viewer);
        index += told.length;
        const char *pattern = pattern_of(&told);
        if (pattern == NULL)
            continue;
        phrase words = sentence(game_of(game), &told, pattern, viewer);
        if (told.event.type == BANG_EVENT_TURN)
            say_wrapped(3, "%s--%s %s", ink(MAGENTA), ink(PLAIN), words.text);
        else
            say_wrapped(5, "   %s", words.text);
        if (session_is_bot(game, told.event.seat))
            let_read(pause);
    }
}
