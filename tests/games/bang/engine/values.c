/* Cards, moves and their names. */
#include "games.h"

#include <stdio.h>
#include <string.h>

Test(deck, the_standard_deck_has_the_reference_cards)
{
    char *table = file_contents(STANDARD_DECK_FILE, NULL);
    bang_card deck[80];
    cr_assert_eq(bang_standard_deck(deck, 80), 80);
    int rows = 0;
    strtok(table, "\n");
    for (const char *row; (row = strtok(NULL, "\n")) != NULL; rows++) {
        char kind[16];
        char rank[3];
        char suit[2];
        bang_card card;
        cr_assert_eq(sscanf(row, "%15s %2s %1s", kind, rank, suit), 3);
        assert_status(bang_card_parse(formatted("%s:%s%s", kind, rank, suit), &card), GAMES_OK);
        int i = 0;
        while (i < 80 && (deck[i].kind != card.kind || deck[i].rank != card.rank ||
                          deck[i].suit != card.suit))
            i++;
        cr_assert_lt(i, 80, "%s is missing", row);
        deck[i].kind = BANG_NO_CARD;
    }
    cr_assert_eq(rows, 80);
}

static bool round_trips(const games_state *state, games_action action)
{
    char name[64];
    bang_move move;
    games_action parsed;
    bool has_name = games_action_name(state, action, name, sizeof name) > 0;
    if (bang_move_from_action(action, &move) != GAMES_OK)
        return !has_name && games_state_check(state, action) == GAMES_ERR_NOT_A_MOVE;
    return bang_move_to_action(move) == action &&
           games_action_parse(state, name, &parsed) == GAMES_OK && parsed == action;
}

Test(actions, each_integer_is_the_one_action_of_its_name_or_no_move)
{
    games_state *state = state_from_spec("bang", 0);
    games_rng rng = {1};
    size_t moves = 0;
    /* Every action without a target card lies below 2^20. */
    for (games_action low = 0; low < 1 << 20; low++) {
        games_action any = (games_action)(int64_t)(games_rng_next(&rng) >> (32 + low % 4));
        if (!round_trips(state, low) || !round_trips(state, any))
            cr_assert_fail("%d or %d", low, any);
        moves += games_action_name(state, low, NULL, 0) > 0;
    }
    /* Six verbs take a card, four a card and a seat, four a seat, and six nothing. */
    cr_assert_eq(moves, 44 * 52 * (6 + 4 * 7) + 4 * 7 + 6);
    games_state_free(state);
}

Test(actions, a_name_takes_any_case_and_spacing_but_no_other_change)
{
    games_state *state = state_from_spec("bang", 0);
    games_action action;
    assert_status(games_action_parse(state, " PLAY  Panic:10d\t2 HAND ", &action), GAMES_OK);
    cr_assert_str_eq(move_name(state, action), "play panic:10D 2 hand");
    static const char *const wrong[] = {"",          "play",     "play bang",      "play bang:2",
                                        "end now",   "draw",     "play bang:2C x", "draw -1",
                                        "pick :2C",  "answer 1", "play bang:11C",  "draw 1 hand",
                                        "pass pass", "heal 0"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_status(games_action_parse(state, wrong[i], &action), GAMES_ERR_NOT_A_MOVE);
    assert_status(games_action_parse(state, "play bang:2C 7", &action), GAMES_ERR_NO_SUCH_SEAT);
    games_state_free(state);
}

#define assert_worded(thing, value)                                                                \
    do {                                                                                           \
        cr_assert_not_null(bang_##thing##_title(value, "fr"));                                     \
        cr_assert_str_eq(bang_##thing##_title(value, NULL), bang_##thing##_title(value, "en"));    \
        cr_assert_str_neq(bang_##thing##_help(value, "fr"), bang_##thing##_help(value, "en"));     \
        bang_##thing parsed;                                                                       \
        assert_status(bang_##thing##_parse(bang_##thing##_name(value), &parsed), GAMES_OK);        \
        cr_assert_eq(parsed, value);                                                               \
    } while (0)

Test(wording, everything_has_a_name_a_title_and_help_in_both_languages)
{
    for (bang_kind kind = BANG_BANG; kind <= BANG_PONY_EXPRESS; kind++)
        assert_worded(kind, kind);
    for (bang_character who = BANG_NO_CHARACTER; who <= BANG_VERA_CUSTER; who++)
        assert_worded(character, who);
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
        assert_worded(role, role);
    cr_assert_null(bang_kind_title(BANG_NO_CARD, "en"));
    cr_assert_null(bang_character_help(BANG_VERA_CUSTER + 1, "en"));
    cr_assert_null(bang_role_name(BANG_RENEGADE + 1));
}
