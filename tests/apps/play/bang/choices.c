/* Making a choice, by numbers or by names, and being told what it did. */
#include "position.h"

#include <games/games.h>

#include <string.h>

static const position armed = {
    .seats = {"life=3 hand=bang:2C,bang:9D,missed:3S,beer:6H,panic:JH,jail:4H in_play=barrel:KS",
              "hand=duel:8C in_play=scope:AS", "hand=saloon:5H", ""},
    .open = true};

Test(bang_choices, list_each_playable_kind_once_and_the_end_last)
{
    assert_contains(play_from(armed, "quit\n").out,
                    "[Player 1] It is your turn: play a card, or end your turn.\n"
                    "  1. Play BANG! 2♣...\n  2. Play Beer 6♥\n  3. Play Panic! J♥...\n"
                    "  4. Play Jail 4♥...\n  5. End your turn (then discard 3 cards)\n> ");
}

Test(bang_choices, numbers_names_and_a_records_name_make_the_same_move)
{
    static const char *const inputs[] = {"1\n2",        "bang\nplayer 4",   "BANG! at Player 4",
                                         "play bang 4", "play bang:2C 3",   "bang 2♣ player 4",
                                         "3\n0\n1\n2",  "jail\nback\n1\n2", "panic\nbang player 4"};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
        cr_assert_str_eq(moves_after(armed, inputs[i]), "play bang:2C 3\n", "%s", inputs[i]);
}

Test(bang_choices, a_rank_and_suit_pick_one_card_of_a_kind)
{
    cr_assert_str_eq(moves_after(armed, "bang 9d\n2"), "play bang:9D 3\n");
}

Test(bang_choices, french_names_work_with_or_without_accents)
{
    cr_assert_str_eq(moves_after(armed, "biere"), "play beer:6H\n");
    cr_assert_str_eq(moves_after(armed, "jouer BIÈRE"), "play beer:6H\n");
}

Test(bang_choices, a_label_can_be_typed_as_it_is_shown)
{
    cr_assert_str_eq(moves_after(armed, "Play Panic! J♥ on Player 2's Scope A♠"),
                     "play panic:JH 1 scope:AS\n");
    position french = armed;
    french.flags = "--lang fr";
    cr_assert_str_eq(moves_after(french, "Jouer Braquage! V♥ sur Joueur 2 main"),
                     "play panic:JH 1 hand\n");
}

Test(bang_choices, a_players_name_alone_lists_the_moves_at_them_and_plays_none)
{
    position start = {.seats = {"hand=bang:2C"}, .open = true};
    assert_contains(play_from(start, "player 2\nquit\n").out,
                    "  1. Play BANG! 2♣ on Player 2\n  0. Back\n");
    cr_assert_str_eq(moves_after(start, "player 2"), "");
}

Test(bang_choices, against_a_single_opponent_only_what_to_take_is_asked)
{
    position start = {
        .seats = {"hand=panic:JH", "hand=duel:8C in_play=scope:AS", "life=0", "life=0"},
        .open = true};
    cr_assert_str_eq(moves_after(start, "panic\nscope"), "play panic:JH 1 scope:AS\n");
}

Test(bang_choices, a_panic_asks_whom_then_what)
{
    cr_assert_str_eq(moves_after(armed, "panic\nplayer 2\nhand"), "play panic:JH 1 hand\n");
    cr_assert_str_eq(moves_after(armed, "panic player 2's scope"), "play panic:JH 1 scope:AS\n");
    cr_assert_str_eq(moves_after(armed, "panic my barrel"), "play panic:JH 0 barrel:KS\n");
}

Test(bang_choices, a_lone_target_is_asked_for_until_one_opponent_is_left)
{
    position start = {.seats = {"hand=bang:2C", "in_play=mustang:8H"}, .open = true};
    cr_assert_str_eq(moves_after(start, "bang"), "");
    start = (position){.seats = {"hand=bang:2C", "", "life=0", "life=0"}, .open = true};
    cr_assert_str_eq(moves_after(start, "bang"), "play bang:2C 1\n");
}

