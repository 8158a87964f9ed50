#include "play.h"

#include "files.h"

#include <criterion/criterion.h>

#include <string.h>

void assert_status_at(games_status actual, games_status expected, const char *file, int line)
{
    /* An assertion that holds is too slow for a loop over millions of moves. */
    if (actual != expected)
        cr_assert_fail("%s:%d: expected %s, got %s", file, line, games_status_name(expected),
                       games_status_name(actual));
}

games_state *state_from_spec(const char *spec, uint64_t seed)
{
    games_error error;
    games_state *state = games_state_new(spec, seed, &error);
    cr_assert_not_null(state, "%s: %s", spec, error.message);
    return state;
}

games_record *record_from_text(const char *text)
{
    games_error error;
    games_record *record = games_record_parse(text, strlen(text), &error);
    cr_assert_not_null(record, "line %d: %s, in:\n%s", error.line, error.message, text);
    return record;
}

games_error record_error(const char *text)
{
    games_error error;
    cr_assert_null(games_record_parse(text, strlen(text), &error), "accepted:\n%s", text);
    return error;
}

void play_move(games_state *state, const char *name)
{
    games_action action = GAMES_NO_ACTION;
    games_status status = games_action_parse(state, name, &action);
    if (status == GAMES_OK)
        status = games_state_apply(state, action);
    cr_assert_eq(status, GAMES_OK, "'%s': %s, in:\n%s", name, games_status_message(status),
                 view_text(state, GAMES_EVERYTHING));
}

games_status refusal_of(games_state *state, const char *name)
{
    games_action action;
    games_status status = games_action_parse(state, name, &action);
    if (status != GAMES_OK)
        return status;
    games_state *before = games_state_clone(state, NULL);
    status = games_state_apply(state, action);
    cr_assert_neq(status, GAMES_OK, "'%s' was accepted", name);
    cr_assert(games_state_equal(state, before), "refusing '%s' changed the state", name);
    assert_status(games_state_check(state, action), status);
    games_state_free(before);
    return status;
}

#define RETURN_TEXT_OF(call, ...)                                                                  \
    size_t size = call(__VA_ARGS__, NULL, 0) + 1;                                                  \
    char *text = scratch_memory(size);                                                             \
    call(__VA_ARGS__, text, size);                                                                 \
    return text

const char *move_name(const games_state *state, games_action action)
{
    RETURN_TEXT_OF(games_action_name, state, action);
}

const char *view_json(const games_state *state, int viewer)
{
    RETURN_TEXT_OF(games_state_json, state, viewer);
}

const char *view_text(const games_state *state, int viewer)
{
    RETURN_TEXT_OF(games_state_text, state, viewer);
}

const char *events_json(const games_events *events, size_t first, int viewer)
{
    RETURN_TEXT_OF(games_events_json, events, first, viewer);
}

const char *record_text(const games_record *record)
{
    RETURN_TEXT_OF(games_record_text, record);
}

const games_voice *voice_of(const char *lang)
{
    static games_voice *voices[8];
    size_t index = 0;
    while (games_language(index) != NULL && strcmp(games_language(index), lang) != 0)
        index++;
    if (voices[index] == NULL)
        voices[index] = games_voice_new(lang, NULL);
    cr_assert_not_null(voices[index], "no language %s", lang);
    return voices[index];
}

const char *prompt_text(const games_state *state, int viewer, const games_voice *voice)
{
    RETURN_TEXT_OF(games_state_prompt, state, viewer, voice);
}

const char *verdict_text(const games_state *state, int viewer, const games_voice *voice)
{
    RETURN_TEXT_OF(games_state_verdict, state, viewer, voice);
}

const char *label_text(const games_state *state, const char *move, const games_voice *voice)
{
    games_action action;
    assert_ok(games_action_parse(state, move, &action));
    RETURN_TEXT_OF(games_action_text, state, action, voice);
}

const char *story_text(const games_record *record, int viewer, const games_voice *voice)
{
    RETURN_TEXT_OF(games_record_story, record, 0, viewer, voice);
}

const char *upgraded_spec(const char *spec)
{
    char upgraded[256];
    games_spec_upgrade(spec, upgraded, sizeof upgraded);
    return formatted("%s", upgraded);
}
