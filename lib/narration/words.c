/* States, moves and records in words. The sentences come from each game's narrator. */
#include <games/words.h>

#include "narration/overview.h"
#include "narration/voice.h"
#include "records/record.h"
#include "json/write.h"

#include <games/state.h>

enum { LONGEST_PARAGRAPH = 4096 };

/* False for bad arguments. */
static bool prepare(games_speaker *speaker, const games_state *state, int viewer,
                    const games_voice *voice)
{
    if (state == NULL || !games_is_viewer(state, viewer))
        return false;
    games_speaker_init(speaker, state, viewer, voice);
    return true;
}

size_t games_state_player_name(const games_state *state, int seat, const games_voice *voice,
                               char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (seat >= 0 && prepare(&speaker, state, seat, voice))
        games_write(&out, speaker.names[seat]);
    return out.length;
}

size_t games_state_rules(const games_state *state, const games_voice *voice, char *buffer,
                         size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (prepare(&speaker, state, GAMES_NOBODY, voice))
        speaker.narrator.rules(&speaker.teller, &out);
    return out.length;
}

size_t games_state_overview(const games_state *state, int viewer, const games_voice *voice,
                            char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (prepare(&speaker, state, viewer, voice))
        speaker.narrator.overview(&speaker.teller, &out);
    return out.length;
}

size_t games_state_items(const games_state *state, int viewer, const games_voice *voice,
                         char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (!prepare(&speaker, state, viewer, voice))
        return 0;
    games_json_array(&out, NULL);
    games_write_titled_items(&speaker.teller, &out);
    games_json_end_array(&out);
    return out.length;
}

size_t games_state_prompt(const games_state *state, int viewer, const games_voice *voice,
                          char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (prepare(&speaker, state, viewer, voice) && !games_is_over(state))
        speaker.narrator.prompt(&speaker.teller, &out);
    return out.length;
}

size_t games_action_text(const games_state *state, games_action action, const games_voice *voice,
                         char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (prepare(&speaker, state, games_state_to_move(state), voice))
        speaker.narrator.label(&speaker.teller, action, &out);
    return out.length;
}

size_t games_state_verdict(const games_state *state, int viewer, const games_voice *voice,
                           char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (!prepare(&speaker, state, viewer, voice) || !games_is_over(state))
        return 0;
    double score = games_state_score(state, viewer);
    if (score != 0)
        SAY(&out, &speaker.book, score > 0 ? "common.won" : "common.lost");
    speaker.narrator.verdict(&speaker.teller, &out);
    return out.length;
}

size_t games_record_story(const games_record *record, size_t first_event, int viewer,
                          const games_voice *voice, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (!prepare(&speaker, games_record_state(record), viewer, voice))
        return 0;
    for (size_t i = first_event; i < record->events.count; i++) {
        size_t before = out.length;
        speaker.narrator.sentence(&speaker.teller, (games_story){&record->events, first_event, i},
                                  &out);
        games_write(&out, out.length > before ? "\n" : "");
    }
    return out.length;
}

size_t games_record_sentence(const games_record *record, size_t event, int viewer,
                             const games_voice *voice, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (prepare(&speaker, games_record_state(record), viewer, voice) &&
        event < record->events.count)
        speaker.narrator.sentence(&speaker.teller, (games_story){&record->events, 0, event}, &out);
    return out.length;
}

size_t games_state_text(const games_state *state, int viewer, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_speaker speaker;
    if (!prepare(&speaker, state, viewer, NULL))
        return 0;
    speaker.narrator.overview(&speaker.teller, &out);
    char paragraph[LONGEST_PARAGRAPH];
    (games_is_over(state) ? games_state_verdict : games_state_prompt)(state, viewer, NULL,
                                                                      paragraph, sizeof paragraph);
    games_write_wrapped(&out, games_span_of(paragraph));
    return out.length;
}