Test(bang_choices, an_illegal_choice_gets_the_librarys_reason_and_costs_nothing)
{
    static const struct {
        const char *line;
        games_status reason;
    } cases[] = {{"bang player 3", GAMES_ERR_TARGET_TOO_FAR},
                 {"bang me", GAMES_ERR_TARGET_SELF},
                 {"missed", GAMES_ERR_ONLY_AN_ANSWER},
                 {"gatling", GAMES_ERR_NOT_IN_HAND},
                 {"beer 7h", GAMES_ERR_NOT_IN_HAND},
                 {"beer player 2", GAMES_ERR_TAKES_NO_TARGET},
                 {"panic player 4", GAMES_ERR_NOTHING_TO_TAKE},
                 {"panic player 2 barrel", GAMES_ERR_NOT_IN_PLAY},
                 {"discard beer", GAMES_ERR_NOT_NOW},
                 {"pass", GAMES_ERR_NOT_NOW},
                 {"play bang:2C", GAMES_ERR_NEEDS_TARGET}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = play_from(armed, formatted("%s\nsave out\nquit\n", cases[i].line));
        assert_contains(run.out, games_status_message(cases[i].reason));
        cr_assert_str_eq(saved_moves(), "", "%s", cases[i].line);
    }
}

Test(bang_choices, a_second_bang_is_refused_before_its_target_is_asked_for)
{
    assert_contains(play_from(armed, "bang player 4\nbang\nquit\n").out,
                    games_status_message(GAMES_ERR_SECOND_BANG));
}

Test(bang_choices, nonsense_gets_the_question_again)
{
    program_result run = play_from(
        armed, "\n6\n-1\nxyzzy\nbang nobody\n99999999999999999999999\n\033[2J\nsave out\nquit\n");
    cr_assert_eq(occurrences(run.out, "Type a number from 1 to 5"), 7);
    cr_assert_eq(occurrences(run.out, "It is your turn"), 8);
    cr_assert_str_eq(saved_moves(), "");
}

Test(bang_choices, the_numbers_of_a_hint_play_the_move_that_it_names)
{
    position shot = {.seats = {"hand=duel:2C", "", "life=1", "life=1"}, .open = true};
    for (int seed = 0; seed < 6; seed++) {
        shot.flags = formatted("--seed %d", seed);
        const char *hint = strstr(play_from(shot, "hint\nquit\n").out, "Hint: ");
        cr_assert_not_null(hint);
        const char *target = strstr(hint, "Player ");
        if (target == NULL) {
            assert_contains(hint, "End your turn. Choose 2.");
            continue;
        }
        int seat = target[strlen("Player ")] - '1';
        assert_contains(hint, formatted("Choose 1, then %d.", seat));
        cr_assert_str_eq(moves_after(shot, formatted("1\n%d", seat)),
                         formatted("play duel:2C %d\n", seat));
    }
}

Test(bang_choices, a_hint_in_a_draft_starts_from_there_and_names_cards_alike_once)
{
    position shot = {.seats = {"hand=duel:2C,duel:3C", "life=1", "life=1", "life=1"}, .open = true};
    const char *hints = strstr(play_from(shot, "1\nhint\nquit\n").out, "Hint: ");
    cr_assert_not_null(hints);
    assert_contains(hints, "on Player 2. Choose 1. (");
    cr_assert_eq(occurrences(hints, "Duel 2♣ on Player 2"), 1);
    cr_assert_eq(occurrences(hints, "Or: "), 2);
}

