/* States, moves and records in words. The sentences come from each game's narrator. */
#include <games/words.h>

#include "engine/catalog.h"
#include "engine/record.h"
#include "engine/voice.h"

#include <games/state.h>

enum { COLUMNS = 80, LONGEST_PARAGRAPH = 4096 };

/* The game's narrator, once the teller is ready; NULL for bad arguments. */
static const games_narrator *prepare(games_teller *teller, const games_state *state, int viewer,
                                     const games_voice *voice)
{
    if (state == NULL || !games_is_viewer(state, viewer))
        return NULL;
    const games_narrator *narrator = games_ops_of(state)->narrator;
    games_teller_init(teller, narrator, state, viewer, voice);
    return narrator;
}

size_t games_state_player_name(const games_state *state, int seat, const games_voice *voice,
                               char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    if (seat >= 0 && prepare(&teller, state, seat, voice) != NULL)
        games_write(&out, teller.names[seat]);
    return out.length;
}

size_t games_state_rules(const games_state *state, const games_voice *voice, char *buffer,
                         size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    const games_narrator *narrator = prepare(&teller, state, GAMES_NOBODY, voice);
    if (narrator != NULL)
        narrator->rules(&teller, &out);
    return out.length;
}

size_t games_state_overview(const games_state *state, int viewer, const games_voice *voice,
                            char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    const games_narrator *narrator = prepare(&teller, state, viewer, voice);
    if (narrator != NULL)
        narrator->overview(&teller, &out);
    return out.length;
}

size_t games_state_prompt(const games_state *state, int viewer, const games_voice *voice,
                          char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    const games_narrator *narrator = prepare(&teller, state, viewer, voice);
    if (narrator != NULL && !games_is_over(state))
        narrator->prompt(&teller, &out);
    return out.length;
}

size_t games_action_text(const games_state *state, games_action action, const games_voice *voice,
                         char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    const games_narrator *narrator = prepare(&teller, state, games_state_to_move(state), voice);
    if (narrator != NULL)
        narrator->label(&teller, action, &out);
    return out.length;
}

size_t games_state_verdict(const games_state *state, int viewer, const games_voice *voice,
                           char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    const games_narrator *narrator = prepare(&teller, state, viewer, voice);
    if (narrator == NULL || !games_is_over(state))
        return 0;
    double score = games_state_score(state, viewer);
    if (score != 0)
        SAY(&out, teller.book, score > 0 ? "common.won" : "common.lost");
    narrator->verdict(&teller, &out);
    return out.length;
}

size_t games_record_story(const games_record *record, size_t first_event, int viewer,
                          const games_voice *voice, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    const games_narrator *narrator = prepare(&teller, games_record_state(record), viewer, voice);
    for (size_t i = first_event; narrator != NULL && i < record->events.count; i++) {
        size_t before = out.length;
        narrator->sentence(&teller, (games_story){&record->events, first_event, i}, &out);
        games_write(&out, out.length > before ? "\n" : "");
    }
    return out.length;
}

size_t games_record_sentence(const games_record *record, size_t event, int viewer,
                             const games_voice *voice, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    const games_narrator *narrator = prepare(&teller, games_record_state(record), viewer, voice);
    if (narrator != NULL && event < record->events.count)
        narrator->sentence(&teller, (games_story){&record->events, 0, event}, &out);
    return out.length;
}

static void write_wrapped(games_span paragraph, games_writer *out)
{
    size_t line_start = out->length;
    for (games_span word; (word = games_span_word(&paragraph)).length > 0;) {
        if (out->length - line_start + 1 + word.length > COLUMNS) {
            games_write_char(out, '\n');
            line_start = out->length;
        }
        games_write(out, out->length > line_start ? " " : "");
        games_write_bytes(out, word.text, word.length);
    }
    games_write_char(out, '\n');
}

size_t games_state_text(const games_state *state, int viewer, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_teller teller;
    const games_narrator *narrator = prepare(&teller, state, viewer, NULL);
    if (narrator == NULL)
        return 0;
    narrator->overview(&teller, &out);
    char paragraph[LONGEST_PARAGRAPH];
    (games_is_over(state) ? games_state_verdict : games_state_prompt)(state, viewer, NULL,
                                                                      paragraph, sizeof paragraph);
    write_wrapped(games_span_of(paragraph), &out);
    return out.length;
}
