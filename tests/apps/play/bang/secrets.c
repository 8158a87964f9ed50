/* Who is shown what. */
#include "position.h"

#include <string.h>

static const position table = {.seats = {"hand=bang:2C,panic:JH,saloon:5H",
                                         "hand=missed:3S,indians:KD", "hand=gatling:10H",
                                         "hand=winchester:8S"}};

/* What follows the `n`th change of player, up to the next one. */
static const char *screen(const char *out, int n)
{
    static const char mark[] = "Pass the terminal to";
    for (; n > 0; n--) {
        out = strstr(out, mark);
        cr_assert_not_null(out);
        out += strlen(mark);
    }
    const char *end = strstr(out, mark);
    return end != NULL ? formatted("%.*s", (int)(end - out), out) : out;
}

Test(bang_secrets, each_person_sees_their_own_hand_and_role_alone)
{
    const char *out =
        play_from(table, "\nbang player 2\n\nhelp player 1\nhelp player 3\nquit\n").out;
    assert_contains(screen(out, 1), "Saloon 5♥");
    assert_lacks(screen(out, 1), "Indians");
    assert_lacks(screen(out, 1), "Outlaw  ");
    assert_contains(screen(out, 2), "Indians! K♦");
    assert_contains(screen(out, 2), "Outlaw  ");
    assert_contains(screen(out, 2), "Player 1 shoots at you with a BANG!");
    assert_lacks(screen(out, 2), "Saloon");
    assert_lacks(out, "Gatling");
    assert_lacks(out, "Deputy  ");
    assert_lacks(out, "Deputy: ");
}

Test(bang_secrets, nothing_shows_before_the_next_person_is_ready)
{
    program_result run = play_from(table, "\nbang player 2\nhint\nhelp player 2\n");
    cr_assert_eq(run.status, 1);
    assert_contains(screen(run.out, 2), "No hint until the next player is at the keyboard.");
    assert_lacks(screen(run.out, 2), "Missed");
    assert_lacks(screen(run.out, 2), "Outlaw");
}

Test(bang_secrets, a_stolen_card_is_named_to_the_two_seats_alone)
{
    const char *out = play_from(table, "\npanic player 4\nend\n\nquit\n").out;
    assert_contains(screen(out, 1), "You take Winchester 8♠ from Player 4.");
    assert_contains(screen(out, 1), "Player 2 draws 2 cards.");
    assert_lacks(screen(out, 1), "Beer");
    assert_contains(screen(out, 2), "Player 1 takes a card from Player 4.");
    assert_contains(screen(out, 2), "You draw Beer 2♥ and Beer 3♥.");
    assert_lacks(screen(out, 2), "Winchester");
}

Test(bang_secrets, a_bots_hand_and_role_are_hidden)
{
    position start = table;
    start.flags = "--vs computer";
    const char *out = play_from(start, "quit\n").out;
    assert_contains(out, "Saloon 5♥");
    assert_lacks(out, "Indians");
    assert_lacks(out, "Deputy  ");
    assert_lacks(out, "Pass the terminal");
}

Test(bang_secrets, an_open_game_shows_everything_on_one_screen)
{
    position start = table;
    start.open = true;
    const char *out = play_from(start, "bang player 2\nquit\n").out;
    assert_contains(out, "hand: Gatling 10♥");
    assert_contains(out, "Deputy  ");
    assert_lacks(out, "Pass the terminal");
}
