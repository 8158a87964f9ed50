/* What Bang! adds to the common loop. */
#include "bang_console.h"

static void tell(const session *game, size_t index, const char *sentence)
{
    bang_event event;
    require_ok(bang_event_at(games_record_events(game->record), index, GAMES_NOBODY, &event));
    bool about_you = game->owner >= 0 && (event.seat == game->owner || event.other == game->owner ||
                                          event.move.target == game->owner);
    colour tint = event.type == BANG_EVENT_DEATH ? RED : about_you ? BOLD : PLAIN;
    if (event.type == BANG_EVENT_TURN)
        say_wrapped(3, "%s-- %s%s", ink(MAGENTA), sentence, ink(PLAIN));
    else
        say_wrapped(5, "   %s%s%s", ink(tint), sentence, ink(PLAIN));
}

static void introduce(const session *game, int seat)
{
    say_wrapped(0,
                TR("%s, here are your role and your character.",
                   "%s, voici votre rôle et votre personnage."),
                player_name(game, seat).text);
    explain_seat(game_of(game), seat, seat);
    say_line(TR("To learn about a card or a player, type help and the name.",
                "Pour comprendre une carte ou un joueur, tapez aide et son nom."));
}

static bool is_out(const session *game, int seat)
{
    return !bang_game_is_alive(game_of(game), seat);
}

/* The table is shown before the first move, and with no person at it, before each round. */
static void play_bot(session *game)
{
    static int last_turn = INT_MAX;
    int turn = bang_game_turn(game_of(game));
    if (game->people == 0 ? turn < last_turn : game->people == 1 && game->redraw) {
        show_table(game, game->owner);
        say("\n");
        game->redraw = false;
        let_read(4 * game->pause);
    }
    last_turn = turn;
    session_play_bot(game);
}

const game_hooks bang_hooks = {.draw = show_table,
                               .ask = ask_move,
                               .help = give_help,
                               .hint = how_to_choose,
                               .show_odds = show_seats_with_odds,
                               .tell = tell,
                               .introduce = introduce,
                               .is_out = is_out,
                               .play_bot = play_bot,
                               .pace = 600,
                               .most_bot_moves = 10000};
