/* The folder of `--report`, and the data of its pages. The browser tests look at the pages. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>
#include <jansson.h>
#include <math.h>

#define PAIR "games-arena ttt --bots random,normal "

/* A page's lines, as an array. */
static json_t *page(const char *name)
{
    const char *text = output_of(
        formatted("python3 -c 'import base64, sys, zlib; text = input().split(chr(39))[1]; "
                  "lines = zlib.decompress(base64.b64decode(text + \"==\")).splitlines(); "
                  "sys.stdout.buffer.write(b\"[\" + b\",\".join(lines) + b\"]\")' <out/pages/%s.js",
                  name));
    json_t *lines = json_loads(text, 0, NULL);
    cr_assert_not_null(lines, "%s", text);
    return lines;
}

/* The value at a path such as "0/seats/1/outcome", as JSON; or "" if there is none. */
static const char *shown(const char *name, const char *path)
{
    json_t *lines = page(name);
    const json_t *value = lines;
    for (char *rest = formatted("%s", path), *key; (key = strtok_r(rest, "/", &rest)) != NULL;)
        value = json_is_array(value) ? json_array_get(value, strtoul(key, NULL, 10))
                                     : json_object_get(value, key);
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
    const char *kept = formatted("%s", text != NULL ? text : "");
    free(text);
    json_decref(lines);
    return kept;
}

static void assert_fails(const char *command, int status, const char *cause)
{
    program_result run = run_command(command, "");
    cr_assert_eq(run.status, status, "%s", command);
    assert_contains(run.err, cause);
}

Test(pages, a_run_and_its_moved_files_give_the_same_report_whatever_the_jobs)
{
    assert_contains(output_of(PAIR "--round-robin --seeds 1..3 --report out"), "out/index.html");
    output_of(
        "mkdir moved; mv out* moved; games-arena --summary moved/out.csv --report out --jobs 3");
    cr_assert_str_eq(output_of("diff -r moved/out/pages out/pages; ls out; ls out/pages | wc -l"),
                     "index.html\npages\n9\n");
}

Test(pages, the_ratings_are_those_of_the_tables)
{
    const char *tables = output_of(PAIR "--round-robin --seeds 1..30 --report out");
    cr_assert_str_eq(shown("standings-1", "0/bots/0/name"), "\"normal\"");
    cr_assert_str_eq(shown("standings-1", "0/leagues/0/0/bot"), "0");
    double elo = strtod(shown("standings-1", "0/leagues/0/0/value"), NULL);
    double low = strtod(shown("standings-1", "0/leagues/0/0/low"), NULL);
    cr_assert_gt(elo, low);
    assert_contains(tables, formatted("%+6ld  %+5ld to", lround(elo), lround(low)));
}

Test(pages, a_game_has_the_view_of_each_position)
{
    output_of("games-arena 'bang(players=4)' --seeds 1 --max-moves 30 --report out");
    const char *view =
        output_of("games-replay --json --moves 17 out.records/1.txt | sed 's/,\"played_by.*/}/'");
    cr_assert_str_eq(formatted("%s\n", shown("game-1", "19/view")), view);
    cr_assert_str_eq(shown("game-1", "32/view/moves"), "30");
    cr_assert_str_eq(shown("game-1", "33"), "");
    cr_assert_str_eq(shown("game-1", "0/seats/0/outcome"), "\"capped\"");
    cr_assert_str_eq(shown("game-1", "1/fr/names/3"), "\"normal #3\"");
}

Test(pages, a_forfeit_has_its_view_and_only_its_own_standard_error)
{
    output_of("games-arena ttt --seeds 2 --bots calm,rude --report out "
              "--program 'calm=echo serene >&2; games-bot' "
              "--program 'rude=read view; printf \"</script>\\377\\n\" >&2; exit 3'");
    cr_assert_str_eq(shown("bot-2", "0/forfeit/cause"), "\"crash\"");
    cr_assert_str_eq(shown("bot-2", "0/forfeit/position"), "1");
    cr_assert_str_eq(shown("bot-1", "0/outcome"), "\"won\"");
    assert_contains(shown("game-1", "0/seats/1/view"), "\\\"viewer\\\":1");
    assert_contains(shown("game-1", "0/seats/1/errors"), "</script>?");
    assert_contains(shown("game-1", "0/seats/0/errors"), "serene");
    assert_lacks(shown("game-1", "0/seats/1/errors"), "serene");
}

Test(pages, a_bad_record_costs_only_its_own_game)
{
    output_of(PAIR "--seeds 1..6 --csv rows --records saved; cd saved; rm 1.txt 5.txt; "
                   "mkfifo 5.txt; printf 'x\\377' >2.txt; sed '$d' 3.txt >cut; mv cut 3.txt; "
                   "sed s/random/other/ 4.txt >else; mv else 4.txt");
    assert_fails("games-arena --summary rows --report out", 0, "5 of the 6 games. Game 1: 1.txt");
    assert_contains(shown("game-1", "0/problem"), "No such file");
    assert_contains(shown("game-2", "0/problem"), "2.txt: ");
    assert_contains(shown("game-3", "0/problem"), "cut short");
    assert_contains(shown("game-4", "0/problem"), "another game's");
    assert_contains(shown("game-5", "0/problem"), "not a file");
    cr_assert_str_eq(shown("game-6", "2/view/moves"), "0");
    cr_assert_str_eq(shown("standings-1", "0/games"), "6");
}

