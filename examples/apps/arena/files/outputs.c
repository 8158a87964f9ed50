#include "outputs.h"

#include "csv.h"
#include "record_files.h"
#include "resume.h"

#include "shared/flags/options.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whether the path leads to this file, through any links. "-" is standard input. */
static bool names_file(const char *path, const struct stat *file)
{
    struct stat named;
    return path != NULL &&
           (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &named) : stat(path, &named)) == 0 &&
           named.st_dev == file->st_dev && named.st_ino == file->st_ino;
}

/* A Hunspell dictionary is read with such a file. */
static bool is_affix_file(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcasecmp(dot, ".aff") == 0;
}

static bool is_in_command(const char *command, const struct stat *file)
{
    for (const char *word = command; *word != '\0';) {
        bool quoted = *word == '\'' || *word == '"';
        const char *ends = quoted ? (const char[]){*word++, '\0'} : " \t\n'\";&|<>()=";
        size_t length = strcspn(word, ends);
        if (names_file(phrase_of("%.*s", (int)length, word).text, file))
            return true;
        word += length;
        word += quoted ? *word != '\0' : length == 0;
    }
    return false;
}

/* The flag by which the run reads this file, or NULL. */
static const char *flag_that_reads(const plan_flags *flags, const char *path,
                                   const struct stat *file)
{
    if (names_file(flags->entrants, file))
        return "entrants";
    if (names_file(flags->deck, file))
        return "deck";
    if (names_file(flags->dict, file) || (flags->dict != NULL && is_affix_file(path)))
        return "dict";
    for (size_t i = 0; i < game_flag().repeats; i++)
        if (names_file(game_flag().value[i], file))
            return "game";
    for (size_t i = 0; program_at(i) != NULL; i++)
        if (is_in_command(program_at(i)->command, file))
            return "program";
    return NULL;
}

/* A pipe or a device has nothing to lose. Nor has an empty file, where it is only added to. */
static void check_output(const plan_flags *flags, const char *path, bool may_be_empty)
{
    struct stat file;
    if (stat(path, &file) != 0 && lstat(path, &file) != 0)
        return;
    if (S_ISDIR(file.st_mode))
        fail(EXIT_BAD_DATA, "%s: %s", path, strerror(EISDIR));
    bool is_empty = S_ISLNK(file.st_mode) || file.st_size == 0;
    if ((!S_ISREG(file.st_mode) && !S_ISLNK(file.st_mode)) || (may_be_empty && is_empty))
        return;
    const char *reader = flag_that_reads(flags, path, &file);
    if (reader != NULL)
        fail(EXIT_BAD_DATA, "%s: this run reads that file (--%s); write to another", path, reader);
    if (flags->force == NULL)
        fail(EXIT_BAD_DATA, "%s: the file exists; name another, %sor replace it with --force", path,
             path == flags->csv ? "go on with --resume, " : "");
    if (S_ISREG(file.st_mode) && access(path, W_OK) != 0)
        fail(EXIT_BAD_DATA, "%s: %s", path, strerror(errno));
}

static bool is_among_records(record_names names, const char *path)
{
    uint64_t index;
    phrase folder = phrase_of("%s", path), name = folder;
    struct stat records;
    return stat(names.games->records, &records) == 0 &&
           names_file(dirname(folder.text), &records) &&
           find_record_name(names, basename(name.text), &index);
}

/* Lists the folder, since the plan may have far more games than the folder has files. */
static void check_records(record_names names, const plan_flags *flags)
{
    const plan *games = names.games;
    uint64_t index;
    DIR *folder = opendir(games->records);
    if (folder == NULL)
        fail(EXIT_BAD_DATA, "%s: %s", games->records, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (!find_record_name(names, entry->d_name, &index) || was_played(games, index))
            continue;
        phrase path = phrase_of("%s/%s", games->records, entry->d_name);
        struct stat file;
        if (!games->is_resumed || stat(path.text, &file) != 0 || !S_ISREG(file.st_mode) ||
            !is_leftover_record(games, index, path.text))
            check_output(flags, path.text, false);
    }
    closedir(folder);
}

void prepare_outputs(const plan *games, const plan_flags *flags)
{
    const char *csv = flags->csv;
    bool has_csv_file = csv != NULL && standard_stream(csv) < 0;
    if (has_csv_file && !games->is_resumed)
        check_output(flags, csv, true);
    if (games->records == NULL)
        return;
    if (mkdir(games->records, 0777) != 0 && errno != EEXIST)
        fail(EXIT_BAD_DATA, "%s: %s", games->records, strerror(errno));
    record_names names = list_record_names(games);
    if (has_csv_file && is_among_records(names, csv))
        fail(EXIT_BAD_DATA, "%s: --records writes that file too", csv);
    check_records(names, flags);
    free(names.turns);
}

/* The path from the root, through any links, and with a slash at its end. It need not exist. */
static phrase full_path(const char *path)
{
    char *real = realpath(path, NULL);
    if (real != NULL) {
        phrase full = phrase_of("%s%s", real, strcmp(real, "/") != 0 ? "/" : "");
        free(real);
        return full;
    }
    phrase above = phrase_of("%s", path), last = above;
    const char *folder = dirname(above.text);
    return phrase_of("%s%s/", strcmp(folder, path) != 0 ? full_path(folder).text : "",
                     basename(last.text));
}

static void keep_out_of(const char *folder, const char *name, const char *path)
{
    if (after_prefix(full_path(path).text, full_path(folder).text) != NULL)
        fail(EXIT_BAD_USAGE, "--%s must lie outside --report, which would publish the salt", name);
}

void keep_games_for_report(plan_flags *flags, const char *folder)
{
    static phrase csv, records;
    int length = (int)strlen(folder);
    while (length > 0 && folder[length - 1] == '/')
        length--;
    if ((flags->csv == NULL || flags->records == NULL) &&
        (length == 0 || folder[length - 1] == '.'))
        fail(EXIT_BAD_USAGE,
             "--report takes the name of a folder, beside which the games are kept");
    csv = phrase_of("%.*s.csv", length, folder);
    records = phrase_of("%.*s.records", length, folder);
    flags->csv = flags->csv != NULL ? flags->csv : csv.text;
    flags->records = flags->records != NULL ? flags->records : records.text;
    keep_out_of(folder, "csv", flags->csv);
    keep_out_of(folder, "records", flags->records);
    struct stat file;
    if (standard_stream(flags->csv) >= 0 ||
        (stat(flags->csv, &file) == 0 && !S_ISREG(file.st_mode)))
        fail(EXIT_BAD_USAGE, "--report reads the rows back, so --csv must name a plain file");
}
