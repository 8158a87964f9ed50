/* Checks on what a front end is given: events and views. */
#include "lists.h"
#include "table.h"

#include <jansson.h>

#include <string.h>

static const char *const type_names[] = {
    "move",   "turn",  "deal",   "draw",    "show",    "offer",   "take",   "discard",
    "flip",   "dodge", "freed",  "skip",    "explode", "hand_on", "hurt",   "heal",
    "rescue", "death", "reward", "penalty", "shuffle", "win",     "immune", "copy"};

/* The type, then the fields that are set. */
static const char *described(bang_event event)
{
    const char *text = type_names[event.type];
    if (event.seat != GAMES_NOBODY)
        text = formatted("%s %d", text, event.seat);
    if (event.other != GAMES_NOBODY)
        text = formatted("%s other=%d", text, event.other);
    if (event.card.kind != BANG_NO_CARD)
        text = formatted("%s %s", text, name_of(event.card));
    if (event.cause != BANG_NO_CARD)
        text = formatted("%s cause=%s", text, bang_kind_name(event.cause));
    if (event.count != 0)
        text = formatted("%s count=%d", text, event.count);
    if (event.role != BANG_NO_ROLE)
        text = formatted("%s %s", text, bang_role_name(event.role));
    return text;
}

void expect_told_lines(const char *const *expected)
{
    const char *told = "";
    bang_event event;
    for (size_t i = 0;
         bang_event_at(games_record_events(table_record()), i, GAMES_NOBODY, &event) == GAMES_OK;
         i++) {
        told = appended(told, described(event));
        if (*expected != NULL && strcmp(*expected, described(event)) == 0)
            expected++;
    }
    cr_assert_null(*expected, "no '%s' in: %s", *expected, told);
}

static void check_fields(const json_t *actual, const char *expected)
{
    char *text = formatted("%s", expected);
    for (char *c = text; *c != '\0'; c++)
        *c = *c == '\'' ? '"' : *c;
    json_t *fields = json_loads(text, 0, NULL);
    cr_assert_not_null(fields, "%s", text);
    for (void *at = json_object_iter(fields); at != NULL; at = json_object_iter_next(fields, at)) {
        const char *key = json_object_iter_key(at);
        cr_assert(json_equal(json_object_get(actual, key), json_object_iter_value(at)),
                  "'%s' differs from %s", key, text);
    }
    json_decref(fields);
}

void check_view(int viewer, const char *expected)
{
    json_t *view = json_loads(view_json(table_state(), viewer), JSON_REJECT_DUPLICATES, NULL);
    check_fields(view, expected);
    json_decref(view);
}

void check_seat(int viewer, size_t seat, const char *expected)
{
    json_t *view = json_loads(view_json(table_state(), viewer), JSON_REJECT_DUPLICATES, NULL);
    check_fields(json_array_get(json_object_get(view, "seats"), seat), expected);
    json_decref(view);
}

/* Whether the card appears in anything that the viewer is given. */
static bool sees(int viewer, const char *card)
{
    return occurrences(view_json(table_state(), viewer), card) > 0 ||
           occurrences(view_text(table_state(), viewer), card) > 0 ||
           occurrences(events_json(games_record_events(table_record()), 0, viewer), card) > 0;
}

void check_secret(const char *card, const char *seats)
{
    cr_assert_not(sees(GAMES_NOBODY, card), "a spectator sees %s", card);
    for (int seat = 0; seat < bang_game_players(table()); seat++)
        cr_assert_eq(sees(seat, card), occurrences(seats, formatted("%d", seat)) > 0,
                     "%s and seat %d", card, seat);
}