Test(pages, give_away_no_salt)
{
    output_of("games-arena bang --seeds 1 --max-moves 3 --salt 424242 --report out/");
    cr_assert_str_eq(output_of("ls -d out* out/* | xargs"),
                     "out out.csv out.records out/index.html out/pages\n");
    cr_assert_str_eq(shown("game-1", "0/record"), "null");
    assert_lacks(shown("standings-1", "0"), "424242");
    output_of("games-arena bang --seeds 1 --max-moves 3 --report out --force");
    assert_contains(shown("game-1", "0/record"), "seed 1");
    output_of("games-arena ttt --seeds 1 --salt 424242 --report out --force");
    assert_contains(shown("game-1", "0/record"), "game ttt");
}

Test(pages, rows_without_records_still_give_standings)
{
    assert_fails("games-arena --summary " SOURCE_DIR "/tests/apps/arena/golden/bang.csv "
                 "--report out",
                 0, "its row names no record");
    cr_assert_str_eq(shown("standings-1", "0/unshown"), "40");
}

Test(pages, a_new_report_leaves_no_old_page_and_removes_nothing_else)
{
    output_of(PAIR "--seeds 1..5 --report out; echo mine >out/pages/game-1.js.txt");
    assert_fails("games-arena ttt --seeds 9 --report out", 1, "out.csv: the file exists");
    cr_assert_str_eq(shown("standings-1", "0/games"), "5");
    output_of(PAIR "--seeds 1..7 --report out --resume");
    cr_assert_str_eq(shown("standings-1", "0/games"), "7");
    output_of("games-arena ttt --seeds 9 --report out --force");
    cr_assert_str_eq(output_of("ls out/pages | xargs"),
                     "bot-1.js game-1.js game-1.js.txt standings-1.js\n");
}

Test(pages, a_folder_that_holds_something_else_is_left_alone)
{
    output_of("mkdir site notes; echo mine >site/index.html; touch notes/a; " PAIR "--csv rows");
    assert_fails(PAIR "--report site --force", 1, "something other than a report");
    assert_fails("games-arena --summary rows --report notes", 1, "something other than a report");
    assert_fails(PAIR "--report rows", 1, "rows: Not a directory");
    cr_assert_str_eq(output_of("ls -A notes site; cat site/index.html"),
                     "notes:\na\n\nsite:\nindex.html\nmine\n");
}

Test(pages, flags_that_cannot_work_are_refused)
{
    assert_fails(PAIR "--evaluate", 2, "--report");
    assert_fails(PAIR "--report ./", 2, "the name of a folder");
    assert_fails(PAIR "--report out --csv -", 2, "plain file");
    assert_fails(PAIR "--report out --csv ./out/rows", 2, "--csv must lie outside");
    assert_fails(PAIR "--report out/ --records $PWD/out", 2, "--records must lie outside");
    assert_fails("games-arena --summary rows --report out --seeds 1", 2, "--seeds");
    cr_assert_str_eq(output_of("ls"), "");
}

Test(pages, mistakes_are_marked_on_request)
{
    output_of("games-arena ttt --bots first --program 'first=" FIRST_MOVE_BOT
              "' --seeds 1 --report out");
    cr_assert_str_eq(shown("game-1", "1/en/chances"), "");
    output_of("games-arena --summary out.csv --report out --evaluate");
    cr_assert_str_eq(shown("game-1", "1/en/chances/costliest/1/0"), "1");
    cr_assert_str_eq(shown("bot-1", "1/costliest/position"), "2");
}

Test(pages, random_openings_and_a_substitutes_moves_are_nobodys_mistakes)
{
    output_of("games-arena ttt --bots hard --seeds 1..20 --openings 4 --report out --evaluate");
    assert_lacks(shown("bot-1", ""), "\"cost\"");
    output_of("games-arena 'bang(players=4)' --bots gone,random --program 'gone=read view' "
              "--seeds 5 --salt 0 --max-moves 80 --report out --evaluate --force");
    assert_lacks(shown("bot-1", ""), "\"cost\"");
    assert_contains(shown("bot-2", ""), "\"cost\"");
}

Test(pages, the_standings_say_when_few_games_differed)
{
    output_of("games-arena ttt --bots first --program 'first=" FIRST_MOVE_BOT
              "' --seeds 1..6 --report out");
    cr_assert_str_eq(shown("standings-1", "0/variety/distinct"), "1");
    cr_assert_str_eq(shown("standings-1", "0/variety/few"), "true");
}
