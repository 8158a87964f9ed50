/* Whole games saved by releases, each beside its last view. They pin the formats and the meaning of
 * a seed, so a file in golden/ is never edited: if one fails, the library is wrong. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>
#include <jansson.h>

#include <glob.h>
#include <stdio.h>
#include <string.h>

/* Equality, but for the fields that later versions add. */
static bool keeps(json_t *now, json_t *then)
{
    if (json_is_object(then)) {
        for (void *at = json_object_iter(then); at != NULL; at = json_object_iter_next(then, at))
            if (!keeps(json_object_get(now, json_object_iter_key(at)), json_object_iter_value(at)))
                return false;
        return true;
    }
    if (!json_is_array(then) || json_array_size(then) == 0)
        return json_equal(now, then);
    for (size_t i = 0; i < json_array_size(then); i++)
        if (!keeps(json_array_get(now, i), json_array_get(then, i)))
            return false;
    return json_array_size(now) == json_array_size(then);
}

static void check_golden(const char *path)
{
    const char *text = file_contents(path, NULL);
    games_record *record = record_from_text(text);
    const char *view = view_json(games_record_state(record), GAMES_EVERYTHING);
    json_t *now = json_loads(view, 0, NULL);
    json_t *then = json_load_file(formatted("%.*sjson", (int)strlen(path) - 3, path), 0, NULL);
    cr_assert(json_is_true(json_object_get(then, "over")), "%s has no last view", path);
    const char *spec = upgraded_spec(json_string_value(json_object_get(then, "spec")));
    json_object_set_new(then, "spec", json_string(spec));
    cr_assert(keeps(now, then), "%s now ends in %s", path, view);
    /* The writer spells out a fleet that a record left to its seed. */
    if (strstr(text, "players=1") == NULL || strstr(text, "\nship ") != NULL)
        cr_assert_str_eq(record_text(record), formatted("libgames 2\ngame %s%s", spec,
                                                        strchr(strstr(text, "\ngame ") + 1, '\n')));
    json_decref(now);
    json_decref(then);
    games_record_free(record);
}

Test(golden, each_record_replays_to_its_last_view_and_is_written_back_in_format_2)
{
    glob_t found;
    cr_assert_eq(glob(SOURCE_DIR "/tests/engine/golden/*.txt", 0, NULL, &found), 0);
    cr_assert_geq(found.gl_pathc, 24);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_golden(found.gl_pathv[i]);
    globfree(&found);
}

Test(golden, a_view_of_1_1_is_read_with_the_defaults_of_1_1)
{
    size_t size;
    char *view = file_contents(SOURCE_DIR "/tests/engine/golden/bang-mid-gatling.json", &size);
    games_state *state = games_state_from_json(view, size, 0, NULL);
    assert_contains(view_json(state, 0), "ending=death");
    games_state_free(state);
}

/* A line has a spec, the words of seeds 0 to 4, and a hash of the words of 10,000 seeds. */
Test(golden, a_hangman_record_of_format_1_without_a_word_keeps_the_one_that_its_seed_picked)
{
    char *picks = file_contents(SOURCE_DIR "/tests/engine/golden/hangman-picks.lst", NULL);
    int lines = 0;
    for (char *line = strtok(picks, "\n"); line != NULL; line = strtok(NULL, "\n"), lines++) {
        const char *spec = formatted("%.*s", (int)strcspn(line, " "), line), *found = spec;
        uint32_t hash = 0;
        for (int seed = 0; seed < 10000; seed++) {
            char text[128];
            snprintf(text, sizeof text, "libgames 1\ngame %s\nseed %d\nmoves\n", spec, seed);
            games_record *record = record_from_text(text);
            char word[HANGMAN_MAX_WORD + 1];
            hangman_word(hangman_from_const_state(games_record_state(record)), GAMES_EVERYTHING,
                         word, sizeof word);
            found = seed < 5 ? formatted("%s %s", found, word) : found;
            for (const char *letter = word; *letter != '\0'; letter++)
                hash = 31 * hash + (uint32_t)*letter;
            games_record_free(record);
        }
        cr_assert_str_eq(formatted("%s %08x", found, (unsigned)hash), line);
    }
    cr_assert_eq(lines, 6);
}
