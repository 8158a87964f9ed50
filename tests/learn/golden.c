/* People keep trained networks, so a released layout, its bytes and its indexes are fixed. A file
 * in golden/ is never edited: it describes the record of that name, and if it fails, the library is
 * wrong. For a new record the test writes the file, and fails once. */
#include "base/hash.h"
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = games_hash(hash, bytes[i]);
    return hash;
}

/* The layout, the index of each move, and a hash of every seat's observations and of the masks. */
static char *describe(const games_record *record)
{
    char layout[4096];
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    games_state *state = games_record_replay(record, 0, NULL);
    games_observation_layout(state, layout, sizeof layout);
    fprintf(out, "%s\n%zu indexes:", layout, games_index_count(state));
    uint64_t hash = 0;
    for (size_t move = 0; move <= games_record_moves(record); move++) {
        uint8_t bytes[8192];
        int32_t index;
        for (int seat = 0; seat < games_state_players(state); seat++)
            hash = hash_bytes(hash, bytes, games_state_observe(state, seat, bytes, sizeof bytes));
        hash = hash_bytes(hash, bytes, games_state_mask(state, bytes, sizeof bytes));
        if (games_action_to_index(state, games_record_action(record, move), &index) == GAMES_OK)
            fprintf(out, " %d", index);
        games_state_apply(state, games_record_action(record, move));
    }
    fprintf(out, "\nbytes %016llx\n", (unsigned long long)hash);
    fclose(out);
    games_state_free(state);
    return text;
}

Test(golden, each_golden_record_is_observed_and_indexed_as_it_was)
{
    glob_t found;
    cr_assert_eq(glob(SOURCE_DIR "/tests/engine/golden/*.txt", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        games_record *record = record_from_text(file_contents(found.gl_pathv[i], NULL));
        const char *path =
            formatted(SOURCE_DIR "/tests/learn/golden%s", strrchr(found.gl_pathv[i], '/'));
        char *text = describe(record);
        FILE *missing = fopen(path, "wx");
        if (missing != NULL) {
            fputs(text, missing);
            fclose(missing);
        }
        cr_expect(missing == NULL && strcmp(file_contents(path, NULL), text) == 0, "%s", path);
        free(text);
        games_record_free(record);
    }
    globfree(&found);
}
