#include "bot_process.h"

#include "shared/system/clock.h"
#include "shared/text/fold.h"
#include "shared/text/language.h"
#include "shared/text/phrase.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    SPIN_POLLS = 128,
    POLL_MS = 100,
    DYING_MS = 250,
    QUITTING_MS = 2000,
    MAX_BLANKS = 65536,
    MAX_QUOTE = 60,
    ROOM_FOR_ENDING = 32
};

const char *fault_name(bot_fault fault)
{
    static const char *const names[] = {
        "", "crash", "timeout", "flood", "closed_pipe", "illegal_move", "withdrawn", "not_run"};
    return names[fault];
}

bot_fault fault_named(const char *name)
{
    bot_fault fault = name != NULL ? BOT_NOT_RUN : BOT_OK;
    while (fault != BOT_OK && !is_one_of(name, fault_name(fault)))
        fault--;
    return fault;
}

__attribute__((format(printf, 3, 4))) static bot_fault set_fault(bot_process *bot, bot_fault fault,
                                                                 const char *format, ...)
{
    FORMAT_INTO(bot->fault_text, sizeof bot->fault_text, format);
    return fault;
}

/* The start of what it wrote, in ASCII: an author needs to see the bytes that do not show. */
static phrase quote(const bot_process *bot)
{
    phrase text = {"\""};
    for (size_t i = 0; i < bot->answer_size && i < MAX_QUOTE; i++) {
        unsigned char byte = (unsigned char)bot->answer[i];
        if (byte == '\n' || byte == '"' || byte == '\\')
            append(&text, "\\%c", byte == '\n' ? 'n' : byte);
        else
            append(&text, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02x", byte);
    }
    append(&text, "\"%s", bot->answer_size > MAX_QUOTE ? "..." : "");
    return text;
}

static bot_fault exit_fault(bot_process *bot, int status)
{
    bot->exit_status = status;
    if (status > 128)
        return set_fault(bot, BOT_CRASH,
                         TR("was killed by signal %d", "a été tué par le signal %d"), status - 128);
    return set_fault(
        bot, BOT_CRASH, TR("exited with status %d%s", "s'est arrêté avec le code %d%s"), status,
        status == EXIT_NOT_FOUND    ? TR(" (command not found)", " (commande introuvable)")
        : status == EXIT_CANNOT_RUN ? TR(" (cannot be run)", " (exécution impossible)")
                                    : "");
}

void collect_errors(bot_process *bot)
{
    child *process = &bot->child;
    if (process->supervisor == 0 || process->errors < 0 ||
        read_errors(bot->errors, process->errors))
        return;
    close(process->errors);
    process->errors = -1;
}

static void stop_process(bot_process *bot)
{
    collect_errors(bot);
    stop_child(&bot->child);
}

/* Returns early if the bot writes on its standard error, which must never hold it up. */
static bool is_ready_within(bot_process *bot, int file, short event, int milliseconds)
{
    struct pollfd pipes[] = {{file, event, 0}, {bot->child.errors, POLLIN, 0}};
    poll(pipes, 2, milliseconds);
    if (pipes[1].revents != 0)
        collect_errors(bot);
    return pipes[0].revents != 0;
}

static int status_by(bot_process *bot, int64_t deadline)
{
    int status;
    while ((status = child_status(&bot->child)) == STILL_RUNNING && now_ms() < deadline)
        is_ready_within(bot, -1, 0, 1);
    return status;
}

/* A process that dies closes its pipes a moment before its status can be had. */
static bot_fault pipe_fault(bot_process *bot, const char *fault_text)
{
    int status = status_by(bot, now_ms() + DYING_MS);
    return status != STILL_RUNNING ? exit_fault(bot, status)
                                   : set_fault(bot, BOT_CLOSED_PIPE, "%s", fault_text);
}

/* A quick bot answers sooner than a sleeping thread wakes, so poll without sleeping first. */
static bool is_soon_ready(int file, short event)
{
    for (int polls = 0; polls < SPIN_POLLS; polls++)
        if (poll(&(struct pollfd){file, event, 0}, 1, 0) > 0)
            return true;
    return false;
}

static bool is_starting(const bot_process *bot)
{
    return bot->child.supervisor == 0 || bot->answers == 0;
}

/* In milliseconds. */
static int time_to_answer(const bot_process *bot)
{
    return bot->program->move_time + (is_starting(bot) ? bot->program->start_time : 0);
}

static bot_fault wait_until_ready(bot_process *bot, int file, short event, int64_t deadline)
{
    if (is_soon_ready(file, event))
        return BOT_OK;
    for (int64_t left = 1; left > 0;) {
        left = deadline - now_ms();
        int wait = left < 0 ? 0 : left < POLL_MS ? (int)left : POLL_MS;
        if (is_ready_within(bot, file, event, wait))
            return BOT_OK;
        if (bot->gives_up != NULL && bot->gives_up(bot->context))
            return set_fault(bot, BOT_NOT_RUN, TR("was interrupted", "a été interrompu"));
    }
    int limit = time_to_answer(bot);
    if (event == POLLOUT)
        return set_fault(
            bot, BOT_TIMEOUT,
            TR("did not read its input within %d ms", "n'a pas lu son entrée en %d ms"), limit);
    if (bot->answer_size > 0)
        return set_fault(bot, BOT_TIMEOUT,
                         TR("wrote %s, but no newline within %d ms",
                            "a écrit %s, mais sans finir sa ligne en %d ms"),
                         quote(bot).text, limit);
    return set_fault(bot, BOT_TIMEOUT,
                     TR("did not answer within %d ms", "n'a pas répondu en %d ms"), limit);
}

static size_t blanks_at(const char *bytes, size_t size)
{
    size_t count = 0;
    while (count < size && bytes[count] != '\0' && strchr(" \t\r\n", bytes[count]) != NULL)
        count++;
    return count;
}

/* Reads what the bot has written so far, less the blanks and empty lines that it starts with. False
 * at the end of its output. */
static bool read_output(bot_process *bot)
{
    ssize_t size =
        read(bot->child.output, bot->answer + bot->answer_size, MAX_ANSWER - bot->answer_size);
    bot->answer_size += size > 0 ? (size_t)size : 0;
    size_t skipped = blanks_at(bot->answer, bot->answer_size);
    bot->blanks += skipped;
    bot->answer_size -= skipped;
    memmove(bot->answer, bot->answer + skipped, bot->answer_size);
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

static bot_fault expect_silence(bot_process *bot)
{
    bot->answer_size = bot->blanks = 0;
    for (bool more = bot->child.supervisor != 0; more;) {
        size_t before = bot->blanks;
        read_output(bot);
        more = bot->answer_size == 0 && bot->blanks > before && bot->blanks <= MAX_BLANKS;
    }
    if (bot->answer_size == 0)
        return BOT_OK;
    return set_fault(bot, BOT_FLOOD,
                     TR("wrote %s when no move was asked for", "a écrit %s hors de son tour"),
                     quote(bot).text);
}

static bool write_view(bot_process *bot, const games_state *state, int seat)
{
    size_t length;
    while ((length = games_state_json(state, seat, bot->view, bot->view_size)) + ROOM_FOR_ENDING >
           bot->view_size) {
        char *larger = realloc(bot->view, 2 * length + ROOM_FOR_ENDING);
        if (larger == NULL)
            return false;
        bot->view = larger;
        bot->view_size = 2 * length + ROOM_FOR_ENDING;
    }
    memcpy(bot->view + length, "\n", 2);
    return true;
}

static bool start_process(bot_process *bot)
{
    bot->answers = 0;
    return start_child(&bot->child, bot->program->command, bot->errors != NULL);
}

static bot_fault send_view(bot_process *bot, int64_t deadline)
{
    if (bot->child.supervisor == 0 && !start_process(bot))
        return set_fault(bot, BOT_NOT_RUN,
                         TR("could not be started: %s", "n'a pas pu être lancé : %s"),
                         strerror(errno));
    bot_fault fault = BOT_OK;
    for (const char *rest = bot->view; fault == BOT_OK && *rest != '\0';) {
        ssize_t size = write(bot->child.input, rest, strlen(rest));
        if (size >= 0)
            rest += size;
        else if (errno == EAGAIN || errno == EINTR)
            fault = wait_until_ready(bot, bot->child.input, POLLOUT, deadline);
        else
            fault = pipe_fault(bot, TR("closed its input", "a fermé son entrée"));
    }
    return fault;
}

/* Reads until `answer` starts with a whole line that is not blank. */
static bot_fault read_answer(bot_process *bot, int64_t deadline)
{
    while (memchr(bot->answer, '\n', bot->answer_size) == NULL) {
        if (bot->blanks > MAX_BLANKS)
            return set_fault(bot, BOT_FLOOD,
                             TR("wrote over %d bytes of empty lines",
                                "a écrit plus de %d octets de lignes vides"),
                             MAX_BLANKS);
        if (bot->answer_size == MAX_ANSWER)
            return set_fault(bot, BOT_FLOOD,
                             TR("wrote a line of over %d bytes: %s",
                                "a écrit une ligne de plus de %d octets : %s"),
                             MAX_ANSWER, quote(bot).text);
        bot_fault fault = wait_until_ready(bot, bot->child.output, POLLIN, deadline);
        if (fault != BOT_OK)
            return fault;
        if (!read_output(bot))
            return pipe_fault(bot, TR("closed its output", "a fermé sa sortie"));
    }
    bot->answers++;
    return BOT_OK;
}

/* What a new process has written is its answer, whether it came before the view or after, and even
 * if it has exited since. So a banner's cause does not depend on timing. */
static bot_fault exchange(bot_process *bot)
{
    int64_t start = now_us(), deadline = start / 1000 + time_to_answer(bot);
    bool is_new = is_starting(bot);
    bot->answer_size = bot->blanks = 0;
    bot_fault fault = is_new ? BOT_OK : expect_silence(bot);
    fault = fault == BOT_OK ? send_view(bot, deadline) : fault;
    if (is_new && (fault == BOT_CRASH || fault == BOT_CLOSED_PIPE)) {
        read_output(bot);
        fault = memchr(bot->answer, '\n', bot->answer_size) != NULL ? BOT_OK : fault;
    }
    fault = fault == BOT_OK ? read_answer(bot, deadline) : fault;
    bot->waited = now_us() - start;
    return fault;
}

/* The first line is judged first, since the next may or may not have come yet. */
static bot_fault parse_answer(bot_process *bot, const games_state *state, games_action *action)
{
    size_t length = (size_t)((char *)memchr(bot->answer, '\n', bot->answer_size) - bot->answer);
    size_t rest = bot->answer_size - length;
    length -= bot->answer[length - 1] == '\r';
    phrase name = phrase_of("%.*s", (int)length, bot->answer);
    games_status status = strlen(name.text) != length
                              ? GAMES_ERR_NOT_A_MOVE
                              : games_action_parse(state, name.text, action);
    status = status == GAMES_OK ? games_state_check(state, *action) : status;
    if (status == GAMES_OK && blanks_at(bot->answer + bot->answer_size - rest, rest) < rest)
        return set_fault(bot, BOT_FLOOD,
                         TR("wrote more than one line: %s", "a écrit plus d'une ligne : %s"),
                         quote(bot).text);
    if (status == GAMES_OK)
        return BOT_OK;
    bot->answer_size = length;
    bool may_be_banner = bot->answers == 1 && status == GAMES_ERR_NOT_A_MOVE;
    return set_fault(bot, BOT_ILLEGAL_MOVE, TR("answered %s: %s%s", "a répondu %s : %s%s"),
                     quote(bot).text, games_status_text(status, language()),
                     may_be_banner ? TR(" (a banner belongs on standard error)",
                                        " (un message d'accueil va sur la sortie d'erreur)")
                                   : "");
}

bot_fault ask_bot(bot_process *bot, const games_state *state, games_action *action)
{
    if (!write_view(bot, state, games_state_to_move(state)))
        return set_fault(bot, BOT_NOT_RUN, "%s", games_status_text(GAMES_ERR_MEMORY, language()));
    bot_fault fault = exchange(bot);
    if (fault == BOT_CRASH && bot->stage == AFTER_CUT_GAME) {
        /* The last view of a game cut short is not a valid position, so a bot may exit on it. */
        stop_process(bot);
        fault = exchange(bot);
    }
    fault = fault == BOT_OK ? parse_answer(bot, state, action) : fault;
    size_t used = strlen(bot->fault_text);
    if ((fault == BOT_CRASH || fault == BOT_FLOOD) && bot->stage == AFTER_GAME)
        snprintf(bot->fault_text + used, sizeof bot->fault_text - used, "%s",
                 TR(", having made no move since the last view of the game before",
                    ", sans avoir joué depuis la fin de la partie précédente"));
    bot->stage = IN_GAME;
    if (fault != BOT_OK)
        stop_process(bot);
    return fault;
}

/* The first of `ends` that is not inside a string, since a move's name may hold any of them. */
static char *end_of_value(char *value, const char *ends)
{
    for (bool quoted = false; quoted || strchr(ends, *value) == NULL; value++) {
        quoted ^= *value == '"';
        value += *value == '\\';
    }
    return value;
}

/* Gives a field that every view has a new value. The old one ends at the first of `ends`. */
static void replace_value(char *view, const char *key, const char *ends, const char *value)
{
    char *old = strstr(view, key) + strlen(key), *rest = end_of_value(old, ends);
    memmove(old + strlen(value), rest, strlen(rest) + 1);
    while (*value != '\0')
        *old++ = *value++;
}

void send_last_view(bot_process *bot, const games_state *state, int seat, int winner)
{
    if (!write_view(bot, state, seat))
        return;
    bool cut_short = games_state_to_move(state) != GAMES_NOBODY;
    if (cut_short) {
        replace_value(bot->view, "\"to_move\":", ",", "null");
        replace_value(bot->view, "\"over\":", ",", "true");
        replace_value(bot->view, "\"winners\":[", "]",
                      winner != GAMES_NOBODY ? phrase_of("%d", winner).text : "");
        replace_value(bot->view, "\"legal\":[", "]", "");
    }
    bot->stage = cut_short || bot->stage == AFTER_CUT_GAME ? AFTER_CUT_GAME : AFTER_GAME;
    bot_fault fault = send_view(bot, now_ms() + bot->program->move_time);
    if (fault == BOT_TIMEOUT || fault == BOT_NOT_RUN)
        stop_process(bot); /* It may have received half a line. */
}

void dismiss_bot(bot_process *bot)
{
    if (bot->child.supervisor != 0 && bot->child.input >= 0)
        bot->quit_by = now_ms() + QUITTING_MS;
    close_input(&bot->child);
}

bot_fault close_bot(bot_process *bot)
{
    dismiss_bot(bot);
    int status = bot->child.supervisor != 0 ? status_by(bot, bot->quit_by) : 0;
    bot_fault fault = expect_silence(bot);
    if (fault == BOT_OK && status == STILL_RUNNING)
        fault = set_fault(bot, BOT_TIMEOUT,
                          TR("did not quit at the end of its input",
                             "ne s'est pas arrêté à la fin de son entrée"));
    else if (fault == BOT_OK && status != 0)
        fault = exit_fault(bot, status);
    stop_process(bot);
    free(bot->view);
    bot->view = NULL;
    bot->view_size = 0;
    bot->stage = IN_GAME;
    return fault;
}

void close_seats(bot_process *seats, int count, const games_state *ending)
{
    for (int seat = 0; seat < count; seat++) {
        if (ending != NULL && seats[seat].child.supervisor != 0)
            send_last_view(&seats[seat], ending, seat, GAMES_NOBODY);
        dismiss_bot(&seats[seat]);
    }
    for (int seat = 0; seat < count; seat++)
        close_bot(&seats[seat]);
}

bool answers_at_end_of_input(bot_process *bot)
{
    int64_t deadline = now_ms() + time_to_answer(bot);
    bot->answer_size = bot->blanks = 0;
    bool sent = send_view(bot, deadline) == BOT_OK;
    close_input(&bot->child);
    if (sent)
        read_answer(bot, deadline);
    stop_process(bot);
    return bot->answer_size > 0;
}

bool writes_banner(bot_process *bot)
{
    char first = bot->answer[0]; /* The rest may hold a time, or run on into the move. */
    int64_t deadline = now_ms() + time_to_answer(bot);
    bot->answer_size = bot->blanks = 0;
    if (!start_process(bot))
        return false;
    close_input(&bot->child); /* So that it flushes a banner that it would keep until a move. */
    read_answer(bot, deadline);
    stop_process(bot);
    return bot->answer_size > 0 && bot->answer[0] == first;
}
