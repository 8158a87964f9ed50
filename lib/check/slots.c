/* The slots of a game's phrases are those that the plain narrator fills. */
#include "check/laws.h"

#include "text/say.h"

#include <string.h>

static const char *const move_slots[] = {"who", "move", "1", "2", "3", "4", "5", "6"};
static const char *const event_slots[] = {"who", "other", "type", "value", "detail"};
enum { MOVE = 1, FIRST_WORD }; /* Places in `move_slots`. */

typedef struct wording {
    games_trial *trial;
    const char *lang;
    const games_phrase *phrase;
    games_span group, verb; /* The parts of the key. */
} wording;

/* Takes the next `{slot}` or `[slot:` off a pattern. False if there is none. */
static bool next_slot(const char **pattern, games_span *slot)
{
    for (const char *at = *pattern; (at = strpbrk(at, "{[")) != NULL; at++) {
        *slot = (games_span){at + 1, strcspn(at + 1, *at == '{' ? "}" : ": ]")};
        *pattern = slot->text + slot->length;
        if (*at == '{' || (slot->length > 0 && **pattern == ':'))
            return true;
    }
    return false;
}

static void demand_slot(const wording *of, bool exists, games_span slot, const char *known)
{
    games_demand(of->trial, exists,
                 "The phrase '%s', in '%s', has the unknown slot {%.*s}, which comes out as <?>. "
                 "It may have %s.",
                 of->phrase->key, of->lang, (int)(slot.length % 128), slot.text, known);
}

/* A key without a verb serves the moves that have no phrase of their own. */
static bool serves(const wording *of, games_span verb)
{
    if (of->verb.length > 0)
        return verb.length == of->verb.length && memcmp(verb.text, of->verb.text, verb.length) == 0;
    games_phrasebook book =
        games_book_with(games_book_for(of->lang), "game", of->trial->rules->words);
    return verb.length > 0 && games_phrase_text(&book, KEY("game.%s.%.*s", of->phrase->key,
                                                           (int)verb.length, verb.text)) == NULL;
}

/* One phrase may serve long moves and short ones, so a slot may be empty for some. But some move
 * must fill the `last`, and every move the `first` if nothing else tells which was played. */
static void check_words(const wording *of, int first, int last, bool tells_move)
{
    int most = -1;
    games_move_name longest = {""};
    for (games_action action = 0; action < of->trial->rules->action_count; action++) {
        games_move_name name = games_name_of(of->trial->rules, action);
        games_span rest = games_span_of(name.text);
        if (!serves(of, games_span_word(&rest)))
            continue;
        int words = 0;
        while (games_span_word(&rest).length > 0)
            words++;
        games_demand(of->trial, tells_move || words >= first,
                     "The phrase '%s', in '%s', leaves {%d} empty for the move '%s': {1} is the "
                     "word after the first. Write {move} for the whole name, or give that move a "
                     "phrase of its own.",
                     of->phrase->key, of->lang, first, name.text);
        if (words > most) {
            most = words;
            longest = name;
        }
    }
    games_demand(of->trial, most < 0 || most >= last,
                 "The phrase '%s', in '%s', leaves {%d} empty for every move, such as '%s': {1} is "
                 "the word after the first. Write {move} for the whole name.",
                 of->phrase->key, of->lang, last, longest.text);
}

static void check_move_phrase(const wording *of)
{
    int first = COUNT_OF(move_slots), last = 0;
    bool tells_move = of->verb.length > 0;
    games_span slot;
    for (const char *rest = of->phrase->text; next_slot(&rest, &slot);) {
        int place = games_span_find(slot, move_slots, COUNT_OF(move_slots));
        demand_slot(of, place >= 0, slot, "{who}, {move}, and {1} to {6}");
        tells_move |= place == MOVE;
        int word = place - FIRST_WORD + 1;
        first = word > 0 && word < first ? word : first;
        last = word > last ? word : last;
    }
    if (last > 0)
        check_words(of, first, last, tells_move);
}

static bool is_item(games_span slot, const games_outline *items)
{
    bool is_found = items == NULL;
    for (size_t i = 0; items != NULL && i < items->count; i++)
        is_found |= games_span_is(slot, items->items[i].name);
    return is_found;
}

void games_check_slots(games_trial *trial, const char *lang, const games_phrase *phrase,
                       const games_outline *items)
{
    wording of = {trial, lang, phrase, .verb = games_span_of(phrase->key)};
    games_span_split(&of.verb, '.', &of.group);
    if (games_span_is(of.group, "label") || games_span_is(of.group, "story"))
        check_move_phrase(&of);
    games_span slot;
    for (const char *rest = phrase->text; next_slot(&rest, &slot);) {
        bool is_of_event = games_span_find(slot, event_slots, COUNT_OF(event_slots)) >= 0;
        if (games_span_is(of.group, "prompt"))
            demand_slot(&of, games_span_is(slot, "who"), slot, "{who}");
        if (games_span_is(of.group, "hidden"))
            demand_slot(&of, is_of_event, slot, "{who}, {other} and {detail}");
        if (games_span_is(of.group, "event"))
            demand_slot(&of, is_of_event || is_item(slot, items), slot,
                        "{who}, {other}, {value}, {detail}, and an item that has `names`");
    }
}
