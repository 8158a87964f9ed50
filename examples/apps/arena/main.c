/* games-arena: plays bots against each other, and reports who won. */
#include "arena/files/entrants.h"
#include "arena/files/outputs.h"
#include "arena/files/resume.h"
#include "arena/files/summary.h"
#include "arena/pages/folder.h"
#include "arena/pages/pages.h"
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
#include "shared/text/safe_text.h"

#include <games/rules.h>

#include <stdlib.h>
#include <string.h>

/* Each is NULL unless its flag was given. */
static const char *jobs, *report, *evaluate;

static int count_jobs(void)
{
    return jobs != NULL ? (int)flag_number("jobs", jobs, 1, MAX_JOBS) : 1;
}

/* Reads saved rows, for the tables if `prints`, and for the pages if they were asked for. */
static void sum_up(char *const *paths, int count, bool prints)
{
    static tally saved;
    roster bots = {0};
    results rows = tally_csv_files(paths, count, &saved, &bots);
    const site pages = {report, evaluate != NULL, count_jobs(), &rows, &saved, &bots};
    if (report != NULL)
        claim_folder(report);
    if (prints)
        print_report(&saved, &bots);
    if (report != NULL) {
        fflush(stdout);
        write_pages(&pages);
        printf("\nThe report starts at %s/index.html\n", safe(report).text);
    }
    free_results(&rows);
}

static void run_games(const char *spec, plan_flags *given)
{
    static tally totals;
    if (report != NULL)
        keep_games_for_report(given, report);
    require_flag("resume", given->resume, "csv", given->csv);
    int threads = count_jobs();
    hangman_dict *dict = given->dict != NULL ? load_dictionary(given->dict) : NULL;
    plan games = make_plan(spec, given, dict);
    check_openings(&games);
    allow_open_files(&games, threads);
    require_runnable(games.programs, games.roster.count);
    if (games.may_resume)
        resume_plan(&games, given);
    if (report != NULL)
        claim_folder(report);
    prepare_outputs(&games, given);
    play_all(&games, threads, games.is_resumed ? NULL : &totals, given->csv);
    if (!games.is_resumed && (given->csv == NULL || strcmp(given->csv, "-") != 0))
        print_report(&totals, &games.roster);
    if (games.is_resumed || report != NULL)
        sum_up((char *const[]){(char *)given->csv}, 1, games.is_resumed);
    free(games.played);
    hangman_dict_free(dict);
}

int main(int argc, char **argv)
{
    plan_flags given = {0};
    const char *check = NULL, *summary = NULL;
    const flag flags[] = {
        {"bots", "A,B,...",
         "who plays: random, normal (default), hard, search, search(simulations=N), perfect or a "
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
        {"report", "DIR",
         "write pages for a browser, from DIR/index.html. The games go to DIR.csv and DIR.records, "
         "unless --csv and --records say where",
         NULL, &report, 0},
        {"evaluate", NULL, "mark the costliest moves in the report; it takes a while", NULL,
         &evaluate, 0},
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
    require_flag("evaluate", evaluate, "report", report);
    if (summary != NULL && operand < argc) {
        for (const flag *other = flags; other->value != &summary; other++)
            if (report == NULL ||
                (other->value != &report && other->value != &evaluate && other->value != &jobs))
                refuse_together(other->name, *other->value, "summary", summary);
        sum_up(argv + operand, argc - operand, true);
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
    run_games(plays_loaded ? loaded[0]->name : argv[operand], &given);
    return finish_output();
}
