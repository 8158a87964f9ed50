/* The JSON reader's refusals, and keys. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

static games_error refusal_of_text(const char *text, size_t size)
{
    games_error error;
    /* A copy with no NUL after it, so that a sanitizer sees a read past the end. */
    char *bare = memcpy(malloc(size + (size == 0)), text, size);
    cr_assert_null(games_state_from_json(bare, size, 0, &error), "%.200s", text);
    free(bare);
    return error;
}

Test(from_json, text_that_is_not_json_gets_its_place)
{
    static const char *const texts[] = {"",
                                        "{",
                                        "[1,]",
                                        "{\"a\":1,}",
                                        "{a:1}",
                                        "{\"a\" 1}",
                                        "01",
                                        "-",
                                        "1.",
                                        "1e",
                                        "1e+",
                                        "tru",
                                        "{} {}",
                                        "\"a",
                                        "\"\\x\"",
                                        "\"\\u12\"",
                                        "\"\\ud83e\"",
                                        "\"\\udd20\\ud83e\"",
                                        "\"\\ud83e\\u0041\"",
                                        "\"\\ud83e\\ue000\"",
                                        "\"\n\"",
                                        "\"\xff\"",
                                        "\"\\",
                                        "\"\\u"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_status(refusal_of_text(texts[i], strlen(texts[i])).status, GAMES_ERR_SYNTAX);
    assert_status(refusal_of_text("\"\\u00\0"
                                  "0\"",
                                  8)
                      .status,
                  GAMES_ERR_SYNTAX);
    games_error error = refusal_of_text("{\n  \"moves\": 1,\n  oops}", 23);
    cr_assert(error.line == 3 && error.column == 3, "%d:%d", error.line, error.column);
    assert_contains(error.message, "'oops}'");
    assert_contains(refusal_of_text("[1.5E-3, false]", 15).message, "must be a JSON object");
}

Test(from_json, an_escaped_line_end_does_not_move_a_fault)
{
    const char *text = "[\"\\n\\u000a\", \"\\t\\q\"]";
    games_error error = refusal_of_text(text, strlen(text));
    cr_assert(error.line == 1 && error.column == 17, "%d:%d", error.line, error.column);
}

Test(from_json, every_beginning_of_a_view_is_refused)
{
    games_state *state = state_from_spec("battleship(width=3,height=2,fleet=2)", 0);
    const char *view = view_json(state, 0);
    for (size_t size = 0; size < strlen(view); size++)
        assert_status(refusal_of_text(view, size).status, GAMES_ERR_SYNTAX);
    games_state_free(state);
}

Test(from_json, names_a_size_that_counts_the_final_nul)
{
    assert_contains(refusal_of_text("{}", sizeof "{}").message, "NUL");
}

Test(from_json, has_limits_of_size_and_depth)
{
    char *text = memset(malloc(GAMES_MAX_JSON + 1), '[', GAMES_MAX_JSON + 1);
    assert_contains(refusal_of_text(text, GAMES_MAX_JSON + 1).message, "2097152 bytes");
    assert_contains(refusal_of_text(text, GAMES_MAX_JSON).message, "16 deep");
    assert_status(refusal_of_text(text, 17).status, GAMES_ERR_TOO_LARGE);
    assert_status(refusal_of_text(text, 16).status, GAMES_ERR_SYNTAX);
    free(text);
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    cr_assert_not_null(at, "no %s in %s", old, text);
    return formatted("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

#define TTT "game ttt\nmoves\n0,0"
#define HANGMAN "game hangman(word=garden,tries=2)\nmoves\nA\nZ"
#define SOLO                                                                                       \
    "game battleship(players=1,width=4,height=2,fleet=2;1)\nship A0 h\nship D1 "                   \
    "h\nmoves\nA0\nC0\nD1"
#define MATCH "game battleship(width=3,height=2,fleet=2)\nmoves\nplace A0 h\nplace A1 h\nA1\nC1"
#define HOUSE                                                                                      \
    "game battleship(width=4,height=2,fleet=2;1,touching=false,again=true)\nmoves\n"               \
    "place A0 h\nplace D1 h\nplace A1 h\nplace D0 h\nA1\nC0\nA0"
#define BANG                                                                                       \
    "game bang\nseat 0 role=sheriff hand=bang:2C,beer:3C\nseat 1 role=outlaw hand=missed:4S\n"     \
    "seat 2 role=outlaw character=kit_carlson in_play=scope:5D\nseat 3 role=renegade life=0\n"     \
    "draw duel:6H\nturn 0 play\nmoves\nplay bang:2C 1"

/* A game, a change to the view of seat 0, and the field that is then blamed. */
static const char *const lies[][4] = {
    {TTT, "\"over\":false", "\"over\":true ", "'over'"},
    {TTT, "\"winners\":[]", "\"over\":false", "'over'"},
    {TTT, "\"viewer\":0,", "", "'viewer' is missing"},
    {TTT, "\"viewer\":0", "\"viewer\":2", "'viewer'"},
    {TTT, "\"viewer\":0", "\"viewer\":\"me\"", "'viewer'"},
    {TTT, "\"spec\":\"ttt\"", "\"spec\":\"chess\"", "'spec'"},
    {TTT, "\"game\":\"ttt\"", "\"game\":\"bang\"", "'game'"},
    {TTT, "\"moves\":1", "\"moves\":1,\"moves\":1", "'moves' comes twice"},
    {TTT, "\"moves\":1", "\"moves\":1.5", "'moves'"},
    {TTT, "\"moves\":1", "\"moves\":1e1", "'moves'"},
    {TTT, "\"moves\":1", "\"moves\":-1", "'moves'"},
    {TTT, "\"over\":false", "\"over\":true", "'over'"},
    {TTT, "\"X##\"", "\"XX#\"", "'board': "},
    {TTT, "\"X##\"", "\"X#?\"", "'board[0]'"},
    {TTT, "\"X##\"", "\"X\\u0000#\"", "'board[0]'"},
    {TTT, "\"X##\"", "\"X###\"", "'board[0]'"},
    {TTT, "\"legal\":[]", "\"legal\":[\"1,1\"]", "'legal'"},
    {TTT, "\"over\"", "\"snapshot\":{\"version\":\"0\"},\"over\"", "'snapshot'"},
    {TTT, "\"board\":[\"X##\",\"###\",\"###\"]", "\"board\":\"X##\"", "'board'"},
    {HANGMAN, "\"_A____\"", "\"_A_?__\"", "'pattern'"},
    {HANGMAN, "\"_A____\"", "\"\"", "'pattern'"},
    {HANGMAN, "\"_A____\"", "\"GA____\"", "'pattern'"},
    {HANGMAN, "\"AZ\"", "\"AZZ\"", "'tried'"},
    {HANGMAN, "\"AZ\"", "\"AZYX\"", "'tried'"},
    {HANGMAN, "\"tries_left\":1", "\"tries_left\":2", "'tries_left'"},
    {SOLO, "\"result\":\"miss\"", "\"result\":\"sunk\"", "'grids[0].shots[1]'"},
    {SOLO, "\"result\":\"miss\"", "\"result\":\"hit\"", "'grids[0].shots'"},
    {SOLO, "\"x\":2", "\"x\":0", "'grids[0].shots[1]'"},
    {SOLO, "\"x\":2", "\"x\":4", "'grids[0].shots[1].x'"},
    {SOLO, "\"placed\":true", "\"placed\":false", "'grids[0].ships'"},
    {SOLO, "\"moves\":3", "\"moves\":4", "'moves'"},
    {SOLO, "\"visible\":false", "\"visible\":0", "'grids[0].visible'"},
    {SOLO, "\"result\":\"miss\"", "\"result\":null", "'grids[0].shots[1].result'"},
    {SOLO, "\"x\":2,", "", "'grids[0].shots[1].x' is missing"},
    {SOLO, "\"result\":\"miss\",\"ship\":null", "\"result\":\"sunk\",\"ship\":1",
     "'grids[0].shots[2]'"},
    {MATCH, "\"shots_fired\":[1,1]", "\"shots_fired\":[1,0]", "'shots_fired'"},
    {MATCH, "\"x\":0,\"y\":0,\"orientation\"", "\"x\":2,\"y\":0,\"orientation\"",
     "'grids[0].ships[0].position': "},
    {MATCH, "\"to_move\":0", "\"to_move\":1", "'to_move'"},
    {"game battleship(width=3,height=2,fleet=3)\nmoves\nplace A0 h\nplace A1 h\nA0\nA0\nA1",
     "again=false)", "again=true)", "'shots_fired'"},
    {HOUSE, "\"to_move\":1", "\"to_move\":0", "'to_move'"},
    {HOUSE, "\"result\":\"miss\"", "\"result\":\"hit\"", "'grids[1].shots'"},
    {HOUSE, "\"x\":3,\"y\":1,\"orientation\"", "\"x\":2,\"y\":1,\"orientation\"",
     "'grids[0].ships[1].position': Ships may not touch"},
    {BANG, "\"outlaw\":2", "\"outlaw\":1", "'role_count'"},
    {BANG, "\"role\":null", "\"role\":\"outlaw\"", "'seats[1].role'"},
    {BANG, "\"role\":null", "\"role\":\"sheriff\"", "'seats[1].role'"},
    {BANG, "\"character\":\"none\"", "\"character\":\"kit_carlson\"", "'seats[2].character': "},
    {BANG, "\"character\":\"none\"", "\"character\":\"vera_custer\"", "'seats[0].character'"},
    {BANG, "\"copies\":null", "\"copies\":\"kit_carlson\"", "'seats[0].copies': "},
    {BANG, "\"life\":5", "\"life\":6", "'seats[0].life'"},
    {BANG, "\"life\":5", "\"life\":0", "'seats[0].life'"},
    {BANG, "\"in_play\":[]", "\"in_play\":[\"duel:6H\"]", "'seats[0].in_play': "},
    {BANG, "\"discard\":[\"bang:2C\"]", "\"discard\":[\"bang:3C\"]", "'discard[0]'"},
    {BANG, "\"discard\":[\"bang:2C\"]", "\"discard\":[\"bong:2C\"]", "'discard[0]'"},
    {BANG, "\"draw_count\":1", "\"draw_count\":0", "'draw_count'"},
    {BANG, "\"draw_count\":1", "\"draw_count\":2", "'draw_count'"},
    {BANG, "\"deck\":{", "\"deck\":{\"knife\":[\"2C\"],", "'deck'"},
    {BANG, "[\"6H\"]", "[\"1H\"]", "'deck.duel[0]'"},
    {BANG, "\"type\":\"shot\"", "\"type\":\"duel\"", "'question'"},
    {BANG, "\"count\":1}", "\"count\":2}", "'question'"},
    {BANG, "\"move\":\"play bang:2C 1\"", "\"move\":\"play bang:2C\"", "'pending.move'"},
    {BANG, "\"cards_owed\":0", "\"cards_owed\":1", "'question'"},
    {BANG, "\"reshuffle\":null",
     "\"reshuffle\":{\"left_out\":{\"duel\":[\"6H\"]},\"in_hands\":[[0,0],[0,0],[0,0],[0,0]],"
     "\"lifted\":[0,0]}",
     "'reshuffle'"},
};

Test(from_json, an_impossible_view_is_refused_with_its_field)
{
    for (size_t i = 0; i < sizeof lies / sizeof *lies; i++) {
        games_record *record = record_from_text(formatted("libgames 2\n%s", lies[i][0]));
        const char *view =
            replaced(view_json(games_record_state(record), 0), lies[i][1], lies[i][2]);
        games_error error = refusal_of_text(view, strlen(view));
        cr_expect(strstr(error.message, lies[i][3]) != NULL, "%s: %s", lies[i][2], error.message);
        games_record_free(record);
    }
}

Test(from_json, takes_tabs_and_any_escape_in_a_field_that_it_does_not_know)
{
    games_state *state = state_from_spec("ttt", 0);
    const char *view = replaced(view_json(state, 0), "{", "{\n\t\"note\":\t\"\\ufb01\",");
    games_state *read = games_state_from_json(view, strlen(view), 0, NULL);
    cr_assert(games_state_equal(read, state));
    games_state_free(read);
    games_state_free(state);
}

Test(from_json, takes_a_byte_order_mark_and_a_whole_number_with_a_point)
{
    games_state *state = state_from_spec("ttt", 0);
    const char *view = formatted("\xef\xbb\xbf%s\r\n",
                                 replaced(view_json(state, 0), "\"moves\":0", "\"moves\":0.00"));
    games_state *read = games_state_from_json(view, strlen(view), 0, NULL);
    cr_assert(games_state_equal(read, state));
    games_state_free(read);
    games_state_free(state);
}

Test(from_json, takes_any_order_of_keys_and_a_spec_shorter_than_its_own)
{
    games_state *state = state_from_spec("mnk", 0);
    const char *view = view_json(state, 0);
    char spec[GAMES_MAX_SPEC + 1];
    games_state_spec(state, spec, sizeof spec);
    const char *const texts[] = {
        replaced(view, spec, "mnk"),
        replaced(view, "\"to_move\":0,\"over\":false", "\"\\u006fver\":false,\"to_move\":0")};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        games_state *read = games_state_from_json(texts[i], strlen(texts[i]), 0, NULL);
        cr_assert_not_null(read, "%s", texts[i]);
        cr_assert_str_eq(view_json(read, 0), view);
        games_state_free(read);
    }
    games_state_free(state);
}

Test(from_json, a_snapshot_of_another_version_is_refused)
{
    char text[1024];
    games_state *state = state_from_spec("ttt", 0);
    games_state_snapshot(state, text, sizeof text);
    const char *older = replaced(text, games_version(), "0.9.0");
    assert_contains(refusal_of_text(older, strlen(older)).message, "from libgames 0.9.0");
    games_state_free(state);
}

static void gather_keys(const games_state *state, uint64_t *keys, size_t *count)
{
    uint64_t key = games_state_key(state, 0);
    for (size_t i = 0; i < *count; i++)
        if (keys[i] == key)
            return;
    cr_assert_lt(*count, 6000);
    keys[(*count)++] = key;
    games_action legal[9];
    for (size_t i = games_state_legal(state, legal, 9); i > 0; i--) {
        games_state *next = games_state_clone(state, NULL);
        games_state_apply(next, legal[i - 1]);
        gather_keys(next, keys, count);
        games_state_free(next);
    }
}

Test(key, tic_tac_toe_has_5478)
{
    static uint64_t keys[6000];
    size_t count = 0;
    games_state *state = state_from_spec("ttt", 0);
    gather_keys(state, keys, &count);
    cr_assert_eq(count, 5478);
    games_state_free(state);
}

static bool transposes(const char *start, const char *first, const char *second, int viewer)
{
    games_record *a =
        record_from_text(formatted("libgames 2\n%s\nmoves\n%s\n%s", start, first, second));
    games_record *b =
        record_from_text(formatted("libgames 2\n%s\nmoves\n%s\n%s", start, second, first));
    bool same = games_state_key(games_record_state(a), viewer) ==
                games_state_key(games_record_state(b), viewer);
    games_record_free(a);
    games_record_free(b);
    return same;
}

Test(key, keeps_the_order_of_hits_that_tells_where_a_wreck_lies)
{
    static const char *const fleet =
        "game battleship(players=1,width=6,height=3,fleet=2;3)\nship B1 h\nship D0 v";
    /* After D1, the sinking shot C1 could have ended a ship on either side. */
    cr_assert_not(transposes(fleet, "D1", "B1\nC1", 0));
    cr_assert(transposes(fleet, "D1", "B1\nC1", GAMES_EVERYTHING));
    cr_assert(transposes(fleet, "D0", "B1\nC1", 0));
}

Test(key, forgets_the_order_of_moves_where_the_rules_do)
{
    static const char *const bang =
        "game bang\nseat 0 role=sheriff hand=beer:2C,beer:3C,scope:4C,barrel:5C\n"
        "seat 1 role=outlaw character=%s\nseat 2 role=outlaw\nseat 3 role=renegade\nturn 0 play";
    for (int viewer = GAMES_EVERYTHING; viewer <= 0; viewer++) {
        cr_assert(transposes("game hangman(word=garden)", "A", "Z", viewer));
        cr_assert(transposes("game battleship(players=1,fleet=2;1)\nship A0 h\nship D1 h", "A0",
                             "B0\nC0", viewer));
        cr_assert(transposes(formatted(bang, "none"), "play scope:4C", "play barrel:5C", viewer));
        cr_assert(transposes(formatted(bang, "none"), "play beer:2C", "play beer:3C", viewer));
        cr_assert_not(
            transposes(formatted(bang, "pedro_ramirez"), "play beer:2C", "play beer:3C", viewer));
        cr_assert_not(transposes("game ttt", "0,0", "1,1", viewer));
    }
}

Test(from_json, a_view_whose_spec_gives_a_secret_is_refused)
{
    games_state *state = state_from_spec("hangman(word=MAISON)", 0);
    const char *view = view_json(state, 0), *end = strchr(view, ')');
    const char *edited = formatted("%.*s,word=ZZ%s", (int)(end - view), view, end);
    games_error error;
    cr_assert_null(games_state_from_json(edited, strlen(edited), 0, &error));
    assert_contains(error.message, "'spec'");
    games_state_free(state);
}
