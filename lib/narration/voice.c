#include "narration/voice.h"

#include "narration/plain_narrator.h"
#include "text/error.h"
#include "text/name.h"
#include "text/utf8.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_LANGUAGES = 64 };

struct games_voice {
    const games_phrasebook *book;
    games_name names[GAMES_MAX_SEATS];
    const games_rules *own[GAMES_MAX_OWN_GAMES + 1];
};

const char *games_language(size_t index)
{
    for (size_t i = 0; games_phrasebooks[i] != NULL; i++)
        if (i == index)
            return games_phrasebooks[i]->code;
    return NULL;
}

static games_status find_language(const char *lang, int *index, games_error *error)
{
    if (lang == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    const char *codes[MAX_LANGUAGES];
    for (size_t i = 0; i < MAX_LANGUAGES; i++)
        codes[i] = games_language(i);
    return games_choose(games_span_of(lang), codes, MAX_LANGUAGES, index, GAMES_ERR_UNKNOWN_NAME,
                        "error.unknown_language", "", error);
}

games_voice *games_voice_new(const char *lang, games_error *error)
{
    int index = 0;
    games_status status = find_language(lang, &index, error);
    games_voice voice = {.book = games_phrasebooks[index]};
    return games_keep(status, &voice, sizeof voice, error);
}

games_status games_voice_set_name(games_voice *voice, int seat, const char *name)
{
    if (voice == NULL || seat < 0 || seat >= GAMES_MAX_SEATS || name == NULL)
        return GAMES_ERR_ARGUMENT;
    return games_name_set(voice->names[seat], name);
}

games_status games_voice_set_games(games_voice *voice, const games_rules *const *own)
{
    TRY(voice != NULL ? games_rules_validate(own, NULL) : GAMES_ERR_ARGUMENT);
    size_t count = 0;
    for (; own != NULL && own[count] != NULL; count++)
        voice->own[count] = own[count];
    voice->own[count] = NULL;
    return GAMES_OK;
}

const games_rules *const *games_voice_games(const games_voice *voice)
{
    return voice != NULL ? voice->own : NULL;
}

void games_voice_free(games_voice *voice)
{
    free(voice);
}

const games_phrasebook *games_voice_book(const games_voice *voice)
{
    return voice != NULL ? voice->book : games_book_for(NULL);
}

/* Escapes can make a name six times as long; it is then cut, between two characters. */
static void show_name(games_shown_name shown, const char *name)
{
    games_writer out = games_writer_on(shown, GAMES_MAX_NAME + 1);
    games_write_safe(&out, name);
    if (out.length <= GAMES_MAX_NAME)
        return;
    size_t length = GAMES_MAX_NAME;
    while (!games_utf8_is_valid(shown, length))
        length--;
    memcpy(shown + length, "...", sizeof "...");
}

static bool names_clash(const games_teller *teller)
{
    games_span names[GAMES_MAX_SEATS];
    for (int seat = 0; seat < teller->state->players; seat++) {
        names[seat] = games_span_of(teller->names[seat]);
        for (int other = 0; other < seat; other++)
            if (games_spans_match(names[seat], names[other]))
                return true;
    }
    return false;
}

_Static_assert(GAMES_MAX_SEATS <= 10, "a seat is one digit");

/* "" if the game does not name that seat. */
static const char *seat_phrase(const games_teller *teller, int seat)
{
    const char *phrase = games_own_phrase(teller, "seat", (char[]){(char)('0' + seat), '\0'});
    return phrase != NULL ? phrase : "";
}

void games_speaker_init(games_speaker *speaker, const games_state *state, int viewer,
                        const games_voice *voice)
{
    games_teller *teller = &speaker->teller;
    speaker->book =
        games_book_with(games_voice_book(voice), state->rules->name, state->rules->words);
    if (SHORTCUT(state->rules, sorted_phrases))
        speaker->book.sorted_count = *state->rules->shortcuts->sorted_phrases;
    speaker->narrator = games_narrator_of(state->rules);
    *teller = games_teller_for(state, viewer, &speaker->book);
    bool is_any_named = false;
    for (int seat = 0; seat < state->players; seat++) {
        games_name name;
        games_writer out = games_writer_on(name, sizeof name);
        games_write(&out, voice != NULL ? voice->names[seat] : "");
        if (out.length == 0 && speaker->narrator.name != NULL)
            speaker->narrator.name(state, seat, &out);
        if (out.length == 0 && state->rules->shortcuts == NULL)
            games_write(&out, seat_phrase(teller, seat));
        if (out.length > 0) {
            show_name(speaker->names[seat], name);
            is_any_named = true;
        } else {
            out = games_writer_on(speaker->names[seat], sizeof name);
            SAY(&out, teller->book, "common.player", NUMBER("number", seat + 1));
        }
        teller->names[seat] = speaker->names[seat];
    }
    bool clash = is_any_named && names_clash(teller);
    for (int seat = 0; clash && seat < state->players; seat++) {
        size_t length = strlen(teller->names[seat]);
        games_writer out =
            games_writer_on(speaker->names[seat] + length, sizeof(games_shown_name) - length);
        games_write_format(&out, " (%d)", seat + 1);
    }
}
