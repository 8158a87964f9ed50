/* The inside of a games_record, shared by its moves and its text. */
#ifndef LIB_RECORDS_RECORD_H
#define LIB_RECORDS_RECORD_H

#include "engine/events.h"

#include <games/record.h>

typedef struct games_record_entry {
    games_action action;
    uint32_t events_before; /* How many events had happened when it was played. */
} games_record_entry;

struct games_record {
    games_state *start;
    games_state *current;
    games_events events;
    games_record_entry *entries;
    size_t count;
    size_t capacity;
    char *old_head; /* NULL, unless the text only fits with the first lines that it came with. */
    size_t text_length; /* Kept so that a record never outgrows what can be read back. */
};

#endif
