/* Names: where they come from, and how sentences treat them. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <string.h>

static const char *player(const games_state *state, int seat, const games_voice *voice)
{
    char *text = scratch_memory(512);
    games_state_player_name(state, seat, voice, text, 512);
    return text;
}

Test(voice, a_name_in_the_voice_wins_over_the_states_until_it_is_taken_back)
{
    games_state *state =
        games_state_new_with_names("bang", 1, (const char *[]){"Ann", NULL, "Cy"}, 3, NULL);
    games_voice *voice = games_voice_new("fr", NULL);
    cr_assert_str_eq(player(state, 0, voice), "Ann");
    cr_assert_str_eq(player(state, 1, voice), "Joueur 2");
    cr_assert_str_eq(player(state, 1, NULL), "Player 2");
    assert_ok(games_voice_set_name(voice, 0, "Bo"));
    cr_assert_str_eq(player(state, 0, voice), "Bo");
    assert_ok(games_voice_set_name(voice, 0, ""));
    cr_assert_str_eq(player(state, 0, voice), "Ann");
    assert_ok(games_voice_set_name(voice, 0, "Cy"));
    cr_assert_str_eq(player(state, 0, voice), "Cy (1)");
    cr_assert_str_eq(player(state, 2, voice), "Cy (3)");
    games_voice_free(voice);
    games_state_free(state);
}

Test(voice, more_names_than_seats_are_refused)
{
    games_error error;
    cr_assert_null(
        games_state_new_with_names("ttt", 1, (const char *[]){"A", "B", "C"}, 3, &error));
    assert_contains(error.message, "3 names");
}

Test(voice, a_name_is_never_read_as_a_pattern_or_sent_raw_to_a_terminal)
{
    games_voice *voice = games_voice_new("en", NULL);
    assert_ok(games_voice_set_name(voice, 0, "{who}[who:a|b]%s\033[2J\n"));
    for (size_t i = 0; games_default_spec(i) != NULL; i++) {
        games_state *state = state_from_spec(games_default_spec(i), 1);
        games_record *record = games_record_new(state, NULL);
        games_action action;
        games_state_legal(state, &action, 1);
        assert_ok(games_record_apply(record, action));
        assert_contains(story_text(record, GAMES_NOBODY, voice), "{who}[who:a|b]%s");
        assert_lacks(story_text(record, GAMES_NOBODY, voice), "\033");
        games_record_free(record);
        games_state_free(state);
    }
    games_voice_free(voice);
}

Test(voice, french_elides_before_a_name_that_calls_for_it)
{
    static const char *const cases[][2] = {
        {"Anne", "Flotte d'Anne"},  {"Émile", "Flotte d'Émile"}, {"Yves", "Flotte d'Yves"},
        {"Yann", "Flotte de Yann"}, {"Paul", "Flotte de Paul"},  {"Hélène", "Flotte d'Hélène"},
        {"yves", "Flotte d'yves"},  {"hugo", "Flotte d'hugo"},   {"O", "Flotte de O"}};
    games_state *state = state_from_spec("battleship", 1);
    games_voice *voice = games_voice_new("fr", NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[8192];
        assert_ok(games_voice_set_name(voice, 1, cases[i][0]));
        games_state_overview(state, 0, voice, text, sizeof text);
        assert_contains(text, cases[i][1]);
    }
    games_voice_free(voice);
    games_state_free(state);
}

Test(voice, a_name_that_is_too_long_or_not_utf8_is_refused_with_its_seat)
{
    /* Overlong, a surrogate, and past the last character. */
    static const char *const malformed[] = {"\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    games_error error;
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        const char *names[] = {"Ann", malformed[i]};
        cr_assert_null(games_state_new_with_names("bang", 1, names, 2, &error));
        assert_status(error.status, GAMES_ERR_ENCODING);
        assert_contains(error.message, "Seat 1: ");
    }
    const char *too_long = formatted("%*s", GAMES_MAX_NAME + 1, "");
    cr_assert_null(games_state_new_with_names("bang", 1, &too_long, 1, &error));
    assert_status(error.status, GAMES_ERR_NAME_TOO_LONG);
}

Test(voice, a_name_cannot_reorder_the_text_around_it)
{
    games_state *state = state_from_spec("bang", 1);
    games_voice *voice = games_voice_new("en", NULL);
    assert_ok(games_voice_set_name(voice, 0, formatted("A\xe2\x81%cnn", 0xa7)));
    cr_assert_str_eq(player(state, 0, voice), "A\\u2067nn");
    games_voice_free(voice);
    games_state_free(state);
}

Test(voice, a_name_that_its_escapes_make_too_long_is_cut_between_two_characters)
{
    games_state *state = state_from_spec("bang", 1);
    games_voice *voice = games_voice_new("en", NULL);
    const char *name = "\033x", *shown = "\\u001bx";
    while (strlen(name) + strlen("é") <= GAMES_MAX_NAME)
        name = formatted("%sé", name);
    while (strlen(shown) + strlen("é") <= GAMES_MAX_NAME)
        shown = formatted("%sé", shown);
    assert_ok(games_voice_set_name(voice, 0, name));
    cr_assert_str_eq(player(state, 0, voice), formatted("%s...", shown));
    games_voice_free(voice);
    games_state_free(state);
}
