/* A game from start to end: who has the screen, and what they are told. */
#include "bang_console.h"
#include "words.h"

#include "console/language.h"
#include "console/screen.h"

enum { PAUSE_MS = 700, QUICK_PAUSE_MS = 120, MAX_BOT_MOVES_IN_A_ROW = 10000 };

typedef struct console {
    session game;
    bool shared; /* Several people with secrets take turns at the screen. */
    int owner;   /* The only person, or GAMES_NOBODY. */
    int holder;  /* Whose secrets are on a shared screen, or GAMES_NOBODY. */
    size_t told; /* How many events everybody has been told. */
    bool introduced[BANG_MAX_PLAYERS];
} console;

static size_t count_events(const session *game)
{
    return games_events_count(games_record_events(game->record));
}

/* Where the last move of a seat, or of any person for GAMES_NOBODY, stands among the events. */
static size_t last_look(const session *game, int seat)
{
    for (size_t index = count_events(game); index-- > 0;) {
        bang_event event;
        bang_event_at(games_record_events(game->record), index, GAMES_NOBODY, &event);
        if (event.type == BANG_EVENT_MOVE &&
            (seat == GAMES_NOBODY ? !session_is_bot(game, event.seat) : event.seat == seat))
            return index;
    }
    return 0;
}

static bool has_living_person(const session *game)
{
    for (int seat = 0; seat < bang_game_players(game_of(game)); seat++)
        if (!session_is_bot(game, seat) && bang_game_is_alive(game_of(game), seat))
            return true;
    return false;
}

static void tell_news(console *self, int pause)
{
    if (self->holder != GAMES_NOBODY)
        clear_screen();
    self->holder = GAMES_NOBODY;
    narrate(&self->game, self->told, self->owner, pause);
    self->told = count_events(&self->game);
}

static void introduce_once(console *self, int seat)
{
    if (!self->introduced[seat])
        introduce(game_of(&self->game), seat);
    self->introduced[seat] = true;
}

static void hand_over(console *self, int seat)
{
    tell_news(self, 0);
    say("\n");
    say_wrapped(0,
                TR("Pass the terminal to %s%s%s. Everybody else, look away.",
                   "Passez le terminal à %s%s%s. Les autres, ne regardez pas."),
                ink(BOLD), player_name(game_of(&self->game), seat).text, ink(PLAIN));
    session_hand_over(&self->game, TR("Press Enter when ready. ", "Appuyez sur Entrée. "));
    clear_screen();
    self->holder = seat;
}

static void play_person(console *self, int seat)
{
    session *game = &self->game;
    if (self->shared && self->holder != seat)
        hand_over(self, seat);
    if (!self->shared)
        tell_news(self, PAUSE_MS);
    introduce_once(self, seat);
    if (self->shared)
        narrate(game, last_look(game, seat), seat, 0);
    show_table(game_of(game), seat);
    if (!ask_move(game))
        self->told = count_events(game);
    say("\n");
}

static void play_bot(console *self)
{
    session *game = &self->game;
    const bang_game *table = game_of(game);
    bool watching = !has_living_person(game);
    bang_question asked = bang_game_question(table);
    /* Discards are told together, once they are all made. */
    if ((watching || !self->shared) && asked.type != BANG_ASK_DISCARD)
        tell_news(self, watching && session_people(game) > 0 ? QUICK_PAUSE_MS : PAUSE_MS);
    int turn = bang_game_turn(table);
    session_play_bot(game);
    bool new_round = bang_game_turn(table) < turn && !bang_game_is_over(table);
    if (new_round && session_people(game) == 0) {
        tell_news(self, PAUSE_MS);
        show_table(table, GAMES_NOBODY);
        say("\n");
        let_read(3 * PAUSE_MS);
    }
}

/* False if the bots had to be stopped. */
static bool play_moves(console *self)
{
    int bot_moves = 0;
    for (int seat; (seat = bang_game_to_move(game_of(&self->game))) != GAMES_NOBODY;) {
        bot_moves = session_is_bot(&self->game, seat) ? bot_moves + 1 : 0;
        if (bot_moves > MAX_BOT_MOVES_IN_A_ROW)
            return false;
        if (bot_moves > 0)
            play_bot(self);
        else
            play_person(self, seat);
    }
    return true;
}

static void open_screen(console *self)
{
    const bang_game *table = game_of(&self->game);
    int people = session_people(&self->game);
    self->game.can_undo = bang_game_is_open(table);
    self->shared = people > 1 && !bang_game_is_open(table);
    self->owner = self->holder = GAMES_NOBODY;
    self->told = last_look(&self->game, GAMES_NOBODY);
    for (int seat = 0; people == 1 && seat < bang_game_players(table); seat++)
        if (!session_is_bot(&self->game, seat))
            self->owner = seat;
    if (self->owner != GAMES_NOBODY)
        introduce_once(self, self->owner);
    if (people <= 1 && session_is_bot(&self->game, bang_game_to_move(table))) {
        show_table(table, self->owner);
        say("\n");
        let_read(5 * PAUSE_MS);
    }
}

void play_game(const games_state *start, const game_options *options, const char *default_seats)
{
    session_hooks hooks = {.help = give_help, .hint = give_hint};
    console self = {.game = session_open("bang", start, options, default_seats, hooks)};
    open_screen(&self);
    bool finished = play_moves(&self);
    tell_news(&self, QUICK_PAUSE_MS);
    if (finished) {
        show_result(game_of(&self.game), self.owner);
    } else {
        show_table(game_of(&self.game), GAMES_NOBODY);
        say_wrapped(0,
                    TR("Stopped without a winner: the computer players made %d moves in a row.",
                       "Partie arrêtée sans vainqueur : l'ordinateur a joué %d coups d'affilée."),
                    MAX_BOT_MOVES_IN_A_ROW);
    }
    session_close(&self.game);
}
