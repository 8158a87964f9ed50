#include "games.h"

#include <string.h>

static size_t longest_line(const char *text)
{
    size_t longest = 0;
    for (size_t length; *text != '\0'; text += length + 1) {
        length = strcspn(text, "\n");
        longest = length > longest ? length : longest;
    }
    return longest;
}

Test(views, text_fits_80_columns)
{
    static char text[16384];
    size_t longest = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        games_state *state = varied_game(seed, seed % 3 == 0);
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        while (games_state_moves(state) < MOVE_CAP && play_at_random(state, &rng)) {
            games_state_text(state, games_state_moves(state) % 2 ? 0 : GAMES_EVERYTHING, text,
                             sizeof text);
            longest = longest_line(text) > longest ? longest_line(text) : longest;
        }
        games_state_free(state);
    }
    cr_assert_leq(longest, 80);
}

Test(views, a_name_reaches_the_text_escaped_and_within_its_line)
{
    char bells[GAMES_MAX_NAME + 1] = "";
    memset(bells, '\a', GAMES_MAX_NAME);
    bang_setup *setup = bang_setup_new(4, NULL);
    assert_ok(bang_setup_name(setup, 0, bells));
    assert_ok(bang_setup_name(setup, 1, "a\x1b[2Jb"));
    bang_game *game = bang_game_new_from_setup(setup, 0, NULL);
    const char *text = view_text(bang_game_as_state(game), 0);
    assert_contains(text, "a\\u001b[2Jb\n");
    assert_lacks(text, "\a");
    cr_assert_leq(longest_line(text), 80);
    bang_game_free(game);
    bang_setup_free(setup);
}

Test(views, json_tells_what_is_asked_and_for_which_card)
{
    games_record *record = record_from_text(
        position("hand=gatling:2C", "character=lucky_duke in_play=barrel:2C,mustang:2C", "", "",
                 "draw beer:2H,duel:3S\nturn 0 play\nmoves\nplay gatling:2C"));
    const char *json = view_json(games_record_state(record), 0);
    assert_contains(json, "\"question\":{\"type\":\"flip\",\"seat\":1,\"other\":null,"
                          "\"cause\":\"barrel\",\"count\":0},\"resolving\":\"gatling\"");
    assert_contains(json, "\"offered_count\":2,\"offered\":[\"beer:2H\",\"duel:3S\"]");
    assert_contains(json, "\"in_play\":[\"barrel:2C\",\"mustang:2C\"],\"range\":1,\"distance\":2");
    games_record_free(record);
}

Test(views, a_flip_for_a_jail_resolves_no_played_card)
{
    games_record *record =
        record_from_text(position("", "character=lucky_duke in_play=jail:2C", "", "",
                                  "draw beer:2H,duel:3S\nturn 1 start\nmoves"));
    assert_contains(view_json(games_record_state(record), 0),
                    "\"cause\":\"jail\",\"count\":0},\"resolving\":null");
    games_record_free(record);
}