Test(bang_choices, kit_tells_two_cards_of_one_kind_apart)
{
    position kit = {.seats = {"character=kit_carlson"}, .from_start = true, .open = true};
    assert_contains(play_from(kit, "quit\n").out, "3. Put back Beer");
    cr_assert_str_eq(moves_after(kit, "beer"), "");
    cr_assert_str_eq(moves_after(kit, "beer 3h"), "return beer:3H\n");
}

Test(bang_choices, jesse_and_pedro_name_where_they_draw)
{
    position start = {
        .seats = {"character=jesse_jones", "hand=duel:8C"}, .from_start = true, .open = true};
    cr_assert_str_eq(moves_after(start, "player 2"), "draw 1\n");
    cr_assert_str_eq(moves_after(start, "deck"), "draw deck\n");
    start.seats[0] = "character=pedro_ramirez in_play=dynamite:2H";
    cr_assert_str_eq(moves_after(start, "discard"), "draw discard\n");
    cr_assert_str_eq(moves_after(start, "beer"), "draw discard\n");
}

Test(bang_help, explains_cards_characters_roles_and_players)
{
    position start = {.seats = {"", "character=willy_the_kid"}, .open = true};
    const char *out = play_from(start, "help cat\nhelp Slab the Killer\nhelp outlaw\n"
                                       "help player 2\nhelp nothing\nhelp\nquit\n")
                          .out;
    assert_contains(out, formatted("Cat Balou: %.30s", bang_kind_help(BANG_CAT_BALOU, "en")));
    assert_contains(out, "\nSlab the Killer: ");
    cr_assert_eq(occurrences(out, "\nOutlaw: "), 2);
    assert_contains(out, "\nWilly the Kid: ");
    assert_contains(out, "No single card");
    assert_contains(out, "save FILE");
}

Test(bang_narration, merges_a_run_of_draws_and_speaks_to_the_only_person)
{
    position start = {.seats = {"hand=wells_fargo:3H"}, .flags = "--vs computer"};
    assert_contains(play_from(start, "1\nquit\n").out,
                    "   You play Wells Fargo.\n   You draw Beer 2♥, Beer 3♥ and Beer 4♥.\n");
    start.flags = "--vs computer --lang fr";
    assert_contains(play_from(start, "1\nquit\n").out,
                    "   Vous piochez Bière 2♥, Bière 3♥ et Bière 4♥.\n");
}

Test(bang_narration, a_death_shows_the_role_and_the_end_shows_them_all)
{
    position start = {.seats = {"hand=gatling:2C", "life=1", "", "life=1"},
                      .flags = "--vs computer"};
    program_result run = play_from(start, "gatling\n");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "You kill Player 2, who was an Outlaw!\n   You earn three cards");
    assert_contains(run.out, "Renegade  dead\n");
    assert_contains(run.out, "You have won! The Sheriff and the Deputy win, because");
}

Test(bang_table, is_shown_again_only_once_it_has_changed)
{
    position start = {.seats = {"life=1 hand=stagecoach:9S,scope:AS,missed:2C"},
                      .flags = "--vs computer"};
    static const struct {
        const char *input;
        size_t tables, hands;
    } cases[] = {{"", 1, 1},        {"stagecoach\n", 1, 2},       {"end\nmissed\n", 1, 3},
                 {"scope\n", 2, 2}, {"stagecoach\nbeer\n", 2, 3}, {"show\n", 2, 2}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *out = play_from(start, formatted("%squit\n", cases[i].input)).out;
        cr_assert_eq(occurrences(out, "Life Hand"), cases[i].tables, "%s", cases[i].input);
        cr_assert_eq(occurrences(out, "Your hand"), cases[i].hands, "%s", cases[i].input);
    }
}

Test(bang_undo, takes_back_a_move_in_an_open_game_only)
{
    cr_assert_str_eq(moves_after(armed, "beer\nbang player 4\nundo"), "play beer:6H\n");
    position secret = armed;
    secret.open = false;
    cr_assert_str_eq(moves_after(secret, "\nbeer\nundo"), "play beer:6H\n");
}
