#include "engine/teller.h"

games_slot games_person(const games_teller *teller, const char *slot, int seat)
{
    if (!games_is_seat(teller->state, seat))
        return WORDS(slot, games_words(teller->book, "common.nobody"));
    if (seat != teller->viewer)
        return NAME(slot, teller->names[seat]);
    games_slot you = WORDS(slot, games_words(teller->book, "common.you"));
    you.type = GAMES_SLOT_YOU;
    return you;
}

bool games_story_event(const games_teller *teller, games_story story, ptrdiff_t offset,
                       games_event *event)
{
    /* An offset before the first event wraps round to an index past the last. */
    return games_events_read(story.events, story.index + (size_t)offset, teller->viewer,
                             teller->state->game, event) == GAMES_OK;
}
