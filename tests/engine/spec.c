/* Specs, and the parts of games_state that are the same for every game. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <string.h>

static const char *spec_of(const char *given)
{
    games_state *state = state_from_spec(given, 1);
    char *spec = scratch_memory(256);
    games_state_spec(state, spec, 256);
    games_state_free(state);
    return spec;
}

Test(spec, the_library_lists_each_game_with_its_defaults)
{
    static const char *const specs[][2] = {
        {"ttt", "ttt"},
        {"hangman", "hangman(lang=en,difficulty=normal,tries=8)"},
        {"battleship", "battleship(players=2,width=10,height=10,fleet=5;4;3;3;2,repeats=false,"
                       "touching=true,again=false)"},
        {"bang", "bang(players=4,open=false,sid=true,ending=card,dodge_city=false)"},
        {"mnk", "mnk(width=15,height=15,line=5,gravity=false)"}};
    const size_t count = sizeof specs / sizeof *specs;
    for (size_t i = 0; i < count; i++) {
        cr_assert_str_eq(games_default_spec(i), specs[i][1]);
        cr_assert_str_eq(spec_of(specs[i][0]), specs[i][1]);
        cr_assert_str_eq(spec_of(specs[i][1]), specs[i][1]);
    }
    cr_assert_null(games_default_spec(count));
}

Test(spec, case_spaces_and_order_play_no_part)
{
    cr_assert_str_eq(spec_of(" Bang ( OPEN = True , players=5 ) "),
                     "bang(players=5,open=true,sid=true,ending=card,dodge_city=false)");
    cr_assert_str_eq(spec_of("ttt( )"), "ttt");
}

Test(spec, a_bad_one_gets_its_cause_and_what_is_known)
{
    const struct {
        const char *spec;
        games_status status;
        const char *cause;
    } cases[] = {
        {"chess", GAMES_ERR_UNKNOWN_NAME, "'chess'; known: ttt, hangman, battleship, bang"},
        {"", GAMES_ERR_UNKNOWN_NAME, "known: ttt"},
        {"bang(seats=5)", GAMES_ERR_UNKNOWN_OPTION, "known: players, open, sid"},
        {"ttt(size=4)", GAMES_ERR_UNKNOWN_OPTION, "known: none"},
        {"bang(players=2)", GAMES_ERR_OPTION_VALUE, "from 3 to 7, not '2'"},
        {"bang(players=4294967301)", GAMES_ERR_OPTION_VALUE, "from 3 to 7"},
        {"bang(players=)", GAMES_ERR_OPTION_VALUE, "from 3 to 7"},
        {"bang(open=yes)", GAMES_ERR_OPTION_VALUE, "known: false, true"},
        {"hangman(lang=de)", GAMES_ERR_OPTION_VALUE, "known: en, fr"},
        {"bang(players=4,players=5)", GAMES_ERR_SYNTAX, "given twice"},
        {"bang(players)", GAMES_ERR_SYNTAX, "key=value"},
        {"bang(players=4", GAMES_ERR_SYNTAX, "')'"},
        {"bang(players=4)x", GAMES_ERR_SYNTAX, "')'"},
        {"\033[2J\xff", GAMES_ERR_UNKNOWN_NAME, "'\\u001b[2J\\xff'"},
        {formatted("ttt%1024s", ""), GAMES_ERR_TOO_LARGE, "1024 bytes"},
        {"ttt(a=,a=,a=,a=,a=,a=,a=,a=,a=,a=,a=,a=,a=,a=,a=,a=,a=)", GAMES_ERR_TOO_LARGE, "16"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error;
        cr_assert_null(games_state_new(cases[i].spec, 0, &error));
        assert_status(error.status, cases[i].status);
        assert_contains(error.message, cases[i].cause);
    }
}

Test(state, copies_and_conversions_stay_within_one_game)
{
    games_state *states[4];
    for (size_t i = 0; i < 4; i++)
        states[i] = state_from_spec(games_default_spec(i), 0);
    for (size_t i = 0; i < 4; i++) {
        games_state *state = states[i];
        cr_assert_eq(ttt_board_as_state(ttt_board_from_state(state)), i == 0 ? state : NULL);
        cr_assert_eq(hangman_as_state(hangman_from_state(state)), i == 1 ? state : NULL);
        cr_assert_eq(bs_game_as_state(bs_game_from_state(state)), i == 2 ? state : NULL);
        cr_assert_eq(bang_game_as_state(bang_game_from_state(state)), i == 3 ? state : NULL);
        assert_status(games_state_copy(state, states[(i + 1) % 4]), GAMES_ERR_WRONG_GAME);
        cr_assert_not(games_state_equal(state, states[(i + 1) % 4]));
    }
    for (size_t i = 0; i < 4; i++)
        games_state_free(states[i]);
}

Test(state, text_is_cut_to_any_buffer_as_snprintf_does)
{
    games_state *state = state_from_spec("ttt", 0);
    const char *whole = view_json(state, 0);
    for (size_t size = 1; size <= strlen(whole) + 1; size++) {
        char *buffer = memset(scratch_memory(size + 1), '!', size + 1);
        cr_assert_eq(games_state_json(state, 0, buffer, size), strlen(whole));
        cr_assert(strlen(buffer) == size - 1 && strncmp(buffer, whole, size - 1) == 0);
        cr_assert_eq(buffer[size], '!');
    }
    games_state_free(state);
}

Test(spec, a_spec_may_run_over_several_lines)
{
    games_state *plain = state_from_spec("hangman(lang=fr,tries=3)", 1);
    games_state *spread = state_from_spec("hangman(\r\n\tlang=fr,\n\ttries=3\n)\n", 1);
    cr_assert(games_state_equal(plain, spread));
    games_state_free(spread);
    games_state_free(plain);
}

Test(spec, one_that_an_earlier_release_wrote_gets_the_defaults_of_1_1)
{
    static const char *const cases[][2] = {
        {"ttt", "ttt"},
        {"hangman(word=GARDEN)", "hangman(lang=en,difficulty=normal,tries=8,word=GARDEN)"},
        {"hangman", "hangman(lang=en,difficulty=normal,tries=8)"},
        {"battleship", "battleship(players=2,width=10,height=10,fleet=5;4;3;3;2,repeats=false,"
                       "touching=true,again=false)"},
        {"BANG", "bang(players=4,open=false,sid=true,ending=death,dodge_city=false)"},
        {"bang(ending=card,players=5)",
         "bang(players=5,open=false,sid=true,ending=card,dodge_city=false)"},
        {"mnk", "mnk(width=15,height=15,line=5,gravity=false)"},
        {"chess", ""},
        {"bang(players=9)", ""},
        {"bang(a=,b=,c=,d=,e=,f=,g=,h=,i=,j=,k=,l=,m=,n=,o=,p=)", ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_expect_str_eq(upgraded_spec(cases[i][0]), cases[i][1]);
}
