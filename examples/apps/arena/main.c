/* games-arena: plays bots against each other, and reports who won. */
#include "arena/files/entrants.h"
#include "arena/files/outputs.h"
#include "arena/files/resume.h"
#include "arena/files/summary.h"
#include "arena/plan/opening.h"
#include "arena/plan/plan.h"
#include "arena/report/report.h"
#include "arena/run/check.h"
#include "arena/run/runnable.h"
#include "arena/run/workers.h"

#include "shared/flags/options.h"
#include "shared/inputs/dictionary.h"
#include "shared/inputs/loaded_games.h"
#include "shared/inputs/text_file.h"
#include "shared/text/fail.h"

#include <games/rules.h>

#include <stdlib.h>
#include <string.h>

static tally totals;

static void run_games(const char *spec, const plan_flags *given, const char *jobs)
{
    require_flag("resume", given->resume, "csv", given->csv);
    int threads = jobs != NULL ? (int)flag_number("jobs", jobs, 1, MAX_JOBS) : 1;
    hangman_dict *dict = given->dict != NULL ? load_dictionary(given->dict) : NULL;
    plan games = make_plan(spec, given, dict);
    check_openings(&games);
    allow_open_files(&games, threads);
    require_runnable(games.programs, games.roster.count);
    if (games.may_resume)
        resume_plan(&games, given);
    prepare_outputs(&games, given);
    play_all(&games, threads, games.is_resumed ? NULL : &totals, given->csv);
    roster bots = games.is_resumed ? (roster){0} : games.roster;
    if (games.is_resumed)
        tally_csv_files((char *const[]){(char *)given->csv}, 1, &totals, &bots);
    if (given->csv == NULL || strcmp(given->csv, "-") != 0)
        print_report(&totals, &bots);
    free(games.played);
    hangman_dict_free(dict);
}

int main(int argc, char **argv)
{
    plan_flags given = {0};
    const char *jobs = NULL, *check = NULL, *summary = NULL;
    const flag flags[] = {
        {"bots", "A,B,...",
         "who plays: random, normal (default), hard, search, search(simulations=N) or a "
         "program. The last fills the seats left; in a solo game each plays every seed",
         NULL, &given.bots, 0},
        {"round-robin", NULL, "play every pairing of --bots, and rate them", NULL,
         &given.round_robin, 0},
        {"salt", "N", "mix the seeds with N (default: at random if a program plays, else 0: none)",
         NULL, &given.salt, 0},
        {"seeds", "A..B", "play one game for each seed (default 1..1000)", NULL, &given.seeds, 0},
        {"jobs", "N", "threads (default 1); the results do not depend on it", NULL, &jobs, 0},
        {"baseline", "BOT", "play each seed again with BOT in the first bot's seat, and compare",
         NULL, &given.baseline, 0},
        {"max-moves", "N", "stop a game after N moves (default 20000)", NULL, &given.max_moves, 0},
        {"openings", "N", "start each game with N random moves, the same from both seats", NULL,
         &given.openings, 0},
        {"csv", "FILE", "write a row for each game; - prints rows in place of the tables", NULL,
         &given.csv, 0},
        {"records", "DIR", "save each game as DIR/SEED.txt, or DIR/SEED-A-vs-B.txt", NULL,
         &given.records, 0},
        {"resume", NULL, "play only the games that the file of --csv lacks, under its salt", NULL,
         &given.resume, 0},
        {"force", NULL, "let --csv and --records replace old files", NULL, &given.force, 0},
        {"dict", "FILE", "hangman: take the words from FILE", NULL, &given.dict, 0},
        {"every-word", NULL, "hangman: play each word of the spec's difficulty once", NULL,
         &given.every_word, 0},
        {"deck", "FILE", "bang: deal the cards of FILE, as games-bang does", NULL, &given.deck, 0},
        program_flag(),
        {"entrants", "FILE", "programs that play after --bots: a name and a command on each line",
         NULL, &given.entrants, 0},
        move_time_flag(),
        start_time_flag(),
        {"check", "NAME", "try a program on each game, or on SPEC, and say what it does wrong",
         NULL, &check, 0},
        {"summary", NULL, "play nothing; merge the CSV files named and print their tables", NULL,
         &summary, 0},
        game_flag(),
        encoding_flag(),
        {0}};
    const program self = {"games-arena", "SPEC | --check NAME [SPEC] | --summary FILE...",
                          "Play bots against each other, rotating the seats. SPEC is a game, such "
                          "as ttt, hangman, 'battleship(players=1)' or 'bang(players=5)'. With one "
                          "--game, it may be left out.",
                          NULL, flags};
    int operand = read_options(&self, argc, argv, NULL);
    if (summary != NULL && operand < argc) {
        for (const flag *other = flags; other->value != &summary; other++)
            refuse_together(other->name, *other->value, "summary", summary);
        roster bots = {0};
        tally_csv_files(argv + operand, argc - operand, &totals, &bots);
        print_report(&totals, &bots);
        return finish_output();
    }
    if (given.entrants != NULL)
        given.first_entrant = declare_entrants(given.entrants);
    if (check != NULL && operand >= argc - 1) {
        for (const flag *other = flags; other->value != program_flag().value; other++)
            refuse_together(other->name, *other->value, "check", check);
        refuse_together("summary", summary, "check", check);
        refuse_together("encoding", given.entrants == NULL ? named_encoding() : NULL, "check",
                        check);
        return check_program(check, argv[operand]);
    }
    const games_rules *const *loaded = loaded_games();
    bool plays_loaded =
        operand == argc && summary == NULL && loaded[0] != NULL && loaded[1] == NULL;
    if (operand != argc - 1 && !plays_loaded)
        fail(EXIT_BAD_USAGE, summary != NULL ? "name the CSV files" : "name one game");
    run_games(plays_loaded ? loaded[0]->name : argv[operand], &given, jobs);
    return finish_output();
}
