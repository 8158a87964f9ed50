/* The arena's CSV files, once they are torn or a spreadsheet has saved them. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

/* Writes the file `rows`, and returns the run's report. */
static const char *play_bang(const char *seeds)
{
    program_result run = run_command(
        formatted("games-arena bang --bots normal,random --baseline random --seeds %s --csv rows "
                  "--force",
                  seeds),
        "");
    cr_assert_eq(run.status, 0, "%s", run.err);
    return run.out;
}

static program_result summary_after(const char *filter)
{
    return run_command(formatted("(%s) <rows >saved; games-arena --summary saved", filter), "");
}

Test(arena_csv, a_row_torn_at_any_byte_is_left_out_with_a_warning)
{
    const char *two = play_bang("1..2"), *next = play_bang("4");
    const char *fourth = file_contents(scratch_path("rows"), NULL);
    play_bang("1..3");
    const char *rows = file_contents(scratch_path("rows"), NULL);
    const char *joined = summary_after(formatted("sed /^3,/d; printf '%s'", fourth)).out;
    cr_assert(strstr(joined, "3 games") != NULL && strcmp(joined, next) != 0);
    for (int size = (int)(strstr(rows, "\n3,") - rows) + 2; rows[size + 1] != '\0'; size++) {
        for (int is_joined = 0; is_joined < 2; is_joined++) {
            const char *text = formatted("%.*s%s", size, rows, is_joined ? fourth : "");
            program_result run = run_command("games-arena --summary -", text);
            cr_assert_str_eq(run.out, is_joined ? joined : two, "%s\n%s", text, run.err);
            assert_contains(run.err, "line 4: warning: this row is torn");
        }
    }
}

Test(arena_csv, a_file_that_a_spreadsheet_saved_gives_the_same_report)
{
    /* With tabs between the cells, and no quotes. */
#define TABS "awk -F'\"' '{ gsub(/,/, \"\\t\", $1); print $1 $2 }' | "
#define EACH_ROW(code) TABS "awk -F'\\t' -v OFS='\\t' '" code "'"
    static const char *const filters[] = {
        TABS "cat",
        TABS "awk '{ gsub(/\\t/, \"\\\";\\\"\"); print \"\\\"\" $0 \"\\\"\\r\" }'",
        EACH_ROW("{ print $10, $3, \"note\", $2, $1, $9, $8, $6, $5, $4 }"),
        EACH_ROW("NR > 1 { $1 = $1 \",0\"; $3 = $3 \",00\"; $5 = \"FAUX\" } 1"),
        EACH_ROW("NR == 1 { $0 = toupper($0); print \"Run of May\\n\" } 1; END { print \"\\t\" }"),
        "printf '\\357\\273\\277sep=,\\n'; cat",
        "awk '{ print (NR > 1 ? NR : \"n\") \",\" $0 }'",
        "sort",
        "sed 1d",
        "printf %s \"$(cat)\""};
    const char *report = play_bang("1..12");
    for (size_t i = 0; i < sizeof filters / sizeof *filters; i++) {
        program_result run = summary_after(filters[i]);
        cr_assert_str_eq(run.err, "", "%s: %s", filters[i], run.err);
        const char *lost =
            strstr(run.out, "differed") == NULL ? "12 of the 12 games differed\n" : "";
        const char *tables = strstr(run.out, "\nbot ");
        cr_assert_str_eq(formatted("%.*s%s%s", (int)(tables - run.out), run.out, lost, tables),
                         report, "%s", filters[i]);
    }
}

Test(arena_csv, what_a_spreadsheet_damaged_is_named)
{
    static const char *const cases[][2] = {
        {"sed 's/^2,/1.23457E+18,/'", "line 3: expected a seed, found '1.23457E+18'; a spread"},
        {"sed 's/^2,/2.000,/'", "expected a seed, found '2.000'"},
        {"sed 's/^2,/####,/'", "expected a seed, found '####'"},
        {"sed 's/^2,/,/'", "expected a seed, found ''"},
        {"tr ';' ,", "split the row at ';'"},
        {"sed 's/;[a-z]*,,random/,,random/'", "expected a role"},
        {"sed '2s/)\"/)/'", "line 2: expected a game's spec"},
        {"sed '4s/\"$//'", "line 4: a quote is never closed"},
        {"sed 's/,,random,/,,,/'", "line 2: Unknown bot"},
        {"sed 1s/word/moves/", "two columns are named 'moves'"},
        {"cut -d, -f1-3,5-", "no column is named 'winners'"},
        {"sed 1s/seed/graine/", "no row names the columns seed and bots"},
        {"printf 'PK\\3\\4\\0'", "line 1: this is not text in UTF-8"}};
    play_bang("1..3");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = summary_after(cases[i][0]);
        cr_assert_eq(run.status, 1, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
}

Test(arena_csv, another_encoding_is_refused_until_it_is_named)
{
    const char *report = output_of("games-arena ttt --program Léo=false --bots Léo,random --seeds "
                                   "1..4 --csv rows >/dev/null; games-arena --summary rows");
    assert_contains(report, "\nLéo ");
    static const char *const encodings[] = {"UTF-16", "windows-1252"};
    for (int i = 0; i < 2; i++) {
        program_result run = summary_after(formatted("iconv -f UTF-8 -t %s", encodings[i]));
        cr_assert_eq(run.status, 1);
        assert_contains(run.err, "--encoding");
        cr_assert_str_eq(
            output_of(formatted("games-arena --summary saved --encoding %s", encodings[i])),
            report);
    }
}

Test(arena_csv, lost_roles_get_a_warning)
{
    play_bang("1..3");
    assert_contains(summary_after("cut -d, -f1-5,7-").err, "games that lack their 'roles'");
}

Test(arena_csv, seeds_rounded_to_15_digits_get_a_warning)
{
    play_bang("1234567890123456780..1234567890123456781");
    cr_assert_str_eq(summary_after("cat").err, "");
    assert_contains(summary_after("sed 's/678[01],/0000,/'").err, "rounded the seeds");
}
