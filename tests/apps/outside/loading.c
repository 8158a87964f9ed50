/* `--game FILE`, and what is said of a record or a view without it. */
#include "games.h"

TestSuite(loading, .init = copy_games);

Test(loading, a_file_that_cannot_be_used_is_named_with_the_cause)
{
    static const char *const cases[][2] = {
        {"absent.so", "absent.so: cannot load the game: No such file"},
        {"folder", "folder: cannot load the game: it is a folder"},
        {"pipe", "pipe: cannot load the game: it is not a file"},
        {"nim.c", "nim.c: cannot load the game: it is no library"},
        {"half.so", "half.so: cannot load the game: "},
        {"no_game.so", "no_game.so: cannot load the game: this library holds no game"},
        {"lots_later.so", "lots_later.so: "},
        {"lots_unscored.so", "'score'"},
        {"lots.so --game lots_2.so", "lots_2.so: In the game 'lots', the name 'lots' is taken"}};
    output_of("mkdir folder && mkfifo pipe && seq 99 >nim.c && head -c 5000 nim.so >half.so");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(formatted("games-play --game %s", cases[i][0]), 1, cases[i][1]);
}

Test(loading, a_bare_name_is_never_searched_for)
{
    output_of("mkdir lib && mv nim.so lib && cp lots.so lib/liars_dice.so");
    assert_refused("LD_LIBRARY_PATH=$PWD/lib games-play --game nim.so", 1, "No such file");
    assert_contains(output_of("LD_LIBRARY_PATH=$PWD/lib games-play --game liars_dice.so --help"),
                    "dice=1..5");
}

Test(loading, the_arena_plays_the_only_loaded_game_if_none_is_named)
{
    cr_assert_str_eq(output_of("games-arena --game nim.so --bots random --seeds 1..3 --csv -"),
                     output_of("games-arena --game nim.so --bots random --seeds 1..3 --csv - nim"));
    assert_refused("games-arena --game nim.so --game lots.so", 2, "name one game");
    assert_refused("games-arena --game nim.so --summary", 2, "name the CSV files");
}

Test(loading, the_four_consoles_point_to_games_play)
{
    static const char *const consoles[] = {"ttt", "hangman", "battleship", "bang"};
    for (size_t i = 0; i < sizeof consoles / sizeof *consoles; i++)
        assert_refused(formatted("games-%s --game nim.so", consoles[i]), 2,
                       "use games-play --game");
}

Test(loading, a_record_needs_its_game_in_its_version_and_is_left_whole)
{
    output_of(
        "games-arena --game lots.so lots --bots random --seeds 1 --records . && cp 1.txt old");
    assert_contains(output_of("games-replay --game lots.so 1.txt"), "Move 8, random (8)");
    assert_refused("games-replay 1.txt", 1,
                   "loaded. Load the game that wrote this record: games-replay --game");
    assert_refused("games-ttt --resume 1.txt", 1, "games-play --game FILE");
    assert_refused("games-play --game lots_2.so --resume 1.txt", 1,
                   "version 2 is loaded. Load the");
    assert_refused("printf 'save 1.txt\\nquit\\n' | games-play --game lots_2.so", 1,
                   "no --game FILE has");
    assert_refused("printf 'save 1.txt\\nquit\\n' | games-ttt", 1, "no --game FILE has");
    output_of("cmp 1.txt old");
}

Test(loading, another_unknown_name_in_a_record_asks_for_no_game)
{
    program_result run =
        run_command("games-replay -", "libgames 2\ngame bang\nhand 0 nope:2S\nmoves\n");
    cr_assert_eq(run.status, 1);
    assert_lacks(run.err, "--game");
}

Test(loading, games_bot_reads_the_views_of_a_loaded_game)
{
    assert_contains(output_of("games-arena --game liars_dice.so --check mine liars_dice "
                              "--program 'mine=games-bot --game liars_dice.so random'"),
                    "mine follows the protocol");
    assert_refused("echo '{\"spec\":\"nim\"}' | games-bot", 1, "Load its game with --game FILE");
}

Test(loading, games_bot_reads_no_snapshot_of_a_loaded_game)
{
    static const char *const keys[] = {"snapshot", "snap\\u0073hot"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        assert_refused(
            formatted("printf '%%s\\n' '{\"spec\":\"nim\",\"%s\" :{}}' | games-bot --game nim.so",
                      keys[i]),
            1, "no snapshot");
}
