/* No program meets a secret twice, and every other deal is the one that its seed gives. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

/* The programs `ann` and `bob` are one, and keep every view in the file `views`. */
static const char *arena(const char *arguments)
{
    const char *script =
        "while read -r v; do echo \"$v\" >>views; echo \"$v\"; done | games-bot random";
    return output_of(formatted("games-arena --program 'ann=%s' --program 'bob=%s' %s", script,
                               script, arguments));
}

/* How often each line stands in the output: "1 1 2". */
static const char *counts(const char *command)
{
    return output_of(formatted("%s | sort | uniq -c | awk '{ print $1 }' | sort | xargs", command));
}

/* The three ships that the built-in bot placed, in each record of a game against a program. */
#define FLEETS                                                                                     \
    "awk -F, '$2 ~ /normal|hard/ && $2 ~ /ann|bob/ { print substr($(NF - 1), 2, length($(NF - "    \
    "1)) - 2), "                                                                                   \
    "($2 ~ /^(ann|bob)/) }' rows | while read -r f seat; do tail -n 6 $f | "                       \
    "if [ $seat = 0 ]; then head -n 3; else tail -n 3; fi | xargs; done"

Test(secrets, no_built_in_bot_shows_programs_the_same_fleet_twice)
{
    const char *run = "'battleship(width=26,height=26,fleet=4;3;2)' --round-robin --max-moves 6 "
                      "--seeds 1 --salt 7 --records saved --csv rows --force --bots";
    arena(formatted("%s ann,bob,normal,hard", run));
    cr_assert_str_eq(counts(FLEETS), "1 1 1 1 1 1 1 1\n");
    /* Nor in two runs under one salt. */
    arena(formatted("%s ann,normal; %s >fleets", run, FLEETS));
    arena(formatted("%s ann,hard", run));
    cr_assert_str_eq(counts(formatted("(cat fleets; %s)", FLEETS)), "1 1 1 1\n");
}

Test(secrets, two_copies_of_games_bot_place_the_same_fleet_only_under_one_seed)
{
    const char *fleets = "games-arena 'battleship(width=26,height=26)' --seeds 1 --max-moves 10 "
                         "--program 'own=games-bot normal %s' --bots own --records saved --force "
                         ">/dev/null; tail -n 10 saved/1.txt | xargs -n 15";
    cr_assert_str_eq(counts(formatted(fleets, "")), "1 1\n");
    cr_assert_str_eq(counts(formatted(fleets, "--seed 0")), "2\n");
}

Test(secrets, programs_never_start_from_the_same_deal_twice)
{
    static const char *const runs[] = {"--bots ann,bob --round-robin",
                                       "--bots ann --baseline bob",
                                       "--bots ann --baseline ann",
                                       "--bots normal,ann --baseline random",
                                       "--bots ann,bob,normal --baseline hard",
                                       "--bots ann,bob --round-robin --salt 0"};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        output_of(": >views");
        arena(formatted("'bang(players=7)' --seeds 1..5 --max-moves 1 %s", runs[i]));
        /* A seat's last view shows who has which character. */
        cr_assert_str_eq(
            output_of("grep over.:true views | while read -r v; do echo \"$v\" | grep "
                      "-o 'character\":\"[a-z_]*' | xargs -d '\\n'; done | sort -u | wc -l"),
            "10\n", "%s", runs[i]);
    }
}

Test(secrets, each_program_of_a_solo_game_has_a_fleet_of_its_own)
{
    static const char *const runs[] = {"ann,bob", "ann,bob --round-robin", "ann --baseline bob"};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        output_of(": >views");
        arena(formatted(
            "'battleship(players=1,width=7,height=7,fleet=5;4;3;2)' --seeds 1..2 --bots %s",
            runs[i]));
        cr_assert_str_eq(
            counts("grep over.:true views | grep -o 'rows\":[^]]*' | sed 's/[^SH,]/./g'"),
            "1 1 1 1\n", "%s", runs[i]);
    }
}

/* The words that a bot met, under a salt. */
static const char *words_of(const char *bot, const char *arguments)
{
    return arena(
        formatted("%s --salt 7 --csv - | grep ,%s, | cut -d, -f7 | xargs", arguments, bot));
}

Test(secrets, a_deal_that_does_not_leak_is_the_one_that_1_1_gave)
{
    scratch_file("words", "banana\ncherry\ndamson\norange\npapaya\nquince\n", 42);
    const char *run = "'hangman(difficulty=easy)' --dict words --every-word --bots";
    const char *in_1_1 = "DAMSON PAPAYA BANANA CHERRY QUINCE ORANGE\n";
    cr_assert_str_eq(words_of("hard", formatted("%s ann,bob,hard --round-robin", run)), in_1_1);
    cr_assert_str_eq(words_of("ann", formatted("%s hard,ann", run)), in_1_1);
    cr_assert_str_eq(words_of("ann", formatted("%s ann --baseline bob", run)), in_1_1);
    cr_assert_str_eq(words_of("ann", formatted("%s hard,ann,bob", run)), in_1_1);
    const char *own = words_of("bob", formatted("%s hard,ann,bob", run));
    cr_assert_str_neq(own, in_1_1);
    cr_assert_str_eq(counts(formatted("printf '%%s\\n' $(echo '%s')", own)), "1 1 1 1 1 1\n");
}

Test(secrets, a_solo_round_robin_treats_its_programs_alike_in_any_order)
{
    const char *run = "hangman --seeds 1..6 --round-robin --bots";
    const char *first = words_of("ann", formatted("%s ann,bob,hard", run));
    cr_assert_str_eq(words_of("ann", formatted("%s hard,bob,ann", run)), first);
    cr_assert_str_neq(words_of("bob", formatted("%s ann,bob,hard", run)), first);
    cr_assert_str_neq(words_of("hard", formatted("%s ann,bob,hard", run)), first);
}

Test(secrets, a_baseline_keeps_the_deal_unless_a_program_has_met_it)
{
    static const char *const cases[][2] = {{"ann,normal --baseline random", "seat and deals"},
                                           {"normal --baseline ann", "seat and deals"},
                                           {"normal,ann --baseline random", "seat on other deals"}};
    for (int i = 0; i < 3; i++) {
        const char *report = arena(
            formatted("bang --seeds 1..9 --max-moves 5 --csv rows --force --bots %s", cases[i][0]));
        assert_contains(report, cases[i][1]);
        cr_assert_str_eq(output_of("games-arena --summary rows"), report);
    }
}
