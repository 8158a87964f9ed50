/* A game's notes are refused with a line, or hold only text that is safe to print. */
#include "laws.h"

#include "arena/files/game_notes.h"

#include "shared/text/safe_text.h"

#include <stdlib.h>
#include <string.h>

static void check_text(const char *text, const char *controls)
{
    REQUIRE(text == NULL || is_utf8(text));
    for (; text != NULL && *text != '\0'; text++)
        REQUIRE((unsigned char)*text >= ' ' || strchr(controls, *text) != NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_string(data, size);
    game_notes notes;
    int bad_line = parse_game_notes(text, size, &notes);
    for (const seat_notes *seat = notes.seats; seat < notes.seats + GAMES_MAX_SEATS; seat++) {
        REQUIRE(bad_line == 0 || (seat->time_count == 0 && seat->errors == NULL));
        for (size_t i = 0; i < seat->time_count; i++)
            REQUIRE(seat->times[i] <= INT64_MAX);
        check_text(seat->forfeit, "\t");
        check_text(seat->view, "\t");
        check_text(seat->errors, "\t\n");
    }
    free_game_notes(&notes);
    free(text);
    return 0;
}
