#include "deal.h"

#include "console/seed.h"

#include <inttypes.h>
#include <stdio.h>

enum { ESCAPED_NAME_SIZE = GAMES_MAX_NAME * 6 + 1, NAME_LINE_SIZE = ESCAPED_NAME_SIZE + 16 };

static void escape(const char *name, char out[ESCAPED_NAME_SIZE])
{
    for (const unsigned char *byte = (const unsigned char *)name; *byte != '\0'; byte++) {
        if (*byte < ' ' || *byte == 0x7f || *byte == '"' || *byte == '\\')
            out += sprintf(out, "\\u%04x", *byte);
        else
            *out++ = (char)*byte;
    }
    *out = '\0';
}

/* Set-up lines add names to a spec without the server having to know its options. */
static games_record *deal_with_names(const games_state *like, const seating *plan,
                                     games_error *error)
{
    char spec[SPEC_SIZE];
    games_state_spec(like, spec, sizeof spec);
    char text[SPEC_SIZE + MAX_TABLE_SEATS * NAME_LINE_SIZE + 64];
    char *end = text;
    end += sprintf(end, "libgames 1\ngame %s\nseed %" PRIu64 "\n", spec, secure_seed());
    for (int seat = 0; seat < plan->count; seat++) {
        char name[ESCAPED_NAME_SIZE];
        escape(plan->seats[seat].name, name);
        end += sprintf(end, "name %d \"%s\"\n", seat, name);
    }
    end += sprintf(end, "moves\n");
    return games_record_parse(text, (size_t)(end - text), error);
}

games_record *deal(const char *spec, const seating *plan, games_error *error)
{
    games_state *start = games_state_new(spec, secure_seed(), error);
    if (start == NULL)
        return NULL;
    bool takes_names =
        bang_game_from_state(start) != NULL && games_state_players(start) == plan->count;
    games_record *record =
        takes_names ? deal_with_names(start, plan, error) : games_record_new(start, error);
    games_state_free(start);
    return record;
}
