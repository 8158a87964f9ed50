/* games-play. */
#include "apps/play/terminal/terminal.h"
#include "games.h"

#include <games/games.h>

TestSuite(games_play, .init = copy_games);

static const char *played(const char *arguments, const char *typed)
{
    program_result run = run_command(formatted("games-play %s", arguments), typed);
    cr_assert_eq(run.status, 0, "%s: %s", arguments, run.err);
    return run.out;
}

Test(games_play, without_a_spec_it_plays_the_only_loaded_game_or_lists_them_all)
{
    assert_contains(played("--game nim.so", "quit\n"), "Heaps: 3, 4, 5");
    const char *list = played("--game nim.so --game lots.so", "");
    assert_contains(list, "  ttt ");
    assert_contains(list, "  lots            Take a lot.");
    assert_contains(played("--lang fr", ""), "Indiquez un de ces jeux");
}

Test(games_play, every_built_in_game_is_played_from_the_menu)
{
    for (size_t i = 0; games_default_spec(i) != NULL; i++) {
        const char *spec = games_default_spec(i);
        played(formatted("'%s' --level random --seed 1", spec), "1\n1\nsave game\nquit\n");
        assert_lacks(output_of("games-replay --json game"), "\"moves\":0,");
    }
}

Test(games_play, a_move_is_typed_by_name_or_number_and_can_be_taken_back)
{
    const char *out = played("--game nim.so 'nim(heaps=2;1)' --vs human",
                             "3\nundo\nTAKE 1  from 1\ntake 2 from 1\n9\nnope\n#2\n1\n");
    assert_contains(out, "Player 1 plays take 1 from 2.");
    assert_contains(out, "Move taken back.");
    assert_contains(out, "That move is not legal now.");
    assert_contains(out, "The menu goes from 1 to 2.");
    assert_contains(out, "That is not a move of this game.");
    assert_contains(out, "Player 1 wins.");
}

Test(games_play, a_move_is_typed_by_its_label)
{
    const char *dice = "--game liars_dice.so --seed 1 --level random";
    played(dice, "2 × 3\ncall it a LIE\nsave game\nquit\n");
    assert_contains(output_of("cat game"), "\nbid 2 3\n");
    assert_contains(output_of("cat game"), "\ncall\n");
    played(dice, "2 ×\nsave part\nquit\n");
    assert_lacks(output_of("cat part"), "bid");
}

Test(games_play, a_number_that_can_name_a_move_never_picks_from_the_menu)
{
    const char *out =
        played("--game lots.so --vs human --option players=3", "5\n1\n#5\nshow\n#200\n");
    assert_contains(out, "Player 1 plays 5.");
    assert_contains(out, "such as #1");
    assert_contains(out, "Player 2 plays 195.");
    assert_contains(out, "Player 3 plays show.");
    assert_contains(out, "Score of Player 2: +0.95\n");
}

Test(games_play, a_long_menu_comes_in_pages_and_is_searched)
{
    assert_lacks(played("--game lots.so", "quit\n"), "#61 ");
    const char *paged = played("--game lots.so", "\n\n\n\nquit\n");
    assert_contains(paged, "181 to 200 of 200 moves");
    cr_assert_eq(occurrences(paged, "1 to 60 of 200 moves"), 2);
    assert_contains(played("--game lots.so", "sho\nquit\n"), "> #200 show\n");
}

Test(games_play, a_lone_person_still_sees_their_own_secrets_at_the_end)
{
    const char *out = played("--game liars_dice.so --option dice=1 --seed 3", "bid 2 6\n");
    assert_contains(strstr(out, "out of dice"), "Dice:\n  You: ");
}

Test(games_play, a_saved_game_resumes_with_its_bots)
{
    played("--game liars_dice.so --seed 1 --level random", "bid 1 1\nsave game\nquit\n");
    const char *out = played("--game liars_dice.so --resume game --lang fr", "annuler\nquitter\n");
    assert_contains(out, "Robot : caché");
    assert_contains(out, "un jeu qui a des secrets");
    assert_refused("games-play --game liars_dice.so --resume game ttt", 1, "a game of liars_dice");
    assert_refused("games-play --resume game 'mnk(line=4)'", 2, "does not go with --resume");
}

Test(games_play, even_the_first_person_sees_their_deal_only_after_a_hand_over)
{
    terminal on = start_on_terminal("games-play --game liars_dice.so --vs human", 80);
    assert_lacks(expect(&on, "Press Enter when ready"), "Dice");
    type(&on, "\n");
    assert_contains(expect(&on, "Player 1> "), "Player 2: hidden");
    type(&on, "1\n");
    assert_contains(expect(&on, "Pass the terminal to Player 2"), "\033[2J");
    expect(&on, "Press Enter when ready");
    type(&on, "\004");
    assert_contains(expect(&on, " --resume "), "games-play --game /");
    finish(&on);
}

Test(arena, a_slow_run_shows_its_progress_on_a_terminal)
{
    terminal on = start_on_terminal(
        "games-arena ttt --seeds 1 --bots slow,random --program 'slow=sleep 1; " FIRST_MOVE_BOT "'",
        80);
    expect(&on, "1 of 1 games (100%)");
    cr_assert_eq(finish(&on), 0);
}

Test(games_play, a_game_from_outside_has_hints_and_a_review)
{
    const char *out = played("--game nim.so 'nim(heaps=2;1)' --vs human",
                             "hint\ntake 2 from 1\nsave game\nquit\n");
    assert_contains(out, "take 1 from 1 (a sure win in 3 moves)\n");
    assert_contains(output_of("games-replay --game nim.so --evaluate game"),
                    "A mistake. Better: take 1 from 1 (a sure win in 3 moves).");
}

Test(games_play, the_evaluation_of_a_move_with_quotes_is_json)
{
    played("--game lots.so 'lots(players=1)'", "save game\nquit\n");
    assert_contains(output_of("games-replay --game lots.so --json --evaluate game"),
                    "{\"move\":\"[\\\"1\\\"]\",\"value\":-0.99,\"proven\":true,\"ends_in\":1}");
}
