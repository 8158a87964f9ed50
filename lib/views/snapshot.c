#include "views/snapshot.h"

#include "base/hash.h"
#include "text/error.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

/* The pointer to the rules is left out. */
enum { FIRST_BYTE = offsetof(games_state, moves) };

static const char digits[] = "0123456789abcdef";

/* A game's code trusts its state, so damage must be noticed before that code sees it. */
static uint64_t checksum_of(const games_state *state)
{
    uint64_t sum = 0;
    for (size_t i = FIRST_BYTE; i < games_size_of(state->rules); i++)
        sum = games_hash(sum, ((const unsigned char *)state)[i]);
    return sum;
}

static void write_bytes(const games_state *state, games_writer *out)
{
    games_json_int(out, "game_version", state->rules->version);
    games_json_uint64(out, "checksum", checksum_of(state));
    games_write(out, ",\"bytes\":\"");
    for (size_t i = FIRST_BYTE; i < games_size_of(state->rules); i++) {
        unsigned byte = ((const unsigned char *)state)[i];
        games_write_bytes(out, (const char[]){digits[byte >> 4], digits[byte & 15]}, 2);
    }
    games_write_char(out, '"');
}

void games_write_snapshot(const games_state *state, games_writer *out)
{
    games_json_object(out, "snapshot");
    games_json_string(out, "version", games_version());
    if (state->rules->shortcuts == NULL)
        write_bytes(state, out);
    else if (state->rules->shortcuts->write_secrets != NULL)
        state->rules->shortcuts->write_secrets(state, out);
    games_json_end_object(out);
}

void games_check_snapshot(games_field snapshot)
{
    char version[32];
    games_span found =
        games_field_text(games_field_at(snapshot, "version"), version, sizeof version);
    if (games_fields_ok(snapshot) && strcmp(version, games_version()) != 0)
        snapshot.all->status =
            FAIL(snapshot.all->error, GAMES_ERR_BAD_VIEW, "error.snapshot_version",
                 EXCERPT("found", found), WORDS("version", games_version()));
}

void games_read_bytes(games_state *state, games_field snapshot)
{
    const games_rules *rules = state->rules;
    int version = games_field_int(games_field_at(snapshot, "game_version"), 1, INT32_MAX);
    if (games_fields_ok(snapshot) && version != rules->version)
        snapshot.all->status = FAIL(snapshot.all->error, GAMES_ERR_GAME_VERSION,
                                    "error.game_version", WORDS("game", rules->name),
                                    NUMBER("found", version), NUMBER("version", rules->version));
    if (!games_fields_ok(snapshot))
        return;
    size_t length = 2 * (games_size_of(rules) - FIRST_BYTE);
    char *text = games_allocate(length + 1, snapshot.all->error);
    if (text == NULL) {
        snapshot.all->status = GAMES_ERR_MEMORY;
        return;
    }
    games_field bytes = games_field_at(snapshot, "bytes");
    games_field_text(bytes, text, length + 1);
    if (games_field_require(bytes, strspn(text, digits) == length))
        for (size_t i = 0; i < length; i += 2)
            ((unsigned char *)state)[FIRST_BYTE + i / 2] =
                (unsigned char)((strchr(digits, text[i]) - digits) << 4 |
                                (strchr(digits, text[i + 1]) - digits));
    free(text);
    games_field_require(bytes, games_field_uint64(games_field_at(snapshot, "checksum")) ==
                                   checksum_of(state));
}
