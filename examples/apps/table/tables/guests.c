#include "guests.h"

#include "shared/json/fields.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct guests {
    bot_process seats[GAMES_MAX_SEATS];
    int count;
    games_state *ending; /* For those that leave a finished game. */
} guests;

/* Seats at the tables that have programs, so that requests cannot start processes without end. */
static atomic_int reserved;

bool is_guest(const chair *seat)
{
    return seat->fault == BOT_OK && is_program_name(seat->bot);
}

static bool find_room(table *self, int seat)
{
    if (self->guests == NULL && (self->guests = calloc(1, sizeof *self->guests)) == NULL)
        return false;
    if (self->guests->seats[seat].program != NULL)
        return true;
    bool fits = ++reserved <= MAX_GUESTS;
    reserved -= !fits;
    self->guests->count += fits;
    return fits;
}

static bot_fault ask(table *self, int seat, bool (*is_unwanted)(const void *self),
                     games_action *action)
{
    const bot_program *program = find_program(self->plan.seats[seat].bot);
    games_state *copy = games_state_clone(table_state(self), NULL);
    if (program == NULL || copy == NULL || !find_room(self, seat)) {
        games_state_free(copy);
        fprintf(stderr, "games-table: table %s: %s %s\n", self->id, self->plan.seats[seat].bot,
                program == NULL ? "is not given by --program" : "finds no room for a process");
        return BOT_NOT_RUN;
    }
    bot_process *process = &self->guests->seats[seat];
    pthread_mutex_unlock(&self->lock);
    if (process->program != program) { /* It may stand in after another. */
        close_bot(process);
        *process = (bot_process){.program = program, .gives_up = is_unwanted, .context = self};
    }
    bot_fault fault = ask_bot(process, copy, action);
    /* The story may quote a card, so the players are told only the cause. */
    if (fault != BOT_OK && !is_unwanted(self))
        fprintf(stderr, "games-table: table %s: %s %s\n", self->id, program->name,
                process->fault_text);
    games_state_free(copy);
    pthread_mutex_lock(&self->lock);
    return fault;
}

games_status guest_think(table *self, const store *disk, bool (*is_unwanted)(const void *self),
                         games_action *action)
{
    int seat = table_to_move(self);
    chair asked = self->plan.seats[seat];
    bot_fault fault = ask(self, seat, is_unwanted, action);
    if (fault == BOT_OK)
        return GAMES_OK;
    if (!is_unwanted(self) && strcmp(self->plan.seats[seat].bot, asked.bot) == 0) {
        self->plan.seats[seat].fault = fault; /* Even if the disk cannot note it. */
        store_save_seating(disk, self->id, &self->plan);
    }
    return GAMES_ERR_NOT_NOW;
}

static void *see_out(void *argument)
{
    guests *leaving = argument;
    for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
        leaving->seats[seat].gives_up = NULL; /* Its table may be gone. */
    close_seats(leaving->seats, GAMES_MAX_SEATS, leaving->ending);
    reserved -= leaving->count;
    games_state_free(leaving->ending);
    free(leaving);
    return NULL;
}

void guests_leave(table *self, bool wait)
{
    if (self->guests == NULL)
        return;
    if (table_is_over(self))
        self->guests->ending = games_state_clone(table_state(self), NULL);
    pthread_t thread;
    if (!wait && pthread_create(&thread, NULL, see_out, self->guests) == 0)
        pthread_detach(thread);
    else
        see_out(self->guests);
    self->guests = NULL;
}

json_t *failure_json(const chair *seat, const char *lang)
{
    static const char *const causes[][2] = {
        [BOT_CRASH] = {"has stopped", "s'est arrêté"},
        [BOT_TIMEOUT] = {"did not answer in time", "n'a pas répondu à temps"},
        [BOT_FLOOD] = {"wrote more than a move", "a écrit plus qu'un coup"},
        [BOT_CLOSED_PIPE] = {"closed its input or its output", "a fermé son entrée ou sa sortie"},
        [BOT_ILLEGAL_MOVE] = {"answered an illegal move", "a répondu un coup interdit"},
        [BOT_WITHDRAWN] = {"was withdrawn", "a été retiré"},
        [BOT_NOT_RUN] = {"cannot be run by this server", "ne peut pas être lancé par ce serveur"}};
    if (seat->fault == BOT_OK)
        return json_null();
    bool french = strcmp(lang, "fr") == 0;
    return json_pack("{ssso}", "cause", fault_name(seat->fault), "message",
                     json_sprintf(french ? "Le programme %s %s : le robot normal joue pour %s."
                                         : "The program %s %s, so the normal bot plays for %s.",
                                  seat->bot, causes[seat->fault][french], seat->name));
}

json_t *with_guests(json_t *bots, const char *lang)
{
    const char *help =
        strcmp(lang, "fr") == 0 ? "Un programme de ce serveur." : "One of this server's programs.";
    for (size_t i = 0; program_at(i) != NULL; i++)
        bots = with_item(bots, json_pack("{sssssss[]}", "name", program_at(i)->name, "title",
                                         program_at(i)->name, "help", help, "options"));
    return bots;
}
