/* Whatever is given as a language, a name or an error's message, every text is safe to print. */
#include "laws.h"

#include <stdlib.h>
#include <string.h>

static void check_as_message(const uint8_t *data, size_t size)
{
    games_error error = {GAMES_ERR_ARGUMENT, 0, 0, ""};
    memcpy(error.message, data, size < sizeof error.message ? size : sizeof error.message);
    for (size_t i = 0; games_language(i) != NULL; i++) {
        games_voice *voice = games_voice_new(games_language(i), NULL);
        TEXT_OF(text, games_error_form_text, &error, "mnk", voice);
        games_voice_free(voice);
        REQUIRE(text_length > 0);
        check_printable(text, false);
        free(text);
    }
}

static void check_as_language(const char *lang)
{
    games_error error = stale_error();
    games_voice *voice = games_voice_new(lang, &error);
    check_outcome(voice, &error);
    games_voice_free(voice);
}

static void check_told(const games_state *start, const games_voice *voice)
{
    games_record *record = games_record_new(start, NULL);
    play_on(record);
    TEXT_OF(story, games_record_story, record, 0, GAMES_NOBODY, voice);
    TEXT_OF(overview, games_state_overview, start, GAMES_NOBODY, voice);
    TEXT_OF(prompt, games_state_prompt, start, GAMES_NOBODY, voice);
    check_printable(story, true);
    check_printable(overview, true);
    check_printable(prompt, false);
    check_round_trip(record);
    free(prompt);
    free(overview);
    free(story);
    games_record_free(record);
}

/* A voice and a deal take the same names. */
static void check_as_name(const char *name, size_t seed)
{
    games_voice *voice = games_voice_new(games_language(seed % 2), NULL);
    games_status status = games_voice_set_name(voice, 1, name);
    games_error error = stale_error();
    games_state *state = games_state_new_with_names("bang", seed, &name, 1, &error);
    check_outcome(state, &error);
    REQUIRE(error.status == status);
    if (state != NULL)
        check_told(state, voice);
    games_state_free(state);
    games_voice_free(voice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_string(data, size);
    check_as_message(data, size);
    check_as_language(text);
    check_as_name(text, size);
    free(text);
    return 0;
}
