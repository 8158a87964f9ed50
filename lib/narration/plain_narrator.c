#include "narration/plain_narrator.h"

#include "engine/moves.h"
#include "items/items.h"
#include "narration/overview.h"

#include <games/state.h>

#include <string.h>

enum { MOVE_WORDS = 6 };

/* Says the game's phrase GROUP.NAME, or else GROUP. False if it has neither. */
static bool say_own(const games_teller *teller, const char *group, const char *name,
                    const games_slot *slots, games_writer *out)
{
    const char *game = teller->state->rules->name;
    games_key key = games_key_of("%s.%s.%s", game, group, name);
    if (games_phrase_text(teller->book, key.text) == NULL) {
        key = games_key_of("%s.%s", game, group);
        if (games_phrase_text(teller->book, key.text) == NULL)
            return false;
    }
    games_say(out, teller->book, key.text, slots);
    return true;
}

static void rules(const games_teller *teller, games_writer *out)
{
    const games_rules *game = teller->state->rules;
    const char *text = games_phrase_text(teller->book, KEY("%s.rules", game->name));
    text = text != NULL ? text : games_phrase_text(teller->book, KEY("%s.help", game->name));
    games_span rest = games_span_of(text != NULL ? text : game->help);
    for (games_span line; rest.length > 0;) {
        games_span_split(&rest, '\n', &line);
        games_write_wrapped(out, line);
    }
}

static void prompt(const games_teller *teller, games_writer *out)
{
    games_slot slots[] = {games_person(teller, "who", teller->state->to_move), {.name = NULL}};
    if (!say_own(teller, "prompt", "", slots, out))
        games_say(out, teller->book, "common.prompt", slots);
}

/* A phrase is chosen by the first word of the move's name, and the others fill {1}, {2} and on. */
static void say_move(const games_teller *teller, const char *group, int seat, games_action action,
                     games_writer *out)
{
    static const char *const places[MOVE_WORDS] = {"1", "2", "3", "4", "5", "6"};
    games_move_name name = games_name_of(teller->state->rules, action);
    games_slot slots[MOVE_WORDS + 3] = {games_person(teller, "who", seat), NAME("move", name.text)};
    games_key words[MOVE_WORDS + 1];
    games_span rest = games_span_of(name.text);
    for (int i = 0; i <= MOVE_WORDS; i++) {
        games_span word = games_span_word(&rest);
        uint64_t number;
        games_writer copy = games_writer_on(words[i].text, sizeof words[i].text);
        games_write_bytes(&copy, word.text, word.length);
        /* A code such as "007" is no number. */
        bool has_padding = word.length > 1 && word.text[0] == '0';
        if (i > 0 && word.length == 0)
            slots[i + 1] = WORDS(places[i - 1], "");
        else if (i > 0)
            slots[i + 1] = !has_padding && games_span_number(word, INT32_MAX, &number)
                               ? NUMBER(places[i - 1], number)
                               : WORDS(places[i - 1], games_own_word(teller, words[i].text));
    }
    if (name.text[0] != '\0' && !say_own(teller, group, words[0].text, slots, out))
        games_say(out, teller->book, KEY("common.%s", group), slots);
}

static void label(const games_teller *teller, games_action action, games_writer *out)
{
    say_move(teller, "label", teller->state->to_move, action, out);
}

static void verdict(const games_teller *teller, games_writer *out)
{
    int others[GAMES_MAX_SEATS];
    size_t count = 0;
    bool has_loser = false;
    for (int seat = 0; seat < teller->state->players; seat++) {
        double score = games_state_score(teller->state, seat);
        has_loser |= score < 0;
        if (score > 0 && seat != teller->viewer)
            others[count++] = seat;
    }
    char names[GAMES_MAX_SEATS * (sizeof(games_shown_name) + 8)];
    games_writer list = games_writer_on(names, sizeof names);
    for (size_t i = 0; i < count; i++) {
        games_say_separator(&list, teller->book, i, count);
        games_write(&list, teller->names[others[i]]);
    }
    if (count > 0)
        SAY_NEXT(out, teller->book,
                 games_state_score(teller->state, teller->viewer) > 0 ? "common.also_won"
                                                                      : "common.winners",
                 NAME("who", names), NUMBER("count", count));
    else if (out->length == 0)
        SAY(out, teller->book, has_loser ? "common.no_winner" : "common.draw");
}

/* The slots of an event, with one more for each item that has a name for its value. */
typedef struct event_slots {
    const games_teller *teller;
    int value;
    games_slot slots[GAMES_MAX_ITEMS + 6];
    size_t count;
} event_slots;

static void add_named_value(void *context, const games_shown *shown)
{
    event_slots *event = context;
    const games_item *item = &shown->item;
    if (item->names != NULL && event->value >= item->min && event->value <= item->max &&
        event->count + 1 < COUNT_OF(event->slots))
        event->slots[event->count++] =
            WORDS(item->name, games_own_word(event->teller, item->names[event->value - item->min]));
}

static void say_event(const games_teller *teller, const games_event *event, bool is_hidden,
                      games_writer *out)
{
    const char *type = games_event_name(teller->state->rules, event->type);
    event_slots known = {teller,
                         event->value,
                         {games_person(teller, "who", event->seat),
                          games_person(teller, "other", event->other), WORDS("type", type),
                          is_hidden ? WORDS("value", "?") : NUMBER("value", event->value),
                          NUMBER("detail", event->detail)},
                         5};
    if (!is_hidden)
        games_walk_view(teller->state, teller->viewer, add_named_value, &known);
    if (!say_own(teller, is_hidden ? "hidden" : "event", type, known.slots, out))
        games_say(out, teller->book,
                  event->type == GAMES_EVENT_MOVE ? "common.secret_move"
                  : event->seat == GAMES_NOBODY   ? "common.event"
                                                  : "common.seat_event",
                  known.slots);
}

static void sentence(const games_teller *teller, games_story story, games_writer *out)
{
    games_event event;
    games_story_event(teller, story, 0, &event);
    bool is_hidden = games_is_hidden_from(&event, teller->viewer);
    if (event.type == GAMES_EVENT_MOVE && !is_hidden)
        say_move(teller, "story", event.seat, event.value, out);
    else
        say_event(teller, &event, is_hidden, out);
}

games_narrator games_narrator_of(const games_rules *game)
{
    games_narrator own = game->narrator != NULL ? *game->narrator : (games_narrator){0};
    return (games_narrator){own.name,
                            own.rules != NULL ? own.rules : rules,
                            own.overview != NULL ? own.overview : games_write_overview,
                            own.prompt != NULL ? own.prompt : prompt,
                            own.label != NULL ? own.label : label,
                            own.verdict != NULL ? own.verdict : verdict,
                            own.sentence != NULL ? own.sentence : sentence};
}
