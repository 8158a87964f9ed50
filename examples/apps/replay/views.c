/* A record's positions as JSON. */
#include "replay.h"

#include "shared/text/safe_text.h"

#include <stdlib.h>

/* To six places. By way of integers, so that no locale can put a comma in it. */
static void print_number(double number)
{
    long long millionths = (long long)((number < 0 ? -number : number) * 1e6 + 0.5);
    printf("%s%lld", number < 0 && millionths > 0 ? "-" : "", millionths / 1000000);
    int fraction = (int)(millionths % 1000000), places = 6;
    for (; fraction > 0 && fraction % 10 == 0; places--)
        fraction /= 10;
    if (fraction > 0)
        printf(".%0*d", places, fraction);
}

static void print_string(const char *text)
{
    putchar('"');
    for (size_t length; *text != '\0'; text += length) {
        int32_t character = decode_utf8(text, &length);
        if (character < ' ' || (character >= 0x7f && character < 0xa0))
            printf("\\u%04x", (unsigned)character);
        else
            printf("%s%.*s", *text == '"' || *text == '\\' ? "\\" : "", (int)length, text);
    }
    putchar('"');
}

/* Each field only if the record has something for it. */
static void print_players(const replay *game, size_t moves)
{
    bool has_names = false, has_forfeits = false;
    for (int seat = 0; seat < seats_of(game); seat++)
        has_names |= *games_record_player(game->record, seat) != '\0';
    for (int seat = 0; has_names && seat < seats_of(game); seat++) {
        printf("%s", seat > 0 ? "," : ",\"played_by\":[");
        print_string(games_record_player(game->record, seat));
    }
    printf("%s", has_names ? "]" : "");
    for (int seat = 0; seat < seats_of(game); seat++) {
        size_t played = 0;
        const char *cause = games_record_forfeit_cause(game->record, seat, &played);
        if (*cause == '\0' || played > moves)
            continue;
        printf("%s{\"seat\":%d,\"moves\":%zu,\"cause\":", has_forfeits ? "," : ",\"forfeits\":[",
               seat, played);
        print_string(cause);
        putchar('}');
        has_forfeits = true;
    }
    printf("%s", has_forfeits ? "]" : "");
    if (games_record_opening_moves(game->record) > 0)
        printf(",\"opening_moves\":%zu", games_record_opening_moves(game->record));
}

static void print_move(const games_state *state, const games_evaluation *move)
{
    printf("{\"move\":");
    print_string(safe(move_name(state, move->action).text).text);
    printf(",\"value\":");
    print_number(move->value);
    printf(",\"proven\":%s,\"ends_in\":", move->proven ? "true" : "false");
    print_number(move->ends_in);
    putchar('}');
}

/* The view after `index` moves, with the fields that the flags add. `events` may be NULL. */
static void print_view(const replay *game, const games_state *state, size_t index,
                       const char *events)
{
    size_t count = 0;
    games_evaluation *moves =
        game->reviewer != NULL ? evaluate_position(game, state, index, &count) : NULL;
    char *view = require(view_as_json(state, game->viewer));
    printf("%.*s", (int)strlen(view) - 1, view);
    print_players(game, index);
    if (events != NULL)
        printf(",\"events\":%s", events);
    if (game->reviewer != NULL) {
        printf(",\"evaluation\":[");
        for (size_t i = 0; i < count; i++) {
            printf("%s", i > 0 ? "," : "");
            print_move(state, &moves[i]);
        }
        putchar(']');
    }
    puts("}");
    free(view);
    free(moves);
}

static void print_each_view(const replay *game, const games_state *start)
{
    games_record *so_far = require(games_record_new(start, NULL));
    for (size_t move = 0, told = 0; move <= game->moves; move++) {
        /* On a terminal, the lines themselves show the progress. */
        if (game->reviewer != NULL && !on_terminal())
            show_progress(move, game->moves);
        if (move > 0)
            require_ok(games_record_apply(so_far, games_record_action(game->record, move - 1)));
        char *events = require(events_as_json(games_record_events(so_far), told, game->viewer));
        print_view(game, games_record_state(so_far), move, events);
        told = games_record_event_count(so_far, move);
        free(events);
    }
    games_record_free(so_far);
}

void print_views(const replay *game, bool each)
{
    games_state *state = require(games_record_replay(game->record, each ? 0 : game->moves, NULL));
    if (each)
        print_each_view(game, state);
    else
        print_view(game, state, game->moves, NULL);
    games_state_free(state);
}
