#include "game_notes.h"

#include "shared/flags/options.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"
#include "shared/text/safe_text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_FILE = 32 << 20 };

phrase notes_path(const char *record_path)
{
    size_t length = strlen(record_path), suffix = strlen(".txt");
    if (length > suffix && strcmp(record_path + length - suffix, ".txt") == 0)
        length -= suffix;
    return phrase_of("%.*s.notes", (int)length, record_path);
}

void add_thinking_time(seat_notes *seat, uint64_t time)
{
    size_t count = seat->time_count++;
    if ((count & (count - 1)) == 0) /* The room doubles at each power of two. */
        seat->times = require(realloc(seat->times, (2 * count + 1) * sizeof *seat->times));
    seat->times[count] = time;
}

void free_game_notes(game_notes *notes)
{
    for (seat_notes *seat = notes->seats; seat < notes->seats + GAMES_MAX_SEATS; seat++) {
        free(seat->times);
        free(seat->forfeit);
        free(seat->view);
        free(seat->errors);
    }
    *notes = (game_notes){0};
}

static bool is_empty(const seat_notes *seat)
{
    return seat->start == 0 && seat->time_count == 0 && seat->forfeit == NULL &&
           seat->errors == NULL;
}

static void write_lines(FILE *file, const char *key, const char *text)
{
    while (text != NULL && *text != '\0') {
        size_t length = strcspn(text, "\n");
        fprintf(file, "%s %.*s\n", key, (int)length, text);
        text += length + (text[length] == '\n');
    }
}

static void write_seat(FILE *file, int number, const seat_notes *seat)
{
    fprintf(file, "seat %d\n", number);
    if (seat->start != 0)
        fprintf(file, "start %" PRIu64 "\n", seat->start);
    for (size_t i = 0; i < seat->time_count; i++)
        fprintf(file, "%s %" PRIu64 "%s", i == 0 ? "times" : "", seat->times[i],
                i + 1 == seat->time_count ? "\n" : "");
    write_lines(file, "forfeit", seat->forfeit);
    write_lines(file, "view", seat->view);
    write_lines(file, "stderr", seat->errors);
}

static FILE *open_notes(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (file == NULL)
        fail(EXIT_BAD_DATA, "%s: %s", path, strerror(errno));
    return file;
}

static bool close_notes(FILE *file)
{
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

void add_to_game_notes(const char *record_path, int seat, const seat_notes *more)
{
    if (is_empty(more))
        return;
    phrase path = notes_path(record_path);
    FILE *file = open_notes(path.text, "a");
    write_seat(file, seat, more);
    if (!close_notes(file))
        fail(EXIT_BAD_DATA, "%s: %s", path.text, strerror(errno));
}

void save_game_notes(const char *record_path, const game_notes *notes)
{
    phrase path = notes_path(record_path);
    unlink(path.text);
    int seat = 0;
    while (seat < GAMES_MAX_SEATS && is_empty(&notes->seats[seat]))
        seat++;
    if (seat == GAMES_MAX_SEATS)
        return;
    FILE *file = open_notes(path.text, "wx");
    for (; seat < GAMES_MAX_SEATS; seat++)
        if (!is_empty(&notes->seats[seat]))
            write_seat(file, seat, &notes->seats[seat]);
    if (!close_notes(file)) {
        int cause = errno;
        unlink(path.text);
        fail(EXIT_BAD_DATA, "%s: %s", path.text, strerror(cause));
    }
}

/* Cuts the text at the first `mark`, and returns what follows: "" if there is none. */
static char *cut_at(char *text, char mark)
{
    char *found = strchr(text, mark);
    if (found == NULL)
        return strchr(text, '\0');
    *found = '\0';
    return found + 1;
}

static bool read_times(seat_notes *seat, char *list)
{
    for (char *rest; *list != '\0'; list = rest) {
        rest = cut_at(list, ' ');
        uint64_t time;
        if (!parse_number(list, 0, INT64_MAX, &time))
            return false;
        add_thinking_time(seat, time);
    }
    return true;
}

static bool read_once(char **text, const char *value)
{
    if (*text != NULL)
        return false;
    *text = require(strdup(value));
    return true;
}

/* `used` is the length of the seat's text so far. */
static void add_error_line(seat_notes *seat, size_t *used, const char *line)
{
    size_t size = strlen(line) + sizeof "\n";
    seat->errors = require(realloc(seat->errors, *used + size));
    *used += (size_t)snprintf(seat->errors + *used, size, "%s\n", line);
}

/* A key that it does not know is skipped, so that a later release can add some. */
static bool read_entry(seat_notes *seat, size_t *error_size, const char *key, char *value)
{
    if (strcmp(key, "start") == 0)
        return parse_number(value, 0, INT64_MAX, &seat->start);
    if (strcmp(key, "times") == 0)
        return read_times(seat, value);
    if (strcmp(key, "forfeit") == 0)
        return read_once(&seat->forfeit, value);
    if (strcmp(key, "view") == 0)
        return read_once(&seat->view, value);
    if (strcmp(key, "stderr") == 0)
        add_error_line(seat, error_size, value);
    return true;
}

int parse_game_notes(char *text, size_t size, game_notes *notes)
{
    *notes = (game_notes){0};
    make_lines_safe(text, size);
    size_t error_sizes[GAMES_MAX_SEATS] = {0};
    uint64_t seat = GAMES_MAX_SEATS;
    for (int line = 1; *text != '\0'; line++) {
        char *key = text;
        text = cut_at(key, '\n');
        char *value = cut_at(key, ' ');
        bool valid = strcmp(key, "seat") == 0
                         ? parse_number(value, 0, GAMES_MAX_SEATS - 1, &seat)
                         : seat < GAMES_MAX_SEATS &&
                               read_entry(&notes->seats[seat], &error_sizes[seat], key, value);
        if (!valid) {
            free_game_notes(notes);
            return line;
        }
    }
    return 0;
}

game_notes load_game_notes(const char *record_path)
{
    game_notes notes = {0};
    phrase path = notes_path(record_path);
    size_t size;
    char *text = read_file(path.text, MAX_FILE, &size);
    if (text == NULL && errno != ENOENT)
        notify("%s: warning: %s", path.text, strerror(errno));
    int bad_line = text != NULL ? parse_game_notes(text, size, &notes) : 0;
    if (bad_line != 0)
        notify("%s: line %d: warning: these notes are damaged, and are left out", path.text,
               bad_line);
    free(text);
    return notes;
}
