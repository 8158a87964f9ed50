#include "narration/teller.h"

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

static void tell(const games_teller *teller, games_writer *out, const char *key,
                 const games_slot *slots)
{
    enum { MAX_SLOTS = 8 };
    games_slot filled[MAX_SLOTS + 1] = {{.name = NULL}};
    for (int i = 0; slots != NULL && i < MAX_SLOTS && slots[i].name != NULL; i++)
        filled[i] = slots[i].type == GAMES_SLOT_SEAT
                        ? games_person(teller, slots[i].name, (int)slots[i].number)
                        : slots[i];
    games_say(out, teller->book, KEY("%s.%s", teller->state->rules->name, key), filled);
}

static bool read_event(const games_teller *teller, games_story story, ptrdiff_t offset,
                       games_event *event)
{
    /* An offset before the first event wraps round to an index past the last. */
    return games_events_read(story.events, story.index + (size_t)offset, teller->viewer,
                             teller->state->rules, event) == GAMES_OK;
}

games_teller games_teller_for(const games_state *state, int viewer, const games_phrasebook *book)
{
    return (games_teller){state, viewer, .book = book, .tell = tell, .event = read_event};
}

const char *games_own_phrase(const games_teller *teller, const char *group, const char *name)
{
    return games_phrase_text(teller->book,
                             KEY("%s.%s.%s", teller->state->rules->name, group, name));
}

const char *games_own_word(const games_teller *teller, const char *word)
{
    const char *phrase = games_own_phrase(teller, "word", word);
    return phrase != NULL ? phrase : word;
}
